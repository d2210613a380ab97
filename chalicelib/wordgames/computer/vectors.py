"""Word vectors, looked up in the tables that `naisho build-vectors` writes.

A table is a SQLite file, so opening it reads nothing, and a move reads only the rows of its own words.
"""

import logging
import os
import sqlite3
from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import dist, hypot, sqrt
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from chalicelib.sdk import Language, fold, fold_word
from chalicelib.settings import vectors_folder
from chalicelib.wordgames.computer.pieces import known_pieces

FORMAT = 2
"""This is part of a table's name. Raise it when the columns or the sources change, and tables are built anew."""
SCHEMA = """
CREATE TABLE meanings (
    id INTEGER PRIMARY KEY, vector BLOB NOT NULL, near BLOB NOT NULL, percent BLOB NOT NULL,
    tied BLOB NOT NULL, tied_percent BLOB NOT NULL
);
CREATE TABLE spellings (spelling TEXT PRIMARY KEY, meaning INTEGER NOT NULL);
CREATE TABLE clues (id INTEGER PRIMARY KEY, clue TEXT NOT NULL);
"""
"""Commoner meanings have lower ids. A vector is signed bytes. `near` has the ids of the nearest clues, in two
bytes each, and `percent` their likeness. `tied` has, in the same way, the meanings that a dictionary ties to this one.
Lambda's Python 3.11 has SQLite 3.7.17, which cannot read `WITHOUT ROWID`."""
SLIPS_MENDED = range(6, 16)
"""The lengths of word in which a typing slip is looked for. A shorter word is one slip away from too many others."""


class Meaning(NamedTuple):
    vector: tuple[float, ...]
    """The vector has length 1."""
    near: Mapping[str, float]
    """The clues of the association list that lie nearest, with their likeness."""
    ids: tuple[int, ...]
    """The word's own id in the table, or those of its pieces."""
    ties: Mapping[int, int]
    """The meanings that a dictionary ties to it, with each tie's strength in percent."""

    def tie(self, other: "Meaning") -> float:
        """Gives the strength of the tie, from 0 to 1. A table keeps only a word's strongest ties, so both ends are
        asked."""
        return max(one.ties.get(it, 0) for one, two in ((self, other), (other, self)) for it in two.ids) / 100

    def likeness(self, other: "Meaning") -> float:
        """The cosine: 1 for the same meaning, about 0 for unrelated ones."""
        # `dist` loops in C, which a dot product can only do from Python 3.12.
        return 1 - dist(self.vector, other.vector) ** 2 / 2


class _Spelling(NamedTuple):
    spelling: str
    meaning: int


class Vectors:
    def __init__(self, table: Path) -> None:
        self._path, self._damaged = table, False
        read_only = f"{table.absolute().as_uri()}?mode=ro&immutable=1"  # SQLite 3.7.17 ignores `immutable`.
        self._table = sqlite3.connect(read_only, uri=True, check_same_thread=False)
        self._clues = [clue for (clue,) in self._table.execute("SELECT clue FROM clues ORDER BY id")]

    def meaning(self, word: str) -> Meaning | None:
        """A word that the table lacks means what its pieces do."""
        try:
            if whole := self._whole(word):
                return whole
            pieces = [piece for piece in map(self._whole, known_pieces(fold(word), self._has)) if piece]
        except sqlite3.DatabaseError as error:
            self._report(error)
            return None
        vector = [sum(column) for column in zip(*(piece.vector for piece in pieces), strict=True)]
        near: dict[str, float] = defaultdict(float)
        for piece in pieces:
            for clue, likeness in piece.near.items():
                near[clue] += likeness / sqrt(len(pieces))
        ties = {tied: percent for piece in pieces for tied, percent in piece.ties.items()}
        return Meaning(_unit(vector), near, tuple(piece.ids[0] for piece in pieces), ties) if any(vector) else None

    def mended(self, word: str) -> str:
        """The word, or if the table lacks it, the commonest English word that is one typing slip away."""
        typed = fold(word)
        if not (typed.isascii() and typed.isalpha() and len(typed) in SLIPS_MENDED):
            return word
        try:
            found = None if self._has(typed) else self._commonest([*_slips(typed)])
        except sqlite3.DatabaseError as error:
            self._report(error)
            return word
        return found.spelling if found else word

    def _report(self, error: sqlite3.DatabaseError) -> None:
        if not self._damaged:
            self._damaged = True
            _log_unreadable(self._path, error)

    def _whole(self, word: str) -> Meaning | None:
        # Katakana is tried as typed first: イカ is a squid, while いか is more often 以下.
        found = self._commonest([fold(word)]) or self._commonest([fold_word(word)])
        if not found:
            return None
        query = "SELECT vector, near, percent, tied, tied_percent FROM meanings WHERE id = ?"
        vector, near, percent, tied, tied_percent = self._table.execute(query, [found.meaning]).fetchone()
        pairs = zip(array("H", near), array("b", percent), strict=True)
        clues = {self._clues[clue]: likeness / 100 for clue, likeness in pairs}
        ties = dict(zip(array("H", tied), tied_percent, strict=True))
        return Meaning(_unit(array("b", vector)), clues, (found.meaning,), ties)

    def _has(self, spelling: str) -> bool:
        return self._commonest([spelling]) is not None

    def _commonest(self, spellings: Sequence[str]) -> _Spelling | None:
        query = f"SELECT * FROM spellings WHERE spelling IN ({','.join('?' * len(spellings))}) ORDER BY meaning"
        row = self._table.execute(query, spellings).fetchone()
        return _Spelling(*row) if row else None


def table_path(language: Language) -> Path:
    return vectors_folder(os.environ) / f"{language}-{FORMAT}.vectors"


_in_use: dict[Language, Vectors | None] = {}


def vectors(language: Language) -> Vectors | None:
    """Only the first call looks at the folder, as views and moves must not wait for the disk."""
    if language not in _in_use:
        _in_use[language] = open_table(language)
    return _in_use[language]


def take_up_new_tables() -> None:
    """The local server keeps calling this, since tables may be built while it runs."""
    for language in [*_in_use]:
        _in_use[language] = open_table(language)


def open_table(language: Language) -> Vectors | None:
    """The table that is in the folder at this moment, unless there is none or it cannot be read."""
    table = table_path(language)
    try:
        file = table.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        return _opened(table, None)
    return _opened(table, (file.st_mtime_ns, file.st_ctime_ns))


@lru_cache(maxsize=2)
def _opened(table: Path, changed: tuple[int, int] | None) -> Vectors | None:
    """A failure is cached too, so it is logged once until the file changes."""
    try:
        return Vectors(table)
    except sqlite3.DatabaseError as error:
        _log_unreadable(table, error)
        return None


def _log_unreadable(table: Path, error: sqlite3.DatabaseError) -> None:
    logging.getLogger(__name__).warning(
        "Word vectors: SQLite %s cannot read %s (%s). `naisho build-vectors --again` replaces it",
        sqlite3.sqlite_version,
        table,
        error,
    )


def _unit(vector: Sequence[float]) -> tuple[float, ...]:
    length = hypot(*vector) or 1
    return tuple([component / length for component in vector])


def _slips(word: str) -> Iterator[str]:
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        yield from (head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:])
        yield from (head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:]))
