"""Warm reads of the longest and heaviest logs that the limits allow, beside those of plain ones."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from uuid import uuid4

from benchmarks.calls import MATCH, Call, invoke
from benchmarks.figures import Line, cost, interleave
from benchmarks.processes import SIGNING_KEY, scratch_log
from benchmarks.scripts import Turn
from chalicelib.api.app import create_app
from chalicelib.matches.auth.caller import Caller
from chalicelib.settings import Settings
from chalicelib.wiring import Wiring

ROUNDS, TIMES = 30, 20
SEATS = 32


def measure() -> Iterator[Line]:
    with scratch_log() as log:
        wiring = Wiring(Settings(signing_keys=(SIGNING_KEY,)), log)
        pairs = {
            "A view after 4 lists of 5,000 words": (_reading(wiring, 4, _lists(4)), _reading(wiring, 4, [])),
            "A view after 20": (_reading(wiring, 4, _lists(20)), _reading(wiring, 4, [])),
            "A view after 80 `sit`s from each of 32 seats": (
                _reading(wiring, SEATS, _sits(80 * SEATS)),
                _reading(wiring, SEATS, _sits(SEATS)),
            ),
            "`/events` after the latest of 1,602 commits": (
                _reading(wiring, SEATS, _sits(1602 - SEATS), "/events"),
                _reading(wiring, SEATS, _sits(58 - SEATS), "/events"),
            ),
        }
        others = ["none", "none", "1 from each", "of 58"]
        for (what, (heavy, plain)), other in zip(pairs.items(), others, strict=True):
            taken = interleave({"heavy": heavy, "plain": plain}, ROUNDS)
            yield Line(what, f"itself, {other}", taken["heavy"], taken["plain"], 1.25)


def _reading(wiring: Wiring, players: int, turns: Iterable[Turn], route: str = "") -> Callable[[], float]:
    """Plays them in a Codenames lobby, and returns what times the host's GET."""
    service = wiring.service
    host = service.create({"game": "codenames", "name": "n1"}, Caller())
    tickets = [host, *(service.join(host.match_id, {"name": f"n{n + 1}"}, Caller()) for n in range(1, players))]
    holders = {ticket.player_id: service.signer.holder(host.match_id, ticket.token) for ticket in tickets}
    version = players
    for player, action in turns:
        version = service.act(host.match_id, holders[player], action, Caller(key=str(uuid4()))).version
    event = Call(MATCH + route, host.match_id, host.token, query={"after": version} if route else {}).event()
    handler = create_app(lambda: wiring)
    return lambda: cost(lambda: invoke(handler, event), TIMES)


def _lists(count: int) -> Iterator[Turn]:
    words = ["".join(letters) for letters in product("bcdfghjklm", repeat=4)]
    for first in range(count):
        noted = [{"word": word, "readings": [word[::-1]]} for word in words[first : first + 5000]]
        yield "p1", {"type": "configure", "options": {"words": noted}}


def _sits(count: int) -> Iterator[Turn]:
    for number in range(count):
        lap, seat = divmod(number, SEATS)
        yield f"p{seat + 1}", {"type": "sit", "team": ("red", "blue")[(lap + seat) % 2], "role": None}
