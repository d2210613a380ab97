"""The matches that an instance remembers, within a fixed bound. The store may always have newer commits."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock

from chalicelib.matches.log.history import History

DEFAULT_BYTES = 4_000_000
"""The bound on the cache, in bytes of stored data. Decoded and folded, it takes about ten times as much memory."""
MIN_MATCHES = 20
"""The cache has room for this many, however large they are. The limits on a match bound the memory of each."""


@dataclass(slots=True)
class _Entry:
    history: History
    weight: int = 0
    analysis: str = ""
    analysing: Lock = field(default_factory=Lock)


class MatchCache:
    def __init__(self, max_bytes: int = DEFAULT_BYTES) -> None:
        self._max_bytes = max_bytes
        self._bytes = 0
        self._entries: OrderedDict[str, _Entry] = OrderedDict()
        self._lock = Lock()

    def get(self, match_id: str) -> History | None:
        with self._lock:
            if (entry := self._entries.get(match_id)) is None:
                return None
            self._entries.move_to_end(match_id)
            return entry.history

    def keep(self, history: History) -> None:
        """Threads may keep histories out of order. That is safe, since a shorter one only costs a longer read."""
        with self._lock:
            if (entry := self._entries.get(history.match.id)) is None:
                entry = self._entries[history.match.id] = _Entry(history)
            entry.history = history
            self._weigh(history.match.id)

    def analysis(self, match_id: str, work_out: Callable[[], str]) -> str:
        """The first reader works it out while the others wait, and it is forgotten with its match.

        Load the match first: that is how the cache learns that it has expired or been erased.
        """
        if (entry := self._entries.get(match_id)) is None:
            return work_out()
        with entry.analysing:
            entry.analysis = entry.analysis or work_out()
        with self._lock:
            self._weigh(match_id)
        return entry.analysis

    def forget(self, match_id: str) -> None:
        with self._lock:
            if entry := self._entries.pop(match_id, None):
                self._bytes -= entry.weight

    def _weigh(self, match_id: str) -> None:
        """Counts a match as just used and at its present size, and forgets the least recently used to make room."""
        if entry := self._entries.get(match_id):
            self._entries.move_to_end(match_id)
            weight = min(entry.history.weight + len(entry.analysis), max(1, self._max_bytes // MIN_MATCHES))
            self._bytes += weight - entry.weight
            entry.weight = weight
        while self._bytes > self._max_bytes:
            self._bytes -= self._entries.popitem(last=False)[1].weight
