"""When two words are the same card."""

import re
from collections.abc import Sequence

from chalicelib.sdk.typed_text import fold_word

# Folding loses these, yet they tell Maße from Masse, 2³ from 23, and the flag of Wales from that of Scotland.
_TELLING = re.compile("[ßẞ²³¹⁰-₎\U000e0020-\U000e007f]")


def spelling(word: str) -> str:
    """The form in which cards are compared. A clue is compared more loosely, by `fold_word`."""
    return fold_word(_TELLING.sub(lambda found: ascii(found[0].lower()), word))


def card_named(typed: str, words: Sequence[str]) -> int | None:
    """The card that a player means. "Masse" will do for Maße, unless the board has both."""
    for form in (spelling, fold_word):
        if (wanted := form(typed)) in (cards := [form(word) for word in words]):
            return cards.index(wanted)
    return None
