"""A room's stream: an item for each match, of which only the newest is read. docs/storage.md describes the format."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from chalicelib.rooms.sheet import Sheet
from chalicelib.sdk import Stored
from chalicelib.store import EventLog, Item

STREAM_PREFIX = "room#"
FORMAT = 1


class RecentJoin(Stored):
    match: str
    at: datetime


class Entry(Stored):
    match: str | None
    """The current one, which is named here before it is opened. `None` once the room has been erased."""
    game: str = ""
    """For a lobby that follows an erased match."""
    previous: str | None = None
    sheet: Sheet = Sheet.model_construct()
    """Of the matches before the current one."""
    joins: Mapping[str, RecentJoin] = {}
    """The last hour's, by the hash of their key, so that a repeat finds its seat after the room has moved on."""
    unlisted: tuple[str, ...] = ()
    """Matches whose own items have been deleted, for when the whole room is erased."""


class Head(NamedTuple):
    room_id: str
    version: int
    expires: datetime | None
    entry: Entry


class RoomLog:
    def __init__(self, log: EventLog) -> None:
        self._log = log

    def head(self, room_id: str) -> Head | None:
        item = self._log.newest(STREAM_PREFIX + room_id)
        return Head(room_id, item.version, item.expiry, _decoded(item)) if item else None

    def append(self, head: Head) -> bool:
        stream, data = STREAM_PREFIX + head.room_id, head.entry.model_dump_json()
        return self._log.append(Item.new(stream, head.version, FORMAT, head.expires, data))

    def matches(self, room_id: str) -> list[str]:
        """All that may still be stored."""
        entries = map(_decoded, self._log.read(STREAM_PREFIX + room_id))
        named = (match for entry in entries for match in (*entry.unlisted, entry.previous, entry.match))
        return list(dict.fromkeys(filter(None, named)))

    def delete_before(self, head: Head) -> None:
        self._log.delete_before(STREAM_PREFIX + head.room_id, head.version)


def erases_earlier_items(item: Item) -> bool:
    """Whether an erasure wrote it, and deleted the room's items before it."""
    if not item.stream.startswith(STREAM_PREFIX):
        return False
    entry = _decoded(item)
    return entry.match is None or bool(entry.unlisted)


def _decoded(item: Item) -> Entry:
    return item.decoded(Entry, FORMAT, "a room's item")
