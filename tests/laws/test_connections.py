"""On a real server, endless input takes little memory, and slow and idle connections do not starve the rest."""

import json
import re
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from chalicelib.local.threads import THREADS
from tests.support.client import HttpApi
from tests.support.group import Group
from tests.support.processes import free_port, listening, serving

FLOOD_BYTES = 64 * 2**20
SLOW_STARTS = [
    b"",
    b"POST /v1/matches HTTP/1.1\r\nHost: nai",
    b"POST /v1/matches HTTP/1.1\r\nContent-Length: 99\r\n\r\n{",
]
UPGRADE = (
    b"GET /v1/live HTTP/1.1\r\nHost: naisho.test\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since its memory is measured."""
    with serving(tmp_path_factory.mktemp("data")) as client:
        Group.gather(client, "timebomb", 2)
        yield client


def dial(server, start=b""):
    line = socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), timeout=30)
    line.sendall(start)
    return line


def open_websocket(server):
    return connect(server.url.replace("http", "ws") + "/v1/live", proxy=None)


def most_memory(server):
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])


def chunk(data):
    return b"%x\r\n%s\r\n" % (len(data), data)


BLOCK = b"a" * 2**16
POST = b"POST /v1/matches HTTP/1.1\r\nHost: naisho.test\r\n"
FLOODS = {
    "a path": (b"GET /", BLOCK),
    "a header": (POST + b"X-Long: ", BLOCK),
    "headers": (POST, b"X-Many: a\r\n" * 6000),
    "a declared body": (POST + b"Content-Length: %d\r\n\r\n" % FLOOD_BYTES, BLOCK),
    "a chunked body": (POST + b"Transfer-Encoding: chunked\r\n\r\n", chunk(BLOCK)),
    "a trailer": (POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\nX-Long: ", BLOCK),
    # Frames with a mask of zeros: one of the whole length, then a message in endless fragments.
    "a frame": (UPGRADE, b"\x81\xff" + FLOOD_BYTES.to_bytes(8) + bytes(4) + BLOCK),
    "fragments": (UPGRADE, b"\x01\x81\0\0\0\0a" + (b"\x00\xfe\x04\x00\0\0\0\0" + BLOCK[:1024]) * 64),
    "pings whose answers are never read": (UPGRADE, (b"\x89\xfd\0\0\0\0" + BLOCK[:125]) * 500),
}


@pytest.mark.skipif(sys.platform != "linux", reason="reads the server's memory from /proc")
@pytest.mark.parametrize("flood", FLOODS)
def test_an_endless_request_is_not_kept_in_memory(server, flood):
    start, block = FLOODS[flood]
    before = most_memory(server)
    with dial(server, start) as line, suppress(ConnectionError):
        if start is UPGRADE:
            assert line.recv(4096).startswith(b"HTTP/1.1 101")
        for _ in range(FLOOD_BYTES // len(block)):
            line.sendall(block)
    server.get("/v1/health").ok()
    assert most_memory(server) - before < FLOOD_BYTES / 8


def test_a_body_that_is_declared_too_large_is_refused_before_it_is_sent(server):
    with dial(server, FLOODS["a declared body"][0]) as line:
        assert line.recv(4096).startswith(b"HTTP/1.1 413")


def test_a_long_message_is_refused_and_a_huge_one_closes_the_socket(server):
    with open_websocket(server) as websocket:
        websocket.send("a" * 2000)
        assert json.loads(websocket.recv(30)) == {"error": "body_too_large"}
        with pytest.raises(ConnectionClosed):
            websocket.send("a" * 100_000)
            websocket.recv(30)


def test_a_match_is_played_and_rung_while_more_connections_dawdle_than_there_are_threads(server):
    with ExitStack() as lines:
        for start in [*SLOW_STARTS, UPGRADE] * (THREADS + 8):
            lines.enter_context(dial(server, start))
        group, websocket = Group.gather(server, "timebomb", 3), lines.enter_context(open_websocket(server))
        websocket.send(json.dumps({"watch": group.id}))
        last = group.start().play_out(Random(0))["version"]
        while json.loads(websocket.recv(30))["version"] < last:
            pass


def test_dawdling_connections_are_dropped_in_the_end_but_a_watcher_is_not(tmp_path):
    impatient = "from chalicelib.local import cli, connection; connection.REQUEST_SECONDS = 1; cli.main()"
    port = free_port()
    with listening([sys.executable, "-c", impatient, "serve", "--port", str(port), "--data", tmp_path], port):
        server = HttpApi(f"http://127.0.0.1:{port}")
        with open_websocket(server) as websocket:
            for line in [dial(server, start) for start in SLOW_STARTS]:
                with line, suppress(ConnectionResetError):
                    assert line.recv(4096) == b""
            websocket.send("{}")
            assert json.loads(websocket.recv(30)) == {"error": "invalid_request"}
