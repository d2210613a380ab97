"""When a computer acts at a Duet table, and what it makes of a finished match."""

from collections.abc import Iterable
from random import Random

from chalicelib.games.duet import view
from chalicelib.games.duet.computer.moves import clue_for, guess_for
from chalicelib.games.duet.events import SealedClue
from chalicelib.games.duet.state import State, evolve
from chalicelib.games.duet.view import DuetKey, DuetTable, awaited_sides, side_of, waiting_for
from chalicelib.sdk import Action, Analysis, Company, Computer, Event, PlayerId, Sight
from chalicelib.wordgames.actions import Guess
from chalicelib.wordgames.computer import when_to_wait
from chalicelib.wordgames.computer.caveat import caveat, remark
from chalicelib.wordgames.computer.clues import Hint
from chalicelib.wordgames.computer.second_opinion import AnalysedClue, second_opinions
from chalicelib.wordgames.dealing import with_notes


class DuetAnalysis(Analysis):
    clues: list[AnalysedClue]
    """One for each of `table.clues`."""


def due(company: Company[DuetTable]) -> PlayerId | None:
    table = company.table
    if table.phase == "sudden_death" and not company.nudged:
        return None
    # Where both sides may move, a nudge is for the side that has nobody to move for it.
    sides = sorted(
        awaited_sides(table), key=lambda side: when_to_wait.is_beside_a_person(company, table.sides[side].players)
    )
    awaited = [player for side in sides for player in table.sides[side].players]
    # Whether it suggests is public, so it is decided without the key.
    return when_to_wait.due(company, awaited, lambda: guess_for(table, sides[0], None, Random(0)) is not None)


def may_nudge(company: Company[DuetTable], person: PlayerId) -> bool:
    awaited = waiting_for(company.table)
    return when_to_wait.may_nudge(
        company, [*awaited, person] if company.table.phase == "sudden_death" else awaited, person
    )


def choose(sight: Sight[DuetTable, DuetKey], rng: Random) -> Action:
    assert sight.secret is not None
    company, table, key = sight.company, sight.company.table, sight.secret.key
    side, awaited = side_of(table, sight.you), waiting_for(table)
    match table.phase:
        case "clue":
            words = with_notes([card.word for card in table.cards], sight.options)
            return clue_for(table, side, key, words, rng).as_action()
        case "guess":
            is_suggesting = when_to_wait.is_beside_a_person(company, awaited) and not company.nudged
            best = guess_for(table, side, key, rng, may_pass=not is_suggesting)
            return when_to_wait.as_guesser(company, awaited, sight.you, best)
        case "sudden_death":
            return Guess(card=guess_for(table, side, key, rng, may_pass=False))


def analysis(story: Iterable[tuple[int, Event]], options: object = None) -> DuetAnalysis:
    def instead(state: State, clue: SealedClue, rng: Random) -> Hint:
        return clue_for(view.table(state), clue.side, state.keys[clue.side], state.words, rng)

    return DuetAnalysis(clues=second_opinions(story, State(), evolve, SealedClue, instead))


COMPUTER = Computer(due=due, may_nudge=may_nudge, choose=choose, remark=remark, analyse=analysis, caveat=caveat)
