"""What a message turns out to be."""

from collections.abc import Sequence
from enum import IntEnum
from re import Match as Found
from typing import NamedTuple

from chalicelib.chat.parse.commands import SECRET
from chalicelib.chat.parse.marks import Mark
from chalicelib.matches.auth.ids import LENGTH
from chalicelib.matches.views.view import View
from chalicelib.sdk import Language, Phrase
from chalicelib.sdk.chat import Body, Command
from chalicelib.sdk.game import AnyGame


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
    """`None` for a command of every match."""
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
