"""What a Time Bomb log holds. These never leave the server."""

from typing import Literal

from chalicelib.sdk.models import Event, Finished, Options, PlayerId

Role = Literal["police", "bomber", "spy"]
Wire = Literal["defuse", "boom", "silence"]
Ending = Literal["defused", "boom", "timeout"]


class TimeBombOptions(Options):
    spy: bool


class RolesDealt(Event):
    type: Literal["timebomb.roles_dealt"] = "timebomb.roles_dealt"
    roles: dict[PlayerId, Role]
    unused: tuple[Role, ...]
    to_defuse: int


class WiresDealt(Event):
    restarts_clock = True
    ends_nudge = True

    type: Literal["timebomb.wires_dealt"] = "timebomb.wires_dealt"
    round: int
    cuts: int
    nipper: PlayerId
    hands: dict[PlayerId, tuple[Wire, ...]]


class WireCut(Event):
    restarts_clock = True

    type: Literal["timebomb.wire_cut"] = "timebomb.wire_cut"
    round: int
    by: PlayerId
    target: PlayerId
    card: int
    wire: Wire
    nipper: PlayerId


class Claimed(Event):
    is_talk = True

    type: Literal["timebomb.claimed"] = "timebomb.claimed"
    round: int
    player: PlayerId
    defuse: int
    boom: bool
    truthful: bool
    held: tuple[Wire, ...]


class Ended(Finished):
    type: Literal["timebomb.ended"] = "timebomb.ended"
    winner: Role
    reason: Ending


TimeBombEvent = RolesDealt | WiresDealt | WireCut | Claimed | Ended
