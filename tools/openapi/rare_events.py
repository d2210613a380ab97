"""Events that random play does not bring up, found by a player who tries each move before making it."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from chalicelib.matches.decide import decide, read_action
from chalicelib.sdk import Outcome, Refusal, Talk
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import by_type
from tools.openapi.example_calls import ExampleCalls, Json
from tools.openapi.example_match import WORDS, ExampleMatch, filled_in, longest_text

MAX_MOVES = 12


def seek(calls: ExampleCalls, game: AnyGame, unseen: set[str]) -> None:
    """Plays a short match under each choice of each option, until every type of public event has been seen."""
    rng = Random(0)
    for option, shape in game.options.model_json_schema()["properties"].items():
        for choice in shape.get("enum", ()):
            if not unseen:
                return
            match = ExampleMatch(calls, game, game.min_players)
            match.act(match.host, type="configure", options={option: choice})
            match.act(match.host, type="start")
            for _ in range(MAX_MOVES):
                # Among equals it chooses at random, since a tie is reached only by changing votes.
                if best := max(_foreseen(match, unseen), key=lambda move: (move[0], rng.random()), default=None):
                    _, ticket, action = best
                    match.act(ticket, **action)
            unseen = unseen - match.event_types()


def _foreseen(match: ExampleMatch, unseen: set[str]) -> Iterator[tuple[tuple[bool, bool, int], Json, Json]]:
    """Each move with its merit: showing something new, or else leaving the match and the turn as they are."""
    wiring, game = match.calls.wiring, match.game
    now, actions = wiring.journal.load(match.host["match_id"]).match, by_type(game.actions)
    for ticket in match.tickets:
        view = match.view(ticket)
        moves = (
            offer
            for offer in view["legal_actions"]
            if offer["type"] in actions and not issubclass(actions[offer["type"]], Talk)
        )
        for action in (
            filled_in(game, move, text) for move in moves for text in (WORDS[0], longest_text(view["table"]))
        ):
            with suppress(Refusal):
                intent = read_action(action, now, "en")
                events = decide(now, ticket["player_id"], intent, wiring.clock(), Random(0))
                told = {event.shown_as.public_type for event in events if event.shown_as}
                yield (bool(told & unseen), not isinstance(events[-1], Outcome), -len(events)), ticket, action
