"""The words on a board: how they are stored, when two are the same card, and the table that they lie on."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, Protocol

from pydantic import Field

from chalicelib.sdk import PlayerId, Stored, fold_word

CARDS = 25

PackLanguage = Literal["ja", "en", "ko", "zh", "es", "fr", "de", "pt"]
Count = int | Literal["unlimited"]
ClueCheck = Literal["refuse", "relaxed", "penalise", "off"]
Rule = Literal["board_word", "spelling", "position", "part_of_word", "reading", "homophone", "translation", "sentence"]
Notes = Annotated[tuple[str, ...], Field(exclude_if=lambda notes: not notes)]

# Folding loses these, yet they tell Maße from Masse, 2³ from 23, and the flag of Wales from that of Scotland.
_TELLING = re.compile("[ßẞ²³¹⁰-₎\U000e0020-\U000e007f]")


class Word(Stored):
    """A word with the notes that a player gave. A pack's notes are not stored, but looked up when a clue is judged."""

    word: str
    readings: Notes = ()
    parts: Notes = ()
    forbidden: Notes = ()


class WordCard(Protocol):
    @property
    def word(self) -> str: ...


class WordClue(WordCard, Protocol):
    @property
    def count(self) -> Count: ...


class PastWordClue(WordClue, Protocol):
    @property
    def guesses(self) -> tuple[int, ...]: ...


class WordTable(Protocol):
    """What the shared code needs of a word game's table."""

    @property
    def cards(self) -> Sequence[WordCard]: ...
    @property
    def phase(self) -> str: ...
    @property
    def clues(self) -> Sequence[PastWordClue]: ...
    @property
    def suggestions(self) -> Mapping[PlayerId, int]: ...


def spelling(word: str) -> str:
    """The form in which cards are compared. A clue is compared more loosely, by `fold_word`."""
    return fold_word(_TELLING.sub(lambda found: ascii(found[0].lower()), word))


def card_named(typed: str, words: Sequence[str]) -> int | None:
    """The card that a player means. "Masse" will do for Maße, unless the board has both."""
    for form in (spelling, fold_word):
        if (wanted := form(typed)) in (cards := [form(word) for word in words]):
            return cards.index(wanted)
    return None
