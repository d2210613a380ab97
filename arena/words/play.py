"""Whole matches among computers, for the cost of a move and the pace of play. They say nothing of how people fare."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import get_args

from arena.intervals import mean
from chalicelib.games.codenames import CODENAMES, rules, view
from chalicelib.games.codenames.actions import CodenamesOptions
from chalicelib.games.codenames.computer import moves
from chalicelib.games.codenames.events import CodenamesOutcome
from chalicelib.games.codenames.state import State, evolve
from chalicelib.sdk import Context, Language
from chalicelib.wordgames.actions import Clue, Guess, Pass


def opening(language: Language, rng: Random) -> tuple[State, Context[CodenamesOptions]]:
    context = Context(("p1", "p2", "p3", "p4"), CODENAMES.options.defaults(language), {}, rng)
    return reduce(evolve, rules.start(State(), context), State()), context


def report(matches: int, seed: int) -> Iterator[str]:
    yield "| Pack | Turns in a match | CPU for a clue: median, 99th percentile | For a guess |"
    yield "|---|---|---|---|"
    for language in get_args(Language):
        seconds: dict[str, list[float]] = defaultdict(list)
        turns = [_turns_played(language, Random(f"{seed} {number}"), seconds) for number in range(matches)]
        costs = (f"{median(it) * 1000:.1f} ms, {quantiles(it, n=100)[-1] * 1000:.1f} ms" for it in seconds.values())
        yield f"| {language} | {mean(turns).number()} | {' | '.join(costs)} |"


def _turns_played(language: Language, rng: Random, seconds: dict[str, list[float]]) -> int:
    state, context = opening(language, rng)
    while True:
        table, started = view.table(state), process_time()
        action: Clue | Guess | Pass
        if table.phase == "clue":
            hint = moves.clue_for(table, state.key, state.words, rng)
            action = Clue(word=hint.word, count=len(hint.intent))
        else:
            card = moves.guess_for(table, rng)
            action = Pass() if card is None else Guess(card=card)
        seconds[table.phase].append(process_time() - started)
        events = rules.decide(state, context, view.waiting_for(table)[0], action)
        state = reduce(evolve, events, state)
        if isinstance(events[-1], CodenamesOutcome):
            return len(state.attempts)
