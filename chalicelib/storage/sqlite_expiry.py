"""Deleting what has expired from the embedded store, without trusting the clock too far."""

from collections.abc import Iterator
from contextlib import closing

from chalicelib.matches.log.store import GRACE_SECONDS
from chalicelib.storage.sqlite_connection import Connection
from chalicelib.storage.sqlite_file import A_MOMENT, SqliteFile

LAST_COMMIT_TIME = """
SELECT CAST(strftime('%s', json_extract(data, '$.at')) AS INTEGER) AS at FROM items
WHERE CASE WHEN json_valid(data) THEN at END ORDER BY rowid DESC LIMIT 1
"""

SWEEP_BATCH = 200
MAX_REST = 90 * GRACE_SECONDS
"""A second leap that is longer than this is taken for another wrong clock, and does not confirm the first."""


class Sweeper:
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
        # The search may read the whole file, so it holds up neither of the other connections.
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
