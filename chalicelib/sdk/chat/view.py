"""A match as its chat sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from chalicelib.sdk.chat.screen import Button
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import PlayerId
from chalicelib.sdk.phrases import Language, Phrase, polite
from chalicelib.sdk.typed_text import fold

if TYPE_CHECKING:
    from chalicelib.sdk.chat.command import Command

TableT = TypeVar("TableT")


@dataclass(frozen=True, kw_only=True)
class ChatView(Generic[TableT]):
    """What a spectator knows of a match, and how to speak to its chat."""

    language: Language
    game: AnyGame
    games: Iterable[AnyGame]
    """All that the server has."""
    names: Mapping[PlayerId, str]
    computers: Collection[PlayerId]
    host: PlayerId
    seats: Mapping[PlayerId, Any]
    requests: Mapping[str, str]
    """The name on each open seat request."""
    waiting_for: Sequence[PlayerId]
    options: Any
    table: TableT | None
    """`None` until the deal."""
    over: bool
    timed: bool
    prefix: str
    """What a typed command must begin with."""
    mark: str
    """What a button adds to its command, to say which match and step it belongs to."""

    @property
    def in_lobby(self) -> bool:
        return self.table is None and not self.over

    @property
    def in_play(self) -> bool:
        return self.table is not None and not self.over

    @property
    def awaited_people(self) -> list[PlayerId]:
        return [player for player in self.waiting_for if player not in self.computers]

    def say(self, en: str, ja: str) -> str:
        return Phrase(en, ja).say(self.language)

    def polite(self, name: str) -> str:
        return polite(name).say(self.language)

    def who(self, *players: PlayerId) -> str:
        return self.listed(self.polite(self.names[player]) for player in players)

    def listed(self, entries: Iterable[str]) -> str:
        return self.say(", ", "、").join(entries)

    def sends(self, command: "Command", *arguments: object) -> str:
        """A sentence where the command has one, unless a space in it could make its first word read as a command."""
        if command.sentence and self.language == "ja" and not any(" " in fold(str(part)) for part in arguments):
            return f"{command.sentence.format(*arguments)} {self.mark}"
        return " ".join([command.verb.say(self.language), *filter(None, map(str, arguments)), self.mark])

    def button(self, command: "Command", *arguments: object, label: str = "", primary: bool = False) -> Button:
        label = label or " ".join([command.verb.say(self.language).capitalize(), *map(str, arguments)])
        return Button(label, self.sends(command, *arguments), primary)

    def how_to_type(self, command: "Command") -> str:
        return self.prefix + command.sample.say(self.language)
