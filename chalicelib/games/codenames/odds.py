"""Each team's chance in a race of equals, from the agents left, the running clue and the misses so far."""

from collections.abc import Iterable
from functools import lru_cache

from chalicelib.games.codenames.events import OTHER
from chalicelib.games.codenames.state import State
from chalicelib.wordgames.odds import doubted, miss_rate, owed

USUAL_MISSES = 0.02
DESPERATE = 0.78
"""The chance that a guess after the first misses, on a last clue that has to stretch over every agent."""
BYSTANDER, ENEMY = 0.8, 0.15
"""The shares of the misses. The rest are the assassin."""


def chances(state: State) -> dict[str, float]:
    coop, covering = state.mode == "coop", state.phase == "cover"
    team = OTHER[state.turn] if coop and covering else state.turn
    ours, theirs = len(state.uncovered(team)), len(state.uncovered(OTHER[team]))
    missed = [state.key[card] != attempt.clue.team for attempt in state.attempts for card in attempt.guesses]
    miss = miss_rate(USUAL_MISSES, sum(missed), len(missed))
    if coop and covering:
        chance = _guessing(ours, theirs, 0, miss, coop)
    elif covering or state.phase == "clue":
        ours -= covering
        counts = _counts(ours, theirs)
        chance = sum(share * _guessing(ours, theirs, count, miss, coop, is_first=True) for count, share in counts)
    else:
        now = state.attempts[-1]
        chance = _guessing(ours, theirs, owed(now.clue.count, now.guesses), miss, coop, is_first=not now.guesses)
    return dict(sorted({team: doubted(chance), OTHER[team]: 1 - doubted(chance)}.items(), reverse=True))


def _counts(ours: int, theirs: int) -> Iterable[tuple[int, float]]:
    """How often a clue has each count. The more agents are left, the more of them one word can join."""
    if theirs == 1:
        return [(max(ours, 1), 1)]
    if ours < 3:
        return [(1, 0.85), (2, 0.15)]
    if ours < 4:
        return [(1, 0.45), (2, 0.55)]
    if ours < 8:
        return [(1, 0.08), (2, 0.8), (3, 0.12)]
    return [(2, 0.43), (3, 0.48), (4, 0.09)]


@lru_cache(maxsize=2048)
def _guessing(ours: int, theirs: int, owed: int, miss: float, coop: bool, is_first: bool = False) -> float:
    """The chance of the team on turn, with `owed` guesses to come before it passes."""
    if not ours or not theirs:
        return float(not ours)
    if owed:
        risk = miss if is_first or theirs > 1 else max(miss, DESPERATE)
        wrong = BYSTANDER * _guessing(ours, theirs, 0, miss, coop) + ENEMY * _guessing(ours, theirs - 1, 0, miss, coop)
        return (1 - risk) * _guessing(ours - 1, theirs, owed - 1, miss, coop) + risk * wrong
    if coop:
        return _later_turn(ours, theirs - 1, miss, coop) if theirs > 1 else 0
    return 1 - _later_turn(theirs, ours, miss, coop)


def _later_turn(ours: int, theirs: int, miss: float, coop: bool) -> float:
    """A later turn's first guess is taken to be right, so that the race ends."""
    return sum(share * _guessing(ours - 1, theirs, count - 1, miss, coop) for count, share in _counts(ours, theirs))
