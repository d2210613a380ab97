"""How often the computer's first guess is a card that somebody else's clue meant."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Self

from pydantic import BaseModel, ValidationError, model_validator

from arena.intervals import share
from chalicelib.wordgames.computer.associations import associations
from chalicelib.wordgames.computer.guesses import HeardClue, hunches
from chalicelib.wordgames.computer.lexicon import Lexicon, language_of
from chalicelib.wordgames.computer.vectors import vectors
from chalicelib.wordgames.packs import pack_words
from chalicelib.wordgames.words import CARDS


class Turn(BaseModel):
    board: list[str]
    clue: str
    meant: list[str]

    @model_validator(mode="after")
    def _means_cards(self) -> Self:
        if not self.meant or not set(self.meant) <= set(self.board):
            raise ValueError("it means no card of its board")
        return self


def read_turns(file: Path) -> list[Turn]:
    """One JSON object a line."""
    turns = []
    try:
        for number, line in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1):  # noqa: B007
            if line.strip():
                turns.append(Turn.model_validate_json(line))
    except ValidationError:
        raise SystemExit(
            f"{file}, line {number}: expected one JSON object with `board`, `clue`, and `meant` from that board"
        ) from None
    except (OSError, UnicodeError) as error:
        raise SystemExit(f"cannot read {file}: {error}") from None
    if len(turns) < 2:
        raise SystemExit(f"{file} needs two turns or more")
    return turns


def japanese_turns(rng: Random) -> list[Turn]:
    """Each test clue, with the cards that it means among others drawn from the pack."""
    lines = Path(__file__).with_name("clues-ja.txt").read_text(encoding="utf-8").splitlines()
    turns = []
    for clue, meant in (line.split(":") for line in lines if not line.startswith("#")):
        others = [word for word in pack_words("ja") if word not in (clue, *meant.split())]
        board = [*meant.split(), *rng.sample(others, CARDS - len(meant.split()))]
        turns.append(Turn(board=board, clue=clue, meant=meant.split()))
    return turns


def report(trials: Mapping[str, Sequence[Turn]], seed: int) -> Iterator[str]:
    yield "| Clues | Turns | Knowing | First guess is meant |"
    yield "|---|---|---|---|"
    for name, turns in trials.items():
        language = language_of(turns[0].board)
        for table in dict.fromkeys((vectors(language), None)):
            lexicon, rng = Lexicon(language, associations(language), table), Random(seed)
            right = [_first_guess(lexicon, turn, rng) in turn.meant for turn in turns]
            knowing = "associations and vectors" if table else "associations alone"
            yield f"| {name} | {len(turns)} | {knowing} | {share(right).percent()} |"


def _first_guess(lexicon: Lexicon, turn: Turn, rng: Random) -> str:
    surest, *_ = hunches(lexicon, dict(enumerate(turn.board)), [HeardClue(turn.clue, len(turn.meant))], rng)
    return turn.board[surest.card]
