"""What the logs of all word games hold in the same shape."""

from typing import Annotated, Literal

from pydantic import Field

from chalicelib.sdk.models import Options, Stored
from chalicelib.sdk.phrases import Language

CARDS = 25

Count = int | Literal["unlimited"]
ClueCheck = Literal["refuse", "relaxed", "penalise", "off"]
Rule = Literal["board_word", "spelling", "position", "part_of_word", "reading", "homophone", "translation", "sentence"]
Notes = Annotated[tuple[str, ...], Field(exclude_if=lambda notes: not notes)]


class Word(Stored):
    """With the notes that a player gave. A pack's notes are looked up when a clue is judged."""

    word: str
    readings: Notes = ()
    parts: Notes = ()
    forbidden: Notes = ()


class WordOptions(Options):
    language: Language
    words: tuple[Word, ...] | None
    extra_words: tuple[Word, ...] | None
    clue_check: ClueCheck
