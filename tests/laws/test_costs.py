"""No legal request costs more than its size warrants, holds up other tables, or stores more than it means."""

import sys
from itertools import chain
from random import Random

import pytest

from chalicelib.api.app import ROUTES
from chalicelib.local import gateway
from chalicelib.local.threads import Threads
from naisho.testing.client import HandlerApi
from tests.chat.chats import LineGroup
from tests.chat.conftest import _one_stand_in, journal_reaches, open_chat, stand_in, waits  # noqa: F401
from tests.laws.dearest import CASES, WATCH
from tests.laws.kit import one_table_of_each_game
from tests.laws.work import Work, work_of
from tests.support.group import Group

# ruff: noqa: F811

MAX_WORK = Work(calls=3_000_000, bytes=128_000_000)
"""No request may do more."""
MAX_WORK_BESIDE_MOVES = Work(calls=150_000, bytes=8_000_000)
"""This bounds a request that stores nothing, unless `naisho serve` keeps it off the threads of moves and views."""
GROWTH = Work(calls=15, bytes=30)
"""Ten times the size may cost this many times as much, where a quadratic cost would give 100. Memory gets more
leeway, since it leaps when a log outgrows what the cache keeps."""
SLIGHT = Work(calls=100_000, bytes=2_000_000)
"""Work below this is not held to a rate of growth."""


def test_every_route_has_its_dearest_request():
    assert set(CASES) == {WATCH, *(f"{method} {path}" for path in ROUTES for method in ROUTES[path])}


def forget_earlier_inputs():
    """Empties every bounded `lru_cache`, so that no count depends on which tests ran before."""
    for module in [module for name, module in sys.modules.items() if name.startswith("chalicelib.")]:
        for function in vars(module).values():
            if hasattr(function, "cache_clear") and function.cache_info().maxsize:
                function.cache_clear()


@pytest.fixture
def measure(open_chat, monkeypatch):
    """Gives the work of a case on a new instance, and the most that it may be."""

    def measured(route, case, percent, count=work_of):
        chat = open_chat(LineGroup)
        api, answers, pools, appended = chat.api, [], [], []
        api.stand_in, threads = chat.stand_in, Threads(api.wiring.cache)
        send, invoke, append = case(api, route.partition(" ")[2], percent), gateway.invoke, api.wiring.log.append

        def noting_the_pool(app, method, target, headers, body):
            pools.append(threads.for_request(method, target, body))
            return invoke(app, method, target, headers, body)

        forget_earlier_inputs()
        with monkeypatch.context() as patch:
            patch.setattr(gateway, "invoke", noting_the_pool)
            patch.setattr(api.wiring.log, "append", lambda item: appended.append(item) or append(item))
            work = count(lambda: answers.append(send()))
        (answer,) = answers
        assert "error" not in answer if route == WATCH else answer.status < 300, answer
        return work, MAX_WORK if appended or pools == [threads.costly] else MAX_WORK_BESIDE_MOVES

    return measured


@pytest.mark.parametrize("percent", [1, pytest.param(10, marks=pytest.mark.slow)], ids=["light", "to the limits"])
@pytest.mark.parametrize(
    ("route", "case"),
    [pytest.param(route, case, id=f"{route}: {case.__name__}") for route in CASES for case in CASES[route]],
)
def test_work_is_bounded_and_grows_no_faster_than_the_request(measure, route, case, percent):
    measure(route, case, 1, count=lambda send: send())  # Whatever loads on first use is not counted.
    (usual, _), (tenfold, most) = measure(route, case, percent), measure(route, case, 10 * percent)
    assert tenfold.calls <= min(most.calls, max(SLIGHT.calls, GROWTH.calls * usual.calls))
    assert tenfold.bytes <= min(most.bytes, max(SLIGHT.bytes, GROWTH.bytes * usual.bytes))


class Padding(HandlerApi):
    """Adds a mark to every part of a request that the server is meant to ignore."""

    MARK = "stowaway" * 2

    def post(self, path, body=None, **more):
        if path.endswith("/actions"):
            ignored = {"needs": [self.MARK], "fields": {self.MARK: self.MARK}}
            body = body | ignored | ({"seat": body["seat"] | ignored} if "seat" in body else {})
        elif path in ("/v1/matches", "/v1/rooms"):
            body = body | {"passphrase": self.MARK}
        self.sent = getattr(self, "sent", 0) + 1
        return super().post(path, body, **more | {"headers": {"Idempotency-Key": f"{self.MARK}{self.sent}"}})


@one_table_of_each_game
def test_nothing_that_is_ignored_is_stored(api, table):
    group = Group.gather(Padding(api.wiring), table.game, table.players, **table.options)
    seats = [offer for offer in group.view("p1")["legal_actions"] if offer["type"] == "sit"]
    for seat in seats[:1]:
        group.act("p1", "add_computer", seat={name: value for name, value in seat.items() if name != "type"})
    group.act("p1", "configure", options={})
    group.start().play_out(Random(0))
    items = chain.from_iterable(api.wiring.log.read(f"match#{match.id}") for match in (group, group.rematch()))
    assert [item.version for item in items if Padding.MARK in item.data] == []
