"""Each side's chance, if every cut to come is drawn by lot with the leanings of its cutter's role.

The next cut is drawn from the wires as they lie, and later ones from an even spread. Claims are not read.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from chalicelib.games.timebomb.events import OTA, ROLES, Role, Wire
from chalicelib.games.timebomb.rules import FIRST_HAND, ROUNDS
from chalicelib.games.timebomb.state import State

Cutter = Role | Literal["ota"]
Endings = tuple[float, float, float]
"""The chances that the bomb is defused, that BOOM is cut, and that time runs out."""


class CutOdds(NamedTuple):
    """How many times as likely a wire is to be cut as a Silence of the police, in the middle of a match."""

    defuse: float
    boom: float
    outlaw: float
    """It lies before a bomber or the spy."""


LEANINGS: Mapping[Cutter, CutOdds] = {
    "police": CutOdds(defuse=1.8, boom=0.4, outlaw=0.18),
    "bomber": CutOdds(defuse=0.8, boom=1.6, outlaw=6),
    "spy": CutOdds(defuse=0.3, boom=0.1, outlaw=0.5),
    "ota": CutOdds(defuse=1, boom=1, outlaw=1),
}
SKILL = (0.5, 1.0, 1.2, 1.5)
"""The power to which the leanings are raised in each round, as players learn whom to trust."""


def chances(state: State) -> dict[str, float]:
    cutters: dict[str, Cutter] = {seat: "ota" if seat == OTA else role for seat, role in state.roles.items()}
    others = [seat for seat in state.hands if seat != state.nipper]
    wires = Counter((cutters[seat], wire) for seat in others for wire in state.face_down(seat).values())
    cast, to_find = tuple(sorted(cutters.values())), state.to_defuse - state.defused
    defused, boom, timeout = _after_one_of(wires, cast, cutters[state.nipper], len(state.cuts), to_find)
    if "spy" in state.roles.values():
        return dict(zip(ROLES, (defused, boom, timeout), strict=True))
    return {"police": defused, "bomber": boom + timeout}


def _after_one_of(
    wires: Mapping[tuple[Cutter, Wire], float], cast: tuple[Cutter, ...], by: Cutter, cuts: int, to_find: int
) -> Endings:
    """`wires` counts those that can be cut, by who holds them."""
    leaning, skill = LEANINGS[by], SKILL[cuts // len(cast)]
    defused = boom = timeout = 0.0
    for (holder, wire), count in wires.items():
        pull = {"defuse": leaning.defuse, "boom": leaning.boom, "silence": 1}[wire]
        weight = count * (pull * (1 if holder in ("police", OTA) else leaning.outlaw)) ** skill
        then = (0, 1, 0) if wire == "boom" else _from(cast, holder, cuts + 1, to_find - (wire == "defuse"))
        defused, boom, timeout = defused + weight * then[0], boom + weight * then[1], timeout + weight * then[2]
    total = defused + boom + timeout
    return defused / total, boom / total, timeout / total


@lru_cache(maxsize=2048)
def _from(cast: tuple[Cutter, ...], by: Cutter, cuts: int, to_find: int) -> Endings:
    if not to_find:
        return 1, 0, 0
    if cuts == ROUNDS * len(cast):
        return 0, 0, 1
    left: dict[Wire, int] = {"defuse": to_find, "boom": 1, "silence": FIRST_HAND * len(cast) - cuts - to_find - 1}
    holders = Counter(cast) - Counter([by])
    wires = {
        (holder, wire): seats * count for holder, seats in holders.items() for wire, count in left.items() if count
    }
    return _after_one_of(wires, cast, by, cuts, to_find)
