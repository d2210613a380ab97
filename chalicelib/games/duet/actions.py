"""What a Duet player may ask for, beside the moves of every word game."""

from typing import Annotated, Literal

from pydantic import Field

from chalicelib.games.duet.events import Side
from chalicelib.sdk.models import Action
from chalicelib.wordgames.actions import Clue, Guess, Pass, Suggest
from chalicelib.wordgames.options import WordOptionsInput


class DuetOptionsInput(WordOptionsInput):
    turns: Annotated[int, Field(ge=6, le=11)] = 9
    """How many there are before sudden death."""


class Sit(Action):
    """Chooses a side in the lobby. `null` means either."""

    type: Literal["sit"] = "sit"
    side: Side | None = None


DuetAction = Sit | Clue | Guess | Pass | Suggest
