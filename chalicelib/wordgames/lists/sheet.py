"""What reading one list has found so far: its words, what was left out, and its bad rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import nsmallest
from typing import TypeVar

from chalicelib.sdk import Phrase, fold_word
from chalicelib.sdk.reading import MAX_FAULTS
from chalicelib.sdk.refusals import Unacceptable
from chalicelib.wordgames.list_shapes import ListColumn, Why
from chalicelib.wordgames.lists.entries import ROW, ListEntry, cleaned
from chalicelib.wordgames.lists.limits import MAX_ROWS, MAX_WORDS, TOO_MANY, TOO_MANY_ROWS
from chalicelib.wordgames.words import Word, spelling

MAX_DROPPED = 100
MAX_COLUMNS = 50
# Headers and gaps are judged among these first rows. Further down, a copy of a row can tell nothing new.
ALWAYS_READ = 500

T = TypeVar("T")


@dataclass
class Choice:
    chosen: int | str | None
    """A number from 1, or "all": as asked, or else as found."""
    offered: tuple[ListColumn, ...] = ()


class Sheet:
    def __init__(self, column: int | str | None = None, group: int | str | None = None) -> None:
        self.column, self.group = Choice(column), Choice(group)
        self.dropped: list[tuple[ListEntry, Why]] = []
        self.dropped_count = 0
        self.possible_words: list[ListEntry] = []
        """The dropped headings that could also be words, as `#Animals` or `keyword` could."""
        self.bad_rows: dict[int, tuple[ListEntry, Phrase]] = {}
        self.whole_faults: list[Phrase] = []
        self._notes: dict[str, dict[str, dict[str, None]]] = {}
        self._by_fold: dict[str, str] = {}
        self._by_spelling: dict[str, str] = {}

    def drop(self, why: Why, *entries: ListEntry) -> None:
        self.dropped_count += len(entries)
        self.dropped += ((entry, why) for entry in entries[: MAX_DROPPED - len(self.dropped)])

    def refuse(self, entry: ListEntry, fault: Phrase) -> None:
        self.bad_rows.setdefault(entry.number, (entry, fault))

    def bounded(self, rows: list[T]) -> list[T]:
        """Spares reading a dictionary that could only be refused."""
        if len(rows) > MAX_ROWS:
            self.whole_faults.append(TOO_MANY_ROWS)
        return rows if len(rows) <= MAX_ROWS else []

    def numbered(self, texts: Sequence[str], place: Phrase = ROW) -> list[ListEntry]:
        """The texts that are not empty. A long list's exact copies are only counted, so that they cost next to nothing."""
        later: dict[str, int] = {}
        for number, text in enumerate(texts[ALWAYS_READ:], start=ALWAYS_READ + 1):
            later.setdefault(text, number)
        later.pop("", None)
        self.dropped_count += sum(map(bool, texts[ALWAYS_READ:])) - len(later)
        first = [ListEntry(text, number, place) for number, text in enumerate(texts[:ALWAYS_READ], start=1) if text]
        return first + [ListEntry(text, number, place) for text, number in later.items()]

    def take(self, entries: Iterable[ListEntry]) -> None:
        """A repeated word keeps its first spelling, and the notes of every repeat."""
        clean, first_spelling = cache(cleaned), cache(self._first_spelling)
        bad = 0
        for entry in entries:
            try:
                word, notes = clean(entry.text), [(kind, clean(note)) for kind, note in entry.notes]
            except Unacceptable as refused:
                self.refuse(entry, refused.message)
                if (bad := bad + 1) == MAX_FAULTS:
                    break
                continue
            if not word:
                continue
            if (word := first_spelling(word)) in self._notes:
                self.drop("repeat", entry)
            elif len(self._notes) == MAX_WORDS:
                self.whole_faults.append(TOO_MANY)
                break
            kinds = self._notes.setdefault(word, {})
            for kind, note in filter(all, notes):
                kinds.setdefault(kind, {})[note] = None

    def words(self) -> tuple[Word, ...]:
        noted = self._notes.items()
        return tuple(Word(word=word, **{kind: tuple(notes) for kind, notes in kinds.items()}) for word, kinds in noted)

    def faults(self) -> list[Phrase]:
        rows = (self.bad_rows[number] for number in nsmallest(MAX_FAULTS, self.bad_rows))
        told = (entry.place.fill(number=entry.number, text=entry.excerpt, fault=fault) for entry, fault in rows)
        return [*self.whole_faults, *told][:MAX_FAULTS]

    def _first_spelling(self, word: str) -> str:
        alike = self._by_fold.setdefault(fold_word(word), word)
        # Capitals have no ß, so STRASSE is Straße, though Masse is not Maße.
        if alike == word or ("ß" in word + alike and (word.isupper() or alike.isupper())):
            return alike
        return alike if spelling(alike) == spelling(word) else self._by_spelling.setdefault(spelling(word), word)
