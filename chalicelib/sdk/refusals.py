"""Saying no. A refused command changes nothing, and its refusal knows no more than its reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chalicelib.sdk.phrases import Phrase

Code = str
"""The `code` of a problem. A game refuses with `wrong_phase`, `not_your_turn`, `illegal_move` or `not_enough_players`."""


class Fault(NamedTuple):
    """What is wrong with one field of a request."""

    field: str
    message: Phrase


class Refusal(Exception):
    def __init__(self, code: Code, detail: Phrase, *, faults: Sequence[Fault] = (), **members: str) -> None:
        # Only the code goes into the exception's text: the detail may quote what a player typed.
        super().__init__(code)
        self.code = code
        self.detail = detail
        self.faults = faults
        self.members = members
        """Further members of the problem, such as the rule that a clue breaks."""
        self.retry_after: int | None = None
        """How many seconds to wait, where that is known."""


class Reason(NamedTuple):
    """One ground for refusing. Calling it makes the refusal: `raise NAME_TAKEN(name=name)`."""

    code: Code
    en: str
    ja: str

    def __call__(self, **facts: object) -> Refusal:
        return Refusal(self.code, Phrase(self.en, self.ja).fill(**facts))


@dataclass(eq=False)
class Limit:
    """How often something may happen in one match. Its sentences may name `{most}`."""

    most: int
    en: str
    ja: str

    def check(self, used: int) -> None:
        if used >= self.most:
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
