"""Opening a room, looking at it, and the two ways into a group's next match: the room's link, and a rematch."""

from dataclasses import dataclass
from functools import cached_property

from chalicelib.matches import refusals
from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.auth.tokens import Claims
from chalicelib.matches.features import follow_up, lobby
from chalicelib.matches.features.configure import read_game
from chalicelib.matches.features.follow_up import SealedMoveOn, SealedRematch
from chalicelib.matches.features.hosting import Aborted
from chalicelib.matches.features.seats import Newcomer
from chalicelib.matches.log.codec import Commit
from chalicelib.matches.log.history import History
from chalicelib.matches.log.idempotency import IdempotencyKey
from chalicelib.matches.refusals import require_known
from chalicelib.matches.service import NewMatch, NewRoomPlayer, Service
from chalicelib.matches.setup import Setup
from chalicelib.matches.state import Holder
from chalicelib.matches.views.view import Ticket
from chalicelib.rooms.log import Entry, Head, RoomLog
from chalicelib.rooms.refusals import IN_PLAY, ONLY_FOR_THE_OLD_MATCH, ROOM_NOT_FOUND
from chalicelib.rooms.sheet import Sheet
from chalicelib.rooms.succession import Arrival, Succession
from chalicelib.rooms.view import Room, room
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
        if ticket.room_id == fresh or self.log.head(ticket.room_id) is None:
            self.log.append(
                Head(ticket.room_id, 1, ticket.view.expires, Entry(match=ticket.match_id, game=ticket.view.game))
            )
        return ticket

    def look(self, room_id: str) -> Room:
        head = self._head(room_id)
        match_id, sheet = self._as_it_stands(head)
        return room(head, match_id, sheet, self.matches.journal.clock())

    def chat_names(self, room_id: str) -> dict[str, str]:
        """The name under which each chat user first joined the room."""
        return dict(self._as_it_stands(self._head(room_id))[1].chat_names)

    def join(self, room_id: str, body: object, caller: Caller, token: Claims | None = None) -> Ticket:
        asked, key = read(NewRoomPlayer, body), IdempotencyKey.of(caller, None, "join_room", body)
        arrival = Arrival(self.matches.newcomer(asked.name, caller), key)
        if token:
            self._require_of_this_room(token, room_id)
            arrival = arrival._replace(newcomer=arrival.newcomer._replace(holder=token.holder))
        while True:
            history = self._current(room_id, arrival, caller)
            match = history.match
            if holder := key.ticket_holder(history, self.matches.journal.clock()):
                return self.matches.ticket(match, holder)
            # A rematch may have carried the caller in, and have started since.
            playing = match.status == "playing" and match.player_of(arrival.newcomer.holder) and not asked.abandon
            if playing or (match.status == "lobby" and match.knows(arrival.newcomer.holder)):
                return self.matches.ticket(match, arrival.newcomer.holder)
            if match.status != "lobby":
                self._move_on(history, abandon=asked.abandon)
            # A token that has ended in this lobby stays ended, and the room's link still lets its owner in.
            elif arrival.newcomer.holder in match.gone:
                arrival = arrival._replace(newcomer=self.matches.newcomer(asked.name, caller))
            elif ticket := self._enter(history, arrival):
                return ticket

    def open_game(self, room_id: str, body: object, caller: Caller, after: str) -> Ticket:
        """For a chat: a lobby of the game named, with the caller alone, in place of the match `after`. Whether that
        may be given up is for the chat to say. If another lobby has come first, this is refused."""
        new, key = read(NewMatch, body), IdempotencyKey.of(caller, None, "open_game", body)
        setup = Setup.default(read_game(new.game, self.matches.journal.games), caller.language)
        if old := self.matches.journal.get(after):
            setup = follow_up.lasting_options(old.match, setup)
        arrival = Arrival(self.matches.newcomer(new.name, caller), key, setup.overlaid(setup.read_changes(new.options)))
        if old:
            self._move_on(old, abandon=True, at_once=True)
        history = self._current(room_id, arrival, caller)
        holder = key.ticket_holder(history, self.matches.journal.clock()) or arrival.newcomer.holder
        if not history.match.knows(holder):
            raise refusals.STALE_STEP()
        return self.matches.ticket(history.match, holder)

    def rematch(self, match_id: str, holder: Holder, caller: Caller) -> Ticket:
        """It serves matches outside a room too."""
        journal, key = self.matches.journal, IdempotencyKey.of(caller, holder, "rematch", None)

        def attempt(history: History) -> Commit | None:
            match, now = history.match, journal.clock()
            require_known(match, holder)
            if not key.repeats(history):
                key.require_fresh(history)
            if match.rematch:
                return None
            if (player := match.player_of(holder)) is None:
                raise refusals.NOT_SEATED()
            if not match.over:
                raise follow_up.NO_REMATCH_YET()
            of_a_chat = match.room is None and any(seated.chat_user for seated in match.players.values())
            named = {"match_id": self.matches.new_id(), "room": self.matches.new_id() if of_a_chat else None}
            opened = SealedRematch.model_validate(
                named | {"by": player, "at": now, "expires": self.matches.expiry(now)}
            )
            return Commit.of([opened], now, match.step, player, holder, key)

        old = journal.commit(journal.load(match_id), attempt, self.matches.retry_seconds)
        newcomer = follow_up.arrival(old.match, holder)
        if newcomer is None and old.match.rematch and old.match.rematch.by is None:
            raise ONLY_FOR_THE_OLD_MATCH()
        arrival = Arrival(newcomer or Newcomer("", holder), IdempotencyKey())
        return self._seat_of(self._succession.after(old, arrival), holder, newcomer)

    def _seat_of(self, history: History, holder: Holder, newcomer: Newcomer | None) -> Ticket:
        """The seat that a holder of the old match has in the next one, or can still be given."""
        if history.match.knows(holder) or holder in history.match.gone:
            return self.matches.ticket(history.match, holder)
        try:
            ticket = newcomer and self._enter(history, Arrival(newcomer, IdempotencyKey()))
        except Refusal as refusal:
            if refusal.code not in ("match_full", "name_taken", "limit_reached"):
                raise
            ticket = None
        if not ticket:
            raise follow_up.LEFT_OUT()
        return ticket

    def _enter(self, history: History, arrival: Arrival) -> Ticket | None:
        """`None` if the lobby has closed."""
        newcomer = arrival.newcomer
        try:
            return self.matches.enter(history, newcomer, arrival.key, lambda match, now: lobby.join(match, newcomer))
        except Refusal as refusal:
            if refusal.code != "wrong_phase":
                raise
            return None

    def _current(self, room_id: str, arrival: Arrival, caller: Caller) -> History:
        """The room's match, after finishing any succession; but for a repeated join, the match that it first reached."""
        journal = self.matches.journal
        while True:
            head = self._head(room_id)
            entry = head.entry
            if first := entry.joins.get(arrival.key.key_hash or ""):
                return journal.load(first.match)
            try:
                history = journal.find(entry.match or "")
            except Refusal:
                # It was erased, so only the room's stream can settle what comes next.
                expires, named = (
                    self.matches.expiry(journal.clock()),
                    {"match": self.matches.new_id(), "previous": None},
                )
                self.log.append(
                    Head(room_id, head.version + 1, expires, entry.model_copy(update=named | {"unlisted": ()}))
                )
                continue
            self._require_lasting(history)
            if history and (history.receipt(arrival.key.key_hash) or not history.match.rematch):
                return history
            if (old := history or (journal.get(entry.previous) if entry.previous else None)) is None:
                setup = arrival.setup or Setup.default(journal.games[entry.game], caller.language)
                return self._succession.afresh(head, setup, arrival)
            self._succession.after(old, arrival)

    def _move_on(self, history: History, *, abandon: bool, at_once: bool = False) -> None:
        journal = self.matches.journal

        def attempt(history: History) -> Commit | None:
            match, now = history.match, journal.clock()
            if match.rematch:
                return None
            if not match.over and not abandon:
                raise IN_PLAY()
            if not match.over and not at_once:
                follow_up.require_abandoned(match, now)
            moved = SealedMoveOn(match_id=self.matches.new_id(), expires=self.matches.expiry(now))
            return Commit.of(
                [moved] if match.over else [Aborted(), moved], now, match.step, None, None, IdempotencyKey()
            )

        journal.commit(history, attempt, self.matches.retry_seconds)

    def _as_it_stands(self, head: Head) -> tuple[str, Sheet]:
        """Reading mends nothing: until a match that has been named is open, the one before it is still shown."""
        journal, entry = self.matches.journal, head.entry
        assert entry.match is not None
        try:
            history = journal.find(entry.match)
        except Refusal:
            return entry.match, entry.sheet
        self._require_lasting(history)
        return (
            (entry.match, entry.sheet.including(history.match))
            if history
            else (entry.previous or entry.match, entry.sheet)
        )

    def _head(self, room_id: str) -> Head:
        head = self.log.head(room_id)
        if head is None or head.entry.match is None or (head.expires and head.expires <= self.matches.journal.clock()):
            raise ROOM_NOT_FOUND()
        return head

    def _require_lasting(self, current: History | None) -> None:
        """Once retention has been shortened, a room's newest item is deleted first, and uncovers an older one."""
        named = current.match.rematch if current else None
        if named and named.expires and named.expires <= self.matches.journal.clock():
            raise ROOM_NOT_FOUND()

    def _require_of_this_room(self, token: Claims, room_id: str) -> None:
        """One whose match is gone does no harm: it names a holder, and only its owner has it."""
        history = self.matches.journal.get(token.match_id)
        if history and history.match.room != room_id and self._head(room_id).entry.previous != token.match_id:
            raise refusals.TOKEN_INVALID()

    @cached_property
    def _succession(self) -> Succession:
        return Succession(self.matches.journal, self.log)
