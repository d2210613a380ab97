"""The game kit: all that a game imports. docs/adding-a-game.md describes it."""

from chalicelib.sdk.actions import Action, Offer, Prompt, Talk
from chalicelib.sdk.computer import Analysis, Company, Computer, Sight
from chalicelib.sdk.events import Ending, Event, Outcome, Witness
from chalicelib.sdk.game import Context, Game, Hindsight, Memory, Paragraph, Seating, on_first_use
from chalicelib.sdk.models import Omitted, PlayerId, Shown, Stored
from chalicelib.sdk.options import Option, Options, TurnSeconds
from chalicelib.sdk.phrases import Language, Phrase, listed, polite
from chalicelib.sdk.refusals import Limit, Reason, Refusal
from chalicelib.sdk.typed_text import ShortText, fold, fold_word

__all__ = [
    "Action",
    "Analysis",
    "Company",
    "Computer",
    "Context",
    "Ending",
    "Event",
    "Game",
    "Hindsight",
    "Language",
    "Limit",
    "Memory",
    "Offer",
    "Omitted",
    "Option",
    "Options",
    "Outcome",
    "Paragraph",
    "Phrase",
    "PlayerId",
    "Prompt",
    "Reason",
    "Refusal",
    "Seating",
    "ShortText",
    "Shown",
    "Sight",
    "Stored",
    "Talk",
    "TurnSeconds",
    "Witness",
    "fold",
    "fold_word",
    "listed",
    "on_first_use",
    "polite",
]
