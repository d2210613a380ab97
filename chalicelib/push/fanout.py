"""What each watcher of a match is sent. AWS and the local server differ only in how they hold the sockets."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from chalicelib.matches.auth.ids import read_match_id
from chalicelib.matches.auth.tokens import Signer
from chalicelib.matches.log.journal import Journal
from chalicelib.matches.state import Holder
from chalicelib.matches.views.story import NO_EXTRAS, Extras
from chalicelib.matches.views.update import Update
from chalicelib.push.protocol import DoorbellError, DoorbellRing, read_watch
from chalicelib.sdk import Refusal
from chalicelib.sdk.refusals import Code
from chalicelib.store import BrokenLog, StoreUnavailable

Report = Callable[[str], None]
"""A function that is told why the store could not be read."""


class Watch(NamedTuple):
    """All that is kept of a watch. It has no token and no seat: the log says which seat a holder has at each push."""

    holder: Holder | None = None
    wants_updates: bool = False
    extras: Extras = NO_EXTRAS


VERSION_ONLY = Watch()


class Message(NamedTuple):
    text: str
    match_id: str | None
    version: int = 0
    error: Code | None = None
    """An error ends the watch."""

    @classmethod
    def version_only(cls, match_id: str, version: int) -> "Message":
        return cls(DoorbellRing(match_id=match_id, version=version).model_dump_json(), match_id, version)

    @classmethod
    def refusing(cls, error: Code, match_id: str | None) -> "Message":
        return cls(DoorbellError(error=error, match_id=match_id).model_dump_json(), match_id, error=error)


@dataclass(frozen=True)
class FanOut:
    journal: Journal
    signer: Callable[[], Signer]
    """The signer is fetched only to check a token, so a push needs no key."""
    max_bytes: int
    """A larger update is sent as its version alone."""

    def answer(
        self, said: str | bytes, keep: Callable[[str, Watch], None], drop: Callable[[str], None], report: Report
    ) -> Message:
        """The reply to a client's message. The watch is kept before the match is read, so no commit falls between."""
        named = None
        try:
            asked = read_watch(said)
            # Errors name the match, unless the watch is of the plain kind whose errors never have.
            is_plain = asked.after is None and asked.token is None
            named = None if is_plain or not asked.watch.isascii() else asked.watch
            match_id = read_match_id(asked.watch)
            named = None if is_plain else match_id
            try:
                holder = None if asked.token is None else self.signer().holder(match_id, asked.token)
                watch = (
                    Watch(holder) if asked.after is None else Watch(holder, True, Extras(asked.changes, asked.screen))
                )
                keep(match_id, watch)
                if watch == VERSION_ONLY:
                    return Message.version_only(match_id, self.journal.version(match_id))
                return self._message(Update(self.journal.load(match_id), asked.after, watch.extras), watch)
            except Refusal:
                drop(match_id)
                raise
        except Refusal as refusal:
            return Message.refusing(refusal.code, named)
        except (StoreUnavailable, BrokenLog) as error:
            report(str(error))
            return Message.refusing("internal_error" if isinstance(error, BrokenLog) else "unavailable", named)

    def push(
        self, match_id: str, after: int, version: int, watches: Collection[Watch], report: Report
    ) -> dict[Watch, Message]:
        """Tells of the commits past `after`, which reach `version` or further, from one read of the log.

        List the watches before calling: one that is newer than the read could name a holder whom it does not know.
        """
        messages = dict.fromkeys(watches, Message.version_only(match_id, version))
        readers = [watch for watch in messages if watch != VERSION_ONLY]
        if not readers:
            return messages
        try:
            history = self.journal.load(match_id)
        except Refusal as refusal:
            return messages | dict.fromkeys(readers, Message.refusing(refusal.code, match_id))
        except (StoreUnavailable, BrokenLog) as error:
            report(str(error))
            return messages  # Watchers who are told the version fetch the view themselves.
        updates = {extras: Update(history, after, extras) for extras in {watch.extras for watch in readers}}
        for watch in readers:
            try:
                messages[watch] = self._message(updates[watch.extras], watch)
            except Refusal as refusal:
                messages[watch] = Message.refusing(refusal.code, match_id)
        return messages

    def _message(self, update: Update, watch: Watch) -> Message:
        match_id, version, seat = update.match_id, update.version, update.seat_of(watch.holder)
        if watch.wants_updates:
            written = b'{"match_id":"%b","version":%d,"view":%b}' % (match_id.encode(), version, update.json(seat))
            if len(written) <= self.max_bytes:
                return Message(written.decode(), match_id, version)
        return Message.version_only(match_id, version)
