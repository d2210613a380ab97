"""Clients that retry by key, and the audit of what they were told against what the log holds."""

from collections import Counter
from http.client import HTTPException

import jwt

from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.log.idempotency import IdempotencyKey
from chalicelib.matches.log.journal import STREAM_PREFIX
from naisho.testing import logs
from naisho.testing.client import Api
from tests.support.client import fresh_key
from tests.support.processes import wait_for


def holder_of(token):
    return token and jwt.decode(token, options={"verify_signature": False})["sub"]


def key_hash(headers):
    """What the commit of a request with these headers records of its key."""
    holder = holder_of(headers.get("Authorization", "").removeprefix("Bearer ") or None)
    return IdempotencyKey.of(Caller(key=headers["Idempotency-Key"]), holder, "", None).key_hash


class Ledger(Api):
    """Sends each request until it gets an answer that is not a 503, each time to the instance that `pick` gives."""

    def __init__(self, pick):
        self._pick = pick
        self.acknowledged, self.views, self.failures = [], [], []

    def _send(self, method, path, body, headers):
        headers = fresh_key() | headers

        def attempt():
            try:
                answer = self._pick().call(method, path, body, headers=headers)
            except (OSError, HTTPException) as error:
                return self.failures.append(type(error).__name__)
            return self.failures.append("503") if answer.status == 503 else answer

        answer = wait_for(attempt, f"an answer to {method} {path}", seconds=120)
        assert answer.status < 500, answer.body
        if answer.status < 300 and "match_id" in (said := answer.json) and "frames" not in said:
            token = said.get("token") or headers.get("Authorization", "").removeprefix("Bearer ") or None
            asked_of = said["match_id"] if "token" in said else path.split("/")[3]
            self.views.append((asked_of, holder_of(token), said.get("view", said)))
            if method == "POST":
                self.acknowledged.append((path, said["match_id"], key_hash(headers)))
        return answer

    def audit(self, log):
        """Every acknowledged command is in the log exactly once, and nothing else is. Returns the logs by match."""
        stored = {match: log.read(STREAM_PREFIX + match) for _, match, _ in self.acknowledged}
        logged = Counter(commit["key_hash"] for items in stored.values() for commit in logs.commits(items))
        due = Counter(key for path, _, key in self.acknowledged if not path.endswith("/rematch"))
        # Of the calls for one rematch the first is recorded in the old log, and the follow-up opens without a key.
        rematches = {
            (path, match): key for path, match, key in reversed(self.acknowledged) if path.endswith("/rematch")
        }
        due.update([*rematches.values(), *[None] * len(rematches)])
        assert not due - logged, "acknowledged, and lost"
        assert not logged - due, "in the log twice, or never acknowledged"
        return stored
