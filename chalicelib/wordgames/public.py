"""The public events that all word games have in the same shape."""

from typing import Literal

from chalicelib.sdk.models import PlayerId, PublicEvent


class BoardDealt(PublicEvent):
    """The words were laid out, row by row."""

    type: Literal["board_dealt"] = "board_dealt"
    words: list[str]


class CardSuggested(PublicEvent):
    """A guesser pointed at a card, or with `null` stopped pointing."""

    type: Literal["card_suggested"] = "card_suggested"
    player: PlayerId
    card: int | None


class GuessingStopped(PublicEvent):
    """A guesser passed."""

    type: Literal["guessing_stopped"] = "guessing_stopped"
    by: PlayerId
