import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import cycle
from random import Random

import pytest

from chalicelib.matches.refusals import TOKEN_REVOKED
from chalicelib.matches.waiting import RETRY_SECONDS, hold_by_polling
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.examples.relay import relaying
from tests.support.group import HOUSEKEEPING, TALK, Group, filled_in
from tests.support.processes import ROOT, wait_for
from tests.support.room import Room


@contextmanager
def bots(*arguments, stay=0):
    # With -I and -S nothing but the standard library can be imported.
    command = [sys.executable, "-I", "-S", ROOT / "examples/bot.py", "--pause", "0.01", "--stay", str(stay), *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def ending(process):
    _, complaints = process.communicate(timeout=60)
    return process.returncode, complaints


def await_players(group, count):
    wait_for(lambda: len(group.view()["players"]) == count, "the bots to join")


def play_as_host(group):
    rng = Random(0)

    def move_until_over():
        view = group.view("p1")
        if moves := [offer for offer in view["legal_actions"] if offer["type"] not in TALK | HOUSEKEEPING]:
            group.send("p1", filled_in(rng.choice(moves), rng))
        return view["status"] == "finished"

    wait_for(move_until_over, "the match to end")


@pytest.fixture
def api():
    """Its waits are short, so that none outlasts its test."""
    return HandlerApi(wire(hold=lambda journal, wait: hold_by_polling(journal, wait._replace(seconds=0.03))))


@pytest.fixture
def root(api):
    with relaying(api, stage="/api") as url:
        yield url


@pytest.mark.parametrize(
    ("game", "count", "options"),
    [
        ("timebomb", 1, {}),
        ("timebomb", 4, {"spy": True}),
        ("codenames", 1, {"language": "ja"}),
        ("codenames", 5, {"language": "en"}),
        ("duet", 1, {}),
        ("wordwolf", 3, {}),
    ],
)
def test_bots_fill_a_table_by_its_link_under_a_stage_and_play_to_the_end(api, root, game, count, options):
    group = Group.gather(api, game, 1, **options)
    with bots(f"{root}/?from=line#match={group.id}", "--count", str(count)) as process:
        await_players(group, count + 1)
        play_as_host(group)
        assert ending(process) == (0, "")
    assert [player["bot"] for player in group.view()["players"]] == [False, *[True] * count]


def test_bots_come_by_a_rooms_link_and_follow_it_to_the_next_lobby(api, root):
    room = Room(api, "timebomb", "あき")
    with bots(f"{root}/#room={room.id}", "--count", "2", stay=60):
        await_players(room.group, 3)
        room.group.act("p1", "abort")
        await_players(room.join("あき").group, 3)


def test_a_code_is_taken_as_typed_and_a_taken_name_is_passed_over(api, root):
    group = Group.gather(api, "timebomb", 1)
    group.join("bot 1")
    with bots(f"{group.id[:6]} - {group.id[6:]}".lower(), "--server", f"{root}/"):
        await_players(group, 3)
    assert group.view()["players"][-1]["name"] == "Bot 2"


def test_a_bot_that_is_told_to_come_back_later_does_not_spin():
    asked = []
    api = HandlerApi(wire(hold=lambda journal, wait: asked.append(time.monotonic())))
    with relaying(api) as root, bots(f"{root}/#match={Group.gather(api, 'timebomb', 1).id}"):
        wait_for(lambda: len(asked) > 1, "a second wait")
    assert asked[1] - asked[0] >= RETRY_SECONDS


def test_a_command_whose_answer_is_lost_is_carried_out_once(api):
    group, mishaps = Group.gather(api, "timebomb", 1), cycle(["lost", None, 502, None])
    with (
        relaying(api, mishap=lambda method, path: method == "POST" and next(mishaps)) as root,
        bots(f"{root}/#match={group.id}", "--count", "2") as process,
    ):
        await_players(group, 3)
        play_as_host(group)
        assert ending(process) == (0, "")
    assert [player["name"] for player in group.view()["players"]] == ["n1", "Bot 1", "Bot 2"]


def test_bots_follow_a_rematch_to_another_game_and_leave_it_to_a_person_to_host(api, root):
    group = Group.gather(api, "timebomb", 1)
    with bots(f"{root}/#match={group.id}", stay=60):
        await_players(group, 2)
        play_as_host(group)
        follow_up = group.rematch()
        follow_up.act("p1", "configure", game="codenames")
        play_as_host(follow_up)
    assert "p2" in {commit["actor"] for commit in follow_up.commits()}


def test_bots_who_have_a_seat_play_on_when_the_rest_find_the_table_full(api, root):
    group = Group.gather(api, "timebomb", 1)
    with bots(f"{root}/#match={group.id}", "--count", "8") as process:
        assert "8 players" in process.stderr.readline()
        play_as_host(group)
        assert ending(process) == (1, "")


def test_a_kicked_bot_says_so_and_ends(api, root):
    group = Group.gather(api, "timebomb", 1)
    with bots(f"{root}/#match={group.id}") as process:
        await_players(group, 2)
        group.act("p1", "kick", player="p2")
        assert ending(process) == (1, f"{TOKEN_REVOKED['kicked'].en}\n")


@pytest.mark.parametrize(
    ("invitation", "cause"),
    [
        ("{root}/#match=000000000000", "no such match"),
        ("{root}/", "has no code"),
        ("{root}x/#match=1", "naisho server"),
    ],
)
def test_a_bad_invitation_is_explained(root, invitation, cause):
    with bots(invitation.format(root=root)) as process:
        status, complaint = ending(process)
    assert status != 0 and cause in complaint and "Traceback" not in complaint
