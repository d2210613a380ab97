"""`naisho serve` on DynamoDB, with a thousand watched matches in which nothing happens."""

import json
import resource
import time
from collections.abc import Iterator
from contextlib import ExitStack

from websockets.sync.client import connect

from benchmarks.figures import Line
from benchmarks.processes import TIMEOUT_SECONDS, dynalite, naisho_serve
from benchmarks.recordings import record
from benchmarks.scripts import TIME_BOMB
from benchmarks.table import Table

MATCHES = 1000
ROUNDS, SECONDS = 6, 5


def measure() -> Iterator[Line]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8 * MATCHES), most_files))
    with dynalite():
        table, recording = Table(), record(TIME_BOMB, 5)
        with naisho_serve() as (server, port, _), ExitStack() as sockets:
            for match_id, moves in (recording.copy(table.fill) for _ in range(MATCHES)):
                socket = sockets.enter_context(connect(f"ws://127.0.0.1:{port}/v1/live", ping_interval=None))
                socket.send(json.dumps({"watch": match_id, "after": 5, "token": moves[0].token}))
                if "view" not in (reply := json.loads(socket.recv(TIMEOUT_SECONDS))):
                    raise RuntimeError(f"naisho answered {reply}")
            used = []
            for _ in range(ROUNDS):
                cpu, began = server.cpu_ms(), time.monotonic()
                time.sleep(SECONDS)
                used.append((server.cpu_ms() - cpu) / (time.monotonic() - began) / 10)
    yield Line(f"{MATCHES:,} idle watched matches", "a whole core", used, [100] * ROUNDS, 0.05, "%")
