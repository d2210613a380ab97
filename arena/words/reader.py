"""The spymaster's test: whole matches, many at once, with a reader who has seen neither key nor associations.

Only a reader from outside can judge clues. Two computers that share a list of associations agree with each other.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from arena.intervals import mean, share
from arena.words.play import Table
from chalicelib.games.codenames.events import OTHER
from chalicelib.sdk import fold
from chalicelib.wordgames.actions import Guess, Pass
from chalicelib.wordgames.words import card_named

INSTRUCTIONS = """\
# You are the operative of both teams in Codenames, and play each turn to win for the team that is on turn.
# A match shows its clue with the number of cards that it means, that team's earlier clues, and the cards that are left.
# Answer each on one line: its number, a colon, and your guesses, surest first, parted by commas: "7: ANCHOR, SAIL"
# Guess at least once, and at most once more than the count. A miss ends the turn, and the assassin loses the match.
"""
_ANSWER = re.compile(r"(\d+) ?[:.](.+)")


def sheet(tables: Mapping[int, Table]) -> Iterator[str]:
    """The matches that are still running, each with its next clue and no key."""
    for number, table in tables.items():
        if table.outcome:
            continue
        if table.shown.phase == "clue":
            table.play(table.computers_move())
        yield f"{number}. {_turn_of(table)}\n"


def answer(tables: Mapping[int, Table], answers: str) -> None:
    """Plays one turn of each match that is answered. A turn ends at its first miss."""
    for place, line in enumerate(map(fold, answers.splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        if not (found := _ANSWER.fullmatch(line)):
            raise ValueError(f'line {place} of the answers is not like "7: ANCHOR, SAIL"')
        table = tables.get(int(found[1]))
        if not table or table.outcome:
            raise ValueError(f"line {place} of the answers is for no running match")
        if table.shown.phase == "clue":
            table.play(table.computers_move())
        left = {number: card.word for number, card in enumerate(table.shown.cards) if card.identity is None}
        cards = [card_named(word.strip(), [*left.values()]) for word in re.split("[,、]", found[2])]
        if None in cards:
            raise ValueError(f"line {place} of the answers has a word that is not left on its board")
        moves = [*(Guess(card=[*left][card]) for card in dict.fromkeys(cards) if card is not None), Pass()]
        while table.shown.phase == "guess" and not table.outcome:
            table.play(moves.pop(0))


def score(name: str, tables: Sequence[Table]) -> Iterator[str]:
    """A match that the assassin ended was not finished, so its turns do not shorten the mean."""
    yield "| Pack | Matches | Turns | Mean count | Agents found in a turn | Turns that hit the assassin | Turns to finish |"
    yield "|---|---|---|---|---|---|---|"
    turns = [(clue, _found(table, clue.guesses)) for table in tables for clue in table.shown.clues]
    finished = [len(it.shown.clues) for it in tables if it.outcome and it.outcome.reason != "assassin"]
    figures = (
        f"{fmean(clue.count for clue, _ in turns):.2f}",
        f"{fmean(found.count(clue.team) for clue, found in turns):.2f}",
        share(["assassin" in found for _, found in turns]).percent(),
        mean(finished).number() if len(finished) > 1 else "Too few",
    )
    yield f"| {name} | {len(tables)} | {len(turns)} | {' | '.join(figures)} |"


def _turn_of(table: Table) -> str:
    shown = table.shown
    *earlier, clue = (clue for clue in shown.clues if clue.team == shown.turn)
    ours, theirs = (shown.teams[team].left for team in (shown.turn, OTHER[shown.turn]))
    past = (
        f"{it.word} {it.count} (found: {', '.join(_agents(table, it.guesses, it.team)) or 'none'})" for it in earlier
    )
    return "\n".join(
        (
            f"{clue.word} {clue.count}   [agents left: yours {ours}, theirs {theirs}]",
            f"Earlier: {'; '.join(past) or 'none'}",
            ", ".join(card.word for card in shown.cards if card.identity is None),
        )
    )


def _found(table: Table, guesses: Sequence[int]) -> list[str]:
    return [table.shown.cards[card].identity for card in guesses]


def _agents(table: Table, guesses: Sequence[int], team: str) -> list[str]:
    return [card.word for card in map(table.shown.cards.__getitem__, guesses) if card.identity == team]
