"""Whole matches among computers, for the cost of a move and the pace of play. They say nothing of how people fare."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import reduce
from random import Random
from statistics import fmean, median, quantiles
from time import process_time
from typing import Any

from arena.intervals import share
from chalicelib.games.codenames import CODENAMES
from chalicelib.games.duet import DUET
from chalicelib.sdk import Action, Company, Context, Outcome, PlayerId, Sight
from chalicelib.sdk.game import AnyGame


class Table:
    """A match that is played by the rules alone, without the engine."""

    def __init__(self, game: AnyGame, options: Mapping[str, Any], seed: str) -> None:
        players = ("p1", "p2", "p3", "p4")
        self.game, self.context = game, Context(players, game.options.model_validate(options), {}, Random(seed))
        self.state = reduce(game.evolve, game.start(game.initial, self.context), game.initial)
        self.shown = game.table(self.state)
        self.outcome: Outcome | None = None

    @property
    def awaited(self) -> PlayerId:
        return self.game.waiting_for(self.shown)[0]

    def computers_move(self) -> Action:
        assert self.game.computer
        company, secret = Company(self.shown, self.context.players, True), self.game.secret(self.state, self.awaited)
        sight = Sight(self.awaited, company, secret, self.context.options, ())
        return self.game.computer().choose(sight, self.context.rng)

    def play(self, action: Action) -> None:
        events = self.game.decide(self.state, self.context, self.awaited, action)
        self.state = reduce(self.game.evolve, events, self.state)
        self.shown = self.game.table(self.state)
        self.outcome = events[-1] if isinstance(events[-1], Outcome) else None


def report(decks: Mapping[str, Mapping[str, Any]], matches: int, seed: int) -> Iterator[str]:
    """`decks` has the options that deal each row's words."""
    yield "| Words | Mean count | Turns in a match | Duet won | CPU for a clue: median, 99th percentile | For a guess |"
    yield "|---|---|---|---|---|---|"
    for name, options in decks.items():
        seconds: dict[str, list[float]] = defaultdict(list)
        teams, duets = (
            [played(Table(game, options, f"{seed} {number}"), seconds) for number in range(matches)]
            for game in (CODENAMES, DUET)
        )
        counts = [clue.count for table in teams for clue in table.shown.clues]
        won = share([table.outcome is not None and bool(table.outcome.winners) for table in duets])
        costs = " | ".join(_cost(seconds[phase]) for phase in ("clue", "guess"))
        yield f"| {name} | {fmean(counts):.2f} | {len(counts) / matches:.1f} | {won.percent()} | {costs} |"


def played(table: Table, seconds: dict[str, list[float]]) -> Table:
    while not table.outcome:
        started = process_time()
        move = table.computers_move()
        seconds[table.shown.phase].append(process_time() - started)
        table.play(move)
    return table


def _cost(seconds: list[float]) -> str:
    return f"{median(seconds) * 1000:.1f} ms, {quantiles(seconds, n=100)[-1] * 1000:.1f} ms"
