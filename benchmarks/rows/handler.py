"""A warm command through the Lambda handler."""

from collections.abc import Iterator
from functools import partial

from benchmarks.calls import invoke, lambda_handler
from benchmarks.figures import Line, own_cpu_ms
from benchmarks.processes import dynalite
from benchmarks.table import Table
from benchmarks.warm import warm_lines


def measure() -> Iterator[Line]:
    with dynalite():
        yield from warm_lines(Table(), partial(invoke, lambda_handler()), own_cpu_ms, most=0.9)
