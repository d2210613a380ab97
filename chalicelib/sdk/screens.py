"""A board that belongs to no front end. The chats, the web app and any other client draw it in their own way.

Every string in it is plain text, already in its reader's language.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from chalicelib.sdk.actions import Action
from chalicelib.sdk.models import Flag, Omitted, PlayerId
from chalicelib.sdk.phrases import Language, Phrase, polite

TableT = TypeVar("TableT", covariant=True)

Tone = Literal["plain", "red", "blue", "green", "sand", "black"]
"""A colour. It is never the only sign: the words must say the same."""
Entry = Mapping[str, Any]
"""An entry of `legal_actions`."""


@dataclass(frozen=True)
class Text:
    text: str
    style: Literal["lead", "plain", "note"] = "plain"
    private: Flag = False
    """Only this reader may see it. Keep it covered until they ask."""
    type: Literal["text"] = "text"


@dataclass(frozen=True)
class Tile:
    """A card on the table."""

    label: str
    tone: Tone = "plain"
    caption: str = ""
    faded: bool = False
    action: Annotated[Entry | None, Omitted] = None
    """An entry of `legal_actions`, if the tile can be tapped."""


@dataclass(frozen=True)
class Row:
    tiles: Sequence[Tile]
    label: str = ""


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Row]
    private: Flag = False
    """Only this reader may see it. Keep it covered until they ask."""
    type: Literal["grid"] = "grid"


@dataclass(frozen=True)
class Button:
    label: str
    action: Entry | None
    """An entry of `legal_actions`. One with `needs` is drawn as a form, from its `fields`."""
    primary: bool = False
    labels: Mapping[str, str] = field(default_factory=dict)
    """The label of each field of the form."""


@dataclass(frozen=True)
class Buttons:
    buttons: Sequence[Button]
    private: Flag = False
    """Only this reader may see it. Keep it covered until they ask."""
    type: Literal["buttons"] = "buttons"


Part = Text | Grid | Buttons


class Screen(NamedTuple):
    title: str
    parts: Iterable[Part]
    call: str = ""
    """Says who is next, and what they are to do. Left empty, it names those who are awaited."""
    tone: Tone = "plain"


@dataclass(frozen=True, kw_only=True)
class Viewer(Generic[TableT]):
    """All that a screen is drawn from: one reader's view, and their language."""

    language: Language
    names: Mapping[PlayerId, str]
    seats: Mapping[PlayerId, Any]
    waiting_for: Sequence[PlayerId]
    options: Any
    table: TableT
    outcome: Any
    """It is `None` unless the match has been played out."""
    reveal: Any
    """It is `None` until the match is over, except in a replay that sees everything."""
    you: PlayerId | None
    secret: Any
    """It is `None` for a spectator, and for a chat's group."""
    offers: Sequence[Entry]

    def offer(self, action: Action | type[Action]) -> Entry | None:
        """What a tile or a button carries for this action, or for the prompt of this class. It is `None` unless the
        reader may send that now: such a tile cannot be tapped, and such a button is left out."""
        wanted = action.listed if isinstance(action, Action) else {"type": action.model_fields["type"].default}
        return next((entry for entry in self.offers if wanted.items() <= entry.items()), None)

    def say(self, en: str, ja: str) -> str:
        return ja if self.language == "ja" else en

    def read(self, phrase: Phrase) -> str:
        return phrase.say(self.language)

    def polite(self, name: str) -> str:
        return self.read(polite(name))

    def who(self, *players: PlayerId) -> str:
        return self.listed(self.polite(self.names[player]) for player in players)

    def listed(self, entries: Iterable[str]) -> str:
        return self.say(", ", "、").join(entries)
