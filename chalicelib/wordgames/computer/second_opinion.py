"""For the analysis of any word game: beside each clue, the one that a computer would have given."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, TypeVar

from chalicelib.sdk import Analysis, Event, Shown
from chalicelib.wordgames.computer.clues import Hint

StateT = TypeVar("StateT")

CLUES_JUDGED = 60
"""This is more clues than any real match has. It keeps a match of endless clues from making a request slow."""


class AlternativeClue(Shown):
    word: str
    count: int
    intent: tuple[int, ...]
    """The cards that it would have meant."""


class AnalysedClue(Shown):
    version: int
    word: str
    alternative: AlternativeClue | None
    """A computer's judgement, from what the giver saw. `null` where it knows too little of the agents' words."""


class WordAnalysis(Analysis):
    clues: list[AnalysedClue]
    """There is one entry for each of `table.clues`."""


def second_opinions(
    story: Iterable[tuple[int, Event]],
    state: StateT,
    evolve: Callable[[StateT, Any], StateT],
    clue: type[Any],
    clue_for: Callable[[StateT, Any, Random], Hint],
) -> WordAnalysis:
    """`clue_for` is asked at each `clue` event, with the state just before it."""
    clues: list[AnalysedClue] = []
    for version, event in story:
        if isinstance(event, clue):
            # The dice are seeded, so that everybody who opens the review sees the same.
            hint = clue_for(state, event, Random(version)) if len(clues) < CLUES_JUDGED else None
            clues.append(
                AnalysedClue(version=version, word=event.word, alternative=alternative(hint) if hint else None)
            )
        state = evolve(state, event)
    return WordAnalysis(clues=clues)


def alternative(hint: Hint) -> AlternativeClue | None:
    return None if hint.is_blind else AlternativeClue(word=hint.word, count=len(hint.intent), intent=hint.intent)
