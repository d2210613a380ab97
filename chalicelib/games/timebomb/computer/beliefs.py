"""Who has which role, and where the wires lie: Bayes' rule over every cast of roles and every deal.

The sums are exact. What they assume about how each role behaves, in `habits.py`, is a judgement.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import comb, prod
from typing import NamedTuple

from chalicelib.games.timebomb.computer import deals, evidence, habits
from chalicelib.games.timebomb.computer.deals import Cast, Ways
from chalicelib.games.timebomb.computer.evidence import Round, Seat
from chalicelib.games.timebomb.events import Role
from chalicelib.games.timebomb.view import TimeBombSecret, TimeBombTable
from chalicelib.sdk import Event, PlayerId

ROLES: tuple[Role, ...] = ("police", "bomber", "spy")
Pool = tuple[int, ...]
"""How many cards of each of `ROLES` were shuffled."""


class Belief(NamedTuple):
    """A belief about one seat: the chances for one of its face-down wires, and for its role."""

    defuse: float
    boom: float
    roles: Mapping[Role, float]


def beliefs(
    player: PlayerId, table: TimeBombTable, secret: TimeBombSecret | None, events: Iterable[Event]
) -> dict[PlayerId, Belief]:
    """Every seat as `player` sees it. Without a secret, as a spectator does."""
    *earlier, now = evidence.rounds(table, events)
    casts = casts_after(_pool(table), len(now.seats), tuple(earlier))
    casts, hands = _after_choices(casts, now), _hands(now)
    if secret:
        place = list(table.hands).index(player)
        casts = {cast: weight for cast, weight in casts.items() if cast[place] == secret.role}
        known = [float(hand == (secret.hand.defuse, secret.hand.boom)) for hand in _possible(now)]
        hands[place] = dict.fromkeys(ROLES, known)

    roles, held = _roles(_after_deals(casts, hands)), deals.holdings(hands, casts)
    return {
        seat: Belief(*_per_wire(held[place], now.seats[place].down, now), roles[place])
        for place, seat in enumerate(table.hands)
    }


def suspicion(table: TimeBombTable, events: Iterable[Event]) -> dict[PlayerId, float]:
    """How likely each seat looks to be a bomber, to a spectator."""
    casts = casts_after(_pool(table), len(table.hands), evidence.rounds(table, events))
    return {seat: roles["bomber"] for seat, roles in zip(table.hands, _roles(casts), strict=True)}


@lru_cache(maxsize=16)
def casts_after(pool: Pool, size: int, rounds: tuple[Round, ...]) -> Mapping[Cast, float]:
    """The chance of each cast, to a spectator. Finished rounds are the same for every move and every seat."""
    if not rounds:
        # Each cast leaves some cards unseen, and is as likely as the ways to order the cards that it uses.
        casts: dict[Cast, float] = {(): 1.0}
        for dealt in range(size):
            casts = {
                (*cast, role): weight * left / (sum(pool) - dealt)
                for cast, weight in casts.items()
                for role, cards in zip(ROLES, pool, strict=True)
                if (left := cards - cast.count(role))
            }
        return casts
    return _after_deals(_after_choices(casts_after(pool, size, rounds[:-1]), rounds[-1]), _hands(rounds[-1]))


def _after_choices(casts: Mapping[Cast, float], round: Round) -> dict[Cast, float]:
    """Weighs the casts by whom each seat chose to cut, and by whether it kept to its story."""
    distrust = [1 - roles["police"] for roles in _roles(casts)]
    conduct = [{role: habits.chance_of_story(role, seat.story) for role in ROLES} for seat in round.seats]
    for choice in round.choices:
        for role in ROLES:
            conduct[choice.by][role] *= habits.chance_of_choice(role, choice, distrust)
    return {cast: weight * prod(map(dict.__getitem__, conduct, cast)) for cast, weight in casts.items()}


def _after_deals(casts: Mapping[Cast, float], hands: deals.Hands) -> dict[Cast, float]:
    """Weighs the casts by how well the claims and the cut wires fit them. The chances add up to one."""
    weights = {cast: casts[cast] * fit for cast, fit in deals.fits(hands, casts).items()}
    total = sum(weights.values())
    return {cast: weight / total for cast, weight in weights.items()}


def _hands(round: Round) -> list[Mapping[Role, Ways]]:
    return [{role: _ways(role, seat, round) for role in ROLES} for seat in round.seats]


def _ways(role: Role, seat: Seat, round: Round) -> Ways:
    """For each hand: the ways to lay it face down, times the chance that this role would have claimed as it did."""
    ways = []
    for defuse, boom in _possible(round):
        places_for_boom = 1 if seat.blown else seat.down - defuse
        weight: float = comb(seat.down, defuse) * (places_for_boom if boom else int(not seat.blown))
        if weight and seat.said:
            held_then = defuse + seat.found - seat.said.found
            weight *= habits.chance_of_claim(role, round.number, held_then, boom, seat.said)
        ways.append(weight)
    return ways


def _possible(round: Round) -> list[tuple[int, bool]]:
    """Defuse wires and BOOM, in the order of `Ways`."""
    return [(defuse, boom) for boom in (False, True) for defuse in range(round.to_find + 1)]


def _per_wire(held: Ways, down: int, round: Round) -> tuple[float, float]:
    if not down:
        return 0.0, 0.0
    weighted, wires = list(zip(_possible(round), held, strict=True)), sum(held) * down
    return (
        sum(defuse * weight for (defuse, _), weight in weighted) / wires,
        sum(weight for (_, boom), weight in weighted if boom) / wires,
    )


def _roles(casts: Mapping[Cast, float]) -> list[dict[Role, float]]:
    chances = [dict.fromkeys(ROLES, 0.0) for _ in next(iter(casts))]
    for cast, weight in casts.items():
        for seat, role in zip(chances, cast, strict=True):
            seat[role] += weight
    return chances


def _pool(table: TimeBombTable) -> Pool:
    return table.role_pool.police, table.role_pool.bomber, table.role_pool.spy
