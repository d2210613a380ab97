"""What a player may type or tap in a chat, and how a game words its own commands.

Only a webhook loads this, and it is no part of the public kit.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from re import Match as Found
from typing import Any, Generic, NamedTuple, TypeVar

from chalicelib.sdk.actions import Action
from chalicelib.sdk.chat.typed import FIRM
from chalicelib.sdk.models import PlayerId
from chalicelib.sdk.phrases import Phrase
from chalicelib.sdk.screens import Button, Entry, Part, Viewer
from chalicelib.sdk.typed_text import fold

TableT = TypeVar("TableT", covariant=True)

Body = dict[str, object]
"""An action or a set of options, as it would be sent over REST."""

ANYTHING = ".+"
COMPUTER_WAITS = Phrase("It is {who}'s turn. Tap Go to let it play.", "{who}の番です。「進めて」を押すと先へ進みます。")


@dataclass(frozen=True, kw_only=True)
class ChatView(Viewer[TableT | None], Generic[TableT]):
    """What a spectator knows of a match, and how to speak to its chat. The table is `None` until the deal."""

    computers: Collection[PlayerId]
    host: PlayerId
    requests: Mapping[str, str]
    """The name on each open seat request."""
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

    def sends(self, command: "Command", *arguments: object) -> Entry:
        """What a tile or a button of a chat carries. It sends the command's sentence if the arguments fill that,
        unless a space in them could make its first word read as a command."""
        fills = command.sentence and command.sentence.count("{}") == len(arguments)
        if fills and self.language == "ja" and not any(" " in fold(str(part)) for part in arguments):
            return {"sends": f"{command.sentence.format(*arguments)} {self.mark}"}
        return {"sends": " ".join([self.read(command.verb), *filter(None, map(str, arguments)), self.mark])}

    def button(self, command: "Command", *arguments: object, label: str = "", primary: bool = False) -> Button:
        label = label or " ".join([self.read(command.verb).capitalize(), *map(str, arguments)])
        return Button(label, self.sends(command, *arguments), primary)

    def how_to_type(self, command: "Command") -> str:
        return self.prefix + self.read(command.sample)


class Cues(NamedTuple):
    """Patterns for a whole message that stands for a command without its verb."""

    when: Callable[[Any, PlayerId | None], bool]
    """Says whether that sender is listened to."""
    plain: str = "(?!)"
    """A message that matches this is carried out."""
    probable: str = "(?!)"
    """A message that matches this gets a question first."""
    has_arguments: bool = False
    """Whether the message, or its group `argument`, is what would follow the verb."""


class Command(NamedTuple):
    # Its words
    verb: Phrase
    aliases: tuple[str, ...] = ()
    """Other words for the command. Katakana and hiragana count as the same."""
    takes: str = ""
    """A pattern for what follows the verb."""
    endings: str = FIRM
    """A pattern for what else may follow the verb alone."""
    sentence: str = ""
    """How a button says it in Japanese, with the verb last. People may then type it in that order too."""
    cues: Cues | None = None
    """What a tile or a button of the screen says needs none: it is heard in any game."""

    # What it does
    action: type[Action] | None = None
    """The game's action that it stands for. A screen's tiles and buttons for that action send this command."""
    read: Callable[[Any, Found[str]], Body | list[Body]] | None = None
    """Makes the action from the view and what `takes` found, or refuses."""
    write: Callable[[Any, Entry], Sequence[object]] = lambda view, entry: ()
    """Gives the arguments from which `read` would make this entry of `legal_actions`."""
    choices: Callable[[Any], Part] | None = None
    """Draws a prompt as buttons, since a chat has no forms. Without it, the player types the rest of the command."""
    adds_to: str | None = None
    """The option whose list the action extends, where over REST it would replace it."""

    # In a group, where most messages are not for the bot
    meant: Callable[[Any, Found[str], PlayerId | None], bool] = lambda view, found, sender: not view.over
    """Says whether these words could apply now. If not, they are talk."""
    due: Callable[[Any, PlayerId], bool] | None = None
    """Says whether the match is waiting for this from that player, whose near miss is then answered."""
    private: bool = False
    """Whether its answer, even a refusal, may tell a secret. Such a command is never judged before the group."""
    if_overheard: Phrase | None = None
    """This is added when its words are refused, and the group has read them all the same."""

    # In the help
    does: Phrase = Phrase("", "")
    example: Phrase = Phrase("", "")
    helps: Callable[[Any], bool] = lambda view: False
    """Says whether it is worth listing now."""

    @property
    def sample(self) -> Phrase:
        return Phrase(*(f"{verb} {example}".strip() for verb, example in zip(self.verb, self.example, strict=True)))

    @property
    def verbs(self) -> tuple[str, ...]:
        """The spelling of a verb in る does not show how it takes ます, so both ways count: 降ります, 切ります."""
        words = (*self.verb, *self.aliases)
        return (*words, *(word[:-1] + polite for word in words if word.endswith("る") for polite in ("ます", "ります")))

    @property
    def action_type(self) -> str | None:
        return self.action.model_fields["type"].default if self.action else None

    def arguments(self, view: ChatView[Any], found: Found[str]) -> Sequence[object]:
        """Gives what was typed as a button would put it, or refuses it."""
        body = self.read(view, found) if self.action and self.read else None
        return self.write(view, body) if isinstance(body, dict) else [found[0]]


class Variant(NamedTuple):
    """A word that may follow the game's name when a lobby is opened."""

    word: Phrase
    option: str
    value: str | bool
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Script:
    """A game's own words in a chat. A game that has none gets a command for each of its actions."""

    commands: Sequence[Command]
    aliases: tuple[str, ...] = ()
    """What opens the game, beside its id and title."""
    variants: Sequence[Variant] = ()
    lobby: Callable[[Any], Iterable[Part]] | None = None
    """Draws the choice of seats, in place of a button for each."""
    turns: Callable[[Any], int] | None = None
    """Counts the table's turns, where a turn lasts for several steps."""
    brief: tuple[str, ...] | None = None
    """The events that are told in a line, without a new board. By default, they are all that leave the step."""
    computers_for_one: int = 0
    """How many join somebody who plays alone. By default, as few as a start needs."""
    computer_waits: Phrase = COMPUTER_WAITS
    """This takes the place of the screen's call while no person is awaited."""


def bare(action: str) -> Callable[[Any, Found[str]], Body]:
    """Reads a command that is only its verb."""
    return lambda view, found: {"type": action}


def in_lobby(view: ChatView[Any]) -> bool:
    return view.in_lobby


def in_play(view: ChatView[Any]) -> bool:
    return view.in_play
