"""What the referee says of a clue that breaks a rule."""

from typing import NamedTuple

from chalicelib.sdk import Phrase
from chalicelib.wordgames.words import Rule


class Foul(NamedTuple):
    rule: Rule
    board_word: str | None
    """The word that the clue breaks the rule against, if it is one in particular."""
    detail: Phrase


_RULES: dict[Rule, Phrase] = {
    "board_word": Phrase("A clue cannot be a word on the board.", "盤面にある単語はヒントにできません。"),
    "spelling": Phrase(
        "A clue cannot be about spelling, such as an initial or a length.",
        "頭文字や文字数など、つづりを示すヒントは出せません。",
    ),
    "position": Phrase("A clue cannot be a position on the grid.", "カードの位置を示すヒントは出せません。"),
    "part_of_word": Phrase(
        "A clue cannot be part of a word on the board.", "盤面にある単語の一部はヒントにできません。"
    ),
    "reading": Phrase(
        "A clue cannot be a reading of a word on the board.", "盤面にある単語の読みはヒントにできません。"
    ),
    "homophone": Phrase(
        "A clue cannot be a homophone of a word on the board.",
        "盤面にある単語の同音異義語はヒントにできません。",
    ),
    "translation": Phrase(
        "A clue cannot be a translation of a word on the board, or a word that its list forbids.",
        "盤面にある単語の訳語や、単語リストで禁止された言葉はヒントにできません。",
    ),
    "sentence": Phrase(
        "A clue cannot be a sentence: give one word, or a name or set phrase of up to four.",
        "文はヒントにできません。1語か、4語までの名前や決まった言い回しにしてください。",
    ),
}
# Each says only what the referee has seen: パン is in パンダ, and gives nothing away.
_FINDINGS: dict[Rule, Phrase] = {
    "board_word": Phrase("“{clue}” counts as “{word}”.", "「{clue}」は盤面の「{word}」と同じ単語とみなされます。"),
    "spelling": Phrase("“{word}” begins with “{clue}”.", "「{clue}」は盤面の「{word}」の頭文字です。"),
    "part_of_word": Phrase(
        "“{clue}” is found in “{word}”, and that counts even if their meanings are unrelated.",
        "「{clue}」は盤面の「{word}」に含まれています。意味のつながりがなくても使えません。",
    ),
    "reading": Phrase("“{word}” can be read “{clue}”.", "盤面の「{word}」は「{clue}」とも読めます。"),
    "homophone": Phrase("“{clue}” sounds like “{word}”.", "「{clue}」は盤面の「{word}」と同じ音です。"),
    "translation": Phrase("“{word}” bars “{clue}”.", "盤面に「{word}」があるため、「{clue}」は使えません。"),
}
_SHOWING = Phrase("“{word}” is still showing.", "「{word}」はまだ盤面に残っています。")


def foul(rule: Rule, clue: str, board_word: str | None = None) -> Foul:
    if board_word is None:
        return Foul(rule, None, _RULES[rule])
    finding = _SHOWING if clue == board_word else _FINDINGS[rule]
    return Foul(rule, board_word, _RULES[rule].then(finding.fill(clue=clue, word=board_word)))
