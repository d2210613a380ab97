"""Load, decide, append, retry: the only code that reads or writes a match's log."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from datetime import datetime
from itertools import chain, count, islice

from chalicelib.matches import refusals
from chalicelib.matches.log.cache import MatchCache
from chalicelib.matches.log.codec import Codec, Commit
from chalicelib.matches.log.history import History, Moment
from chalicelib.matches.log.store import BrokenLog, EventLog, Item
from chalicelib.matches.rules.clock import Clock
from chalicelib.matches.rules.events import Erased
from chalicelib.matches.rules.setup import Games
from chalicelib.sdk.refusals import Refusal

STREAM_PREFIX = "match#"


class Journal:
    def __init__(self, log: EventLog, games: Games, clock: Clock, cache: MatchCache) -> None:
        self.games, self.clock = games, clock
        self._log, self._cache = log, cache
        self._codec = Codec(games)
        self._just_read: dict[str, History] | None = None

    def reading_once(self) -> "Journal":
        """For one request that looks at a match several times. That is safe to decide on: if the log has grown
        since, the append fails."""
        journal = copy(self)
        journal._just_read = {}
        return journal

    def find(self, match_id: str) -> History | None:
        """`None` if no such match was opened. One that has expired or been erased is a refusal."""
        if self._just_read and match_id in self._just_read:
            return self._just_read[match_id]
        known = self._cache.get(match_id)
        news = self._log.read(STREAM_PREFIX + match_id, after=known.match.version if known else 0)
        return self._catch_up(match_id, known, news) if known or news else None

    def get(self, match_id: str) -> History | None:
        """`None` unless the match is there: it may never have been opened, have expired or have been erased."""
        try:
            return self.find(match_id)
        except Refusal:
            return None

    def load(self, match_id: str) -> History:
        if history := self.find(match_id):
            return history
        raise refusals.MATCH_NOT_FOUND()

    def open(self, match_id: str, expires: datetime | None, first: Commit) -> History:
        """Writes version 1, or loads the match if that exists. With an id used before, `find` it first:
        an erased match has no version 1, and this would bring it back."""
        self._require_unexpired(match_id, expires)
        item = self._item(match_id, 1, expires, first)
        opened = self._fold(match_id, expires, None, [item])
        return self._keep(opened) if self._log.append(item) else self.load(match_id)

    def commit(self, history: History, decide: Callable[[History], Commit | None], retry_seconds: float) -> History:
        """Appends what `decide` returns. If another commit gets there first, decides again, for `retry_seconds` seconds."""
        match_id, give_up = history.match.id, time.monotonic() + retry_seconds
        for losses in count():
            if (commit := decide(history)) is None:
                break
            if losses and time.monotonic() > give_up:
                raise refusals.TOO_BUSY()
            item = self._item(match_id, history.match.version + 1, history.match.expires, commit)
            # A commit that cannot be read back is never written.
            extended = self._fold(match_id, history.match.expires, history, [item])
            if self._log.append(item):
                return self._keep(extended)
            time.sleep(random.uniform(0, 0.004 * 2 ** min(losses, 5)))
            news = self._log.read(item.stream, after=history.match.version)
            history = self._catch_up(match_id, history, news)
            if any(stored.id == item.id for stored in news):
                break  # The put had landed, and its reply was lost.
        return history

    def moments(self, history: History, after: int = 0) -> Iterator[Moment]:
        """Each commit of that history past a version. Those before its tail cost a read of the whole log, and a fold."""
        match, skipped = history.match, history.tail[0].before.version
        if after >= skipped:
            return iter(history.tail[after - skipped :])
        items = self._log.read(STREAM_PREFIX + match.id)
        if not items or self._erases(items[-1]):
            raise self._gone(match.id)
        commits = self._decode(match.id, 0, items[:skipped])
        beginning = History.before(commits[0][0], match.id, match.expires, self.games)
        return chain(islice(beginning.moments(commits, self.games), after, None), history.tail)

    def version(self, match_id: str) -> int:
        """From the newest item alone, for the doorbell."""
        item = self._log.newest(STREAM_PREFIX + match_id)
        if item is None:
            raise refusals.MATCH_NOT_FOUND()
        self._require_unexpired(match_id, item.expiry)
        if self._erases(item):
            raise self._gone(match_id)
        return item.version

    def erase(self, match_id: str) -> None:
        """Appends a last commit, by which warm instances learn of it, then deletes the rest. Safe to repeat."""
        while (last := self._log.newest(STREAM_PREFIX + match_id)) and not self._erases(last):
            erased = Commit(at=self.clock(), step=0, events=(Erased(),))
            self._log.append(self._item(match_id, last.version + 1, last.expiry, erased))
        if last is None:
            raise refusals.MATCH_NOT_FOUND()
        self._log.delete_before(last.stream, last.version)

    def _catch_up(self, match_id: str, known: History | None, news: Sequence[Item]) -> History:
        # Expiry and erasure come before gaps, since both leave them.
        expires = known.match.expires if known else news[0].expiry
        self._require_unexpired(match_id, expires)
        return self._keep(known if known and not news else self._fold(match_id, expires, known, news))

    def _keep(self, history: History) -> History:
        self._cache.keep(history)
        if self._just_read is not None:
            self._just_read[history.match.id] = history
        return history

    def _fold(self, match_id: str, expires: datetime | None, known: History | None, news: Sequence[Item]) -> History:
        commits = self._decode(match_id, known.match.version if known else 0, news)
        return (known or History.before(commits[0][0], match_id, expires, self.games)).extended(commits, self.games)

    def _decode(self, match_id: str, after: int, items: Sequence[Item]) -> list[tuple[Commit, int]]:
        if not items or self._erases(items[-1]):
            raise self._gone(match_id)
        for expected, item in enumerate(items, start=after + 1):
            if item.version != expected:
                raise BrokenLog(f"version {expected} is missing")
        return [(self._codec.decode(item), len(item.data)) for item in items]

    def _erases(self, item: Item) -> bool:
        # Looking for the name first spares a decode, and lets a broken log be erased.
        return '"type":"match.erased"' in item.data and self._codec.decode(item).erases

    def _item(self, match_id: str, version: int, expires: datetime | None, commit: Commit) -> Item:
        return self._codec.encode(STREAM_PREFIX + match_id, version, expires, commit)

    def _require_unexpired(self, match_id: str, expires: datetime | None) -> None:
        if expires and expires <= self.clock():
            raise self._gone(match_id)

    def _gone(self, match_id: str) -> Refusal:
        self._cache.forget(match_id)
        return refusals.MATCH_NOT_FOUND()
