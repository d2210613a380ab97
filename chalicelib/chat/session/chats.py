"""Which match and room a chat is playing in, and what it has been told. docs/chat-code.md has the stored format."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from chalicelib.matches.views.view import View
from chalicelib.sdk import Language, Stored
from chalicelib.store import EventLog, Item

STREAM_PREFIX = "chat#"
FORMAT = 1
EARLIER_KEPT = 2
OPENINGS_KEPT = 16
TRIES = 8


class Told(Stored):
    """The last board told of the commits after `since`. It and any lines since have told them up to `until`."""

    match: str
    since: int
    until: int
    turn: str
    """This is only ever compared, to see whether the turn has passed."""
    awaited: tuple[str, ...] = ()
    """The people who know by now that it is their turn."""

    @property
    def is_over(self) -> bool:
        return self.turn in ("finished", "aborted")


class ChatEntry(Stored):
    match: str
    language: Language
    at: datetime
    earlier: tuple[str, ...]
    """The chat's last few matches, newest first, where a redelivered event may have been committed."""
    room: str | None = None
    """The chat's own. A 1:1 chat may be looking at a group's match instead."""
    openings: tuple[str, ...] = ()
    """The last few events that opened a lobby, by the beginning of their keys."""
    told: Told | None = None
    mention_ids: Mapping[str, str] = {}
    """The platform's id of each player, by its hash."""


class Chat:
    """One chat's stream, as one event finds it."""

    def __init__(self, chat: str, log: EventLog) -> None:
        self._stream, self._log = STREAM_PREFIX + chat, log
        self._version, self._expires, self.entry = self._newest()

    @property
    def room(self) -> str | None:
        return self.entry.room if self.entry else None

    @property
    def earlier(self) -> tuple[str, ...]:
        return self.entry.earlier if self.entry else ()

    @property
    def mention_ids(self) -> Mapping[str, str]:
        return self.entry.mention_ids if self.entry else {}

    def turn_to(self, match: View, language: Language, now: datetime, room: str | None, opening: str = "") -> bool:
        """Makes it the chat's match. `False` if another event has just chosen a different one."""
        leaving = self.entry and self.entry.match

        def change(entry: ChatEntry | None) -> ChatEntry | None:
            if entry is None:
                entry = ChatEntry(match=match.match_id, language=language, at=now, earlier=())
            elif entry.match not in (leaving, match.match_id):
                return entry
            fields: dict[str, Any] = {"room": room or entry.room}
            if opening and opening not in entry.openings:
                fields |= {"language": language, "openings": (opening, *entry.openings)[:OPENINGS_KEPT]}
            if entry.match != match.match_id:
                earlier = (entry.match, *entry.earlier)[:EARLIER_KEPT]
                fields |= {"match": match.match_id, "language": language, "at": now, "earlier": earlier}
            return entry.model_copy(update=fields)

        self._update(change, match.expires)
        return self.entry is not None and self.entry.match == match.match_id

    def note(
        self, match: View, told: Told | None, mention_ids: Callable[[Mapping[str, str]], Mapping[str, str]]
    ) -> None:
        def change(entry: ChatEntry | None) -> ChatEntry | None:
            if entry is None or entry.match != match.match_id:
                return entry
            overtaken = told is None or (
                entry.told and entry.told.match == told.match and entry.told.until > told.until
            )
            fields = {"told": entry.told if overtaken else told, "mention_ids": mention_ids(entry.mention_ids)}
            return entry.model_copy(update=fields)

        self._update(change, match.expires)

    def _update(self, change: Callable[[ChatEntry | None], ChatEntry | None], expires: datetime | None) -> None:
        for _ in range(TRIES):
            if (entry := change(self.entry)) is None or entry == self.entry:
                return
            # A 1:1 chat may turn to an older match, and must not forget its own room any sooner for that.
            lasts = max(expires, self._expires) if expires and self._expires else expires
            item = Item.new(self._stream, self._version + 1, FORMAT, lasts, entry.model_dump_json())
            if self._log.append(item):
                self._version, self._expires, self.entry = item.version, lasts, entry
                return
            self._version, self._expires, self.entry = self._newest()

    def _newest(self) -> tuple[int, datetime | None, ChatEntry | None]:
        if (item := self._log.newest(self._stream)) is None:
            return 0, None, None
        return item.version, item.expiry, item.decoded(ChatEntry, FORMAT, "a chat's item")
