"""Takes apart a word that no list has: "fire drill", "sunbeam", 冬の朝."""

import re
from collections.abc import Callable, Iterator

_RUNS = re.compile(r"[a-z0-9]+|[^\W_a-z0-9]+")
_HIRAGANA = re.compile("[ぁ-ゖー]+")
_KANJI = re.compile("[一-鿿]")
_GRAMMAR = frozenset({"a", "an", "and", "in", "of", "on", "the", "to"})
MAX_PIECE = 8
MIN_HALF = 3


def known_pieces(folded: str, is_known: Callable[[str], bool]) -> list[str]:
    runs = (run for run in _RUNS.findall(folded) if run not in _GRAMMAR)
    return [piece for run in runs for piece in (_english if run.isascii() else _japanese)(run, is_known)]


def _english(word: str, is_known: Callable[[str], bool]) -> Iterator[str]:
    """The word, or else its two most even halves. With more pieces, any nonsense would mean something."""
    cuts = sorted(range(MIN_HALF, len(word) - MIN_HALF + 1), key=lambda at: abs(len(word) - 2 * at))
    splits = ((word,), *((word[:at], word[at:]) for at in cuts))
    yield from next((split for split in splits if all(map(is_known, split))), ())


def _japanese(run: str, is_known: Callable[[str], bool]) -> Iterator[str]:
    """The longest known word at each place, from the left."""
    while run:
        starts = (run[:length] for length in range(min(len(run), MAX_PIECE), 0, -1))
        piece = next((start for start in starts if _carries_meaning(start) and is_known(start)), None)
        if piece:
            yield piece
        run = run[len(piece) if piece else 1 :]


def _carries_meaning(piece: str) -> bool:
    """One kana is only a sound, and two hiragana are mostly grammar."""
    return bool(_KANJI.search(piece)) or len(piece) > (2 if _HIRAGANA.fullmatch(piece) else 1)
