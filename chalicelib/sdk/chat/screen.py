"""A chat message that belongs to no platform. Every string in it is plain text, already in its reader's language."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Tone = Literal["plain", "red", "blue", "green", "sand", "black"]
"""A colour. It is never the only sign: the words must say the same."""


class Text(NamedTuple):
    text: str
    style: Literal["lead", "plain", "note"] = "plain"


class Tile(NamedTuple):
    """A card on the table."""

    text: str
    tone: Tone = "plain"
    caption: str = ""
    faded: bool = False
    sends: str | None = None
    """The command that a tap sends, if it can be tapped."""


class Row(NamedTuple):
    tiles: Sequence[Tile]
    label: str = ""


class Grid(NamedTuple):
    rows: Sequence[Row]


class Button(NamedTuple):
    label: str
    sends: str
    primary: bool = False


class Prompt(NamedTuple):
    """A button that begins a command, for the player to finish."""

    label: str
    begins: str


class Link(NamedTuple):
    label: str
    url: str
    primary: bool = False


class Choices(NamedTuple):
    buttons: Sequence[Button | Prompt | Link]


Part = Text | Grid | Choices


class Screen(NamedTuple):
    title: str
    parts: Sequence[Part]
    tone: Tone = "plain"
