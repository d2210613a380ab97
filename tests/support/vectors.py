"""Tiny tables of word vectors, written by the real builder."""

import numpy as np

from chalicelib.local.vectors.table import Space, write_table
from chalicelib.wordgames.computer.vectors import table_path, take_up_new_tables


def space_of(*groups):
    """Words of one group are much alike, and unrelated to all others."""
    words = [(word, group) for group, line in enumerate(groups) for word in line.split()]
    vectors = np.zeros((len(words), len(words) + len(groups) * 4), np.float32)
    for row, (_, group) in enumerate(words):
        vectors[row, row] = vectors[row, len(words) + group * 4 : len(words) + group * 4 + 4] = 1
    return Space(vectors, {word: row for row, (word, _) in enumerate(words)})


def install(language, *groups, ties=()):
    table_path(language).unlink(missing_ok=True)
    write_table(space_of(*groups)._replace(ties=dict(ties)), language, table_path(language))
    take_up_new_tables()
