"""Idempotency: recognising a command that has been committed before."""

from datetime import datetime, timedelta
from typing import NamedTuple

from chalicelib.matches.auth.caller import Caller, digest
from chalicelib.matches.log.history import History, Receipt
from chalicelib.matches.refusals import require_known
from chalicelib.matches.state import Holder
from chalicelib.sdk import Reason

TICKET_WINDOW = timedelta(hours=1)
"""How long a key that was sent without a token can stand in for one."""

KEY_REUSED = Reason(
    "idempotency_key_reused",
    "This Idempotency-Key was used for another request. Use a fresh one for each command.",
    "このIdempotency-Keyは別のリクエストで使用済みです。コマンドごとに新しいものを使ってください。",
)
KEY_TOO_OLD = Reason(
    "idempotency_key_reused",
    "This Idempotency-Key was first used over an hour ago, and no longer gives a ticket. Ask for your seat instead.",
    "このIdempotency-Keyは最初の使用から1時間を過ぎたため、もう使えません。席をリクエストしてください。",
)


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
        """The receipt of the commit that this very request made before."""
        earlier = history.receipt(self.key_hash)
        return earlier if earlier and earlier.request_hash == self.request_hash else None

    def require_fresh(self, history: History) -> None:
        if history.receipt(self.key_hash):
            raise KEY_REUSED()

    def ticket_holder(self, history: History, now: datetime) -> Holder | None:
        """Whom this create, join or request has made a holder, if it has been committed."""
        earlier = self.repeats(history)
        if earlier is None:
            self.require_fresh(history)
            return None
        require_known(history.match, earlier.holder)
        if now - earlier.at > TICKET_WINDOW:
            raise KEY_TOO_OLD()
        return earlier.holder
