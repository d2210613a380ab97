"""Duet's public events: what the whole table saw of each stored one."""

from typing import Literal

from chalicelib.games.duet import events
from chalicelib.games.duet.events import DuetEvent, Ending, Identity, Side, Winner
from chalicelib.sdk.models import Outcome, PlayerId, PublicEvent, public_twin
from chalicelib.wordgames.public import BoardDealt, CardSuggested, GuessingStopped
from chalicelib.wordgames.stored import Count, Rule


class DuetOutcome(Outcome):
    winner: Winner
    reason: Ending


class SideChosen(PublicEvent):
    """A player chose a side in the lobby. `null` means either."""

    type: Literal["side_chosen"] = "side_chosen"
    player: PlayerId
    side: Side | None


class SidesFormed(PublicEvent):
    """The sides were fixed."""

    type: Literal["sides_formed"] = "sides_formed"
    a: tuple[PlayerId, ...]
    b: tuple[PlayerId, ...]


class SideJoined(PublicEvent):
    """A latecomer joined a side."""

    type: Literal["side_joined"] = "side_joined"
    player: PlayerId
    side: Side


class TurnBegan(PublicEvent):
    """A turn began, or with `turns_left` 0 sudden death. Without a `giver`, either side may give its clue."""

    type: Literal["turn_began"] = "turn_began"
    giver: Side | None
    turns_left: int


class DuetClueGiven(PublicEvent):
    """A player gave a clue for the agents of their side's key."""

    type: Literal["duet_clue_given"] = "duet_clue_given"
    by: PlayerId
    side: Side
    word: str
    count: Count


class CluePenalised(PublicEvent):
    """The clue broke `rule`. It stands, and costs a turn unless this is the last."""

    type: Literal["clue_penalised"] = "clue_penalised"
    rule: Rule
    board_word: str | None
    turns_left: int


class DuetCardGuessed(PublicEvent):
    """A player of `side` guessed a card. `identity` is what it is on the other side's key."""

    type: Literal["duet_card_guessed"] = "duet_card_guessed"
    by: PlayerId
    side: Side
    card: int
    identity: Identity


class KeyDone(PublicEvent):
    """The nine agents of this side's key are all found."""

    type: Literal["key_done"] = "key_done"
    side: Side


class DuetFinished(PublicEvent):
    """The last agent was found, or the players lost."""

    type: Literal["duet_finished"] = "duet_finished"
    outcome: DuetOutcome


DuetPublicEvent = (
    SideChosen
    | SidesFormed
    | SideJoined
    | BoardDealt
    | TurnBegan
    | DuetClueGiven
    | CluePenalised
    | CardSuggested
    | DuetCardGuessed
    | KeyDone
    | GuessingStopped
    | DuetFinished
)


def publish(event: DuetEvent) -> PublicEvent:
    match event:
        case events.BoardDealt():
            return BoardDealt(words=[entry.word for entry in event.words])
        # Released clients take it that a `clue_given` or a `card_guessed` has a `team`, so these have other types.
        case events.ClueGiven():
            return DuetClueGiven.of(event)
        case events.Touch():
            return DuetCardGuessed.of(event)
        case events.Ended():
            return DuetFinished(outcome=DuetOutcome.of(event))
    return public_twin(event, DuetPublicEvent)
