"""`python -m arena.words`: prints a sheet of the spymaster's clues for a reader, and scores the answers."""

import argparse
from pathlib import Path
from typing import get_args

from arena.words import MATCHES, reader
from chalicelib.sdk import Language


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m arena.words", description=reader.__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    sheet = commands.add_parser("sheet", help="print opening boards with the computer's clues, and no key")
    score = commands.add_parser("score", help="score a reader's answers to a sheet")
    for command in (sheet, score):
        command.add_argument("language", choices=get_args(Language))
        command.add_argument("--seed", type=int, default=0, help="deals the boards; the same for both commands")
    sheet.add_argument("--boards", type=int, default=MATCHES)
    score.add_argument("sheet", type=Path)
    score.add_argument("answers", type=Path)
    flags = parser.parse_args()
    try:
        if flags.command == "sheet":
            lines = list(reader.sheet(flags.language, flags.boards, flags.seed))
        else:
            texts = (file.read_text(encoding="utf-8-sig") for file in (flags.sheet, flags.answers))
            lines = list(reader.score(flags.language, flags.seed, *texts))
    except (OSError, ValueError) as error:
        parser.error(str(error))
    print(*lines, sep="\n")


if __name__ == "__main__":
    main()
