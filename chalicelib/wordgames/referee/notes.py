"""The notes that a list's author wrote beside a word, as sets, so that a clue is checked against thousands at once."""

from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from chalicelib.wordgames.referee.forms import Forms, forms
from chalicelib.wordgames.words import Word


class ListNotes(NamedTuple):
    parts: frozenset[str] = frozenset()
    readings: frozenset[str] = frozenset()
    forbidden: frozenset[str] = frozenset()

    @classmethod
    def of_all(cls, cards: Iterable[Word]) -> "ListNotes":
        return cls(*(frozenset().union(*kind) for kind in zip(*map(list_notes, cards), strict=True)))

    def has_part(self, said: Forms) -> bool:
        return not said.stems.isdisjoint(self.parts)

    def has_reading(self, said: Forms) -> bool:
        return not said.nouns.isdisjoint(self.readings)

    def forbids(self, said: Forms) -> bool:
        return not said.stems.isdisjoint(self.forbidden)

    def bars(self, said: Forms) -> bool:
        return self.has_part(said) or self.has_reading(said) or self.forbids(said)


_NONE = ListNotes()
_KNOWN: WeakKeyDictionary[Word, ListNotes] = WeakKeyDictionary()
"""A word may have 64 KB of notes, so their sets last only as long as its match is in memory."""


def list_notes(card: Word) -> ListNotes:
    if not (card.parts or card.readings or card.forbidden):
        return _NONE
    if (notes := _KNOWN.get(card)) is None:
        readings = frozenset(forms(reading).plain for reading in card.readings)
        notes = _KNOWN[card] = ListNotes(_stems(card.parts), readings, _stems(card.forbidden))
    return notes


def _stems(notes: Iterable[str]) -> frozenset[str]:
    return frozenset(stem for note in notes for stem in forms(note).stems)
