"""The chat commands of a game that words its own. Only a webhook loads this, and it is no part of the public kit."""

from chalicelib.sdk.chat.command import (
    ANYTHING,
    Body,
    ChatView,
    Command,
    Cues,
    Script,
    Variant,
    bare,
    in_lobby,
    in_play,
)
from chalicelib.sdk.chat.typed import called, forms, is_chatter, named

__all__ = [
    "ANYTHING",
    "Body",
    "ChatView",
    "Command",
    "Cues",
    "Script",
    "Variant",
    "bare",
    "called",
    "forms",
    "in_lobby",
    "in_play",
    "is_chatter",
    "named",
]
