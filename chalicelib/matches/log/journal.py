"""Load, decide, append, retry: the only code that reads or writes a match's log."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from datetime import datetime
from itertools import chain, count, islice

from chalicelib.matches import refusals
from chalicelib.matches.log import codec
from chalicelib.matches.log.cache import MatchCache
from chalicelib.matches.log.codec import Commit, Erased
from chalicelib.matches.log.history import History, Moment
from chalicelib.matches.times import Clock
from chalicelib.sdk import Reason, Refusal
from chalicelib.sdk.game import Games
from chalicelib.store import BrokenLog, EventLog, Item

STREAM_PREFIX = "match#"
MIN_TRIES = 16
"""Each lost race is another player's commit, so a dozen who vote at one moment all land, however slow the store is."""

Decide = Callable[[History], Commit | None]

TOO_BUSY = Reason(
    "unavailable",
    "Too much is happening in this match at once. Send it again.",
    "この試合に操作が集中しています。もう一度送ってください。",
)


class Journal:
    def __init__(self, log: EventLog, games: Games, clock: Clock, cache: MatchCache) -> None:
        self.games, self.clock = games, clock
        self._log, self._cache = log, cache
        self._just_read: dict[str, History] | None = None

    def reading_once(self) -> "Journal":
        """Gives a journal for one request that looks at a match several times. It is safe to decide on what that
        has read: if the log has grown since, the append fails."""
        journal = copy(self)
        journal._just_read = {}
        return journal

    def find(self, match_id: str) -> History | None:
        """Gives `None` if no such match was opened, and refuses one that has expired or been erased."""
        if self._just_read and match_id in self._just_read:
            return self._just_read[match_id]
        known = self._cache.get(match_id)
        news = self._log.read(STREAM_PREFIX + match_id, after=known.match.version if known else 0)
        return self._catch_up(match_id, known, news) if known or news else None

    def get(self, match_id: str) -> History | None:
        """Gives `None` unless the match is there: it may never have been opened, have expired or have been erased."""
        try:
            return self.find(match_id)
        except Refusal:
            return None

    def load(self, match_id: str, if_unopened: Reason = refusals.MATCH_NOT_FOUND) -> History:
        if history := self.find(match_id):
            return history
        raise if_unopened()

    def open(self, match_id: str, expires: datetime | None, first: Commit) -> History:
        """Writes version 1, or loads the match if that exists. With an id used before, `find` it first:
        a match that an older release erased has no version 1, and this would bring it back."""
        self._require_unexpired(match_id, expires)
        item = self._item(match_id, 1, expires, first)
        opened = self._fold(match_id, None, [item])
        return self._keep(opened) if self._log.append(item) else self.load(match_id)

    def commit(self, history: History, decide: Decide, retry_seconds: float) -> History:
        """Appends what `decide` returns. If another commit gets there first, decides again, for `retry_seconds` seconds."""
        give_up = time.monotonic() + retry_seconds
        for losses in count():
            if (commit := decide(history)) is None:
                break
            if losses >= MIN_TRIES and time.monotonic() > give_up:
                raise TOO_BUSY()
            history, landed = self._append(history, commit, backoff_seconds=0.004 * 2 ** min(losses, 5))
            if landed:
                break
        return history

    def commit_unread(self, match_id: str, version: int | None, decide: Decide) -> tuple[History, bool]:
        """Tries a command without reading first, if its sender has seen the version that this instance remembers.

        The conditional put proves that no commit has come since. Nothing else can, so without a new commit this reads
        the match, and the caller decides again on that. It returns the history, and whether the command is in it.
        """
        if (known := self._cache.get(match_id)) and known.match.version == version:
            with suppress(Refusal):
                self._require_unexpired(match_id, known.match.expires)
                if commit := decide(known):
                    return self._append(known, commit)
        return self.load(match_id), False

    def moments(self, history: History, after: int = 0) -> Iterator[Moment]:
        """Gives each commit of that history past a version. Those before its tail cost a read of the whole log, and a fold."""
        match, skipped = history.match, history.tail[0].before.version
        if after >= skipped:
            return iter(history.tail[after - skipped :])
        items = self._log.read(STREAM_PREFIX + match.id)
        if not items or codec.erases(items[-1]):
            raise self._gone(match.id)
        return chain(islice(self._beginning(match.id, items).moments(items[:skipped]), after, None), history.tail)

    def version(self, match_id: str) -> int:
        """Reads the newest item alone, for a watch that wants no view."""
        item = self._log.newest(STREAM_PREFIX + match_id)
        if item is None:
            raise refusals.MATCH_NOT_FOUND()
        self._require_unexpired(match_id, item.expiry)
        if codec.erases(item):
            raise self._gone(match_id)
        return item.version

    def erase(self, match_id: str) -> None:
        """Appends a last commit, by which warm instances learn of it, and then overwrites the rest with copies of it.
        Deleting them would leave holes, in which `commit_unread` could land a commit. It is safe to repeat."""
        while (last := self._log.newest(STREAM_PREFIX + match_id)) and not codec.erases(last):
            erased = Commit(at=self.clock(), step=0, events=(Erased(),))
            self._log.append(self._item(match_id, last.version + 1, last.expiry, erased))
        if last is None:
            raise refusals.MATCH_NOT_FOUND()
        self._log.overwrite_before(last)

    def forbid(self, match_id: str, expires: datetime | None) -> None:
        """Erases a match that has not been opened yet, so that it never is."""
        self._log.append(self._item(match_id, 1, expires, Commit(at=self.clock(), step=0, events=(Erased(),))))

    def _append(self, history: History, commit: Commit, backoff_seconds: float = 0) -> tuple[History, bool]:
        """Returns the history as it is afterwards, and whether the commit is in it."""
        match = history.match
        item = self._item(match.id, match.version + 1, match.expires, commit)
        # A commit that cannot be read back is never written.
        extended = history.extended([item])
        if self._log.append(item):
            return self._keep(extended), True
        time.sleep(random.uniform(0, backoff_seconds))
        news = self._log.read(item.stream, after=match.version)
        # If the item is there after all, the put had landed and its reply was lost.
        return self._catch_up(match.id, history, news), any(stored.id == item.id for stored in news)

    def _catch_up(self, match_id: str, known: History | None, news: Sequence[Item]) -> History:
        # Expiry and erasure come before gaps, since both leave them.
        expires = known.match.expires if known else news[0].expiry
        self._require_unexpired(match_id, expires)
        return self._keep(known if known and not news else self._fold(match_id, known, news))

    def _keep(self, history: History) -> History:
        self._cache.keep(history)
        if self._just_read is not None:
            self._just_read[history.match.id] = history
        return history

    def _fold(self, match_id: str, known: History | None, news: Sequence[Item]) -> History:
        if not news or codec.erases(news[-1]):
            raise self._gone(match_id)
        return (known or self._beginning(match_id, news)).extended(news)

    def _beginning(self, match_id: str, items: Sequence[Item]) -> History:
        if items[0].version != 1:
            raise BrokenLog("version 1 is missing")
        return History.before(items[0], match_id, self.games)

    def _item(self, match_id: str, version: int, expires: datetime | None, commit: Commit) -> Item:
        return codec.encode(STREAM_PREFIX + match_id, version, expires, commit)

    def _require_unexpired(self, match_id: str, expires: datetime | None) -> None:
        if expires and expires <= self.clock():
            raise self._gone(match_id)

    def _gone(self, match_id: str) -> Refusal:
        self._cache.forget(match_id)
        return refusals.MATCH_NOT_FOUND()
