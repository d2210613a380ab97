"""How a game is played in a chat: its commands, and its screens. Neither ever sees the game's state."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from chalicelib.sdk.chat.command import ChatView, Command
from chalicelib.sdk.chat.screen import Part, Tone
from chalicelib.sdk.models import PlayerId
from chalicelib.sdk.phrases import Phrase

TableT = TypeVar("TableT")

COMPUTER_WAITS = Phrase("It is {who}'s turn. Tap Go to let it play.", "{who}の番です。「進めて」を押すと先へ進みます。")


class Variant(NamedTuple):
    """A word that may follow the game's name when a lobby is opened."""

    word: Phrase
    option: str
    value: str | bool
    aliases: tuple[str, ...] = ()


class Heading(NamedTuple):
    title: str
    tone: Tone
    call: str
    """Who is next, and what they are to do."""


@dataclass(frozen=True, kw_only=True)
class Script(Generic[TableT]):
    aliases: tuple[str, ...] = ()
    """What opens the game, beside its id and title."""
    variants: Sequence[Variant] = ()
    commands: Sequence[Command]

    # For the group
    lobby: Callable[[ChatView[TableT]], Iterable[Part]] = lambda view: ()
    seat: Callable[[Any], Phrase] = lambda seat: Phrase("", "")
    heading: Callable[[ChatView[TableT], TableT], Heading]
    board: Callable[[ChatView[TableT], TableT], Iterable[Part]]
    turns: Callable[[TableT], int]
    """A count that changes with each turn, since a turn may come back to the same player."""
    brief: tuple[str, ...] = ()
    """The events that are told in a line, without a new board."""
    computer_waits: Phrase = COMPUTER_WAITS
    """In place of the heading's call, while no person is awaited."""
    tone: Callable[[Any], Tone]
    """Of the outcome."""
    reveal: Callable[[ChatView[TableT], TableT, Any], Iterable[Part]]

    # For one player, with their secret
    secret: Callable[[ChatView[TableT], TableT, PlayerId, Any], Iterable[Part]]
