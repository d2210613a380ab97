"""Waiting requests on `naisho serve`."""

import json
import socket
from contextlib import ExitStack
from http.client import HTTPResponse
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from chalicelib.local import open_files
from chalicelib.local.threads import THREADS
from tests.support.group import Group
from tests.support.processes import serving, wait_for


def begin_waiting(group, who, query):
    address = urlsplit(group.api.url)
    connection = socket.create_connection((address.hostname, address.port), timeout=60)
    head = f"GET {group.path}/wait?{query} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {group.tokens[who]}\r\n\r\n"
    connection.sendall(head.encode())
    return connection


def answer_on(connection):
    response = HTTPResponse(connection)
    response.begin()
    return json.load(response)


def is_full(group):
    return "Retry-After" in group.api.get(f"{group.path}/wait?after=999&seconds=0.001").headers


def fill(group, places, stack, who, query):
    """The probe takes a place for a moment, so a waiter may be turned away. It is then sent again."""
    waiters = [stack.enter_context(begin_waiting(group, who, query)) for _ in range(places)]

    def all_are_held():
        for place, connection in enumerate(waiters):
            connection.settimeout(0)
            try:
                connection.recv(1, socket.MSG_PEEK)
                waiters[place] = stack.enter_context(begin_waiting(group, who, query))
            except BlockingIOError:
                connection.settimeout(60)
        return is_full(group)

    wait_for(all_are_held, "every place to be taken")
    return waiters


def test_one_who_hangs_up_gives_the_place_back_and_another_servers_commit_ends_a_wait(tmp_path):
    with serving(tmp_path, NAISHO_MAX_WAITERS="1") as api, serving(tmp_path) as other, ExitStack() as stack:
        group = Group.gather(api, "timebomb", 3)
        fill(group, 1, stack, "p2", "after=3&seconds=25")[0].close()
        wait_for(lambda: not is_full(group), "the place to come free", seconds=20)

        [waiter] = fill(group, 1, stack, "p2", "after=3&until=turn&seconds=25")
        waiter.settimeout(20)
        group.through(other).act("p1", "say", message="not yet")
        group.through(other).act("p1", "make_host", player="p2")
        assert [commit["version"] for commit in answer_on(waiter)["commits"]] == [4, 5]

        [waiter] = fill(group, 1, stack, "p3", "after=5&until=turn&seconds=25")
        group.act("p2", "kick", player="p3")
        assert answer_on(waiter)["code"] == "token_revoked"


@pytest.mark.slow
def test_a_thousand_waiters_take_no_threads_and_one_commit_answers_them_all(tmp_path):
    open_files.raise_the_limit()
    with serving(tmp_path, NAISHO_MAX_WAITERS="1000") as api, ExitStack() as stack:
        group, elsewhere = (Group.gather(api, "timebomb", 3) for _ in range(2))
        waiters = fill(group, 1000, stack, "p2", "after=3&seconds=25")
        assert len(list(Path(f"/proc/{api.process.pid}/task").iterdir())) < 3 * THREADS
        assert elsewhere.start().view()["status"] == "playing"
        group.act("p1", "say", message="hello")
        assert {answer_on(waiter)["version"] for waiter in waiters} == {4}
