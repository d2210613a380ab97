"""When a computer acts at a Codenames table, and what it would have said in place of each clue."""

from collections.abc import Iterable
from random import Random

from chalicelib.games.codenames import view
from chalicelib.games.codenames.actions import Cover, Stand
from chalicelib.games.codenames.computer.moves import clue_for, cover_for, guess_for
from chalicelib.games.codenames.events import SealedClue
from chalicelib.games.codenames.state import State, evolve
from chalicelib.games.codenames.view import CodenamesKey, CodenamesTable, waiting_for
from chalicelib.sdk import Analysis, Company, Computer, Event, PlayerId, Sight
from chalicelib.wordgames.actions import Clue, Guess, Pass, Suggest
from chalicelib.wordgames.computer import when_to_wait
from chalicelib.wordgames.computer.caveat import caveat, remark
from chalicelib.wordgames.computer.clues import Hint
from chalicelib.wordgames.computer.second_opinion import AnalysedClue, second_opinions
from chalicelib.wordgames.dealing import with_notes


def due(company: Company[CodenamesTable]) -> PlayerId | None:
    # The dice only break ties, so any will do for asking whether it would guess.
    return when_to_wait.due(
        company, waiting_for(company.table), lambda: guess_for(company.table, Random(0)) is not None
    )


def may_nudge(company: Company[CodenamesTable], person: PlayerId) -> bool:
    return when_to_wait.may_nudge(company, waiting_for(company.table), person)


def choose(sight: Sight[CodenamesTable, CodenamesKey], rng: Random) -> Clue | Suggest | Guess | Pass | Stand | Cover:
    table = sight.company.table
    if table.phase == "guess":
        return when_to_wait.as_guesser(sight.company, waiting_for(table), sight.you, guess_for(table, rng))
    assert sight.secret is not None
    match table.phase:
        case "clue":
            words = with_notes([card.word for card in table.cards], sight.options)
            return clue_for(table, sight.secret.key, words, rng).as_action()
        case "challenge":
            return Stand()
        case "cover":
            return Cover(card=cover_for(table, sight.secret.key))


class CodenamesAnalysis(Analysis):
    clues: list[AnalysedClue]
    """One for each of `table.clues`."""


def analysis(story: Iterable[tuple[int, Event]], options: object = None) -> CodenamesAnalysis:
    def instead(state: State, clue: SealedClue, rng: Random) -> Hint:
        return clue_for(view.table(state), state.key, state.words, rng)

    return CodenamesAnalysis(clues=second_opinions(story, State(), evolve, SealedClue, instead))


COMPUTER = Computer(due=due, may_nudge=may_nudge, choose=choose, remark=remark, analyse=analysis, caveat=caveat)
