"""What a Duet log holds. These never leave the server."""

from typing import Literal

from chalicelib.sdk.models import Event, Finished, PlayerId
from chalicelib.wordgames.stored import Count, Rule, Word, WordOptions

Side = Literal["a", "b"]
Identity = Literal["agent", "bystander", "assassin"]
Key = tuple[Identity, ...]
Winner = Literal["players", "enemy"]
Ending = Literal["agents_found", "assassin", "time"]

OTHER: dict[Side, Side] = {"a": "b", "b": "a"}


class DuetOptions(WordOptions):
    turns: int


class SideChosen(Event):
    is_talk = True

    type: Literal["duet.side_chosen"] = "duet.side_chosen"
    player: PlayerId
    side: Side | None


class SidesFormed(Event):
    type: Literal["duet.sides_formed"] = "duet.sides_formed"
    a: tuple[PlayerId, ...]
    b: tuple[PlayerId, ...]


class SideJoined(Event):
    type: Literal["duet.side_joined"] = "duet.side_joined"
    player: PlayerId
    side: Side


class BoardDealt(Event):
    type: Literal["duet.board_dealt"] = "duet.board_dealt"
    words: tuple[Word, ...]
    keys: dict[Side, Key]
    afresh: bool


class TurnBegan(Event):
    restarts_clock = True
    ends_nudge = True

    type: Literal["duet.turn_began"] = "duet.turn_began"
    giver: Side | None
    turns_left: int
    """With none left, sudden death began."""


class ClueGiven(Event):
    restarts_clock = True
    ends_nudge = True

    type: Literal["duet.clue_given"] = "duet.clue_given"
    by: PlayerId
    side: Side
    word: str
    count: Count
    intent: tuple[int, ...] | None


class CluePenalised(Event):
    type: Literal["duet.clue_penalised"] = "duet.clue_penalised"
    rule: Rule
    board_word: str | None
    turns_left: int


class CardSuggested(Event):
    is_talk = True

    type: Literal["duet.card_suggested"] = "duet.card_suggested"
    player: PlayerId
    card: int | None


class Touch(Event):
    """A guess by `side`, and what the card is on the other side's key."""

    ends_nudge = True

    by: PlayerId
    side: Side
    card: int
    identity: Identity


class CardGuessed(Touch):
    type: Literal["duet.card_guessed"] = "duet.card_guessed"


class CardRisked(Touch):
    """In sudden death, where a guess answers no clue."""

    restarts_clock = True

    type: Literal["duet.card_risked"] = "duet.card_risked"


class KeyDone(Event):
    type: Literal["duet.key_done"] = "duet.key_done"
    side: Side


class GuessingStopped(Event):
    type: Literal["duet.guessing_stopped"] = "duet.guessing_stopped"
    by: PlayerId


class Ended(Finished):
    type: Literal["duet.ended"] = "duet.ended"
    winner: Winner
    reason: Ending


DuetEvent = (
    SideChosen
    | SidesFormed
    | SideJoined
    | BoardDealt
    | TurnBegan
    | ClueGiven
    | CluePenalised
    | CardSuggested
    | CardGuessed
    | CardRisked
    | KeyDone
    | GuessingStopped
    | Ended
)
