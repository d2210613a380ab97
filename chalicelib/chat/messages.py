"""What passes between a platform's adapter and the conversation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from chalicelib.sdk import Button, Screen


def link(label: str, url: str, *, primary: bool = False) -> Button:
    return Button(label, {"url": url}, primary)


def starter(label: str, begins: str) -> Button:
    """A button that begins a command, for the player to finish. Every other button of a chat `sends` a whole one."""
    return Button(label, {"begins": begins}, primary=True)


class Platform(NamedTuple):
    name: str
    prefix: str = ""
    """What a typed command begins with."""
    private_chat: Callable[[str], str] | None = None
    """Where the bot cannot whisper: the address of its 1:1 chat, with this text filled in."""
    befriend: str | None = None
    link_query: str = ""
    """What links to the web app need on this platform."""


class Incoming(NamedTuple):
    """Something that a person typed or tapped."""

    platform: Platform
    place: Literal["group", "command", "direct"]
    """In a `group` everybody reads the message and its answer, and most messages are not for the bot. A `command` is
    seen by the bot alone, which may answer its sender or their whole chat. A `direct` chat has nobody else in it."""
    chat: str
    user: str | None
    """A `digest`, like `chat`."""
    text: str
    display_name: Callable[[], str | None]
    event_id: str | None
    sent: datetime
    redelivered: bool = False
    own_chat: str | None = None
    """The sender's `direct` chat, where the platform has one."""
    mention_id: str | None = None
    """The platform's own id of the sender. It is kept only to mention them in this chat."""
    mentions_bot: bool = False
    on_board: bool = False
    """It is a tap on a public message that the platform can change."""

    @property
    def is_for_the_bot(self) -> bool:
        """Whether the message is addressed to the bot, which then always answers."""
        return self.place != "group" or self.mentions_bot


class Mention(NamedTuple):
    ids: Sequence[str]
    text: str
    """Ours alone, with no name or clue in it, since it goes where the platform reads markup."""


@dataclass(frozen=True)
class Public:
    """An answer for the whole chat."""

    content: str | Screen
    summary: str
    """What a notification shows."""
    mention: Mention | None = None
    in_place: bool = False
    """It replaces the board that was tapped."""


@dataclass(frozen=True)
class Aside:
    """An answer that is of use to the sender alone, but is no secret. The group reads it where the bot cannot
    whisper."""

    content: str | Screen
    begins: str | None = None
    """The verb of a command that the sender has yet to finish."""


@dataclass(frozen=True)
class Private:
    """A player's secret. Only the screen's title may show in a notification."""

    content: Screen


Answer = Public | Aside | Private
