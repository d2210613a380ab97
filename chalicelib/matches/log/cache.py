"""What a warm instance remembers: folded prefixes of logs, within a fixed bound. Never the whole truth."""

from collections import OrderedDict
from threading import Lock

from chalicelib.matches.log.history import History

DEFAULT_BYTES = 4_000_000
"""Of stored data. Decoded and folded, it takes up to about ten times as much memory."""


class MatchCache:
    def __init__(self, max_bytes: int = DEFAULT_BYTES) -> None:
        self._max_bytes = max_bytes
        self._bytes = 0
        self._histories: OrderedDict[str, History] = OrderedDict()
        self._lock = Lock()

    def get(self, match_id: str) -> History | None:
        with self._lock:
            if match_id in self._histories:
                self._histories.move_to_end(match_id)
            return self._histories.get(match_id)

    def keep(self, history: History) -> None:
        """Threads may keep prefixes out of order. That is safe: a shorter one only costs a longer read."""
        with self._lock:
            self._drop(history.match.id)
            self._histories[history.match.id] = history
            self._bytes += self._weight(history)
            while self._bytes > self._max_bytes:
                self._drop(next(iter(self._histories)))

    def forget(self, match_id: str) -> None:
        with self._lock:
            self._drop(match_id)

    def _drop(self, match_id: str) -> None:
        if history := self._histories.pop(match_id, None):
            self._bytes -= self._weight(history)

    def _weight(self, history: History) -> int:
        """The limits on a match bound its history, so the largest may count for less: then it too stays warm, and
        leaves room for the others."""
        return min(history.weight, self._max_bytes // 3 + 1)
