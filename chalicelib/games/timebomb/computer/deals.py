"""Sums over every way to deal the face-down wires, without listing the deals.

Seats are joined in halves, so that casts which agree on one half of the table share the work for it.
"""

from collections.abc import Collection, Mapping, Sequence
from operator import add, mul

from chalicelib.games.timebomb.events import Role

Cast = tuple[Role, ...]
"""A role for each of some seats."""

Ways = list[float]
"""A weight for each thing that some seats may hold between them.

The first half is for 0, 1, … up to all the defuse wires without BOOM, and the second for the same with it.
Read backwards, it is therefore indexed by what the other seats hold.
"""

Hands = Sequence[Mapping[Role, Ways]]
"""Each seat's ways, for each role that it may have."""


def fits(hands: Hands, casts: Collection[Cast]) -> dict[Cast, float]:
    """For each cast, the weight of all the deals that hand out exactly the wires that are left."""
    half, left, right = _halves(hands, casts)
    return {cast: sum(map(mul, left[cast[:half]], reversed(right[cast[half:]]))) for cast in casts}


def holdings(hands: Hands, casts: Mapping[Cast, float]) -> list[Ways]:
    """For each seat, the weight of each hand that it may hold, over all deals and these weighted casts."""
    size = len(hands[0]["police"])
    return _holdings(hands, {cast: [weight] + [0.0] * (size - 1) for cast, weight in casts.items()})


def _holdings(hands: Hands, others: Mapping[Cast, Ways]) -> list[Ways]:
    """`others` has, for each cast of these seats, the ways of all the remaining seats together."""
    if len(hands) == 1:
        by_role = (map(mul, hands[0][role], reversed(rest)) for (role,), rest in others.items())
        return [[sum(weights) for weights in zip(*by_role, strict=True)]]

    half, left, right = _halves(hands, others)
    beside_left: dict[Cast, Ways] = {}
    beside_right: dict[Cast, Ways] = {}
    for cast, rest in others.items():
        _add(beside_left, cast[:half], _joined(rest, right[cast[half:]]))
        _add(beside_right, cast[half:], _joined(rest, left[cast[:half]]))
    return _holdings(hands[:half], beside_left) + _holdings(hands[half:], beside_right)


def _halves(hands: Hands, casts: Collection[Cast]) -> tuple[int, dict[Cast, Ways], dict[Cast, Ways]]:
    half = len(hands) // 2
    # These are not sets, whose order differs between processes, and with it the last digits of a sum.
    left, right = dict.fromkeys(cast[:half] for cast in casts), dict.fromkeys(cast[half:] for cast in casts)
    return half, _together(hands[:half], left), _together(hands[half:], right)


def _together(hands: Hands, casts: Collection[Cast]) -> dict[Cast, Ways]:
    if len(hands) == 1:
        return {cast: hands[0][cast[0]] for cast in casts}
    half, left, right = _halves(hands, casts)
    return {cast: _joined(left[cast[:half]], right[cast[half:]]) for cast in casts}


def _joined(some: Ways, more: Ways) -> Ways:
    armed = len(some) // 2
    both = [0.0] * len(some)
    for held in range(armed):
        without, with_boom = some[held], some[armed + held]
        if without or with_boom:
            for extra in range(armed - held):
                both[held + extra] += without * more[extra]
                both[armed + held + extra] += without * more[armed + extra] + with_boom * more[extra]
    return both


def _add(sums: dict[Cast, Ways], cast: Cast, ways: Ways) -> None:
    sums[cast] = list(map(add, sums[cast], ways)) if cast in sums else ways
