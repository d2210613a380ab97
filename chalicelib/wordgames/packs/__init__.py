"""The built-in words, read from a file for each language when first needed. docs/words.md gives their format."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, get_args

from chalicelib.sdk import Language, fold_word
from chalicelib.wordgames.words import PackLanguage


class PackNotes(NamedTuple):
    """What the referee cannot tell from a word's characters."""

    spellings: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    readings: tuple[str, ...] = ()
    alone: tuple[str, ...] = ()
    """The readings after the first that the word also has by itself. It has the others only in compounds."""
    homophones: tuple[str, ...] = ()
    translations: tuple[str, ...] = ()


@cache
def pack_words(language: PackLanguage) -> tuple[str, ...]:
    return tuple(word for word, _ in _lines(language))


@lru_cache(maxsize=1024)
def pack_notes(word: str, language: PackLanguage = "ja") -> PackNotes:
    """The notes on a word, however it is typed, in that language's pack or else in the Japanese or the English one."""
    packs = map(_unread_notes, (language, *get_args(Language)))
    notes = (note.split(":") for note in next((pack[fold_word(word)] for pack in packs if fold_word(word) in pack), ()))
    return PackNotes(**{kind.strip(): tuple(map(str.strip, texts.split(","))) for kind, texts in notes})


@cache
def _unread_notes(language: PackLanguage) -> dict[str, list[str]]:
    # A board needs the notes of 25 words, so a cold start does not pay for splitting the rest.
    return {fold_word(word): notes for word, notes in _lines(language)}


def _lines(language: PackLanguage) -> list[tuple[str, list[str]]]:
    text = Path(__file__).with_name(f"{language}.txt").read_text(encoding="utf-8-sig")
    lines = (line.split("|") for line in text.splitlines() if line.strip() and not line.startswith("#"))
    return [(word.strip(), notes) for word, *notes in lines]
