"""The plurals, accents and articles of the packs other than Japanese and English, as far as a short rule is certain.

A rule leads from a card to what a clue may call it, and never back: COURS would bar cour. Some of the forms that it makes
are no words at all, which is harmless.
"""

import re
import unicodedata
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from chalicelib.wordgames.words import PackLanguage


class Grammar(NamedTuple):
    plurals: dict[str, str]
    """For each pattern that a folded word may hold, what takes its place in the plural."""
    article: str = "(?!)"
    unaccented: Mapping[int, str] = MappingProxyType({})
    """How letters are typed on a keyboard that lacks them."""
    words_of_their_own: str = ""
    """These only look like the plural of another word, or like one without its accents."""

    def variants(self, word: str) -> frozenset[str]:
        found = {word, *(re.sub(ending, plural, word, count=1) for ending, plural in self.plurals.items())}
        found |= {form.translate(self.unaccented) for form in found}
        return frozenset(found - set(self.words_of_their_own.split()) | {word})


def _bare(letters: str) -> dict[int, str]:
    return {ord(letter): unicodedata.normalize("NFD", letter)[0] for letter in letters}


_LAST_SYLLABLE = "([^aeiouäöü]+)$"

GRAMMARS: dict[PackLanguage, Grammar] = {
    # Ñ is a letter of its own: caña is not cana.
    "es": Grammar(
        {"(?<=[aeiouáéó])$": "s", "(?<=[^aeiouáéóz])$": "es", "z$": "ces"},
        "(el|la|los|las|un|una) ",
        _bare("áéíóúü"),
        "papa mama sabana carne secretaria bebe bebes corteses esposas celos",
    ),
    "fr": Grammar(
        {"(?<![sxz])$": "s", "(?<=au|eu|ou)$": "x", "(?<=..)al$": "aux", "^œil$": "yeux"},
        "(le|la|les|un|une|des) |l['’]",
        _bare("àâçéèêëîïôùûü") | {ord("œ"): "oe"},
        "cote cotes tache taches pate pates jeune mur mure foret forets cours fois fils mais vers lunettes vacances",
    ),
    "pt": Grammar(
        {
            "(?<=[aeiouáéóêôã])$": "s",
            "(?<=[rz])$": "es",
            "m$": "ns",
            "(?<=[au])l$": "is",
            "el$": "éis",
            "ol$": "óis",
            "ão$": "ões",
            "(?<=[pc])ão$": "ães",
        },
        "(o|a|os|as|um|uma) ",
        _bare("áàâãçéêíóôõú"),
        "maca macas avo avos pais forca faca pelo no nos pões poes manha sabia costas",
    ),
    # Most plurals in -er and -en cannot be told from other words (Tanz, Tänzer), so the pack lists them.
    "de": Grammar(
        {
            "(?<=e)$": "n",
            "(?<=[aioy])(?<!ei)$": "s",
            "(ung|heit|keit|schaft|ion)$": r"\1en",
            "(?<=[^aeiou])$": "e",
            f"a(u?){_LAST_SYLLABLE}": r"ä\1\2e",
            f"o{_LAST_SYLLABLE}": r"ö\1e",
            f"(?<![ae])u{_LAST_SYLLABLE}": r"ü\1e",
        },
        "(der|die|das|ein|eine) ",
        {ord("ä"): "ae", ord("ö"): "oe", ord("ü"): "ue"},
        "reise kohle schale bande rate röhre bürge watte akte ecke falle buche note miete",
    ),
    "ko": Grammar({"$": "들"}, words_of_their_own="캔들 핸들 번들 구들 요들 산들 버들"),
    "zh": Grammar({"$": "们"}),
}
