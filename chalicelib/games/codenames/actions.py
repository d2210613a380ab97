"""What a Codenames player may ask for."""

from typing import Literal

from chalicelib.games.codenames.events import Mode, Role, Team
from chalicelib.sdk.models import Action, Move, OptionsInput
from chalicelib.wordgames.actions import Card, Clue, Guess, Pass, Suggest
from chalicelib.wordgames.options import WordOptionsInput


class _ModeFirst(OptionsInput):
    mode: Mode | Literal["auto"] = "auto"
    """`auto` is `coop` below four players, else `teams`."""


class CodenamesOptionsInput(WordOptionsInput, _ModeFirst):
    pass


class Sit(Action):
    """Chooses a seat in the lobby. `null` means any."""

    type: Literal["sit"] = "sit"
    team: Team | None = None
    role: Role | None = None


class Challenge(Move):
    """The opposing spymaster objects to a clue, before its first guess."""

    type: Literal["challenge"] = "challenge"


class Concede(Move):
    """The clue's giver accepts the challenge, and the penalty."""

    type: Literal["concede"] = "concede"


class Stand(Move):
    """The clue's giver rejects the challenge, and play goes on."""

    type: Literal["stand"] = "stand"


class Cover(Move):
    """A spymaster covers an agent: their own after a penalty (`null` declines), the enemy's in `coop`."""

    type: Literal["cover"] = "cover"
    card: Card | None


CodenamesAction = Sit | Clue | Guess | Pass | Suggest | Challenge | Concede | Stand | Cover
