"""What a computer knows of one language: how strongly a clue pulls a reader towards a word."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from math import hypot
from operator import itemgetter, mul
from typing import NamedTuple

from chalicelib.sdk import Language, fold, fold_word
from chalicelib.wordgames.computer.associations import Associations, Links, associations
from chalicelib.wordgames.computer.pieces import known_pieces
from chalicelib.wordgames.computer.vectors import Meaning, Vectors, vectors
from chalicelib.wordgames.referee.forms import forms, is_japanese


class Signs(NamedTuple):
    """The signs that a clue means a word. Each is about 0 for none, and 1 at its strongest."""

    listed: float
    """The associations link the two."""
    borrowed: float
    """The associations link the word to clues whose vectors are like this one's."""
    company: float
    """The associations link both to the same pack words."""
    likeness: float
    """The two have like vectors."""
    tied: float = 0
    """A dictionary ties the two. Only English has one."""


WEIGHTS: Mapping[Language, Signs] = {
    "ja": Signs(listed=4.3, borrowed=3.5, company=2.2, likeness=4.5),
    "en": Signs(listed=3.0, borrowed=1.0, company=2.8, likeness=9.6, tied=5.9),
}
WEIGHTS_WITHOUT_VECTORS = Signs(listed=6.0, borrowed=0, company=5.0, likeness=0)
LENDERS, COMPANY = 24, 40
"""How many near clues lend their links to a word, and how many pack words make up its company."""
PIECE = 0.7
"""How much a listed piece of a phrase counts, beside a listed whole."""
UNDERSTOOD = 3.0
"""The pull that a clue which is not listed must have on some card."""
BACKWARDS = 0.8
"""How much a link counts when the clue is its pack word, and the card is its clue."""


class _Notion(NamedTuple):
    """All that is known of one clue or card."""

    folded: str
    links: Links
    borrowed: Links
    company: Links
    meaning: Meaning | None


class Lexicon:
    def __init__(self, language: Language, listed: Associations, vectors: Vectors | None) -> None:
        self.associations, self.vectors = listed, vectors
        self._weights = WEIGHTS[language] if vectors else WEIGHTS_WITHOUT_VECTORS
        self._notion = lru_cache(maxsize=512)(self._think_of)

    def pull(self, clue: str, word: str) -> float:
        """The log of how much likelier a reader is to pick this word than an unrelated one."""
        pull: float = sum(map(mul, self._weights, self.signs(clue, word)))
        return pull

    def signs(self, clue: str, word: str) -> Signs:
        said, card = self._notion(clue), self._notion(word)
        return Signs(
            listed=max(said.links.get(card.folded, 0), BACKWARDS * card.links.get(said.folded, 0)),
            borrowed=said.borrowed.get(card.folded, 0),
            company=sum(
                said.company[it] * card.company[it] for it in sorted(said.company.keys() & card.company.keys())
            ),
            likeness=said.meaning.likeness(card.meaning) if said.meaning and card.meaning else 0,
            tied=said.meaning.tie(card.meaning) if said.meaning and card.meaning else 0,
        )

    def clues_for(self, word: str) -> Links:
        """A first guess at the listed clues that may suit a word, each with a strength from 0 to 1."""
        card, listed = self._notion(word), self.associations
        near = card.meaning.near if card.meaning else {}
        backwards = {clue: strength for linked, strength in card.links.items() if (clue := listed.listed(linked))}
        sources = [(listed.clues_of.get(card.folded, {}), 1), (backwards, BACKWARDS), (near, 1)]
        if card.folded not in listed.clues_of and not near:
            sources += [(listed.clues_of[linked], PIECE * strength**2 / 2) for linked, strength in card.links.items()]
        # The vectors may have been built from an older list.
        return {
            clue: strength for clue, strength in _strongest(sources).items() if strength and clue in listed.words_of
        }

    def understands(self, clue: str, words: Iterable[str]) -> bool:
        """Whether the clue is listed, or else suggests one of the words. Most names have a vector, but a useless one."""
        meant = self.as_meant(clue)
        return bool(self._listed(meant)) or any(self.pull(meant, word) >= UNDERSTOOD for word in words)

    def as_meant(self, clue: str) -> str:
        """Gives the clue with a typing slip mended."""
        return self.vectors.mended(clue) if self.vectors and not self._listed(clue) else clue

    def _think_of(self, word: str) -> _Notion:
        folded, words_of = fold_word(word), self.associations.words_of
        if whole := self._listed(word):
            links = words_of[whole]
        else:
            pieces = map(self._listed, known_pieces(fold(word), lambda piece: bool(self._listed(piece))))
            links = _strongest((words_of[piece], PIECE) for piece in pieces if piece)
        meaning = self.vectors.meaning(word) if self.vectors else None
        near = sorted(meaning.near.items(), key=itemgetter(1))[-LENDERS:] if meaning else ()
        borrowed = _summed((words_of.get(clue, {}), alike**3) for clue, alike in near if alike > 0)
        fellows = _summed((words_of[clue], it) for clue, it in self.associations.clues_of.get(folded, {}).items())
        everybody = _summed((part, 1 / hypot(*part.values())) for part in (links, fellows, borrowed) if part)
        company = _unit(dict(sorted(everybody.items(), key=itemgetter(1))[-COMPANY:]))
        saturated = {linked: strength / (strength + 0.3) for linked, strength in borrowed.items()}
        return _Notion(folded, links, saturated, company, meaning)

    def _listed(self, word: str) -> str | None:
        spellings = (word, *sorted(forms(word).stems, key=lambda stem: (-len(stem), stem)))
        return next(filter(None, map(self.associations.listed, spellings)), None)


def lexicon_for(words: Collection[str]) -> Lexicon:
    """The board decides the language, since a custom list need not be in that of the match's pack."""
    language = language_of(words)
    return _lexicon(language, vectors(language))


def language_of(words: Collection[str]) -> Language:
    """A Japanese list may well have many words in Latin letters, but hardly the other way round."""
    return "ja" if sum(any(map(is_japanese, word)) for word in words) * 4 >= len(words) else "en"


@lru_cache(maxsize=2)
def _lexicon(language: Language, vectors: Vectors | None) -> Lexicon:
    return Lexicon(language, associations(language), vectors)


def _summed(weighted: Iterable[tuple[Links, float]]) -> Links:
    total: dict[str, float] = defaultdict(float)
    for links, weight in weighted:
        for word, strength in links.items():
            total[word] += weight * strength
    return dict(total)


def _strongest(weighted: Iterable[tuple[Links, float]]) -> Links:
    best: dict[str, float] = {}
    for links, weight in weighted:
        for word, strength in links.items():
            best[word] = max(best.get(word, 0), weight * strength)
    return best


def _unit(links: Links) -> Links:
    length = hypot(*links.values()) or 1
    return {word: strength / length for word, strength in links.items()}
