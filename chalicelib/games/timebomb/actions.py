"""What a Time Bomb player may ask for, and why it may be refused."""

from typing import Annotated

from pydantic import Field

from chalicelib.sdk import Action, Option, Options, Phrase, PlayerId, Reason, Talk, TurnSeconds

SPY = Option(
    Phrase("Add the Spy", "スパイを入れる"),
    Phrase(
        "Wins alone if four rounds run out. Needs four players.",
        "4ラウンドで決着しなければ、ひとり勝ちする役職です。4人から。",
    ),
)


class TimeBombOptions(Options):
    turn_seconds: TurnSeconds = None
    spy: Annotated[bool, SPY] = False


class Cut(Action):
    """Cuts a face-down wire of another seat, which then takes the nipper."""

    target: PlayerId
    card: Annotated[int, Field(ge=0)]


class Claim(Talk, prompt=True):
    """Says what lies face down before you. Lying is part of the game."""

    defuse: Annotated[int, Field(ge=0)]
    boom: bool


SPY_NEEDS_FOUR = Reason(
    "not_enough_players",
    "The spy needs four players or more. Wait for more, or turn the spy off.",
    "スパイを入れるには4人以上必要です。人が集まるのを待つか、スパイなしにしてください。",
)
NOT_YOUR_NIPPER = Reason(
    "not_your_turn", "Only the player with the nipper may cut.", "導線を切れるのは、ニッパーを持っている人だけです。"
)
OWN_WIRE = Reason(
    "illegal_move",
    "You cannot cut your own wires. Choose another player.",
    "自分の導線は切れません。ほかの人を選んでください。",
)
NO_SUCH_SEAT = Reason("illegal_move", "That player is not at this table.", "その人はこのテーブルにいません。")
NOT_FACE_DOWN = Reason(
    "illegal_move",
    "No wire lies face down there. Choose one that has not been cut.",
    "そこに伏せられた導線はありません。まだ切られていないものを選んでください。",
)
CLAIM_TOO_LARGE = Reason(
    "illegal_move",
    "A claim cannot name more cards than you have face down ({cards}).",
    "伏せてある枚数（{cards}枚）より多くは宣言できません。",
)
