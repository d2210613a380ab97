"""Something that a player may type or tap in a chat."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from re import Match as Found
from typing import Any, Generic, NamedTuple, TypeVar

from chalicelib.sdk.chat.screen import Button
from chalicelib.sdk.chat.typed import FIRM
from chalicelib.sdk.models import PlayerId
from chalicelib.sdk.phrases import Language, Phrase, polite
from chalicelib.sdk.typed_text import fold

Body = dict[str, object]
"""An action or a set of options, as it would be sent over REST."""

ANYTHING = ".+"

TableT = TypeVar("TableT", covariant=True)


@dataclass(frozen=True, kw_only=True)
class ChatView(Generic[TableT]):
    """What a spectator knows of a match, and how to speak to its chat."""

    language: Language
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


class Command(NamedTuple):
    # Its words
    verb: Phrase
    aliases: tuple[str, ...] = ()
    """Katakana and hiragana count as the same."""
    takes: str = ""
    """A pattern for what follows the verb."""
    endings: str = FIRM
    """What else may follow the verb alone."""
    sentence: str = ""
    """How a button says it in Japanese, with the verb last. People may then type it in that order too."""

    # What it does
    read: Callable[[Any, Found[str]], Body | list[Body]] | None = None
    """Makes the action from what `takes` found, or refuses."""
    adds_to: str | None = None
    """The option whose list the action extends, where over REST it would replace it."""

    # In a group, where most messages are not for the bot
    meant: Callable[[Any, Found[str], PlayerId | None], bool] = lambda view, found, sender: not view.over
    """Whether these words could apply now. If not, they are talk."""
    due: Callable[[ChatView[Any], PlayerId], bool] | None = None
    """Whether the match is waiting for this from that player, whose near miss is then answered."""
    private: bool = False
    """Its answer, even a refusal, may tell a secret, so it is never judged before the group."""
    if_overheard: Phrase | None = None
    """Added when its words are refused, and the group has read them all the same."""

    # In the help
    does: Phrase = Phrase("", "")
    example: Phrase = Phrase("", "")
    helps: Callable[[ChatView[Any]], bool] = lambda view: False
    """Whether it is worth listing now."""

    @property
    def sample(self) -> Phrase:
        return Phrase(*(f"{verb} {example}".strip() for verb, example in zip(self.verb, self.example, strict=True)))


def bare(action: str) -> Callable[[ChatView[Any], Found[str]], Body]:
    """Reads a command that is only its verb."""
    return lambda view, found: {"type": action}


def in_lobby(view: ChatView[Any]) -> bool:
    return view.in_lobby


def in_play(view: ChatView[Any]) -> bool:
    return view.in_play
