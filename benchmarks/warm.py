"""A warm command beside a bare read and a bare write."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any
from uuid import uuid4

from benchmarks.calls import MATCH, Call
from benchmarks.figures import Line, interleave, own_cpu_ms
from benchmarks.recordings import Recording, record
from benchmarks.scripts import CODENAMES, TIME_BOMB
from benchmarks.table import Table

ROUNDS = 60
FLOOR = "bare boto3"


def warm_lines(
    table: Table, send: Callable[[Mapping[str, Any]], object], cpu_ms: Callable[[], float], most: float
) -> Iterator[Line]:
    """`cpu_ms` is the clock of the process that answers what is sent."""

    def commands(recording: Recording) -> float:
        match_id, moves = recording.copy(table.fill)
        for move in moves:  # Each mover looks first, which makes the instance warm.
            send(Call(MATCH, match_id, move.token).event())
        seen = ({"after": item.version - 1} for item in recording.next_items)
        events = [
            Call(f"{MATCH}/actions", match_id, *move, after).event() for move, after in zip(moves, seen, strict=True)
        ]
        began = cpu_ms()
        for event in events:
            send(event)
        return (cpu_ms() - began) / len(events)

    def floor(recording: Recording) -> float:
        stream = f"floor#{uuid4().hex[:12]}"
        for _ in recording.next_moves:
            table.client.query(**table.query(stream, 0))
        items = [item._replace(stream=stream) for item in recording.next_items]
        calls = [(table.query(stream, item.version - 1), table.put(item)) for item in items]
        cpu_ms()  # Reading a server's clock takes a pause, which cools the CPU's caches. The floor has it too.
        began = own_cpu_ms()
        for query, put in calls:
            table.client.query(**query)
            table.client.put_item(**put)
        return (own_cpu_ms() - began) / len(calls)

    logs = {f"Time Bomb, {commits} commits": record(TIME_BOMB, commits) for commits in (10, 60, 600)}
    logs["Codenames, 60 commits"] = record(CODENAMES, 60)
    sides = {(side, name): partial(side, log) for name, log in logs.items() for side in (commands, floor)}
    taken = interleave(sides, ROUNDS)
    for name in logs:
        yield Line(name, FLOOR, taken[commands, name], taken[floor, name], most)
    short, _, long, _ = (taken[commands, name] for name in logs)
    yield Line("Flat: at 600 commits", "itself at 10", long, short, 1.1)
