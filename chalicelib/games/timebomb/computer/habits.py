"""How each role behaves. A computer claims by these habits, and expects them, loosely, of everybody else.

The numbers come from self-play, rounded. `make arena` shows what a change to them does.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from math import exp
from typing import NamedTuple

from chalicelib.games.timebomb.computer.evidence import ChosenCut, Statement, Story
from chalicelib.games.timebomb.events import Role


class Tactics(NamedTuple):
    """How often each thing is said, in percent."""

    truth: int = 0
    hush: int = 0
    """The seat claims the right count, but no BOOM. The next four deny BOOM too."""
    one_more: int = 0
    two_more: int = 0
    one_fewer: int = 0
    nothing: int = 0
    keep_away: int = 0
    """The seat claims BOOM, and no defuse wire."""


class ByHand(NamedTuple):
    silence: Tactics
    defuse: Tactics
    boom: Tactics
    both: Tactics


# The police lie only to keep the nipper away from BOOM. Bombers tell the truth often enough to pass for police,
# and more so early, when trust is still worth something. The spy wants nothing found at all.
POLICE = ByHand(Tactics(truth=100), Tactics(truth=100), Tactics(truth=100), Tactics(truth=50, keep_away=50))
EARLY_BOMBER = ByHand(
    silence=Tactics(truth=40, one_more=40, two_more=15, keep_away=5),
    defuse=Tactics(truth=58, one_more=12, two_more=3, one_fewer=12, nothing=5, keep_away=10),
    boom=Tactics(truth=40, hush=28, one_more=24, two_more=8),
    both=Tactics(truth=20, hush=32, one_more=27, two_more=4, one_fewer=2, keep_away=15),
)
LATE_BOMBER = ByHand(
    silence=Tactics(truth=24, one_more=44, two_more=24, keep_away=8),
    defuse=Tactics(truth=42, one_more=14, two_more=9, one_fewer=13, nothing=10, keep_away=12),
    boom=Tactics(truth=10, hush=18, one_more=40, two_more=32),
    both=Tactics(truth=5, hush=18, one_more=37, two_more=25, keep_away=15),
)
SPY = ByHand(
    silence=Tactics(truth=20, one_more=20, two_more=35, keep_away=25),
    defuse=Tactics(truth=15, one_more=25, two_more=25, one_fewer=5, nothing=5, keep_away=25),
    boom=Tactics(truth=65, hush=10, one_more=5, two_more=20),
    both=Tactics(truth=30, hush=5, nothing=10, keep_away=55),
)
EARLY_ROUNDS = 2

STRAY_CLAIMS: Mapping[Role, float] = {"police": 0.06, "bomber": 0.1, "spy": 0.1}
STRAY_CUTS = 0.1
"""People do anything now and then. These shares keep every claim and every cut possible for every role."""
POLICE_STORIES: Mapping[Story, float] = {"kept": 1, "changed": 0.4, "caught": 0.02}
"""How often the police take a claim back, against the other roles."""


class Leaning(NamedTuple):
    """What draws a role's nipper to a seat, in log odds, from what anybody can see."""

    promise: float
    """The share of its wires that it says are defuse wires."""
    warning: float
    distrust: float
    """The chance that it is not police, as of the deal."""
    handed_over: float
    """It has just handed over the nipper."""


LEANINGS: Mapping[Role, Leaning] = {
    "police": Leaning(promise=1.3, warning=-3.3, distrust=-2.9, handed_over=1.2),
    "bomber": Leaning(promise=1.0, warning=1.7, distrust=2.7, handed_over=0.8),
    "spy": Leaning(promise=-4.0, warning=-4.0, distrust=-1.5, handed_over=0.0),
}


@cache
def claims(role: Role, round: int, defuse: int, boom: bool, down: int, to_find: int) -> Mapping[tuple[int, bool], int]:
    """What a role with this hand says, in percent. It never names more wires than could be there."""
    bomber = EARLY_BOMBER if round <= EARLY_ROUNDS else LATE_BOMBER
    by_hand = {"police": POLICE, "bomber": bomber, "spy": SPY}[role]
    tactics = (by_hand.both if defuse else by_hand.boom) if boom else (by_hand.defuse if defuse else by_hand.silence)
    shares: Counter[tuple[int, bool]] = Counter()
    for count, warns, share in (
        (defuse, boom, tactics.truth),
        (defuse, False, tactics.hush),
        (defuse + 1, False, tactics.one_more),
        (defuse + 2, False, tactics.two_more),
        (defuse - 1, False, tactics.one_fewer),
        (0, False, tactics.nothing),
        (0, down > 0, tactics.keep_away),
    ):
        shares[min(count, to_find, down - warns), warns] += share
    return dict(+shares)


def chance_of_claim(role: Role, round: int, defuse: int, boom: bool, said: Statement) -> float:
    share = claims(role, round, defuse, boom, said.down, said.to_find).get((said.defuse, said.boom), 0) / 100
    return _loosely(share, STRAY_CLAIMS[role], options=2 * said.down + 1)


def chance_of_story(role: Role, story: Story) -> float:
    return POLICE_STORIES[story] if role == "police" else 1


def chance_of_choice(role: Role, choice: ChosenCut, distrust: Sequence[float]) -> float:
    leaning = LEANINGS[role]
    pull = {
        place: exp(
            leaning.promise * min(max(seat.owed / seat.down, 0), 1)
            + leaning.warning * seat.warns
            + leaning.distrust * distrust[place]
            + leaning.handed_over * (place == choice.handed_by)
        )
        for place, seat in enumerate(choice.seats)
        if seat.down and place != choice.by
    }
    return _loosely(pull[choice.target] / sum(pull.values()), STRAY_CUTS, options=len(pull))


def _loosely(chance: float, stray: float, options: int) -> float:
    return (1 - stray) * chance + stray / options
