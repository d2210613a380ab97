"""A real server, whose machine lets it down."""

import json
import resource
import shutil
import socket
import sqlite3
import sys
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest

from chalicelib.local.threads import THREADS
from tests.support.processes import NAISHO, free_port, listening, serving, wait_for

CREATE = {"game": "timebomb", "name": "あき"}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limits")


@contextmanager
def watched(tmp_path):
    """A server on `data`, with `.lines()` for its log."""
    with (tmp_path / "log").open("w") as output, serving(tmp_path / "data", stdout=output) as server:
        server.lines = lambda: [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()[1:]]
        wait_for(lambda: any(line.get("event") == "sweep" for line in server.lines()), "the first sweep")
        yield server


def causes(server):
    return " ".join(line["error"]["message"] for line in server.lines() if "error" in line)


def test_a_sound_server_is_ready_and_every_line_has_its_time(tmp_path):
    began = datetime.now(UTC).replace(microsecond=0)
    with watched(tmp_path) as server:
        assert server.get("/v1/ready").ok() == {"status": "ok"}
        assert all(began <= datetime.fromisoformat(line["time"]) <= datetime.now(UTC) for line in server.lines())


@pytest.mark.parametrize("loss", ["the folder", "the write-ahead log", "a copy in its place"])
def test_no_write_is_acknowledged_into_a_file_that_is_gone(tmp_path, loss):
    data = tmp_path / "data"
    with watched(tmp_path) as server:
        if loss == "the write-ahead log":
            (data / "matches.sqlite3-wal").unlink()
        elif loss == "the folder":
            shutil.rmtree(data)
        else:
            shutil.copytree(data.rename(tmp_path / "moved"), data)
        server.post("/v1/matches", CREATE).refused("unavailable")
        assert "deleted, moved or replaced" in causes(server)
        assert "deleted, moved or replaced" in server.get("/v1/ready").refused("unavailable")["detail"]
        server.get("/v1/health").ok()


def test_a_server_that_cannot_write_is_not_ready_until_it_can(tmp_path):
    with watched(tmp_path) as server, sqlite3.connect(tmp_path / "data/matches.sqlite3", isolation_level=None) as other:
        other.execute("CREATE TRIGGER refuse BEFORE INSERT ON items BEGIN SELECT RAISE(FAIL, 'disk trouble'); END")
        server.post("/v1/matches", CREATE).refused("unavailable")
        assert "disk trouble" in server.get("/v1/ready").refused("unavailable")["detail"]
        other.execute("DROP TRIGGER refuse")
        server.post("/v1/matches", CREATE).ok(201)
        server.get("/v1/ready").ok()


def test_reads_go_on_while_more_writes_than_there_are_threads_wait_for_a_lock(tmp_path):
    body = json.dumps(CREATE)
    create = f"POST /v1/matches HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
    with watched(tmp_path) as server, sqlite3.connect(tmp_path / "data/matches.sqlite3") as other, ExitStack() as open_:
        other.execute("BEGIN IMMEDIATE")
        address = ("127.0.0.1", urlsplit(server.url).port)
        writers = [open_.enter_context(socket.create_connection(address)) for _ in range(THREADS + 1)]
        for writer in writers:
            writer.sendall(create)
        for _ in range(2):  # By the second, every write has been read.
            server.get("/v1/rooms/7K3M9QXA2B4D").refused("room_not_found")
        assert not any(line.get("method") == "POST" for line in server.lines())
        other.rollback()


@on_linux
def test_the_soft_limit_on_open_files_is_raised(tmp_path):
    port, (_, hard) = free_port(), resource.getrlimit(resource.RLIMIT_NOFILE)
    command = ["sh", "-c", 'ulimit -Sn 64; exec "$@"', "sh", NAISHO, "serve", "--port", str(port), "--data", tmp_path]
    with listening(command, port) as process:
        assert resource.prlimit(process.pid, resource.RLIMIT_NOFILE)[0] == min(hard, 65_536)


@on_linux
def test_with_few_files_left_new_connections_are_refused_and_logged_and_the_others_served(tmp_path):
    def ask(line, path):
        line.sendall(b"GET %s HTTP/1.1\r\nHost: naisho.test\r\n\r\n" % path)
        return line.recv(12)[-3:]

    with watched(tmp_path) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (64, 64))
        with ExitStack() as stack:
            address = ("127.0.0.1", int(server.url.rpartition(":")[2]))
            lines = [stack.enter_context(socket.create_connection(address, timeout=30)) for _ in range(42)]
            assert lines[-1].recv(12) == b"HTTP/1.1 503"
            assert (ask(lines[0], b"/"), ask(lines[1], b"/docs")) == (b"200", b"200")
        assert [line["limit"] for line in server.lines() if line.get("event") == "out_of_files"] == [64]
