"""What is kept of a log: the match that it folds to, its latest commits, and a receipt for each idempotency key."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import NamedTuple, cast

from chalicelib.matches.decide import evolve, is_of_every_match
from chalicelib.matches.features import presence
from chalicelib.matches.features.lobby import SealedOpening
from chalicelib.matches.features.play import TALK
from chalicelib.matches.log import codec
from chalicelib.matches.log.codec import Commit
from chalicelib.matches.refusals import require_installed
from chalicelib.matches.state import Holder, Match
from chalicelib.sdk.game import Games
from chalicelib.store import BrokenLog, Item

TAIL_BYTES = 250_000
"""How much of the latest stored commits is kept: about 700 of the usual size. Earlier ones are read again if needed."""
STATE_BYTES = 300_000
"""The most stored data that a folded match holds on to: its options, and what it remembers of earlier matches."""
RECEIPT_BYTES = 32


class Moment(NamedTuple):
    before: Match
    commit: Commit
    after: Match
    stored_bytes: int
    """The size of the log up to here."""


class Receipt(NamedTuple):
    request_hash: str | None
    holder: Holder | None
    at: datetime
    took_a_seat: bool
    gave_up_the_seat: bool

    @classmethod
    def of(cls, moment: Moment) -> "Receipt":
        before, commit, after, _ = moment
        took_a_seat = bool(commit.actor) and after.players is not before.players and not before.knows(commit.holder)
        return cls(commit.request_hash, commit.holder, commit.at, took_a_seat, commit.holder in after.gone)


class History(NamedTuple):
    match: Match
    tail: tuple[Moment, ...] = ()
    receipts: Mapping[str, Receipt] = {}

    @classmethod
    def before(cls, first: Item, match_id: str, games: Games) -> "History":
        """The empty history that a match's first item will extend."""
        game = require_installed(games, codec.first_game(first))
        opening = cast(SealedOpening, codec.decode(first, game).events[0])
        return cls(opening.begin(match_id, first.expiry, games))

    @property
    def weight(self) -> int:
        """How much it holds, in bytes of stored data."""
        return min(self.tail[-1].stored_bytes, TAIL_BYTES + STATE_BYTES) + RECEIPT_BYTES * len(self.receipts)

    def receipt(self, key_hash: str | None) -> Receipt | None:
        return self.receipts.get(key_hash or "")

    def moments(self, items: Iterable[Item]) -> Iterator[Moment]:
        """Folds the items that follow, one at a time."""
        match, stored_bytes = self.match, self.tail[-1].stored_bytes if self.tail else 0
        for item in items:
            if item.version != match.version + 1:
                raise BrokenLog(f"version {match.version + 1} is missing")
            commit = codec.decode(item, match.setup.game)
            before, match, stored_bytes = match, folded_in(match, commit), stored_bytes + len(item.data)
            yield Moment(before, commit, match, stored_bytes)

    def extended(self, items: Iterable[Item]) -> "History":
        tail, receipts = deque(self.tail), dict(self.receipts)
        for moment in self.moments(items):
            tail.append(moment)
            while tail[0].stored_bytes <= moment.stored_bytes - TAIL_BYTES:
                tail.popleft()
            if key_hash := moment.commit.key_hash:
                receipts[key_hash] = Receipt.of(moment)
        return History(tail[-1].after, tuple(tail), receipts)


def folded_in(match: Match, commit: Commit) -> Match:
    before, seat = match, commit.actor
    by_a_computer = seat is not None and seat in match.players and match.players[seat].computer
    for event in commit.events:
        match = evolve(match, event)
    used = match.used
    if commit.step == match.step and not by_a_computer and not is_of_every_match(commit.events[0]):
        used = {**used, (TALK, seat): used.get((TALK, seat), 0) + 1}
    if not by_a_computer and (seat or match.player_of(commit.holder)):
        match = presence.noted(before, match, commit.holder, commit.events, commit.at)
    if match.over and not match.ended_at:
        match = match._replace(ended_at=commit.at)
    return match.but(version=match.version + 1, step=commit.step, used=used)
