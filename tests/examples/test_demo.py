import os
import pty
import re
import signal
import socket
import subprocess
import sys

import pytest

from tests.examples.relay import relaying
from tests.support.client import HttpApi
from tests.support.processes import ROOT, background_job, serving, wait_for


@pytest.fixture
def demo(api, tmp_path):
    """The command, told to look for a running server where something else answers."""
    with relaying(api, stage="/elsewhere") as other:
        yield [sys.executable, ROOT / "examples/demo.py", "--data", tmp_path, "--port", re.findall(r":(\d+)", other)[0]]


def unattended(command):
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120, check=True
    ).stdout


def address(told):
    return re.search(r"(http://\S+)/replays/(\w{12})", told).groups()


def replay(root, match_id):
    return HttpApi(root).get(f"/v1/matches/{match_id}/replay").ok()


def is_closed(root):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(root.rpartition(":")[2]))) != 0


@pytest.mark.parametrize("game", ["timebomb", "codenames", "duet"])
def test_a_server_that_is_running_is_used(demo, server, game, tmp_path):
    root, match_id = address(unattended([*demo, "--game", game, "--port", server.url.rpartition(":")[2]]))
    played = replay(root, match_id)
    assert (root, played["game"]) == (server.url, game)
    assert [player["computer"] for player in played["players"]] == [False, True, True, True, True]
    assert list(tmp_path.iterdir()) == []


def test_without_a_terminal_it_ends_and_the_replay_can_still_be_opened(demo, tmp_path):
    told = unattended(demo)
    root, match_id = address(told)
    try:
        winner = replay(root, match_id)["outcome"]["winner"]
    finally:
        os.kill(int(re.search(r"kill (\d+)", told)[1]), signal.SIGALRM)  # As if its minutes had passed.
    wait_for(lambda: is_closed(root), "the server to end")
    assert f"Winner: {winner}" in told
    with serving(tmp_path) as later:
        assert replay(later.url, match_id)["outcome"]["winner"] == winner


def test_in_a_terminal_it_serves_until_interrupted_even_as_a_background_job(demo):
    ours, theirs = pty.openpty()
    with os.fdopen(ours) as screen, background_job(demo, stdin=theirs, stdout=theirs) as process:
        os.close(theirs)
        told = ""
        while "Ctrl-C" not in told:
            line = screen.readline()
            assert line, told
            told += line
        root, match_id = address(told)
        assert replay(root, match_id)["outcome"]
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
        assert is_closed(root)
