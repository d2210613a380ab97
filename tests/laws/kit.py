"""What the laws need to be told about a game. The rest they derive from its types."""

import os
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

import pytest

from chalicelib.wiring import GAMES

SCALE = int(os.environ.get("LAWS_SCALE", "1"))
"""Multiplies the random play, the fuzz and the soak."""


class Table(NamedTuple):
    game: str
    name: str

    @property
    def players(self):
        return kit(self.game).TABLES[self.name][0]

    @property
    def options(self):
        return kit(self.game).TABLES[self.name][1]

    def __str__(self):
        return f"{self.game}-{self.name}"


def kit(game):
    """tests/laws/games/<game>.py, which has:

    TABLES                       {name: (players, options)}: what to play, and to keep recordings of
    redeal(events, seat, rng)    deals again, in the stored events, all that the seat (or `None`) cannot know
    samples(view)                {field: values} for the fields of actions whose type does not list its values
    lots(view)                   (name, outcome, {outcome: weight}) for each draw of a deal, from an all-seeing view
    means(action, view)          optional: the listed form of an action that can be put in two ways
    PICKED                       optional: the events in which chance rightly picks a card by its hidden side
    """
    return import_module(f"tests.laws.games.{game}")


def tables(game):
    return [Table(game, name) for name in kit(game).TABLES]


# A game without its file fails a test that says so, rather than every import.
DESCRIBED = [game for game in GAMES if find_spec(f"tests.laws.games.{game}")]
TABLES = [table for game in DESCRIBED for table in tables(game)]
FIRST_TABLES = [tables(game)[0] for game in DESCRIBED]
FURTHER_EVENINGS = [(table, seed) for table in TABLES for seed in range(SCALE) if seed or table not in FIRST_TABLES]
"""`make test` plays each game's first table with seed 0."""

WITH_COMPUTERS = [table for table in FIRST_TABLES if GAMES[table.game].computer]

every_game = pytest.mark.parametrize("game", GAMES)
every_table = pytest.mark.parametrize("table", TABLES, ids=str)
one_table_of_each_game = pytest.mark.parametrize("table", FIRST_TABLES, ids=str)
one_table_with_computers = pytest.mark.parametrize("table", WITH_COMPUTERS, ids=str)
