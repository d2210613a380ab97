"""Each team's chance in a race of equals, from the agents left, the running clue and the misses so far."""

from functools import lru_cache

from chalicelib.games.codenames.events import OTHER
from chalicelib.games.codenames.state import State
from chalicelib.wordgames.odds import doubted, miss_rate, owed

USUAL_MISSES = 0.07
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
        chance = sum(share * _guessing(ours - covering, theirs, count, miss, coop) for count, share in _counts(ours))
    else:
        now = state.attempts[-1]
        chance = _guessing(ours, theirs, owed(now.clue.count, now.guesses), miss, coop)
    return dict(sorted({team: doubted(chance), OTHER[team]: 1 - doubted(chance)}.items(), reverse=True))


def _counts(agents: int) -> enumerate[float]:
    """How often a clue has each count. The more agents are left, the more of them one word can join."""
    shares = (0, 0.35, 0.5, 0.15) if agents > 7 else (0.05, 0.75, 0.17, 0.03) if agents > 3 else (0.35, 0.5, 0.15)
    return enumerate(shares, 1)


@lru_cache(maxsize=2048)
def _guessing(ours: int, theirs: int, owed: int, miss: float, coop: bool) -> float:
    """The chance of the team on turn, with `owed` guesses to come before it passes."""
    if not ours or not theirs:
        return float(not ours)
    if owed:
        wrong = BYSTANDER * _guessing(ours, theirs, 0, miss, coop) + ENEMY * _guessing(ours, theirs - 1, 0, miss, coop)
        return (1 - miss) * _guessing(ours - 1, theirs, owed - 1, miss, coop) + miss * wrong
    if coop:
        return _later_turn(ours, theirs - 1, miss, coop) if theirs > 1 else 0
    return 1 - _later_turn(theirs, ours, miss, coop)


def _later_turn(ours: int, theirs: int, miss: float, coop: bool) -> float:
    """Its first guess is taken to be right, so that the race ends."""
    return sum(share * _guessing(ours - 1, theirs, count - 1, miss, coop) for count, share in _counts(ours))
