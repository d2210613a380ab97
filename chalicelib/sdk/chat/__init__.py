"""The part of the game kit for playing in a chat. Only a webhook loads it."""

from chalicelib.sdk.chat.command import ANYTHING, Body, ChatView, Command, bare, in_lobby, in_play
from chalicelib.sdk.chat.screen import Button, Choices, Grid, Part, Prompt, Row, Text, Tile, Tone
from chalicelib.sdk.chat.script import Heading, Script, Variant
from chalicelib.sdk.chat.typed import called, forms, is_chatter, named

__all__ = [
    "ANYTHING",
    "Body",
    "Button",
    "ChatView",
    "Choices",
    "Command",
    "Grid",
    "Heading",
    "Part",
    "Prompt",
    "Row",
    "Script",
    "Text",
    "Tile",
    "Tone",
    "Variant",
    "bare",
    "called",
    "forms",
    "in_lobby",
    "in_play",
    "is_chatter",
    "named",
]
