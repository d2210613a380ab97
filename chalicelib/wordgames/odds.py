"""What the word games' chances assume of clues and of guesses."""

from collections.abc import Sequence

from chalicelib.wordgames.words import Count

MAX_OWED = 4
"""A higher count is more hope than promise."""
EXPERIENCE = 12
"""How many guesses of this match weigh as much as the usual rate of misses."""
DOUBT = 0.005
"""No open match is more certain than this allows, since anybody may touch an assassin."""


def miss_rate(usual: float, misses: int, guesses: int) -> float:
    """The chance that a guess misses. It is rounded, so that one move's sums serve the next."""
    return round((usual * EXPERIENCE + misses) / (EXPERIENCE + guesses), 2)


def owed(count: Count, guesses: Sequence[int]) -> int:
    """How many more guesses are expected on the running clue."""
    return max((min(count, MAX_OWED) if isinstance(count, int) and count else 2) - len(guesses), 0)


def doubted(chance: float) -> float:
    return min(max(chance, DOUBT), 1 - DOUBT)
