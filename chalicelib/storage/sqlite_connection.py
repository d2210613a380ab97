"""One connection to an SQLite file, shared by threads, whose failures are all `StoreUnavailable`."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

from chalicelib.store import StoreUnavailable

BUSY_SECONDS = 5


class DatabaseLocked(StoreUnavailable):
    """Another process, or another thread, kept the database for longer than the caller would wait."""


class Connection:
    def __init__(self, path: Path) -> None:
        self._turn = Lock()
        self._waits_ms = BUSY_SECONDS * 1000
        with unavailable_on_failure():
            self._db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        # sqlite3's own error for text that is not UTF-8 quotes it. Decoded like this, the codec refuses it instead.
        self._db.text_factory = lambda raw: raw.decode(errors="surrogateescape")
        self.run("PRAGMA synchronous = FULL")
        self.run("PRAGMA secure_delete = ON")
        # The size is in KiB. The default 2 MB would fill with pages that the match cache and the system hold already.
        self.run("PRAGMA cache_size = -256")

    def run(self, statement: str, values: Sequence[object] = (), timeout: float = BUSY_SECONDS) -> list[Any]:
        """Waits `timeout` seconds at most for other processes, less the time spent behind other threads."""
        asked = time.monotonic()
        if not self._turn.acquire(timeout=BUSY_SECONDS):
            raise DatabaseLocked("database is locked")
        try:
            waits_ms = max(0, round((timeout - (time.monotonic() - asked)) * 1000))
            with unavailable_on_failure():
                if waits_ms != self._waits_ms:
                    self._db.execute(f"PRAGMA busy_timeout = {waits_ms}")
                    self._waits_ms = waits_ms
                return self._db.execute(statement, values).fetchall()
        finally:
            self._turn.release()

    def close(self) -> None:
        self._db.close()


@contextmanager
def unavailable_on_failure() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise (DatabaseLocked if "locked" in str(error) else StoreUnavailable)(str(error)) from error
