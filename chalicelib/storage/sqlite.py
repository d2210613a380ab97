"""The embedded store: one row for each commit, and the sweeping of those that have expired."""

import json
from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path

from chalicelib.storage.sqlite_connection import Connection
from chalicelib.storage.sqlite_file import A_MOMENT, SqliteFile
from chalicelib.store import GRACE_SECONDS, Item

SELECT = "SELECT stream, version, format, id, expires, data FROM items WHERE stream = ?"
GROWN = "SELECT key FROM json_each(?) WHERE EXISTS (SELECT 1 FROM items WHERE stream = key AND version > value)"
LAST_COMMIT_TIME = """
SELECT CAST(strftime('%s', json_extract(data, '$.at')) AS INTEGER) AS at FROM items
WHERE CASE WHEN json_valid(data) THEN at END ORDER BY rowid DESC LIMIT 1
"""

SWEEP_BATCH = 200
MAX_REST = 90 * GRACE_SECONDS
"""A second leap that is longer than this is taken for another wrong clock, and does not confirm the first."""


class SqliteLog:
    def __init__(self, path: Path) -> None:
        self.file = SqliteFile(path)
        self.sweeper = Sweeper(self.file)

    def read(self, stream: str, after: int = 0) -> list[Item]:
        return [Item(*row) for row in self.file.read(f"{SELECT} AND version > ? ORDER BY version", (stream, after))]

    def newest(self, stream: str) -> Item | None:
        rows = self.file.read(f"{SELECT} ORDER BY version DESC LIMIT 1", (stream,))
        return Item(*rows[0]) if rows else None

    def grown(self, versions: Mapping[str, int]) -> list[str]:
        return [stream for (stream,) in self.file.read(GROWN, [json.dumps(versions)])]

    def append(self, item: Item) -> bool:
        row = (item.stream, item.version, item.format, item.id, item.expires, item.ttl, item.data)
        return bool(
            self.file.write("INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1", row)
        )

    def delete_before(self, stream: str, version: int) -> None:
        self.file.write("DELETE FROM items WHERE stream = ? AND version < ?", (stream, version))
        self.file.empty_the_wal()

    def overwrite_before(self, stub: Item) -> None:
        row = (
            stub.stream,
            stub.format,
            stub.id,
            stub.expires,
            stub.ttl,
            stub.data,
            json.dumps([*range(1, stub.version)]),
        )
        self.file.write("INSERT OR REPLACE INTO items SELECT ?, value, ?, ?, ?, ?, ? FROM json_each(?)", row)
        self.file.empty_the_wal()

    def streams(self) -> list[str]:
        return [stream for (stream,) in self.file.read("SELECT DISTINCT stream FROM items")]

    def stored_bytes(self) -> int:
        return self.file.stored_bytes()


class Sweeper:
    """Deletes what has expired, without trusting the clock too far."""

    def __init__(self, file: SqliteFile) -> None:
        self._file = file

    def believed_time(self, now: float) -> float:
        """The time to sweep by. A clock that has leapt ahead since the last sweep is believed once it has stood for a
        day. Until then only what had expired before the leap is due, so a wrong clock destroys nothing."""
        self._file.write("CREATE TABLE IF NOT EXISTS sweep_clock (believed REAL NOT NULL, seen REAL NOT NULL)")
        noted = self._file.read("SELECT believed, seen FROM sweep_clock")
        [(believed, seen)] = noted or self._file.read(f"SELECT at, at FROM ({LAST_COMMIT_TIME})") or [(now, now)]
        if now <= believed + GRACE_SECONDS:
            believed = seen = now
        elif not seen <= now <= seen + MAX_REST:
            seen = now
        elif now >= seen + GRACE_SECONDS:
            believed, seen = seen + GRACE_SECONDS, now
        self._file.write(
            "INSERT OR REPLACE INTO sweep_clock (rowid, believed, seen) VALUES (1, ?, ?)", (believed, seen)
        )
        return float(believed)

    def delete_expired(self, now: float) -> Iterator[int]:
        """Deletes what DynamoDB's TTL would, and yields each batch's count. Other writes go on between batches."""
        after = 0
        # The search may read the whole file, so it has its own connection and holds up no request.
        with closing(Connection(self._file.path)) as searcher:
            search = "SELECT rowid FROM items WHERE rowid > ? AND ttl <= ? ORDER BY rowid LIMIT ?"
            while due := [rowid for (rowid,) in searcher.run(search, (after, now, SWEEP_BATCH))]:
                rowids, after = ", ".join("?" * len(due)), due[-1]
                yield len(
                    self._file.write(
                        f"DELETE FROM items WHERE rowid IN ({rowids}) AND ttl <= ? RETURNING 1", [*due, now]
                    )
                )
        self._file.empty_the_wal(timeout=A_MOMENT)
