"""One match whose calls are kept as examples, and filling in its prompts."""

from collections.abc import Iterator

from chalicelib.api import routes
from chalicelib.matches.decide import MATCH_ACTIONS
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import by_type
from tools.openapi.example_calls import ExampleCalls, Handler, Json

NAMES = ("Aki", "Ben", "Chika", "Dan", "Emi", "Finn")
WORDS = ("mystery", "journey", "childhood")
TURN_SECONDS = 120


class ExampleMatch:
    """A lobby with some players in it. `tickets` has theirs, the host's first."""

    def __init__(self, calls: ExampleCalls, game: AnyGame, players: int, create: Handler = routes.create_match) -> None:
        self.calls, self.game = calls, game
        body = {
            "game": game.id,
            "name": NAMES[0],
            "options": {clock: TURN_SECONDS} if (clock := game.options.clock_option()) else {},
        }
        host = calls.send(create, body=body)
        assert host is not None
        self.host, self.tickets, self.spectator = host, [host], {"match_id": host["match_id"]}
        self.act(host, type="start")
        for number in range(1, min(players, game.max_players)):
            self.join(NAMES[number] if number < len(NAMES) - 2 else f"Guest {number}")

    def join(self, name: str) -> None:
        if ticket := self.calls.send(routes.join_match, self.spectator, {"name": name}):
            self.tickets.append(ticket)

    def ask(self, **body: str) -> Json:
        return self.calls.send(routes.request_seat, self.spectator, body) or {}

    def act(self, ticket: Json, **action: object) -> Json | None:
        self.calls.wait(3)
        return self.calls.send(routes.send_action, ticket, action)

    def view(self, ticket: Json) -> Json:
        return self.calls.send(routes.get_view, ticket) or {}

    def event_types(self) -> set[str]:
        story = self.calls.send(routes.list_events, self.spectator, limit=500) or {}
        return {event["type"] for commit in story["commits"] for event in commit["events"]}


def filled_in(game: AnyGame, offer: Json, text: str) -> Json:
    fields = (by_type(MATCH_ACTIONS) | by_type(game.actions))[offer["type"]].model_fields
    blanks: dict[object, object] = {str: text, bool: False}
    return {**offer, **{field: blanks.get(fields[field].annotation, 1) for field in offer.get("needs", ())}}


def longest_text(shown: object) -> str:
    return max(_texts(shown), key=len, default="")


def _texts(shown: object) -> Iterator[str]:
    if isinstance(shown, str):
        yield shown
    elif isinstance(shown, dict | list):
        for inner in shown.values() if isinstance(shown, dict) else shown:
            yield from _texts(inner)
