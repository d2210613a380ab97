"""Taking turns, and saying what came of it."""

import time
from collections.abc import Callable, Mapping, Sequence
from random import Random
from statistics import median, quantiles
from typing import Literal, NamedTuple, TypeVar

KeyT = TypeVar("KeyT")
FigureT = TypeVar("FigureT")

HEADING = "| Row | What | Against | naisho | The other | Ratio | Spread | Target | Result |\n" + "|---" * 9 + "|"


def interleave(sides: Mapping[KeyT, Callable[[], FigureT]], rounds: int, warm_up: int = 3) -> dict[KeyT, list[FigureT]]:
    """Each side's figure in each round. The order is shuffled, so a busy spell or a cold cache favours none."""
    figures: dict[KeyT, list[FigureT]] = {name: [] for name in sides}
    rng = Random(0)
    for _ in range(warm_up + rounds):
        for name in rng.sample(list(sides), len(sides)):
            figures[name].append(sides[name]())
    return {name: taken[warm_up:] for name, taken in figures.items()}


def own_cpu_ms() -> float:
    return time.process_time() * 1000


def cost(work: Callable[[], object], times: int = 1) -> float:
    """This process's CPU for doing the work once, in milliseconds."""
    began = own_cpu_ms()
    for _ in range(times):
        work()
    return (own_cpu_ms() - began) / times


def _rounded(figure: float) -> str:
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:#.3g}".rstrip(".")


class Line(NamedTuple):
    """Two figures for each round, of which the smaller is the better."""

    what: str
    against: str
    ours: Sequence[float]
    theirs: Sequence[float]
    most: float | None
    """The target for the ratio, if there is one."""
    unit: Literal["ms", "MB", "%"] = "ms"

    def __str__(self) -> str:
        ratios = [ours / theirs for ours, theirs in zip(self.ours, self.theirs, strict=True)]
        ratio = median(ratios)
        spread = "{0:.2f}–{2:.2f}".format(*quantiles(ratios)) if len(ratios) > 1 else ""
        target = ["", ""] if self.most is None else [f"≤ {self.most:g}×", "met" if ratio <= self.most else "**missed**"]
        figures = [f"{_rounded(median(taken))} {self.unit}" for taken in (self.ours, self.theirs)]
        return " | ".join([self.what, self.against, *figures, f"{ratio:.2f}×", spread, *target])
