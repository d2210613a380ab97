"""What the laws need to be told about a game. The rest they derive from its types."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple, Self

from chalicelib.sdk import PlayerId
from chalicelib.sdk.game import AnyGame, Games

Json = dict[str, Any]
Redeal = Callable[[list[Json], PlayerId | None, Random], None]
Samples = Callable[[Json], Mapping[str, Iterable[object]]]

SCALE = int(os.environ.get("LAWS_SCALE", "1"))
"""Multiplies the random play, the fuzz and the soak."""


@dataclass(frozen=True, eq=False)
class Subject:
    game: AnyGame
    redeal: Redeal
    """Deals again, in the stored events, all that a seat cannot know. The seat `None` is a spectator."""
    samples: Samples = lambda view: {}
    """Gives the values to try in those fields of actions whose types do not list them."""
    picked: Collection[str] = ()
    """The stored events in which chance rightly picks a card by its hidden side."""
    means: Callable[[Json, Json], Json] = lambda action, view: action
    """Gives the listed form of an action that can be put in two ways."""

    @property
    def games(self) -> Games:
        return {self.game.id: self.game}

    def planted(self, **parts: Any) -> Self:
        """Gives the same subject with some parts of its game replaced, to show that a law can fail."""
        return replace(self, game=replace(self.game, **parts))


class Table(NamedTuple):
    """A number of players and a choice of options to play with."""

    subject: Subject
    name: str
    players: int
    options: Mapping[str, object]

    @property
    def game(self) -> str:
        return self.subject.game.id

    def __hash__(self) -> int:
        return hash((self.subject, self.name))

    def __str__(self) -> str:
        return f"{self.game}-{self.name}"
