"""What a message turns out to be."""

import re
from collections.abc import Sequence
from enum import IntEnum
from re import Match as Found
from typing import NamedTuple

from chalicelib.chat.parse.commands import SECRET
from chalicelib.matches.auth.ids import LENGTH
from chalicelib.matches.views.view import View
from chalicelib.sdk import Language, Phrase
from chalicelib.sdk.chat import Body, Command
from chalicelib.sdk.game import AnyGame

SHORT = 4
_MARKED = re.compile(r"(.+) #([0-9A-Z]{4}|[0-9A-Z]{12})-([0-9]{1,4})(?:-([0-9A-F]{6}))?")


class Mark(NamedTuple):
    """What a button adds to its command, to say which match and step it belongs to."""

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


class Opening(NamedTuple):
    """A game's name."""

    language: Language
    game: AnyGame
    options: Body
    is_solo: bool = False
    """Whether the match is to start at once, with computers."""


class Fit(IntEnum):
    """How surely the words are a command, the surest first."""

    CLEAR = 0
    VERB_LAST = 1
    RUN_TOGETHER = 2


class Reading(NamedTuple):
    game: str | None
    """The command's game, or `None` for a command of every match."""
    command: Command
    found: Found[str]
    fit: Fit


class ParsedCommand(NamedTuple):
    language: Language
    mark: Mark | None
    readings: Sequence[Reading]
    """The surest first. Games may share a verb, and which game is being played is not known yet."""
    was_heard: bool = False
    """Whether the bot itself put the message into this command."""

    @property
    def is_tap(self) -> bool:
        return self.mark is not None and not self.was_heard

    @property
    def names_match(self) -> str | None:
        """The whole id of a match, as it was typed or marked."""
        if self.mark and len(self.mark.match) == LENGTH:
            return self.mark.match
        return self.readings[0].found.groupdict().get("match")

    def is_a(self, *commands: Command) -> bool:
        return self.readings[0].command in commands

    def reading_in(self, game: str) -> Reading | None:
        return next((reading for reading in self.readings if reading.game in (None, game)), None)

    def is_stale_in(self, match: View) -> bool:
        """One secret button serves the whole match. The server judges a late claim, and any other is for its own step."""
        if self.mark is None:
            return False
        action = reading.command.action if (reading := self.reading_in(match.game)) else None
        same_step = self.mark.step == match.step or self.is_a(SECRET) or bool(action and action.outlasts_step)
        return not (match.match_id.startswith(self.mark.match) and same_step)


class NearMiss(NamedTuple):
    """A known verb, followed by something that does not fit it."""

    language: Language
    samples: Sequence[Phrase]
    commands: Sequence[tuple[str | None, Command]] = ()
    """Each with its game."""
