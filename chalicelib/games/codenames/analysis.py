"""A finished match through a computer's eyes: what it would have said in place of each clue."""

from collections.abc import Iterable
from random import Random

from chalicelib.games.codenames.computer.moves import clue_for
from chalicelib.games.codenames.events import ClueGiven
from chalicelib.games.codenames.state import State, evolve
from chalicelib.games.codenames.view import table
from chalicelib.sdk.computer import Analysis
from chalicelib.sdk.models import Event
from chalicelib.wordgames.computer.clues import Hint
from chalicelib.wordgames.computer.second_opinion import AnalysedClue, second_opinions


class CodenamesAnalysis(Analysis):
    clues: list[AnalysedClue]
    """One for each of `table.clues`."""


def analysis(story: Iterable[tuple[int, Event]], options: object = None) -> CodenamesAnalysis:
    def instead(state: State, clue: ClueGiven, rng: Random) -> Hint:
        return clue_for(table(state), state.key, state.words, rng)

    return CodenamesAnalysis(clues=second_opinions(story, State(), evolve, ClueGiven, instead))
