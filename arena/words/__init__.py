"""The word games' computers, as operative and as spymaster. docs/word-computers.md explains the figures."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import get_args

from arena.words import operative, play
from chalicelib.sdk import Language
from chalicelib.wordgames.computer.vectors import vectors
from chalicelib.wordgames.words import CARDS

MATCHES = 100


def report(matches: int, seed: int, clues: Path | None = None) -> Iterator[str]:
    """`clues` is a file of turns that people played."""
    if missing := [language for language in get_args(Language) if not vectors(language)]:
        yield f"There are no word vectors for {' or '.join(missing)}. `make vectors` builds them.\n"
    trials = {"Model-labelled, Japanese": operative.japanese_turns(Random(seed))}
    decks: dict[str, dict[str, object]] = {language: {"language": language} for language in get_args(Language)}
    if clues:
        trials["People's"] = turns = operative.read_turns(clues)
        if len(words := sorted({word for turn in turns for word in turn.board})) >= CARDS:
            decks["Those of the people's boards"] = {"language": "en", "words": words}
    yield from operative.report(trials, seed)
    yield ""
    yield from play.report(decks, matches, seed)
