"""Runs the contests and prints their figures as Markdown.

A contest is a module with `report(matches, seed)`, which yields lines, and `MATCHES`, its usual length.
"""

import argparse
from importlib import import_module
from pathlib import Path

CONTESTS = ("timebomb", "words", "stories")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m arena", description="Measures how well the computers play.")
    parser.add_argument("contests", nargs="*", metavar="CONTEST", help=f"any of {', '.join(CONTESTS)}; all by default")
    parser.add_argument("--matches", type=int, help="for each figure; by default as in docs/computers.md")
    parser.add_argument("--seed", type=int, default=0, help="the same seed plays the same matches")
    parser.add_argument(
        "--clues", type=Path, metavar="FILE", help="for `words`: turns that people played, as JSON lines"
    )
    flags = parser.parse_args()
    if unknown := [name for name in flags.contests if name not in CONTESTS]:
        parser.error(f"there is no contest {unknown[0]!r}. Choose from {', '.join(CONTESTS)}")
    if flags.matches is not None and flags.matches < 10:
        parser.error("--matches must be 10 or more, to give an interval")

    for name in flags.contests or CONTESTS:
        contest = import_module(f"arena.{name}")
        more = {"clues": flags.clues} if name == "words" else {}
        for line in contest.report(flags.matches or contest.MATCHES, flags.seed, **more):
            print(line, flush=True)
        print()


if __name__ == "__main__":
    main()
