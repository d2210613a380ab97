"""The players' chance, from the agents and turns left, the running clue and the misses so far."""

from functools import lru_cache

from chalicelib.games.duet.state import State
from chalicelib.wordgames.odds import doubted, miss_rate, owed

USUAL_MISSES = 0.03
BYSTANDER = 0.9
"""The share of the misses. The rest are assassins."""
BLIND = 0.4
"""The chance that a guess in sudden death is right."""


def chances(state: State) -> dict[str, float]:
    agents, turns = agents_left(state), state.turns_left
    guesses = sum(len(attempt.guesses) for attempt in state.attempts)
    miss = miss_rate(USUAL_MISSES, sum(map(len, state.missed_by.values())), guesses)
    if state.phase == "guess":
        now = state.attempts[-1]
        chance = _guessing(agents, turns, owed(now.clue.count, now.guesses), miss)
    else:
        chance = _before_a_clue(agents, turns, miss)
    return {"players": doubted(chance), "enemy": 1 - doubted(chance)}


def agents_left(state: State) -> int:
    return len(state.unfound("a") | state.unfound("b"))


def _before_a_clue(agents: int, turns: int, miss: float) -> float:
    if not turns:
        return BLIND**agents
    shares = (0.6, 0.38, 0.02) if agents <= turns else (0.05, 0.5, 0.35, 0.1)
    return sum(share * _guessing(agents, turns, count, miss) for count, share in enumerate(shares, 1))


@lru_cache(maxsize=2048)
def _guessing(agents: int, turns: int, owed: int, miss: float) -> float:
    """`turns` counts this one, in which `owed` guesses are to come."""
    if not agents:
        return 1
    if not owed:
        return _before_a_clue(agents, turns - 1, miss)
    right, wrong = _guessing(agents - 1, turns, owed - 1, miss), _guessing(agents, turns, 0, miss)
    return (1 - miss) * right + miss * BYSTANDER * wrong
