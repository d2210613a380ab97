"""What all word games say in the same words."""

from typing import Any

from chalicelib.sdk.phrases import Phrase
from chalicelib.sdk.wording import Ending, Paragraph, Witness
from chalicelib.wordgames.public import BoardDealt, CardSuggested, GuessingStopped
from chalicelib.wordgames.referee.fouls import foul
from chalicelib.wordgames.stored import Count, Rule

ANY = Phrase("any", "おまかせ")
UNLIMITED = Phrase("unlimited", "無制限")
MISSION_COMPLETE, MISSION_FAILED = Phrase("Mission complete", "任務成功"), Phrase("Mission failed", "任務失敗")

SEAT_CHOSEN = Phrase("{who} chose a seat: {seat}.", "{who}が席を選びました（{seat}）。")
CLUE_GIVEN = Phrase("{who}'s clue is {clue}.", "{who}のヒントは{clue}です。")
GUESSED = Phrase("{who} guessed “{word}”: {found}.", "{who}が回答した「{word}」は{found}でした。")

REFEREE = [
    Paragraph(
        "A clue may not be a word that is showing, or its part, reading or translation. Nor may it be about spelling "
        "or position, or be a sentence.",
        "見えている単語そのものや、その一部・読み・訳語はヒントにできません。文字数や位置を示すヒント、文も反則です。",
    ),
    Paragraph(
        "The referee refuses a foul clue, and its giver tries again.",
        "反則のヒントは審判が止めるので、出し直してください。",
        {"clue_check": ("refuse", "relaxed")},
    ),
]


def clue_text(word: str, count: Count) -> Phrase:
    said = Phrase("“{word}” {count}", "「{word}」{count}")
    return said.fill(word=word, count=UNLIMITED if count == "unlimited" else count)


def tell_shared(event: BoardDealt | CardSuggested | GuessingStopped, witness: Witness[Any]) -> Phrase:
    match event:
        case BoardDealt():
            return Phrase("The 25 words were laid out.", "25枚の単語が並びました。")
        case CardSuggested(card=int(card)):
            assert witness.table is not None
            said = Phrase("{who} suggests “{word}”.", "{who}が「{word}」を提案しました。")
            return said.fill(who=witness.who(event.player), word=witness.table.cards[card].word)
        case CardSuggested():
            said = Phrase("{who} withdrew a suggestion.", "{who}が提案を取り消しました。")
            return said.fill(who=witness.who(event.player))
        case GuessingStopped():
            return Phrase("{who} passed.", "{who}がパスしました。").fill(who=witness.who(event.by))


def penalty(cost: Phrase, rule: Rule, board_word: str | None) -> Phrase:
    """`cost` says what the foul costs, with `{near}` for the word that it came too near."""
    near = Phrase(" (“{word}”)", "（{word}）").fill(word=board_word) if board_word else ""
    return Ending(cost.fill(near=near), foul(rule, "").detail).sentence
