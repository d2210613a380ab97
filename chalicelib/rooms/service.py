"""A room's commands and reads. One loop carries out the steps that `steps.py` decides, for web and chat alike."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

from chalicelib.matches import refusals
from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.auth.tokens import Claims
from chalicelib.matches.features import follow_up
from chalicelib.matches.features.configure import read_game
from chalicelib.matches.features.seats import Newcomer
from chalicelib.matches.log.codec import Commit
from chalicelib.matches.log.history import History
from chalicelib.matches.log.idempotency import IdempotencyKey
from chalicelib.matches.service import NewMatch, NewRoomPlayer, Service
from chalicelib.matches.setup import Setup
from chalicelib.matches.state import Holder
from chalicelib.matches.views.view import Ticket
from chalicelib.rooms import steps
from chalicelib.rooms.log import ROOM_NOT_FOUND, RoomItem, RoomLog, RoomState
from chalicelib.rooms.sheet import Room, ScoreSheet, expected
from chalicelib.rooms.steps import Found, Visit
from chalicelib.sdk import Refusal
from chalicelib.sdk.reading import read


@dataclass(frozen=True)
class Rooms:
    matches: Service
    log: RoomLog

    def create(self, body: object, caller: Caller) -> Ticket:
        """The match comes first, since its id follows from the key. Nobody knows of it before the room is there."""
        fresh = self.matches.new_id()
        ticket = self.matches.create(body, caller, room=fresh)
        assert ticket.room_id is not None
        if ticket.room_id == fresh or self.log.read(ticket.room_id) is None:
            item = RoomItem(match=ticket.match_id, game=ticket.view.game)
            self.log.append(RoomState(ticket.room_id, 1, ticket.view.expires, item))
        return ticket

    def look(self, room_id: str) -> Room:
        room = self._room(room_id)
        match_id, sheet, to_come = self._as_it_stands(room)
        past = sheet.past_matches(self.matches.journal.clock())
        return Room.of(room, match_id=match_id, matches=past, standings=sheet.standings(), expected=to_come)

    def chat_names(self, room_id: str) -> dict[str, str]:
        """Returns the name under which each chat user first joined the room."""
        return dict(self._as_it_stands(self._room(room_id))[1].chat_names)

    def minutes_until_abandoned(self, match_id: str) -> int:
        return steps.minutes_until_abandoned(self.matches.journal.load(match_id), self.matches.journal.clock())

    def join(self, room_id: str, body: object, caller: Caller, token: Claims | None = None) -> Ticket:
        asked, key = read(NewRoomPlayer, body), IdempotencyKey.of(caller, None, "join_room", body)
        newcomer, room = self.matches.newcomer(asked, caller), self._room(room_id)
        visit = Visit("link", newcomer, key, spare_holder=newcomer.holder, abandon=asked.abandon)
        if token:
            # A token whose match is gone does no harm: it only names a holder, and only its owner has it.
            own = self.matches.journal.get(token.match_id)
            if own and own.match.room != room_id and room.item.previous != token.match_id:
                raise refusals.TOKEN_INVALID()
            before = own and follow_up.arrival(own.match, token.holder)
            bot = asked.bot or bool(before and before.bot)
            visit = visit._replace(newcomer=newcomer._replace(holder=token.holder, bot=bot))
        ticket = self._visit(room, self._start_of(room, visit), visit, caller)
        assert ticket is not None
        return ticket

    def open_game(self, room_id: str, body: object, caller: Caller, after: str) -> Ticket | None:
        """Opens a chat's lobby of the game named, with the caller alone, in place of the match `after`. It returns
        `None` if that match is still in use, or if another lobby has come first."""
        new, key = read(NewMatch, body), IdempotencyKey.of(caller, None, "open_game", body)
        setup = self._default_setup(caller, new.game)
        if old := self.matches.journal.get(after):
            setup = follow_up.lasting_options(old.match, setup)
        setup, room = setup.overlaid(setup.read_changes(new.options)), self._room(room_id)
        visit = Visit("new_game", self.matches.newcomer(new, caller), key, after=after, setup=setup)
        return self._visit(room, self._start_of(room, visit), visit, caller)

    def rematch(self, match_id: str, holder: Holder, caller: Caller) -> Ticket:
        """A match outside a room has its rematch opened here too."""
        old, key = self.matches.journal.load(match_id), IdempotencyKey.of(caller, holder, "rematch", None)
        newcomer = follow_up.arrival(old.match, holder) or Newcomer("", holder)
        room = self.log.read(room_id) if (room_id := steps.room_of(old.match)) else None
        ticket = self._visit(room, old, Visit("rematch", newcomer, key, after=match_id), caller)
        assert ticket is not None
        return ticket

    def _visit(self, room: RoomState | None, found: Found, visit: Visit, caller: Caller) -> Ticket | None:
        """A write that loses a race needs no handling, since the next step is decided on what the winner wrote."""
        journal = self.matches.journal

        def decide(found: Found) -> steps.Step:
            now, default_setup = journal.clock(), partial(self._default_setup, caller)
            supplies = steps.Supplies(now, self.matches.expiry(now), self.matches.new_id, default_setup)
            return steps.next_step(room, found, visit, supplies)

        def commit_for(step: steps.AppendToMatch, latest: History) -> Commit | None:
            again = step if latest is step.history else decide(latest)
            return again.commit if isinstance(again, steps.AppendToMatch) else None

        while step := decide(found):
            match step:
                case steps.Seated(match, holder):
                    return self.matches.ticket(match, holder)
                case steps.AppendToMatch(history):
                    found = journal.commit(history, partial(commit_for, step), self.matches.retry_seconds)
                case steps.AppendToRoom(following):
                    self.log.append(following)
                    if found == "gone":
                        room = self._room(following.room_id)
                        found = self._start_of(room, visit)
                    else:
                        room = self.log.read(following.room_id)
                case steps.OpenMatch(match_id, expires, first):
                    found = journal.find(match_id) or journal.open(match_id, expires, first)
                case steps.GoToMatch(match_id, if_unopened):
                    found = journal.load(match_id, if_unopened)
        return None

    def _start_of(self, room: RoomState, visit: Visit) -> Found:
        """A repeated join starts from the match that it first reached, and any other from the room's latest."""
        journal, item = self.matches.journal, room.item
        if first := item.joins.get(visit.key.key_hash or ""):
            return journal.load(first.match)
        found = self._current(room, joining=visit.way != "new_game")
        return (journal.get(item.previous) or found) if found == "unopened" and item.previous else found

    def _as_it_stands(self, room: RoomState) -> tuple[str, ScoreSheet, list[str]]:
        """Reading mends nothing. Until a match that has been named is open, the one before it is still shown."""
        found, item = self._current(room), room.item
        if isinstance(found, History):
            return found.match.id, item.sheet.including(found.match), expected(found.match)
        return (item.previous if found == "unopened" else None) or room.match, item.sheet, []

    def _room(self, room_id: str) -> RoomState:
        room = self.log.read(room_id)
        if room is None or room.item.match is None or self._has_passed(room.expires):
            raise ROOM_NOT_FOUND()
        return room

    def _current(self, room: RoomState, joining: bool = False) -> Found:
        try:
            history = self.matches.journal.find(room.match)
        except Refusal as refusal:
            # A match whose game is missing can come back, so only a chat that names another game moves on from it.
            if joining and refusal.code == "game_not_installed":
                raise
            return "gone"
        # Once retention has been shortened, a room's newest item is deleted first, and uncovers an older one.
        if history and history.match.rematch and self._has_passed(history.match.rematch.expires):
            raise ROOM_NOT_FOUND()
        return history or "unopened"

    def _has_passed(self, expires: datetime | None) -> bool:
        return expires is not None and expires <= self.matches.journal.clock()

    def _default_setup(self, caller: Caller, game: str) -> Setup:
        return Setup.default(read_game(game, self.matches.journal.games), caller.language)
