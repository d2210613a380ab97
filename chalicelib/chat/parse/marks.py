"""What a button adds to its command, to say which match and step it belongs to."""

import re
from typing import NamedTuple

from chalicelib.matches.views.view import View

SHORT = 4
_MARKED = re.compile(r"(.+) #([0-9A-Z]{4}|[0-9A-Z]{12})-([0-9]{1,4})(?:-([0-9A-F]{6}))?")


class Mark(NamedTuple):
    match: str
    """A group has one match, so there the start of its id is enough."""
    step: int
    user: str | None = None
    """The `tag` of the only person whose tap counts."""

    @classmethod
    def of(cls, match: View, *, whole: bool) -> "Mark":
        return cls(match.match_id if whole else match.match_id[:SHORT], match.step)

    def __str__(self) -> str:
        return f"#{self.match}-{self.step}" + (f"-{self.user}" if self.user else "")


def tag(user: str | None) -> str:
    return (user or "0" * 6)[:6].upper()


def split_mark(text: str) -> tuple[str, Mark | None]:
    marked = _MARKED.fullmatch(text)
    return (marked[1], Mark(marked[2], int(marked[3]), marked[4])) if marked else (text, None)
