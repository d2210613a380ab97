"""Something that a player may type or tap in a chat."""

from collections.abc import Callable
from re import Match as Found
from typing import Any, NamedTuple

from chalicelib.sdk.chat.talk import FIRM
from chalicelib.sdk.chat.view import ChatView
from chalicelib.sdk.models import PlayerId
from chalicelib.sdk.phrases import Phrase

Body = dict[str, object]
"""An action or a set of options, as it would be sent over REST."""

ANYTHING = ".+"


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
    read: Callable[[ChatView[Any], Found[str]], Body | list[Body]] | None = None
    """Makes the action from what `takes` found, or refuses."""
    adds_to: str | None = None
    """The option whose list the action extends, where over REST it would replace it."""

    # In a group, where most messages are not for the bot
    meant: Callable[[ChatView[Any], Found[str], PlayerId | None], bool] = lambda view, found, sender: not view.over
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
