"""What players read, in both languages."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Language = Literal["ja", "en"]


class Phrase(NamedTuple):
    en: str
    ja: str

    def say(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en

    def then(self, other: "Phrase") -> "Phrase":
        """This sentence, and then the other."""
        return Phrase(f"{self.en} {other.en}".strip(), self.ja + other.ja)

    def fill(self, **facts: object) -> "Phrase":
        """Fills in `{placeholders}`. A fact that is itself a phrase goes in in the matching language."""
        en, ja = dict(facts), facts
        for name, fact in facts.items():
            if isinstance(fact, Phrase):
                en[name], ja[name] = fact
        return Phrase(self.en.format_map(en), self.ja.format_map(ja))


def polite(name: str) -> Phrase:
    """A name as it stands in a sentence."""
    return Phrase(name, name if name.endswith("さん") else f"{name}さん")


def listed(phrases: Iterable[Phrase], *, conjoined: bool = False) -> Phrase:
    """Parts them by commas. `conjoined` is for running text, where the last is joined by "and"."""
    entries = list(phrases)
    if conjoined and len(entries) > 1:
        said = Phrase("{rest} and {last}", "{rest}と{last}" if len(entries) == 2 else "{rest}、{last}")
        return said.fill(rest=listed(entries[:-1]), last=entries[-1])
    return Phrase(", ".join(entry.en for entry in entries), "、".join(entry.ja for entry in entries))
