"""Everyday clues, each with the pack words that it calls to mind. docs/word-computers.md gives the files' format."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from chalicelib.sdk import Language, fold_word

STRENGTHS = (1.0, 0.6, 0.3)
"""The weights of a strong, a fair and a weak association."""

Links = Mapping[str, float]


class Associations:
    def __init__(self, lines: Iterable[str]) -> None:
        self.words_of: dict[str, Links] = {}
        """For each clue as it is said, the folded pack words."""
        self.clues_of: dict[str, dict[str, float]] = defaultdict(dict)
        """For each folded pack word, the clues that lead to it."""
        self._spellings: dict[str, str] = {}
        folded = cache(lambda word: fold_word(word.replace("_", " ")))
        for line in lines:
            if not line or line.startswith("#"):
                continue
            head, _, tail = line.partition(":")
            clue, *others = head.replace("_", " ").split("=")
            grades = zip(STRENGTHS, tail.split("|"), strict=False)
            self.words_of[clue] = links = {
                folded(word): strength for strength, words in grades for word in words.split()
            }
            for word, strength in links.items():
                self.clues_of[word][clue] = strength
            self._spellings[clue] = clue
            for spelling in (fold_word(clue), *others, *map(fold_word, others)):
                self._spellings.setdefault(spelling, clue)

    def listed(self, text: str) -> str | None:
        """The clue of which this is a spelling."""
        return self._spellings.get(text) or self._spellings.get(fold_word(text))


@cache
def associations(language: Language) -> Associations:
    return Associations(lines_of(language))


def lines_of(language: Language) -> list[str]:
    return Path(__file__).with_name(f"{language}.txt").read_text(encoding="utf-8").splitlines()
