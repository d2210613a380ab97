"""Calls the real handlers on a store of their own, and keeps what was said."""

import json
import secrets
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any, NamedTuple

from chalice.app import Request as GatewayRequest

from chalicelib.api.app import ROUTES
from chalicelib.api.http import Reply, Request, Route
from chalicelib.api.problems import problem
from chalicelib.sdk import Refusal
from chalicelib.sdk.game import Games
from chalicelib.settings import Settings
from chalicelib.wiring import Wiring, memory_log

Json = dict[str, Any]
Handler = Callable[[Request], Reply]

_BY_HANDLER = {route.handler: route for routes in ROUTES.values() for route in routes.values()}


class Call(NamedTuple):
    route: Route
    body: Any
    answer: Json


class ExampleCalls:
    def __init__(self, games: Games) -> None:
        self.answered: list[Call] = []
        """The calls that succeeded."""
        self.problems: dict[str, Json] = {}
        """The first of each code."""
        self.messages: list[tuple[str, Json]] = []
        """What was said outside the routes, under the name of its schema."""
        self._now = datetime(2027, 1, 9, 10, tzinfo=UTC)
        settings = Settings(signing_keys=(secrets.token_hex(32),), live_url="wss://live.example.com/api")
        self.wiring = Wiring(settings, memory_log(), lambda: self._now, Random(1), games=games)

    def send(
        self,
        handler: Handler,
        ticket: Json | None = None,
        body: Json | bytes | None = None,
        *,
        headers: Mapping[str, str] = {},
        **query: object,
    ) -> Json | None:
        """The answer, or `None` after a refusal. A ticket names the match, and gives the token if it has one."""
        route, ticket = _BY_HANDLER[handler], ticket or {}
        bearer = {"Authorization": f"Bearer {ticket['token']}"} if "token" in ticket else {}
        event = {
            "headers": {"Accept-Language": "en", **bearer, **headers},
            "pathParameters": {name: ticket.get(name) or "" for name in ("match_id", "room_id")},
            "multiValueQueryStringParameters": {name: [str(value)] for name, value in query.items()},
            "body": json.dumps(body) if isinstance(body, dict) else body,
            "stageVariables": None,
            "requestContext": {"resourcePath": route.path, "httpMethod": route.method},
        }
        try:
            answer: Json = json.loads(handler(Request(GatewayRequest(event), self.wiring)).body)
        except Refusal as refusal:
            self.keep_problem(problem(refusal, "en"))
            return None
        self.answered.append(Call(route, body, answer | {"token": "<token>"} if "token" in answer else answer))
        return answer

    def keep_problem(self, reply: Reply) -> None:
        shown = json.loads(reply.body)
        self.problems.setdefault(shown["code"], shown)

    def wait(self, seconds: int) -> None:
        self._now += timedelta(seconds=seconds)

    def values(self) -> Iterator[tuple[str, Json]]:
        """Everything that was said, each under the name of its schema."""
        for route, body, answer in self.answered:
            if route.body:
                yield route.body.__name__, body
            if isinstance(route.answer, type):
                yield route.answer.__name__, answer
        yield from (("Problem", shown) for shown in self.problems.values())
        yield from self.messages
