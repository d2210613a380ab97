"""The players' chance, from the agents and turns left, the running clue and the misses so far."""

from functools import lru_cache
from math import ceil

from chalicelib.games.duet.state import State
from chalicelib.wordgames.odds import doubted, miss_rate, owed

USUAL_MISSES = 0.07
DESPERATE = 0.6
"""The chance that a guess after the first misses, on a last clue that has to stretch over every agent."""
BYSTANDER = 0.95
"""The share of the misses. The rest are assassins."""
BLIND = 0.16
"""The chance that a guess in sudden death is right."""
LAST_TURNS = 2
"""Each of them is one side's last clue."""


def chances(state: State) -> dict[str, float]:
    agents, turns = state.agents_left, state.turns_left
    guesses = sum(len(attempt.guesses) for attempt in state.attempts)
    miss = miss_rate(USUAL_MISSES, sum(map(len, state.missed_by.values())), guesses)
    if state.phase == "guess":
        now = state.attempts[-1]
        chance = _guessing(agents, turns, owed(now.clue.count, now.guesses), miss, is_first=not now.guesses)
    else:
        chance = _before_a_clue(agents, turns, miss)
    return {"players": doubted(chance), "enemy": 1 - doubted(chance)}


def _before_a_clue(agents: int, turns: int, miss: float) -> float:
    if not turns:
        return BLIND**agents
    pace = agents / turns
    shares = (0.72, 0.28) if pace < 1.25 else (0.17, 0.56, 0.21, 0.06) if pace < 1.75 else (0.05, 0.4, 0.4, 0.15)
    counts = enumerate(shares, 1) if turns > LAST_TURNS else [(ceil(pace), 1)]
    return sum(share * _guessing(agents, turns, count, miss, is_first=True) for count, share in counts)


@lru_cache(maxsize=2048)
def _guessing(agents: int, turns: int, owed: int, miss: float, is_first: bool = False) -> float:
    """`turns` counts this one, in which `owed` guesses are to come."""
    if not agents:
        return 1
    if not owed:
        return _before_a_clue(agents, turns - 1, miss)
    risk = miss if is_first or turns > LAST_TURNS else max(miss, DESPERATE)
    right, wrong = _guessing(agents - 1, turns, owed - 1, miss), _guessing(agents, turns, 0, miss)
    return (1 - risk) * right + risk * BYSTANDER * wrong
