"""A clue, a board word or a note, in the forms in which the referee compares them."""

import re
import unicodedata
from functools import lru_cache
from itertools import combinations, groupby
from typing import NamedTuple

from chalicelib.sdk import fold_word
from chalicelib.wordgames.referee.english import singulars, verb_stems
from chalicelib.wordgames.referee.languages import GRAMMARS
from chalicelib.wordgames.words import PackLanguage

_ARTICLES = ("a", "an", "the")
_JAPANESE_SCRIPTS = ("HIRAGANA", "KATAKANA", "CJK", "IDEOGRAPHIC")
# An apostrophe inside a word, and the signs that tell C from C++ and C#.
_SPELLS = re.compile(r"(?<=\w)'(?=\w)|(?<=[a-z])[+#]+")


class Forms(NamedTuple):
    words: tuple[str, ...]
    """The words, folded and split at spaces and punctuation."""
    plain: str
    """The words run together, so that "ice-cream", "icecream" and "Ice cream!" are one."""
    nouns: frozenset[str]
    """The form in `plain`, also without its plural ending."""
    stems: frozenset[str]
    """The forms in `nouns`, also without -ed or -ing."""
    language: PackLanguage
    """The language whose endings were undone. Those of English serve for Japanese too."""


@lru_cache(maxsize=2048)
def forms(text: str, language: PackLanguage = "en") -> Forms:
    words = _words(fold_word(text).replace("’", "'"))
    if grammar := GRAMMARS.get(language):
        variants = grammar.variants("".join(words))
        return Forms(words, "".join(words), variants, variants, language)
    # Only the last word inflects, and it is looked up alone: "good news" is no plural either.
    lead, last = "".join(words[:-1]), words[-1]
    nouns = frozenset(lead + noun for noun in singulars(last))
    return Forms(words, lead + last, nouns, nouns | {lead + stem for stem in verb_stems(last)}, language)


@lru_cache(maxsize=8192)  # A computer may go through every clue of its association list.
def clue_forms(clue: str, language: PackLanguage = "en") -> Forms:
    """An article hides nothing: "the bridge" also says "bridge"."""
    whole = forms(clue)
    if grammar := GRAMMARS.get(language):
        said = frozenset({whole.plain, forms(re.sub(f"^({grammar.article})(?=.)", "", fold_word(clue))).plain})
        return Forms(whole.words, whole.plain, said, said, language)
    first, _, rest = fold_word(clue).partition(" ")
    if first not in _ARTICLES or not rest:
        return whole
    return whole._replace(nouns=whole.nouns | forms(rest).nouns, stems=whole.stems | forms(rest).stems)


@lru_cache(maxsize=256)
def phrase_pieces(text: str, language: PackLanguage) -> frozenset[str]:
    """The stems of each word of a phrase, and of each run of its words. A change of script starts a word, as in USBメモリ."""
    words = ["".join(run) for word in forms(text).words for _, run in groupby(word, is_japanese)]
    runs = (words[start:end] for start, end in combinations(range(len(words) + 1), 2))
    return frozenset(stem for run in runs for stem in forms(" ".join(run), language).stems)


def is_japanese(char: str) -> bool:
    return unicodedata.name(char, "").startswith(_JAPANESE_SCRIPTS)


def is_kana(char: str) -> bool:
    return unicodedata.name(char, "").startswith(("HIRAGANA", "KATAKANA"))


def _words(folded: str) -> tuple[str, ...]:
    kept = {at for sign in _SPELLS.finditer(folded) for at in range(*sign.span())}
    spaced = (char if at in kept or unicodedata.category(char)[0] in "LMN" else " " for at, char in enumerate(folded))
    # A word of nothing but emoji or signs stands as it is.
    return tuple("".join(spaced).split()) or (folded,)
