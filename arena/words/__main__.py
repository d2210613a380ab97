"""`python -m arena.words`: prints the next sheet of clues for a reader, and at last the reader's score."""

import argparse
from pathlib import Path
from typing import get_args

from arena.words import reader
from arena.words.play import Table
from chalicelib.games.codenames import CODENAMES
from chalicelib.sdk import Language


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m arena.words", description=reader.__doc__)
    parser.add_argument("language", choices=get_args(Language))
    parser.add_argument("answers", type=Path, nargs="?", help="the reader's answers to all the sheets so far")
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="deals the boards; the same for every sheet")
    flags = parser.parse_args()
    if flags.matches < 1:
        parser.error("--matches must be 1 or more")
    tables = {
        number: Table(CODENAMES, {"language": flags.language}, f"reader {flags.seed} {number}")
        for number in range(1, flags.matches + 1)
    }
    try:
        reader.answer(tables, flags.answers.read_text(encoding="utf-8-sig") if flags.answers else "")
    except (OSError, ValueError) as error:
        parser.error(str(error))
    turns = list(reader.sheet(tables))
    print(*([reader.INSTRUCTIONS, *turns] if turns else reader.score(flags.language, [*tables.values()])), sep="\n")


if __name__ == "__main__":
    main()
