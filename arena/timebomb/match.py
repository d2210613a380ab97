"""One match on the pure rules, with each player seeing only its seat."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from arena.timebomb.players import Player
from chalicelib.games.timebomb import rules, view
from chalicelib.games.timebomb.actions import TimeBombOptions
from chalicelib.games.timebomb.events import Role, SealedClaim, TimeBombEvent, TimeBombOutcome
from chalicelib.games.timebomb.state import State, evolve
from chalicelib.sdk import Context, Event, PlayerId

Lineup = Callable[[PlayerId, Role], Player]
"""Who plays a seat, once its role is dealt."""


class Played(NamedTuple):
    roles: Mapping[PlayerId, Role]
    story: Sequence[tuple[int, TimeBombEvent]]
    """Each event, with the version of its commit."""
    told: Sequence[Event]
    table: view.TimeBombTable
    winner: Role

    def claims_of(self, role: Role) -> list[SealedClaim]:
        return [event for _, event in self.story if isinstance(event, SealedClaim) and self.roles[event.player] == role]


def play(lineup: Lineup, rng: Random, players: int = 5, spy: bool = False) -> Played:
    """After each deal everybody claims, and then the cutting starts."""
    seats = tuple(f"p{number + 1}" for number in range(players))
    context = Context(seats, TimeBombOptions(spy=spy, turn_seconds=None), {}, rng)
    state, version = State(), 0
    story: list[tuple[int, TimeBombEvent]] = []
    told: list[Event] = []
    events = rules.start(state, context)
    while True:
        version += 1
        for event in events:
            state = evolve(state, event)
            story.append((version, event))
            told.append(event.public() or event)
            if isinstance(event, TimeBombOutcome):
                return Played(state.roles, story, told, view.table(state), event.winner)

        silent = [seat for seat in seats if seat not in state.claims]
        seat = silent[0] if silent else state.nipper
        player = lineup(seat, state.roles[seat])
        choose = player.claim if silent else player.cut
        events = rules.decide(
            state, context, seat, choose(seat, view.table(state), view.secret(state, seat), told, rng)
        )
