"""One server's memory, over a move in each of 10,000 matches."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing

from benchmarks.calls import MATCH, Call, Connection
from benchmarks.figures import Line
from benchmarks.processes import naisho_serve
from benchmarks.recordings import Copy, record
from benchmarks.scripts import TIME_BOMB
from chalicelib.store import Item

MATCHES = 10_000
HALF = MATCHES // 2


def measure() -> Iterator[Line]:
    recording = record(TIME_BOMB, 10)
    with naisho_serve() as (server, port, folder):
        connection = Connection(port)
        connection.send(Call("/v1/health").event())  # Once it answers, it has made its database.
        # In one transaction: the store's own `append` would wait for the disk 100,000 times.
        with closing(sqlite3.connect(folder / "matches.sqlite3")) as database, database:

            def store(items: Sequence[Item]) -> None:
                rows = [(*item, item.ttl) for item in items]
                database.executemany(f"INSERT INTO items ({', '.join(Item._fields)}, ttl) VALUES (?,?,?,?,?,?,?)", rows)

            copies = [recording.copy(store) for _ in range(MATCHES)]

        def memory_after(played: Sequence[Copy]) -> float:
            for match_id, moves in played:
                connection.send(Call(f"{MATCH}/actions", match_id, *moves[0]).event())
            return server.memory_mb()

        halfway, at_the_end = memory_after(copies[:HALF]), memory_after(copies[HALF:])
    yield Line(f"After {MATCHES:,} matches", f"itself after {HALF:,}", [at_the_end], [halfway], 1.02, "MB")
