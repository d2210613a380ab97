"""A warm command through `naisho serve`."""

from collections.abc import Iterator

from benchmarks.calls import Connection
from benchmarks.figures import Line
from benchmarks.processes import dynalite, naisho_serve
from benchmarks.table import Table
from benchmarks.warm import warm_lines


def measure() -> Iterator[Line]:
    with dynalite():
        table = Table()
        with naisho_serve() as (server, port, _):
            yield from warm_lines(table, Connection(port).send, server.cpu_ms, most=1.1)
