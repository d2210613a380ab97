"""Time Bomb's public events: what the whole table saw of each stored one."""

from typing import Literal

from chalicelib.games.timebomb import events
from chalicelib.games.timebomb.events import Ending, Role, TimeBombEvent, Wire
from chalicelib.sdk.models import Outcome, PlayerId, PublicEvent, public_twin


class TimeBombOutcome(Outcome):
    winner: Role
    reason: Ending


class RolesDealt(PublicEvent):
    """Each seat was dealt a role, face down."""

    type: Literal["roles_dealt"] = "roles_dealt"
    seats: tuple[PlayerId, ...]


class WiresDealt(PublicEvent):
    """A round began: the uncut wires were shuffled and dealt, and all claims cleared."""

    type: Literal["wires_dealt"] = "wires_dealt"
    round: int
    hand_size: int
    nipper: PlayerId


class WireCut(PublicEvent):
    """A wire was turned face up, and `target` took the nipper."""

    type: Literal["wire_cut"] = "wire_cut"
    round: int
    by: PlayerId
    target: PlayerId
    card: int
    wire: Wire


class Claimed(PublicEvent):
    """A player said what lies before them, truthfully or not."""

    type: Literal["claimed"] = "claimed"
    player: PlayerId
    defuse: int
    boom: bool


class TimeBombFinished(PublicEvent):
    """The bomb was defused or went off, or time ran out."""

    type: Literal["timebomb_finished"] = "timebomb_finished"
    outcome: TimeBombOutcome


TimeBombPublicEvent = RolesDealt | WiresDealt | WireCut | Claimed | TimeBombFinished


def publish(event: TimeBombEvent) -> PublicEvent:
    match event:
        case events.RolesDealt():
            return RolesDealt(seats=tuple(event.roles))
        case events.WiresDealt():
            return WiresDealt.of(event, hand_size=len(event.hands[event.nipper]))
        case events.Ended():
            return TimeBombFinished(outcome=TimeBombOutcome.of(event))
    return public_twin(event, TimeBombPublicEvent)
