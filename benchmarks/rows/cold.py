"""The package's cold start, from a new interpreter to a first view."""

import json
import os
import sys
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from sysconfig import get_path
from tempfile import TemporaryDirectory
from threading import Thread

from benchmarks.calls import MATCH, Call
from benchmarks.figures import Line, interleave
from benchmarks.processes import ROOT, SIGNING_KEY, dynalite, running
from benchmarks.recordings import record
from benchmarks.scripts import CODENAMES, TIME_BOMB
from benchmarks.table import Table

ROUNDS = 12
MAX_MB, MAX_MB_WITH_VECTORS = 80, 200
DEALT = 9
"""The commits of the Codenames script up to its start."""
CLUE = "To a computer's clue, with word vectors"
UNTRIMMED = ("boto3", "botocore", "s3transfer", "dateutil", "jmespath", "urllib3", "six.py")

OURS = "import app; status = app.app(given, None)['statusCode']"
FLOOR = (
    "import chalice.app, boto3; status = boto3.client('dynamodb').query(**given)['ResponseMetadata']['HTTPStatusCode']"
)


def measure() -> Iterator[Line]:
    with dynalite(), _secret_store() as with_secret, TemporaryDirectory() as scratch:
        task, bare = _unpack(Path(scratch))
        table = Table()
        match_id, moves = record(TIME_BOMB, 10).copy(table.fill)
        view = Call(MATCH, match_id, moves[0].token).event()
        dealt = record(CODENAMES, DEALT)

        def stand_in() -> tuple[float, float]:
            """The first spymaster gives the seat to a computer, which gives its clue within that request."""
            match_id, moves = dealt.copy(table.fill)
            body = {"type": "add_computer", "replaces": dealt.next_moves[0][0]}
            return _start(task, OURS, Call(f"{MATCH}/actions", match_id, moves[0].token, body).event(), os.environ)

        sides: dict[str, Callable[[], tuple[float, float]]] = {
            **({CLUE: stand_in} if any(task.glob("chalicelib/vectors/ja-*")) else {}),
            "floor": partial(_start, bare, FLOOR, table.query("floor", 0), os.environ),
            "To a first view": partial(_start, task, OURS, view, os.environ),
            "The same, reading its secret": partial(_start, task, OURS, view, with_secret),
        }
        taken = interleave(sides, ROUNDS, warm_up=1)
    floor_cpu, floor_memory = zip(*taken.pop("floor"), strict=True)
    with_vectors = taken.pop(CLUE, None)
    for what, figures in taken.items():
        cpu, memory = zip(*figures, strict=True)
        yield Line(what, "Chalice, boto3 and a Query", cpu, floor_cpu, 1.25)
    yield Line("Its memory then", "Chalice, boto3 and a Query", memory, floor_memory, None, "MB")
    yield Line("Its memory then", "the limit", [max(memory)], [MAX_MB], 1, "MB")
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


class _SecretsManager(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response_only(200)
        self.end_headers()
        self.wfile.write(json.dumps({"SecretString": json.dumps({"NAISHO_SIGNING_KEYS": SIGNING_KEY})}).encode())


@contextmanager
def _secret_store() -> Iterator[dict[str, str]]:
    """The environment of a function that takes its keys from a stand-in for Secrets Manager, as a deployed one does."""
    with HTTPServer(("127.0.0.1", 0), _SecretsManager) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield os.environ | {
            "NAISHO_SIGNING_KEYS": "",
            "NAISHO_SECRET_ID": "naisho",
            "AWS_ENDPOINT_URL_SECRETS_MANAGER": f"http://127.0.0.1:{server.server_port}",
        }
        server.shutdown()
