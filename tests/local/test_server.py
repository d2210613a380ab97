import gzip
import json
from contextlib import contextmanager

import pytest
from websockets.sync.client import connect

from tests.support.group import Group
from tests.support.processes import serving


@contextmanager
def open_socket(server):
    with connect(server.get("/v1/live").ok()["url"], proxy=None) as socket:
        yield socket


def ask(socket, message):
    socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
    return json.loads(socket.recv(30))


def rung_up_to(socket, version):
    """Pushes may repeat, so this reads on until the one awaited."""
    while (push := json.loads(socket.recv(30)))["version"] < version:
        pass
    return push


def test_the_socket_answers_a_watch_and_pushes_after_a_commit(server):
    group = Group.gather(server, "timebomb", 2)
    with open_socket(server) as one, open_socket(server) as other:
        for socket in (one, other):
            assert ask(socket, {"watch": group.id.lower()}) == {"match_id": group.id, "version": 2}
        group.start()
        assert rung_up_to(one, 3) == rung_up_to(other, 3) == {"match_id": group.id, "version": 3}


def test_updates_leave_no_gap_follow_the_latest_watch_and_end_with_the_seat(server):
    group = Group.gather(server, "timebomb", 3)
    with open_socket(server) as socket:
        for who in ("p1", "p2"):
            assert ask(socket, {"watch": group.id, "after": 3, "token": group.tokens[who]})["view"]["you"] == who
        group.start()
        request = group.ask("heir", replaces="p2")
        heard = []
        while len(heard) < 2:
            heard += (view := json.loads(socket.recv(30))["view"]).pop("commits")
        assert (heard, view) == (group.commits()[3:], group.view("p2"))

        group.act("p2", "admit", request=request)
        assert json.loads(socket.recv(30)) == {"error": "token_revoked", "match_id": group.id}
        group.act("p1", "abort")
        assert ask(socket, {"watch": group.id}) == {"match_id": group.id, "version": 7}


def test_it_pushes_another_servers_commits(tmp_path):
    with (
        serving(tmp_path) as here,
        serving(tmp_path) as there,
        open_socket(here) as socket,
        open_socket(here) as seated,
    ):
        group = Group.gather(there, "timebomb", 1)
        ask(socket, {"watch": group.id})
        ask(seated, {"watch": group.id, "after": 1, "token": group.tokens["p1"]})
        group.join("あき")
        assert rung_up_to(seated, 2)["view"] == group.view("p1") | {"commits": group.commits()[1:]}
        assert rung_up_to(socket, 2) == {"match_id": group.id, "version": 2}
        assert group.through(here).view("p2")["you"] == "p2"


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("{", "malformed_json"),
        (b"\xff", "malformed_json"),
        ([], "invalid_request"),
        ({"watch": 7}, "invalid_request"),
        ({"watch": "0" * 12, "after": -1}, "invalid_request"),
        ({"watch": "nonsense"}, "match_not_found"),
        ({"watch": "0" * 12}, "match_not_found"),
        ({"watch": "0" * 2000}, "body_too_large"),
    ],
    ids=range(8),
)
def test_a_bad_message_gets_an_error_and_the_socket_goes_on(server, message, code):
    group = Group.gather(server, "timebomb", 1)
    with open_socket(server) as socket:
        assert ask(socket, message) == {"error": code}
        assert ask(socket, {"watch": group.id})["version"] == 1


@pytest.mark.parametrize("framing", ["length", "chunks"])
def test_a_client_that_sends_far_too_much_still_reads_its_413(server, framing):
    chunks = [b" " * 100_000] * 100
    body = b"".join(chunks) if framing == "length" else iter(chunks)
    server._send("POST", "/v1/matches", body, {"Connection": "close"}).refused("body_too_large")


def test_only_the_preview_of_a_word_list_takes_700_kb(server):
    body = b'{"words": "fox"}'.ljust(700 * 1024)
    server.post("/v1/word-lists/preview", body).ok()
    assert "700 KB" in server.post("/v1/word-lists/preview", body + b" ").refused("body_too_large")["detail"]
    assert "256 KB" in server.post("/v1/matches", body).refused("body_too_large")["detail"]


def test_a_large_answer_is_compressed_for_those_who_ask(server):
    group = Group.gather(server, "timebomb", 8)
    group.act("p1", "abort")
    plain, packed = (server.get(f"{group.path}/replay", headers=h) for h in ({}, {"Accept-Encoding": "gzip"}))
    assert (gzip.decompress(packed.body), packed.headers["Vary"]) == (plain.body, "Accept-Encoding")


def test_a_client_that_offers_http2_keeps_its_body(server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    server.post("/v1/matches", {"game": "timebomb", "name": "あき"}, headers=offer).ok(201)


def test_what_is_not_http_gets_a_problem_too(server):
    server.call("NONSENSE", "/v1/health").refused("malformed_request")
