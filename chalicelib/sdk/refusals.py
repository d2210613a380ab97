"""Saying no. A refused command changes nothing, and its refusal knows no more than its reader."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from chalicelib.sdk.phrases import Phrase

Code = Literal[
    "malformed_json",
    "malformed_request",
    "token_missing",
    "token_invalid",
    "token_revoked",
    "signature_invalid",
    "host_only",
    "match_not_over",
    "not_seated",
    "passphrase_required",
    "match_not_found",
    "room_not_found",
    "not_found",
    "method_not_allowed",
    "stale_step",
    "wrong_phase",
    "not_your_turn",
    "illegal_move",
    "too_soon",
    "match_full",
    "name_taken",
    "not_enough_players",
    "limit_reached",
    "body_too_large",
    "invalid_request",
    "invalid_clue",
    "idempotency_key_reused",
    "rate_limited",
    "internal_error",
    "unavailable",
]


class Fault(NamedTuple):
    """What is wrong with one field of a request."""

    field: str
    message: Phrase


class Refusal(Exception):
    def __init__(self, code: Code, detail: Phrase, *, faults: Sequence[Fault] = (), rule: str | None = None) -> None:
        # Only the code goes into the exception's text: the detail may quote what a player typed.
        super().__init__(code)
        self.code: Code = code
        self.detail = detail
        self.faults = faults
        self.rule = rule
        self.retry_after: int | None = None
        """In seconds, where the wait is known."""


class Reason(NamedTuple):
    """One ground for refusing. Calling it makes the refusal: `raise NAME_TAKEN(name=name)`."""

    code: Code
    en: str
    ja: str

    def __call__(self, **facts: object) -> Refusal:
        return Refusal(self.code, Phrase(self.en, self.ja).fill(**facts))


class Limit(NamedTuple):
    """How often something may happen in one match."""

    most: int
    en: str
    ja: str

    def allows(self, used: int) -> bool:
        return used < self.most

    def check(self, used: int) -> None:
        if not self.allows(used):
            raise Refusal("limit_reached", Phrase(self.en, self.ja).fill(most=self.most))


class Unacceptable(ValueError):
    """Raised while a field is read; the reader adds the field's name. A list may have a message for each bad row."""

    def __init__(self, message: Phrase, *more: Phrase) -> None:
        super().__init__(message.en)
        self.message = message
        self.messages = (message, *more)


def invalid(*faults: Fault) -> Refusal:
    field, message = faults[0]
    detail = Phrase("{field}: {message}", "{field}: {message}").fill(field=field, message=message)
    return Refusal("invalid_request", detail if field else message, faults=faults)
