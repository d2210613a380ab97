"""The embedded store's file, which several servers may share: opening it, and knowing when it cannot be written."""

import shutil
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from chalicelib.storage.sqlite_connection import BUSY_SECONDS, Connection, DatabaseLocked, unavailable_on_failure
from chalicelib.store import StoreUnavailable

SCHEMA = """
CREATE TABLE IF NOT EXISTS items (
    stream TEXT NOT NULL, version INTEGER NOT NULL, format INTEGER NOT NULL, id TEXT NOT NULL,
    expires INTEGER, ttl INTEGER, data TEXT NOT NULL,
    PRIMARY KEY (stream, version)
)
"""
WRITE_NOTHING = "DELETE FROM items WHERE 0"
"""This statement takes the write lock as any write does, and costs no fsync."""

A_MOMENT = 0.01
FAILURE_STANDS_SECONDS = 30
MIN_FREE_BYTES = 2**20


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._paths = (path, Path(f"{path}-wal"))
        # Reads have a connection of their own, so that they never wait for a write's fsync.
        self._writer = Connection(path)
        self._switch_to_wal()
        self._writer.run(SCHEMA)
        with suppress(DatabaseLocked):  # SQLite opens a read-only file with no error, so a write is tried.
            self._writer.run(WRITE_NOTHING, timeout=0)
        self._reader = Connection(path)
        self._opened = self._files()
        self._failure: tuple[float, StoreUnavailable] | None = None
        """When and why the last write failed, if it did."""

    def read(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        return self._reader.run(statement, values)

    def write(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        # Once one write has waited in vain, the writes that are queued behind it must not each wait as long again.
        locked_out = isinstance(self._recent_failure(within=1), DatabaseLocked)
        try:
            self._require_files()
            rows = self._writer.run(statement, values, A_MOMENT if locked_out else BUSY_SECONDS)
            self._require_files()
        except StoreUnavailable as failure:
            self._failure = time.monotonic(), failure
            raise
        self._failure = None
        return rows

    def empty_the_wal(self, timeout: float = BUSY_SECONDS) -> None:
        """Call this after a delete, because the write-ahead log still holds the deleted pages."""
        self._writer.run("PRAGMA wal_checkpoint(TRUNCATE)", timeout=timeout)

    def stored_bytes(self) -> int:
        return sum(path.stat().st_size for path in self.path.parent.glob(f"{self.path.name}*"))

    def require_writable(self) -> None:
        """A file that can be read may still be of no use, so this raises whatever the next write would."""
        if (failure := self._recent_failure()) and not isinstance(failure, DatabaseLocked):
            raise StoreUnavailable(str(failure))
        self.write(WRITE_NOTHING)
        if shutil.disk_usage(self.path).free < MIN_FREE_BYTES:
            raise StoreUnavailable("the disk is full")

    def _recent_failure(self, within: float = FAILURE_STANDS_SECONDS) -> StoreUnavailable | None:
        failure = self._failure
        return failure[1] if failure and time.monotonic() - failure[0] < within else None

    def _require_files(self) -> None:
        """SQLite goes on writing to a deleted file, and all of that is lost when the server stops."""
        if self._files() != self._opened:
            raise StoreUnavailable(
                "the database was deleted, moved or replaced. Put it in place and restart the server"
            )

    def _files(self) -> list[int] | None:
        try:
            return [path.stat().st_ino for path in self._paths]
        except OSError:
            return None

    def _switch_to_wal(self) -> None:
        """SQLite does not wait for this lock, and another server may be starting on the same new file."""
        give_up = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                self._writer.run("PRAGMA journal_mode = WAL")
                return
            except DatabaseLocked:
                if time.monotonic() > give_up:
                    raise
                time.sleep(0.02)


def copy(source: Path, target: Path) -> None:
    """Copies the file as it was at one moment, while servers go on writing to it."""
    with (
        unavailable_on_failure(),
        closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)) as original,
        closing(sqlite3.connect(target)) as duplicate,
    ):
        original.backup(duplicate)
