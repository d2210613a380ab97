"""A match of any game among computers, on the pure rules."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from chalicelib.sdk import Company, Context, Event, Outcome, Sight
from chalicelib.sdk.game import AnyGame


class Commit(NamedTuple):
    events: Sequence[Event]
    state: Any
    """The state that the events leave."""


def play(game: AnyGame, players: int, options: Mapping[str, Any], rng: Random, slips: float = 0) -> list[Commit]:
    """`slips` is the share of guesses that fall on any card, as people's sometimes do."""
    assert game.computer
    seats = tuple(f"p{number + 1}" for number in range(players))
    computer, context = game.computer(), Context(seats, game.options.model_validate(options), {}, rng)
    commits: list[Commit] = []
    told: list[Event] = []
    state, events = game.initial, game.start(game.initial, context)
    while True:
        for event in events:
            state = game.evolve(state, event)
            told += filter(None, [event.public()])
        commits.append(Commit(events, state))
        if isinstance(events[-1], Outcome):
            return commits
        company = Company(game.table(state), seats, nudged=True)
        seat = computer.due(company)
        assert seat
        secret = game.secret(state, seat)
        action = computer.choose(Sight(seat, company, secret, context.options, told), rng)
        if action.type == "guess" and rng.random() < slips:
            guesses: list[Any] = [offer for offer in game.offers(company.table, secret, seat) if offer.type == "guess"]
            action = rng.choice(guesses)
        events = game.decide(state, context, seat, action)
