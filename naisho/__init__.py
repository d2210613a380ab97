"""The public game kit, which docs/adding-a-game.md describes. Every Chalice app owns the name `chalicelib`, so a game's
own package imports the kit under this one."""

from chalicelib.sdk.actions import Action, Offer, Talk
from chalicelib.sdk.computer import Company, Computer, Sight
from chalicelib.sdk.events import Ending, Event, Outcome, Witness
from chalicelib.sdk.game import Briefing, Context, Game, Highlight, Hindsight, Memory, Paragraph
from chalicelib.sdk.models import PlayerId, Shown, Stored
from chalicelib.sdk.options import Option, Options, TurnSeconds
from chalicelib.sdk.phrases import Language, Phrase
from chalicelib.sdk.refusals import Reason, Refusal
from chalicelib.sdk.screens import Button, Buttons, Grid, Part, Row, Screen, Text, Tile, Tone, Viewer
from chalicelib.sdk.typed_text import ShortText, fold_word

__all__ = [
    "Action",
    "Briefing",
    "Button",
    "Buttons",
    "Company",
    "Computer",
    "Context",
    "Ending",
    "Event",
    "Game",
    "Grid",
    "Highlight",
    "Hindsight",
    "Language",
    "Memory",
    "Offer",
    "Option",
    "Options",
    "Outcome",
    "Paragraph",
    "Part",
    "Phrase",
    "PlayerId",
    "Reason",
    "Refusal",
    "Row",
    "Screen",
    "ShortText",
    "Shown",
    "Sight",
    "Stored",
    "Talk",
    "Text",
    "Tile",
    "Tone",
    "TurnSeconds",
    "Viewer",
    "Witness",
    "fold_word",
]
