"""The game kit: all that a game imports. docs/adding-a-game.md describes it."""

from chalicelib.sdk.actions import Action, Offer, Prompt, Talk
from chalicelib.sdk.computer import Analysis, Company, Computer, Sight
from chalicelib.sdk.events import Ending, Event, Outcome, Witness
from chalicelib.sdk.game import Briefing, Context, Game, Highlight, Hindsight, Memory, Paragraph, Seating, on_first_use
from chalicelib.sdk.models import Omitted, PlayerId, Shown, Stored
from chalicelib.sdk.options import Option, Options, TurnSeconds
from chalicelib.sdk.phrases import Language, Phrase, listed, polite
from chalicelib.sdk.refusals import Limit, Reason, Refusal
from chalicelib.sdk.screens import Button, Buttons, Grid, Part, Row, Screen, Text, Tile, Tone, Viewer
from chalicelib.sdk.typed_text import ShortText, fold, fold_word
