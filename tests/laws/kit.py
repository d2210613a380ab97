"""naisho's own games as subjects of the laws. Each has a file in `games/`, with the parts of a `Subject` and:

TABLES       {name: (players, options)}: what to play, and to keep recordings of
lots(view)   (name, outcome, {outcome: weight}) for each draw of a deal, from an all-seeing view
"""

from dataclasses import fields
from importlib import import_module

import pytest

from chalicelib.catalogue import BUILT_IN
from chalicelib.wiring import GAMES
from naisho.testing.subject import SCALE, Subject, Table


def kit(game):
    return import_module(f"tests.laws.games.{game}")


def _subject(game):
    given = {part.name: getattr(kit(game), part.name) for part in fields(Subject) if hasattr(kit(game), part.name)}
    return Subject(GAMES[game], **given)


def table_of(game, name):
    return Table(SUBJECTS[game], name, *kit(game).TABLES[name])


def tables(game):
    return [table_of(game, name) for name in kit(game).TABLES]


SUBJECTS = {game: _subject(game) for game in BUILT_IN}
TABLES = [table for game in BUILT_IN for table in tables(game)]
FIRST_TABLES = [tables(game)[0] for game in BUILT_IN]
FURTHER_EVENINGS = [(table, seed) for table in TABLES for seed in range(SCALE) if seed or table not in FIRST_TABLES]
"""`make test` plays each game's first table with seed 0."""
WITH_COMPUTERS = [table for table in FIRST_TABLES if GAMES[table.game].computer]

every_game = pytest.mark.parametrize("game", BUILT_IN)
every_table = pytest.mark.parametrize("table", TABLES, ids=str)
one_table_of_each_game = pytest.mark.parametrize("table", FIRST_TABLES, ids=str)
one_table_with_computers = pytest.mark.parametrize("table", WITH_COMPUTERS, ids=str)
