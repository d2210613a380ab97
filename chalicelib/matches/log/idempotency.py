"""Idempotency: recognising a command that has been committed before."""

import json
from datetime import datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from chalicelib.matches import refusals
from chalicelib.matches.log.history import History, Receipt
from chalicelib.matches.rules.events import Holder
from chalicelib.matches.rules.guards import require_known
from chalicelib.sdk.phrases import Language

TICKET_WINDOW = timedelta(hours=1)
"""How long a key that was sent without a token can stand in for one."""


_canonical = json.JSONEncoder(sort_keys=True).encode


class Caller(NamedTuple):
    channel: str = "rest"
    """Keys are scoped by it, so that a webhook's event id never buys a ticket over REST."""
    key: str | None = None
    language: Language = "ja"
    """The default for options that have a language."""
    chat_user: str | None = None
    """A hash of platform and user, recorded with a seat that is taken from a chat."""


class IdempotencyKey(NamedTuple):
    """What a commit records of the request that made it. Both are `None` without a key."""

    key_hash: str | None = None
    request_hash: str | None = None

    @classmethod
    def of(cls, caller: Caller, holder: Holder | None, command: str, body: object) -> "IdempotencyKey":
        if caller.key is None:
            return cls()
        if isinstance(body, dict):
            body = {field: value for field, value in body.items() if field not in ("needs", "fields")}
        return cls(digest(caller.channel, holder, caller.key), digest(command, body))

    def repeats(self, history: History) -> Receipt | None:
        """Of the commit that this very request made before."""
        earlier = history.receipt(self.key_hash)
        return earlier if earlier and earlier.request_hash == self.request_hash else None

    def require_fresh(self, history: History) -> None:
        if history.receipt(self.key_hash):
            raise refusals.KEY_REUSED()

    def ticket_holder(self, history: History, now: datetime) -> Holder | None:
        """Whom this create, join or request has made a holder, if it has been committed."""
        earlier = self.repeats(history)
        if earlier is None:
            self.require_fresh(history)
            return None
        require_known(history.match, earlier.holder)
        if now - earlier.at > TICKET_WINDOW:
            raise refusals.KEY_TOO_OLD()
        return earlier.holder


def digest(*parts: object) -> str:
    """Not keyed, since the signing keys rotate and these are stored."""
    return sha256(_canonical(parts).encode()).hexdigest()[:32]
