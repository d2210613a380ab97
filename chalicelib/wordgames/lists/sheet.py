"""What reading one list has found so far: its words, what was left out, and its bad rows."""

from collections.abc import Iterable, Sequence
from functools import cache
from heapq import nsmallest
from typing import NamedTuple

from chalicelib.sdk import Phrase, fold_word
from chalicelib.sdk.reading import MAX_FAULTS
from chalicelib.sdk.refusals import Unacceptable
from chalicelib.wordgames.list_shapes import Why
from chalicelib.wordgames.lists.entries import ROW, Entry, cleaned
from chalicelib.wordgames.lists.limits import MAX_WORDS, TOO_MANY
from chalicelib.wordgames.words import Word, spelling

MAX_DROPPED = 100
MAX_COLUMNS = 50
# Headers and gaps are judged among these first rows. Further down, a copy of a row can tell nothing new.
ALWAYS_READ = 500


class Column(NamedTuple):
    number: int
    name: str | None
    sample: tuple[str, ...]


class Sheet:
    def __init__(self, column: int | None = None) -> None:
        self.column = column
        """Where the words are, counted from 1: as asked, or else as found."""
        self.columns: list[Column] = []
        """Those to choose from, if there is a choice."""
        self.dropped: list[tuple[Entry, Why]] = []
        self.dropped_count = 0
        self.possible_words: list[Entry] = []
        """The dropped headings that could also be words, as `#Animals` or `keyword` could."""
        self._bad: dict[int, tuple[Entry, Phrase]] = {}
        self._bad_as_a_whole: list[Phrase] = []
        self._notes: dict[str, dict[tuple[str, str], None]] = {}

    def drop(self, entry: Entry, why: Why) -> None:
        self.dropped_count += 1
        if len(self.dropped) < MAX_DROPPED:
            self.dropped.append((entry, why))

    def refuse(self, entry: Entry, fault: Phrase) -> None:
        self._bad.setdefault(entry.number, (entry, fault))

    def refuse_whole(self, fault: Phrase) -> None:
        self._bad_as_a_whole.append(fault)

    @property
    def has_enough_faults(self) -> bool:
        return len(self._bad) >= MAX_FAULTS

    def numbered(self, texts: Sequence[str], place: Phrase = ROW) -> list[Entry]:
        """The texts that are not empty. A long list's exact copies are only counted, so that they cost next to nothing."""
        later: dict[str, int] = {}
        for number, text in enumerate(texts[ALWAYS_READ:], start=ALWAYS_READ + 1):
            later.setdefault(text, number)
        later.pop("", None)
        self.dropped_count += sum(map(bool, texts[ALWAYS_READ:])) - len(later)
        first = [Entry(text, number, place) for number, text in enumerate(texts[:ALWAYS_READ], start=1) if text]
        return first + [Entry(text, number, place) for text, number in later.items()]

    def take(self, entries: Iterable[Entry]) -> None:
        """A repeated word keeps its first spelling, and the notes of every repeat."""
        clean, first_spelling = cache(cleaned), cache(_Spellings().first)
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
                self.drop(entry, "repeat")
            elif len(self._notes) == MAX_WORDS:
                self.refuse_whole(TOO_MANY)
                break
            self._notes.setdefault(word, {}).update(dict.fromkeys(notes))

    def words(self) -> tuple[Word, ...]:
        return tuple(_noted(word, notes) for word, notes in self._notes.items())

    def faults(self) -> list[Phrase]:
        rows = (self._bad[number] for number in nsmallest(MAX_FAULTS, self._bad))
        return [*self._bad_as_a_whole, *(entry.told(fault) for entry, fault in rows)][:MAX_FAULTS]


class _Spellings:
    def __init__(self) -> None:
        self._by_fold: dict[str, str] = {}
        self._by_spelling: dict[str, str] = {}

    def first(self, word: str) -> str:
        alike = self._by_fold.setdefault(fold_word(word), word)
        # Capitals have no ß, so STRASSE is Straße, though Masse is not Maße.
        if alike == word or ("ß" in word + alike and (word.isupper() or alike.isupper())):
            return alike
        return alike if spelling(alike) == spelling(word) else self._by_spelling.setdefault(spelling(word), word)


def _noted(word: str, notes: Iterable[tuple[str, str]]) -> Word:
    by_kind: dict[str, list[str]] = {}
    for kind, note in notes:
        if note:
            by_kind.setdefault(kind, []).append(note)
    return Word(word=word, **{kind: tuple(texts) for kind, texts in by_kind.items()})
