"""What a Duet player may ask for, beside the moves of every word game, and why it may be refused."""

from typing import Annotated

from pydantic import Field

from chalicelib.games.duet.events import Side
from chalicelib.sdk import Option, Phrase, Reason, Talk
from chalicelib.wordgames.actions import Clue, Guess, Pass, Suggest
from chalicelib.wordgames.options import WordOptions

TURNS = Option(
    Phrase("Turns", "ターン数"),
    Phrase("Nine is usual. More make it easier.", "標準は9ターンです。増やすとやさしくなります。"),
)


class DuetOptions(WordOptions):
    turns: Annotated[int, Field(ge=6, le=11), TURNS] = 9
    """How many there are before sudden death."""


class Sit(Talk):
    """Chooses a side in the lobby. `null` means either."""

    side: Side | None = None


DuetAction = Sit | Clue | Guess | Pass | Suggest

EMPTY_SIDE = Reason(
    "illegal_move",
    "Everybody chose the same side. Somebody has to change sides.",
    "全員が同じサイドを選んでいます。どなたか反対のサイドに移ってください。",
)
ONLY_GUESSES = Reason(
    "wrong_phase",
    "Sudden death has no clues, suggestions or passes. Guess a card.",
    "サドンデスではヒント・提案・パスはできません。カードを回答してください。",
)
THEIR_CLUE = Reason("not_your_turn", "The other side gives this clue.", "いまは相手サイドがヒントを出す番です。")
THEIR_GUESS = Reason("not_your_turn", "It is for the other side to guess.", "いまは相手サイドが回答する番です。")
BARRED = Reason(
    "illegal_move",
    "Your side has already found a bystander on that card. Choose another.",
    "そのカードは、あなたのサイドが回答して一般市民だったカードです。別のカードを選んでください。",
)
