"""A room's stream, which has an item for each match. docs/storage.md describes the format."""

from collections import deque
from collections.abc import Mapping
from datetime import datetime
from itertools import dropwhile
from typing import Annotated, NamedTuple

from chalicelib.rooms.sheet import ScoreSheet
from chalicelib.sdk import Omitted, Reason, Stored
from chalicelib.store import EventLog, Item

STREAM_PREFIX = "room#"
FORMAT = 1
MAX_READ_BYTES = 250_000
"""With a whole item before them and a new one after, this many bytes of items still fit one page of DynamoDB."""

ROOM_NOT_FOUND = Reason(
    "room_not_found",
    "There is no such room. Check the code; the room may also have expired or been erased.",
    "その部屋は見つかりません。コードを確認してください。保存期限が過ぎたか、削除された可能性もあります。",
)


class RecentJoin(Stored):
    match: str
    at: datetime


class Earlier(Stored):
    """The room has this many results and joins. They are the latest in its items from the version `since` on."""

    since: int
    results: int
    joins: int


class RoomItem(Stored):
    match: str | None
    """The current match is named here before it is opened. It is `None` once the room has been erased."""
    game: str = ""
    """A lobby that follows an erased match is opened for this game."""
    previous: str | None = None
    sheet: ScoreSheet = ScoreSheet.model_construct()
    """The sheet counts the matches before the current one."""
    joins: Mapping[str, RecentJoin] = {}
    """The last hour's joins are kept by their key's hash, so that a repeat finds its seat after the room moves on."""
    unlisted: tuple[str, ...] = ()
    """An erasure deleted the items that named these matches. Erasing the whole room must still find them."""
    earlier: Annotated[Earlier | None, Omitted] = None
    """Without this the item is whole. With it, the item leaves out the results and joins that earlier items hold."""


Parts = tuple[tuple[Item, RoomItem], ...]


class RoomState(NamedTuple):
    room_id: str
    version: int
    expires: datetime | None
    item: RoomItem
    """This is the newest item, made whole."""
    parts: Parts = ()
    """These are the stored items that it was read from, oldest first."""

    @property
    def match(self) -> str:
        assert self.item.match is not None
        return self.item.match

    def followed_by(self, expires: datetime | None, **changes: object) -> "RoomState":
        item = self.item.model_copy(update={"unlisted": (), **changes})
        return self._replace(version=self.version + 1, expires=expires, item=item)


class RoomLog:
    def __init__(self, log: EventLog) -> None:
        self._log = log

    def read(self, room_id: str) -> RoomState | None:
        if (newest := self._log.newest(STREAM_PREFIX + room_id)) is None:
            return None
        item = _decoded(newest)
        before = self._log.read(newest.stream, after=item.earlier.since - 1) if item.earlier else []
        parts = (*((old, _decoded(old)) for old in before if old.version < newest.version), (newest, item))
        return RoomState(room_id, newest.version, newest.expiry, _whole(item, parts), parts)

    def append(self, room: RoomState) -> bool:
        data = _shortened(room.item, room.parts).model_dump_json()
        return self._log.append(Item.new(STREAM_PREFIX + room.room_id, room.version, FORMAT, room.expires, data))

    def matches(self, room_id: str) -> list[str]:
        """Lists every match of the room that may still be stored, with the current one last."""
        items = map(_decoded, self._log.read(STREAM_PREFIX + room_id))
        named = (match for item in items for match in (*item.unlisted, item.previous, item.match))
        return list(dict.fromkeys(filter(None, named)))

    def delete_before(self, room: RoomState) -> None:
        self._log.delete_before(STREAM_PREFIX + room.room_id, room.version)


def erases_earlier_items(stored: Item) -> bool:
    """Says whether an erasure wrote this item, and deleted the room's items before it."""
    if not stored.stream.startswith(STREAM_PREFIX):
        return False
    item = _decoded(stored)
    return item.match is None or bool(item.unlisted)


def _whole(item: RoomItem, parts: Parts) -> RoomItem:
    if item.earlier is None:
        return item
    results = [result for _, part in reversed(parts) for result in part.sheet.results][: item.earlier.results]
    joins = deque((join for _, part in parts for join in part.joins.items()), maxlen=item.earlier.joins)
    return item.model_copy(update={"sheet": item.sheet.listing(results), "joins": dict(joins), "earlier": None})


def _shortened(item: RoomItem, parts: Parts) -> RoomItem:
    """Leaves out the results and joins that the parts hold. The standings stay, since the parts expire sooner."""
    listed = {result.match_id for result in item.sheet.results}

    def is_outdated(part: RoomItem) -> bool:
        holds_a_join = any(item.joins.get(key) == join for key, join in part.joins.items())
        return not holds_a_join and listed.isdisjoint(result.match_id for result in part.sheet.results)

    needed = list(dropwhile(lambda pair: is_outdated(pair[1]), parts))
    too_long = sum(len(stored.data.encode()) for stored, _ in needed[1:]) > MAX_READ_BYTES
    # Once retention has been shortened, an item can expire before the matches that it lists.
    too_brief = any(stored.expiry and part.sheet.past_matches(stored.expiry) for stored, part in needed)
    if not needed or too_long or too_brief:
        return item
    held = {result.match_id for _, part in needed for result in part.sheet.results}
    held_joins = {key: join for _, part in needed for key, join in part.joins.items()}
    changes = {
        "sheet": item.sheet.listing(result for result in item.sheet.results if result.match_id not in held),
        "joins": {key: join for key, join in item.joins.items() if held_joins.get(key) != join},
        "earlier": Earlier(since=needed[0][0].version, results=len(listed), joins=len(item.joins)),
    }
    return item.model_copy(update=changes)


def _decoded(stored: Item) -> RoomItem:
    return stored.decoded(RoomItem, FORMAT, "a room's item")
