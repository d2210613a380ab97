"""The package's cold start, from a new interpreter to a first view or a first push, over TLS."""

import json
import sys
import zipfile
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from sysconfig import get_path
from tempfile import TemporaryDirectory

from benchmarks.aws import over_tls
from benchmarks.calls import MATCH, Call
from benchmarks.figures import Line, interleave
from benchmarks.processes import ROOT, dynalite, running
from benchmarks.recordings import record
from benchmarks.scripts import CODENAMES, TIME_BOMB
from benchmarks.table import Table
from chalicelib.matches.log.journal import STREAM_PREFIX
from chalicelib.matches.times import system_clock
from chalicelib.storage.watchers import WATCHERS_SHAPE, DynamoWatchers

ROUNDS = 30
MAX_MB, MAX_MB_WITH_VECTORS = 80, 200
DEALT = 9
"""The commits of the Codenames script up to its start."""
CLUE = "To a computer's clue, with word vectors"
SPECTATORS = 2
UNTRIMMED = ("boto3", "botocore", "s3transfer", "dateutil", "jmespath", "urllib3", "six.py")

OURS = "import app; status = app.app(given, None)['statusCode']"
PUSH = "import app; app.ring(given, None); status = 200"
FLOOR = (
    "import chalice.app, boto3; status = boto3.client('dynamodb').query(**given)['ResponseMetadata']['HTTPStatusCode']"
)


def measure() -> Iterator[Line]:
    with dynalite(), TemporaryDirectory() as scratch, over_tls(Path(scratch)) as aws:
        task, bare = _unpack(Path(scratch))
        table = Table()
        played = record(TIME_BOMB, 10)
        match_id, moves = played.copy(table.fill)
        view = Call(MATCH, match_id, moves[0].token).event()
        dealt = record(CODENAMES, DEALT)
        with_secret = aws.variables | {"NAISHO_SIGNING_KEYS": "", "NAISHO_SECRET_ID": "naisho"}

        table.client.create_table(TableName="watchers", **WATCHERS_SHAPE)
        holders = [*(player.holder for player in played.match.players.values()), *[None] * SPECTATORS]
        for connection, holder in enumerate(holders):
            DynamoWatchers(table.client, "watchers", system_clock).add(match_id, str(connection), holder, True)

        def stand_in() -> tuple[float, float]:
            """The first spymaster gives the seat to a computer, which gives its clue within that request."""
            match_id, moves = dealt.copy(table.fill)
            body = {"type": "add_computer", "replaces": dealt.next_moves[0][0]}
            return _start(task, OURS, Call(f"{MATCH}/actions", match_id, moves[0].token, body).event(), aws.variables)

        def push() -> tuple[float, float]:
            keys = {"stream": {"S": STREAM_PREFIX + match_id}, "version": {"N": str(played.match.version)}}
            event = {"Records": [{"eventName": "INSERT", "dynamodb": {"Keys": keys}}]}
            aws.posts.clear()
            figures = _start(task, PUSH, event, aws.variables | {"NAISHO_WATCHERS_TABLE": "watchers"})
            if ["view" in post for post in aws.posts] != [True] * len(holders):
                raise RuntimeError(f"the watchers were sent {aws.posts}")
            return figures

        sides: dict[str, Callable[[], tuple[float, float]]] = {
            **({CLUE: stand_in} if any(task.glob("chalicelib/vectors/ja-*")) else {}),
            "floor": partial(_start, bare, FLOOR, table.query("floor", 0), aws.variables),
            "push": push,
            "To a first view": partial(_start, task, OURS, view, aws.variables),
            "The same, reading its secret": partial(_start, task, OURS, view, with_secret),
        }
        taken = interleave(sides, ROUNDS, warm_up=1)
    floor_cpu, floor_memory = zip(*taken.pop("floor"), strict=True)
    push_cpu, _ = zip(*taken.pop("push"), strict=True)
    with_vectors = taken.pop(CLUE, None)
    for what, figures in taken.items():
        cpu, memory = zip(*figures, strict=True)
        yield Line(what, "Chalice, boto3 and a Query", cpu, floor_cpu, 1.25)
    yield Line("Its memory then", "Chalice, boto3 and a Query", memory, floor_memory, None, "MB")
    yield Line("Its memory then", "the limit", [max(memory)], [MAX_MB], 1, "MB")
    yield Line(f"To a first push, to {len(holders)} sockets", "Chalice, boto3 and a Query", push_cpu, floor_cpu, None)
    if with_vectors:
        cpu, memory = zip(*with_vectors, strict=True)
        yield Line(CLUE, "Chalice, boto3 and a Query", cpu, floor_cpu, 2.5)
        yield Line("Its memory then", "the limit", [max(memory)], [MAX_MB_WITH_VECTORS], 1, "MB")


def _unpack(scratch: Path) -> tuple[Path, Path]:
    """The package, and beside it the floor: the package's Chalice, and boto3 as pip installs it, with bytecode."""
    task, bare = scratch / "task", scratch / "bare"
    with zipfile.ZipFile(ROOT / "build/deployment.zip") as archive:
        archive.extractall(task)
    bare.mkdir()
    (bare / "chalice").symlink_to(task / "chalice")
    for name in (*UNTRIMMED, "__pycache__"):
        (bare / name).symlink_to(Path(get_path("purelib"), name))
    return task, bare


def _start(folder: Path, code: str, given: object, environment: Mapping[str, str]) -> tuple[float, float]:
    """As on Lambda, it sees nothing but its folder and cannot write bytecode. It then waits, to be measured."""
    program = f"import json, sys; given = json.loads(sys.argv[1]); {code}; print(status, flush=True); input()"
    with running(sys.executable, "-BSc", program, json.dumps(given), cwd=folder, env=environment) as instance:
        while (said := instance.hear()).startswith("{"):
            pass  # The request log.
        if said != "200":
            raise RuntimeError(f"the first answer was {said}")
        return instance.cpu_ms(), instance.memory_mb()
