"""Writes a space of word vectors as the table that a server reads."""

import sqlite3
from array import array
from collections.abc import Iterator, Mapping
from contextlib import closing
from heapq import nlargest
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chalicelib.sdk import Language, fold, fold_word
from chalicelib.wordgames.computer.associations import associations
from chalicelib.wordgames.computer.vectors import SCHEMA

Matrix = NDArray[np.float32]

NEAR_CLUES = 48
MAX_TIES = 128
ROWS_AT_ONCE = 2000


class Space(NamedTuple):
    vectors: Matrix
    """A row for each meaning, the commonest first."""
    rows: Mapping[str, int]
    """Each folded spelling's row."""
    ties: Mapping[str, Mapping[str, float]] = {}
    """The spellings that a dictionary ties to each, with a strength from 0 to 1."""


def centred(vectors: Matrix) -> Matrix:
    """Without the direction that all words share, unrelated words are at right angles."""
    return unit(unit(vectors) - unit(vectors).mean(axis=0))


def unit(vectors: Matrix) -> Matrix:
    scaled: Matrix = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-9)
    return scaled


def write_table(space: Space, language: Language, path: Path) -> None:
    rows = {
        clue: space.rows.get(fold(clue), space.rows.get(fold_word(clue))) for clue in associations(language).words_of
    }
    clues = {clue: row for clue, row in rows.items() if row is not None}
    try:
        with closing(sqlite3.connect(path)) as table, table:
            table.executescript(SCHEMA)
            table.executemany("INSERT INTO clues VALUES (?, ?)", enumerate(clues))
            table.executemany("INSERT INTO spellings VALUES (?, ?)", sorted(space.rows.items()))
            table.executemany("INSERT INTO meanings VALUES (?, ?, ?, ?, ?, ?)", _meanings(space, [*clues.values()]))
    except sqlite3.OperationalError as error:
        raise OSError(f"could not write {path.name}: {error}") from None


def _meanings(space: Space, clue_rows: list[int]) -> Iterator[tuple[int | bytes, ...]]:
    vectors = unit(space.vectors)
    ties = {space.rows[word]: _packed(tied, space.rows) for word, tied in space.ties.items()}
    clues = vectors[clue_rows].T
    for start in range(0, len(vectors), ROWS_AT_ONCE):
        some = vectors[start : start + ROWS_AT_ONCE]
        likeness = some @ clues
        nearest = np.argsort(-likeness, axis=1)[:, :NEAR_CLUES].astype(np.uint16)
        percent = (np.take_along_axis(likeness, nearest, axis=1) * 100).round().astype(np.int8)
        # Hardly any component is above a half.
        small = (some * 254).round().clip(-127, 127).astype(np.int8)
        for row in range(len(some)):
            packed = (small[row].tobytes(), nearest[row].tobytes(), percent[row].tobytes())
            yield start + row, *packed, *ties.get(start + row, (b"", b""))


def _packed(tied: Mapping[str, float], rows: Mapping[str, int]) -> tuple[bytes, bytes]:
    strongest = nlargest(MAX_TIES, tied, key=tied.__getitem__)
    percent = bytes(min(round(100 * tied[word]), 100) for word in strongest)
    return array("H", (rows[word] for word in strongest)).tobytes(), percent
