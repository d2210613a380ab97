"""A log that lasts as long as its process: for the specification's examples, and for tests."""

from collections.abc import Mapping
from threading import Lock

from chalicelib.store import Item


class MemoryLog:
    def __init__(self) -> None:
        self._streams: dict[str, dict[int, Item]] = {}
        self._lock = Lock()

    def read(self, stream: str, after: int = 0) -> list[Item]:
        with self._lock:
            return sorted(item for version, item in self._streams.get(stream, {}).items() if version > after)

    def newest(self, stream: str) -> Item | None:
        return next(reversed(self.read(stream)), None)

    def grown(self, versions: Mapping[str, int]) -> list[str]:
        return [stream for stream, version in versions.items() if version + 1 in self._streams.get(stream, {})]

    def append(self, item: Item) -> bool:
        with self._lock:
            items = self._streams.setdefault(item.stream, {})
            fresh = item.version not in items
            items.setdefault(item.version, item)
            return fresh

    def delete_before(self, stream: str, version: int) -> None:
        with self._lock:
            self._streams[stream] = {
                kept: item for kept, item in self._streams.get(stream, {}).items() if kept >= version
            }

    def overwrite_before(self, stub: Item) -> None:
        with self._lock:
            self._streams[stub.stream] |= {
                version: stub._replace(version=version) for version in range(1, stub.version)
            }
