"""Servers on loopback, and what another process has used."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil

from chalicelib.store import EventLog
from chalicelib.wiring import sqlite_log

ROOT = Path(__file__).parents[1]
SIGNING_KEY = token_hex(32)
TIMEOUT_SECONDS = 60
# PyJWT loads `cryptography` if it finds it, for 8 MB. Only the test tools install it, so the server must not see it.
NAISHO = (
    sys.executable,
    "-c",
    "import sys; sys.modules['cryptography'] = None; import chalicelib.local.cli as cli; cli.main()",
)


class Process(NamedTuple):
    popen: subprocess.Popen[str]

    def cpu_ms(self) -> float:
        """Of all its threads, in user and kernel mode, once it has come to rest: a server may work on after it answers."""
        before, now = -1.0, self._cpu_seconds()
        while now != before:
            time.sleep(0.005)
            before, now = now, self._cpu_seconds()
        return now * 1000

    def memory_mb(self) -> float:
        return float(psutil.Process(self.popen.pid).memory_info().rss) / 2**20

    def hear(self) -> str:
        assert self.popen.stdout
        if line := self.popen.stdout.readline().strip():
            return str(line)
        raise RuntimeError(f"{self.popen.args!r} ended without an answer")

    def ask(self, line: str) -> str:
        print(line, file=self.popen.stdin, flush=True)
        return self.hear()

    def _cpu_seconds(self) -> float:
        if sys.platform == "linux":
            # There psutil counts in ticks of 10 ms. This is the clock that clock_getcpuclockid(3) would name.
            return time.clock_gettime(~self.popen.pid << 3 | 2)
        return float(sum(psutil.Process(self.popen.pid).cpu_times()[:2]))


@contextmanager
def running(*command: str | Path, **options: Any) -> Iterator[Process]:
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes | options) as popen:
        try:
            yield Process(popen)
        finally:
            popen.terminate()


@contextmanager
def listening(*command: str | Path) -> Iterator[tuple[Process, int]]:
    """Runs a server whose last argument is its port, from the moment that it accepts connections."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with running(*command, str(port), stdout=subprocess.DEVNULL) as server:
        give_up = time.monotonic() + TIMEOUT_SECONDS
        while not _accepts(port):
            if server.popen.poll() is not None or time.monotonic() > give_up:
                raise RuntimeError(f"{command} did not start. `make bench` installs what it needs")
            time.sleep(0.02)
        yield server, port


@contextmanager
def naisho_serve() -> Iterator[tuple[Process, int, Path]]:
    """The server, its port and its new folder. While dynalite runs, it keeps its matches there instead."""
    with TemporaryDirectory() as folder, listening(*NAISHO, "serve", "--data", folder, "--port") as (server, port):
        yield server, port, Path(folder)


@contextmanager
def scratch_log() -> Iterator[EventLog]:
    with TemporaryDirectory() as folder:
        yield sqlite_log(Path(folder))


@contextmanager
def dynalite() -> Iterator[None]:
    """Points boto3 and naisho at it, in this process and in its children."""
    program = ROOT / "node_modules/dynalite/cli.js"
    with listening("node", program, "--host", "127.0.0.1", "--createTableMs", "0", "--port") as (_, port):
        os.environ.update(AWS_ENDPOINT_URL=f"http://127.0.0.1:{port}", NAISHO_TABLE="matches")
        yield


def _accepts(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
