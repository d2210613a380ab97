"""Telling 32 players and 500 spectators of one suggestion."""

from collections.abc import Iterator
from uuid import uuid4

from benchmarks.calls import MATCH, Call, invoke
from benchmarks.figures import Line, cost, interleave
from benchmarks.processes import SIGNING_KEY, scratch_log
from chalicelib.api.app import create_app
from chalicelib.matches.auth.caller import Caller
from chalicelib.push.fanout import FanOut, Watch
from chalicelib.push.pusher import FRAME_BYTES
from chalicelib.settings import Settings
from chalicelib.wiring import Wiring

PLAYERS, SPECTATORS, ROUNDS = 32, 500, 12


def measure() -> Iterator[Line]:
    with scratch_log() as log:
        wiring = Wiring(Settings(signing_keys=(SIGNING_KEY,)), log)
        service, handler = wiring.service, create_app(lambda: wiring)
        host = service.create({"game": "codenames", "name": "n1"}, Caller())
        match_id = host.match_id
        tickets = [host, *(service.join(match_id, {"name": f"n{n + 1}"}, Caller()) for n in range(1, PLAYERS))]
        holders = {ticket.player_id: service.signer.holder(match_id, ticket.token) for ticket in tickets}
        tokens = [*(ticket.token for ticket in tickets), *[None] * SPECTATORS]
        watches = [Watch(holder, True) for holder in (*holders.values(), *[None] * SPECTATORS)]
        fan_out = FanOut(wiring.journal, lambda: service.signer, FRAME_BYTES)

        def act(**action: object) -> int:
            seen = service.look(match_id, None)
            return service.act(match_id, holders[seen.waiting_for[0]], action, Caller(key=str(uuid4()))).version

        def suggest() -> int:
            return act(type="suggest", card=service.look(match_id, None).version % 25)

        def pushed() -> float:
            version = suggest()
            return cost(lambda: fan_out.push(match_id, version - 1, version, watches, print))

        def fetched() -> float:
            after = {"after": suggest() - 1}
            events = [Call(MATCH, match_id, token, query=after).event() for token in tokens]
            return cost(lambda: [invoke(handler, event) for event in events])

        act(type="start")
        act(type="clue", word="ノスタルジー", count=2)
        taken = interleave({"pushed": pushed, "fetched": fetched}, ROUNDS)
    yield Line(
        f"Updates for {PLAYERS} players and {SPECTATORS} spectators",
        "a GET each",
        taken["pushed"],
        taken["fetched"],
        None,
    )
