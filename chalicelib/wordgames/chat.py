"""What the word games read alike in a chat: a clue, a card's word, and words to mix in."""

import re
import unicodedata
from re import Match as Found

from chalicelib.sdk import Phrase, PlayerId, Reason
from chalicelib.sdk.chat import ANYTHING, Body, ChatView, Command, bare, forms, in_lobby, is_chatter
from chalicelib.wordgames.words import WordTable, card_named

COUNT_TOO_LARGE = Reason(
    "illegal_move", "The count is 0 to 9, or “unlimited”.", "枚数は0〜9か「無制限」にしてください。"
)

_QUOTED = re.compile("[「『“‘\"'(【](.+)[」』”’\"')】] ?(?:[でがはをのにと]|です|for)?")
_COUNTING = re.compile("[ 、,](?:枚数は?|for)$")
# After hiragana only で is taken for a particle: まんが and きのこ are words.
_PARTICLE = re.compile("(?:(?<=[^ぁ-ゖ])(?:[がはをの]|です|について)|(?<=.)で)$")
_END_IN_DE = re.compile(
    "[^ぁ-ゖ]*(?:う|そ|ふ|は|むか|かえ|ひと|くま|やつ|ひの|なでな|おもい|思い|(?:はつ)?もう|はんそ|ながそ)で"
)
# 最も and 常に are words too, so these count only after a card's word.
_MAY_BE_A_PARTICLE = re.compile("(?<=[^ぁ-ゖ])(?:[にともへだ]|から|とか|って)$")
_DOTTED = re.compile(r"(?:\w\.){2,}|\.\w+", re.ASCII)
_PAUSES = " 、。,:;「」『』"


def card_called(view: ChatView[WordTable], typed: str) -> int | None:
    words = [card.word for card in view.table.cards] if view.table else []
    return next((card for form in forms(typed) if (card := card_named(form, words)) is not None), None)


def _is_dress(char: str) -> bool:
    """Not the ends of C++ and 100%, nor the marks that other scripts spell with."""
    if char.isascii():
        return char in " !?.,:;-=/~()[]\"'"
    return (unicodedata.category(char)[0] in "PSZ" or char == "\ufe0f") and char != "°"


def _undressed(typed: str) -> str:
    if _DOTTED.fullmatch(word := typed.strip(_PAUSES)):
        return word
    return typed.strip("".join(filter(_is_dress, typed))) or word or typed


def _clue_word(view: ChatView[WordTable], typed: str) -> str:
    """From all that stands before the count."""
    typed = _COUNTING.sub("", typed.rstrip())
    if quoted := _QUOTED.fullmatch(typed.strip(" 、。,:(")):
        return quoted[1]
    if _END_IN_DE.fullmatch(word := _undressed(typed)):
        return word
    stem = _MAY_BE_A_PARTICLE.sub("", word)
    return _undressed(stem if stem != word and card_called(view, stem) is not None else _PARTICLE.sub("", word))


def _clue(view: ChatView[WordTable], found: Found[str]) -> Body:
    count = found["count"] and int(found["count"])
    if count and int(count) > 9:
        raise COUNT_TOO_LARGE()
    return {"type": "clue", "word": _clue_word(view, found["word"]), "count": "unlimited" if count is None else count}


def _guess(view: ChatView[WordTable], found: Found[str]) -> Body:
    card = card_called(view, found[0])
    return {"type": "guess", "word": found[0]} if card is None else {"type": "guess", "card": card}


def _is_to_clue(view: ChatView[WordTable], player: PlayerId | None) -> bool:
    return view.table is not None and view.table.phase == "clue" and player in view.waiting_for


def _is_to_guess(view: ChatView[WordTable], player: PlayerId | None) -> bool:
    return view.table is not None and view.table.phase in ("guess", "sudden_death") and player in view.waiting_for


def _is_a_guess(view: ChatView[WordTable], found: Found[str], sender: PlayerId | None) -> bool:
    """“Guess again” is talk, unless it names a card or comes from somebody who is to guess."""
    names_a_card = card_called(view, found[0]) is not None
    return view.in_play and (names_a_card or (_is_to_guess(view, sender) and not is_chatter(found[0])))


def _add_words(view: ChatView[WordTable], found: Found[str]) -> Body:
    separators = "[、,]" if re.search("[、,]", found[0]) or found[0].isascii() else " "
    words = [word.strip(f"{_PAUSES}!") for word in re.split(separators, found[0])]
    return {"type": "configure", "options": {"extra_words": list(filter(None, words))}}


def _is_a_list(view: ChatView[WordTable], found: Found[str], sender: PlayerId | None) -> bool:
    """“Words fail me” is not."""
    if re.search("[、,]", found[0]):
        return not view.over
    return not (view.over or (found[0].isascii() and " " in found[0]) or is_chatter(found[0]) or found[0][:2] == "って")


CLUE = Command(
    verb=Phrase("clue", "ヒント"),
    aliases=("hint", "clue is", "my clue is", "ヒント 出します", "ヒント いきます"),
    # Japanese may leave out the space before the count. English may not, or R2D2 would be a clue for two.
    takes=(
        "(?P<word>.+?(?:[ ,:!\"')(/]|[.]{2}|(?<![ -~])))"
        "(?:(?:(?<= )x)?(?P<count>[0-9]{1,4})(?:枚|個|つ|まい| cards?| words?)?"
        "|unlimited|無制限|むせいげん|無限|∞)"
    ),
    read=_clue,
    due=_is_to_clue,
    if_overheard=Phrase(
        "Everybody has heard it, though: please try to forget it.",
        "ただ、いまのヒントはもう全員に聞こえています。聞かなかったことにしてください。",
    ),
    does=Phrase("give a clue, for 0 to 9 cards or unlimited", "ヒントを出す（枚数は0〜9か「無制限」）"),
    example=Phrase("animal 2", "動物 2"),
    helps=lambda view: view.in_play,
)
GUESS = Command(
    verb=Phrase("guess", "回答"),
    aliases=("解答", "かいとう"),
    takes=ANYTHING,
    sentence="「{}」を回答",
    read=_guess,
    meant=_is_a_guess,
    due=_is_to_guess,
    does=Phrase("guess a card", "カードを選ぶ"),
    example=Phrase("apple", "りんご"),
    helps=lambda view: view.in_play,
)
PASS = Command(
    verb=Phrase("pass", "パス"),
    read=bare("pass"),
    meant=lambda view, found, sender: bool(sender and view.in_play and view.table and view.table.phase == "guess"),
    due=_is_to_guess,
    does=Phrase("stop guessing", "回答を終える"),
    helps=lambda view: view.in_play,
)
WORDS = Command(
    verb=Phrase("words", "単語追加"),
    aliases=("単語を追加", "たんごついか", "add words"),
    takes=ANYTHING,
    read=_add_words,
    adds_to="extra_words",
    meant=_is_a_list,
    does=Phrase("mix in words of your own (host)", "好きな単語をまぜる（ホスト）"),
    example=Phrase("apple, orange", "りんご、みかん"),
    helps=in_lobby,
)
