"""A Time Bomb match as its events leave it."""

from collections.abc import Mapping
from typing import NamedTuple

from chalicelib.games.timebomb.events import (
    Role,
    SealedClaim,
    SealedCut,
    SealedRoles,
    SealedWires,
    TimeBombEvent,
    TimeBombOutcome,
    Wire,
)
from chalicelib.sdk import PlayerId


class State(NamedTuple):
    roles: Mapping[PlayerId, Role] = {}
    unused_roles: tuple[Role, ...] = ()
    to_defuse: int = 0
    round: int = 0
    cuts_left: int = 0
    nipper: PlayerId = ""
    hands: Mapping[PlayerId, tuple[Wire, ...]] = {}
    face_up: frozenset[tuple[PlayerId, int]] = frozenset()
    cuts: tuple[SealedCut, ...] = ()
    claims: Mapping[PlayerId, SealedClaim] = {}
    cut_since_claim: frozenset[PlayerId] = frozenset()

    @property
    def defused(self) -> int:
        return sum(cut.wire == "defuse" for cut in self.cuts)

    def face_down(self, seat: PlayerId) -> dict[int, Wire]:
        return {card: wire for card, wire in enumerate(self.hands[seat]) if (seat, card) not in self.face_up}


def evolve(state: State, event: TimeBombEvent) -> State:
    match event:
        case SealedClaim():
            return state._replace(
                claims={**state.claims, event.player: event}, cut_since_claim=state.cut_since_claim - {event.player}
            )
        case SealedCut():
            return state._replace(
                cuts=(*state.cuts, event),
                cuts_left=state.cuts_left - 1,
                face_up=state.face_up | {(event.target, event.card)},
                nipper=event.nipper,
                cut_since_claim=state.cut_since_claim | {event.target},
            )
        case SealedWires():
            return state._replace(
                round=event.round,
                cuts_left=event.cuts,
                nipper=event.nipper,
                hands=event.hands,
                face_up=frozenset(),
                claims={},
            )
        case SealedRoles():
            return state._replace(roles=event.roles, unused_roles=event.unused, to_defuse=event.to_defuse)
        case TimeBombOutcome():
            return state
