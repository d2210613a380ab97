"""How one match gives way to the next. There are three writes, and whoever comes next finishes what a crash left:

1. The old match's log names the next match. That decides any race.
2. The room's stream names it too, with the old match added to the score sheet.
3. The next match is opened.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chalicelib.matches.features import follow_up, lobby
from chalicelib.matches.features.seats import Newcomer
from chalicelib.matches.log.codec import Commit
from chalicelib.matches.log.history import History
from chalicelib.matches.log.idempotency import TICKET_WINDOW, IdempotencyKey
from chalicelib.matches.log.journal import Journal
from chalicelib.matches.setup import Setup
from chalicelib.rooms.log import Entry, Head, RecentJoin, RoomLog
from chalicelib.rooms.refusals import ROOM_NOT_FOUND
from chalicelib.rooms.sheet import Sheet
from chalicelib.sdk import Event

MAX_JOINS = 400


class Arrival(NamedTuple):
    """Somebody at the door, who becomes the host if they find no lobby."""

    newcomer: Newcomer
    key: IdempotencyKey
    setup: Setup | None = None
    """Another game than the last."""


@dataclass(frozen=True)
class Succession:
    journal: Journal
    log: RoomLog

    def after(self, old: History, arrival: Arrival) -> History:
        """The match that this one has named, opened now if need be."""
        match, named = old.match, old.match.rematch
        assert named is not None
        if history := self.journal.find(named.match_id):
            return history
        scores = self._name_in_the_room(old).scores
        if named.by is None or named.at is None:
            events = follow_up.with_one(match, arrival.newcomer, scores, arrival.setup)
            return self.journal.open(named.match_id, named.expires, self._first(events, arrival))
        events = follow_up.with_everybody(match, named, scores)
        first = Commit.of(events, named.at, 0, named.by, match.players[named.by].holder, IdempotencyKey())
        return self.journal.open(named.match_id, named.expires, first)

    def afresh(self, head: Head, setup: Setup, arrival: Arrival) -> History:
        """The match that the room has named, with no earlier one to take anything from."""
        opened = lobby.open_lobby(setup, arrival.newcomer, head.room_id)
        opened = opened.model_copy(update={"scores": head.entry.sheet.scores or None})
        return self.journal.open(head.entry.match or "", head.expires, self._first([opened], arrival))

    def _first(self, events: Sequence[Event], arrival: Arrival) -> Commit:
        return Commit.of(events, self.journal.clock(), 0, "p1", arrival.newcomer.holder, arrival.key)

    def _name_in_the_room(self, old: History) -> Sheet:
        match, named = old.match, old.match.rematch
        assert named is not None
        room_id = match.room or named.room
        while room_id:
            head = self.log.head(room_id)
            if head and head.entry.match is None:
                raise ROOM_NOT_FOUND()
            if head and head.entry.match != match.id:
                return head.entry.sheet
            # With no head, this is a chat's match from before it had a room, and no part of that room's score.
            entry = Entry(match=named.match_id, game=match.game.id, previous=match.id)
            if head:
                entry = entry.model_copy(
                    update={"sheet": head.entry.sheet.including(match), "joins": self._joins(head, old)}
                )
            if self.log.append(Head(room_id, head.version + 1 if head else 1, named.expires, entry)):
                return entry.sheet
        return Sheet()

    def _joins(self, head: Head, old: History) -> dict[str, RecentJoin]:
        receipts = old.receipts.items()
        latest = {
            key: RecentJoin(match=old.match.id, at=receipt.at) for key, receipt in receipts if receipt.took_a_seat
        }
        since = self.journal.clock() - TICKET_WINDOW
        return dict(
            [(key, join) for key, join in ({**head.entry.joins, **latest}).items() if join.at >= since][-MAX_JOINS:]
        )
