"""Choosing the words of a board, and remembering them so that the next boards have others."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from pydantic_core import to_json

from chalicelib.sdk import Memory
from chalicelib.wordgames.options import WordOptions
from chalicelib.wordgames.packs import pack_words
from chalicelib.wordgames.words import CARDS, Word, spelling

# Room for the longest list beside a pack. A group that keeps changing lists forgets its oldest words,
# or a rematch's first commit would outgrow its item.
REMEMBERED_BYTES = 100_000


class DealtWords(NamedTuple):
    words: tuple[Word, ...]
    afresh: bool
    """Whether the unused words ran out."""


def deal_words(options: WordOptions, memory: Memory, rng: Random) -> DealtWords:
    extra = _by_spelling(options.extra_words or ())
    rest = _by_spelling(options.words or (Word(word=word) for word in pack_words(options.language)))
    rest = {spelt: word for spelt, word in rest.items() if spelt not in extra}
    pool = rng.sample(list(extra.items()), len(extra)) + rng.sample(list(rest.items()), len(rest))

    used = {spelling(word) for word in memory.get("words", ())}
    picked = sorted(pool, key=lambda entry: entry[0] in used)[:CARDS]
    return DealtWords(tuple(word for _, word in rng.sample(picked, CARDS)), any(spelt in used for spelt, _ in picked))


def with_notes(board: Sequence[str], options: WordOptions) -> list[Word]:
    """The words as they were dealt, with what their list tells the referee."""
    listed = {entry.word: entry for entry in (*(options.words or ()), *(options.extra_words or ()))}
    return [listed.get(word) or Word(word=word) for word in board]


def remember_words(words: Sequence[Word], afresh: bool, memory: Memory) -> Memory:
    newest_first = (*(entry.word for entry in words), *(() if afresh else memory.get("words", ())))
    sizes = accumulate(len(to_json(word)) + len(",") for word in newest_first)
    kept = tuple(word for word, size in zip(newest_first, sizes, strict=True) if size <= REMEMBERED_BYTES)
    return {**memory, "words": kept}


def _by_spelling(words: Iterable[Word]) -> dict[str, Word]:
    return {spelling(entry.word): entry for entry in words}
