"""One event in one chat: its sender, the chat's match and room, and the language to answer in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cached_property

from chalicelib.chat.messages import Incoming
from chalicelib.chat.render.screens import Audience, MatchScreens
from chalicelib.chat.session.chats import Chat
from chalicelib.chat.session.sender import Sender
from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.chat_access import ChatAccess
from chalicelib.matches.views.view import View
from chalicelib.rooms.log import RoomLog
from chalicelib.rooms.service import Rooms
from chalicelib.rooms.sheet import Room
from chalicelib.sdk import Language, Refusal
from chalicelib.store import EventLog, StoreUnavailable

REPLAY_WINDOW = timedelta(minutes=5)
"""How long a signed request stays valid on Slack."""
CLOCK_SKEW = timedelta(seconds=1)


class Session:
    def __init__(
        self,
        said: Incoming,
        language: Language,
        access: ChatAccess,
        log: EventLog,
        site: str,
        report: Callable[[Exception], None],
    ) -> None:
        self.language = language
        """The command's, until the chat's match is found."""
        self.said, self.access, self.service, self.sender = said, access, access.service, Sender(said, access)
        self.in_group, self.direct, self.prefix = said.place == "group", said.place == "direct", said.platform.prefix
        self.rooms = Rooms(access.service, RoomLog(log))
        self._log, self._site, self.report = log, site, report

    @cached_property
    def chat(self) -> Chat:
        return Chat(self.said.chat, self._log)

    @property
    def caller(self) -> Caller:
        return self.sender.caller(self.language)

    def look(self, match_id: str, after: int | None = None) -> View:
        """Looks as a spectator, which is all that a group is."""
        return self.service.look(match_id, None, after)

    def current(self) -> View | None:
        """The chat's match, after following the group to its next one, wherever that was opened."""
        while entry := self.chat.entry:
            if not self.access.exists(entry.match):
                following = self.match_of_own_room()
            elif follow_up := self.access.follow_up(entry.match):
                following = self.look(follow_up)
            else:
                self.language = entry.language
                return self.look(entry.match)
            if following is None:
                break
            self.language = entry.language
            self.turn_to(following)
        return None

    def room(self, room_id: str | None) -> Room | None:
        try:
            return self.rooms.look(room_id) if room_id else None
        except Refusal:
            return None  # It has expired, or been erased.

    def match_of_own_room(self) -> View | None:
        room = self.room(self.chat.room)
        return self.look(room.match_id) if room and self.access.exists(room.match_id) else None

    def owns(self, match: View) -> bool:
        """A 1:1 chat also serves the matches of its player's groups."""
        room = self.chat.room
        return not self.direct or (room is not None and room == self.access.room_of(match.match_id))

    def was_committed(self, *, marked: bool = False) -> bool:
        """Whether this event has been here before. The service knows a key again only with the same match, holder
        and body. All three are worked out anew on each delivery, so the event is looked for under every holder, and
        in the matches before this one."""
        said, entry, access = self.said, self.chat.entry, self.access
        if entry is None:
            return False
        may_be_old = not marked and (said.redelivered or said.sent < entry.at + REPLAY_WINDOW)
        matches = (entry.match, *entry.earlier) if may_be_old else (entry.match,)
        return any(access.exists(match) and access.has_committed(match, self.caller) for match in matches)

    def is_overtaken(self) -> bool:
        """Whether the match or its step has changed since a redelivered event was sent. What is typed carries no mark."""
        sent, entry = self.said.sent + CLOCK_SKEW, self.chat.entry
        if not self.said.redelivered or entry is None:
            return False
        return bool(entry.earlier) if sent < entry.at else self.access.moved_after(entry.match, sent)

    @contextmanager
    def answering_anyway(self) -> Iterator[None]:
        """Around a write of the chat's own stream, whose failure must not hide a move that has landed."""
        try:
            yield
        except StoreUnavailable as failure:
            self.report(failure)

    def turn_to(self, match: View, opening: str = "") -> bool:
        room = self.access.room_of(match.match_id) if opening or not self.direct else None
        return self.chat.turn_to(match, self.language, self.access.now(), room, opening)

    def turn_own_chat_to(self, match: View) -> None:
        """Points a new player's 1:1 chat at their match, so that it knows the match and its language without being
        told."""
        if self.said.own_chat and not self.direct:
            with self.answering_anyway():
                Chat(self.said.own_chat, self._log).turn_to(match, self.language, self.access.now(), room=None)

    def free_name(self, room: str | None, match: View | None) -> str:
        """A person's standings go by name, so they keep the one that they came with, and nobody else is given it."""
        try:
            kept = self.rooms.chat_names(room) if room else {}
        except Refusal:
            kept = {}  # The room has expired, or been erased.
        taken = []
        if match:
            # In a lobby a computer gives way to a person of its name.
            taken = [player.name for player in match.players if not (match.status == "lobby" and player.computer)]
            taken += [request.name for request in match.requests]
        return self.sender.free_name(kept, taken, self.language)

    def screens(self, match: View) -> MatchScreens:
        return MatchScreens(match, self.access.games, self.audience)

    @property
    def audience(self) -> Audience:
        return Audience(self.language, self.said.platform, self._site, self.direct)
