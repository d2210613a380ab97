"""Hosting that changes hands, a clock that pauses, and requests that are taken back."""

import pytest

from tests.support.client import fresh_key
from tests.support.group import Group


@pytest.fixture
def group(api):
    return Group.gather(api, "timebomb", 4, turn_seconds=60).start()


def host(view):
    return next(player["id"] for player in view["players"] if player["host"])


def test_the_host_gives_the_role_to_another_player(group):
    group.send("p2", "make_host", player="p2").refused("host_only")
    for nobody in ("p1", "p9"):
        group.send("p1", "make_host", player=nobody).refused("illegal_move")
    assert host(group.act("p1", "make_host", player="p3")) == "p3"


def test_a_bid_that_goes_unanswered_for_30_seconds_wins(group, clock):
    assert group.act("p2", "take_host")["host_bid"] == {
        "player": "p2",
        "after": "2030-01-01T00:00:30Z",
        "lapses": "2030-01-01T00:05:30Z",
    }
    clock.advance(seconds=29)
    for bidder in ("p2", "p3"):
        group.send(bidder, "take_host").refused("too_soon")
    clock.advance(seconds=1)
    view = group.act("p2", "take_host")
    assert (host(view), view["host_bid"], view["step"]) == ("p2", None, 1)


@pytest.mark.parametrize(("bidder", "seconds"), [("p3", 30), ("p2", 330)])
def test_another_player_or_a_forgotten_bid_begins_anew(group, clock, bidder, seconds):
    group.act("p2", "take_host")
    clock.advance(seconds=seconds)
    view = group.act(bidder, "take_host")
    assert (host(view), view["host_bid"]["player"]) == ("p1", bidder)
    group.send(bidder, "take_host").refused("too_soon")


@pytest.mark.parametrize(("seat", "cleared"), [("p1", True), ("p2", True), ("p3", False)])
def test_a_bid_is_cleared_when_its_seat_or_the_hosts_changes_hands(group, seat, cleared):
    group.act("p2", "take_host")
    assert (group.act(seat, "admit", request=group.ask("heir", seat))["host_bid"] is None) == cleared


@pytest.mark.parametrize("action", ["keep_host", "abort"])
def test_the_host_or_the_end_clears_a_bid(group, action):
    group.act("p2", "take_host")
    assert group.act("p1", action)["host_bid"] is None


def test_one_seats_bids_run_out_and_block_nobody_else(group):
    for _ in range(30):
        group.act("p2", "take_host")
        group.act("p1", "keep_host")
    group.send("p2", "take_host").refused("limit_reached")
    group.act("p3", "take_host")


def test_a_pause_keeps_the_time_that_is_left(group, clock):
    clock.advance(seconds=20)
    view = group.act("p1", "pause")
    assert (view["deadline"], view["paused"]) == (None, 40)
    clock.advance(hours=1)
    assert "paused" in group.send("p2", "call_time").refused("wrong_phase")["detail"]
    view = group.act("p1", "resume")
    assert (view["deadline"], view["paused"]) == ("2030-01-01T01:01:00Z", None)


def test_a_move_winds_a_paused_clock_up_and_leaves_it_paused(group, clock):
    clock.advance(seconds=20)
    (nipper,) = group.act("p1", "pause")["waiting_for"]
    hands = group.api.wiring.journal.load(group.id).match.state.hands
    target = next(seat for seat in hands if seat != nipper)
    view = group.act(nipper, "cut", target=target, card=hands[target].index("silence"))
    assert (view["deadline"], view["paused"]) == (None, 60)
    assert group.act("p1", "configure", options={"turn_seconds": None})["paused"] is None


def test_a_request_is_withdrawn_once_however_often_that_is_sent(group):
    request, key = group.ask("late"), fresh_key()
    for _ in range(2):
        view = group.send(request, "withdraw", headers=key).ok()
        assert (view["requests"], view["you"], view["version"]) == ([], None, 7)
    group.look(request).refused("token_revoked")
    group.send("p2", "withdraw").refused("illegal_move")


@pytest.mark.parametrize(("keep", "seconds"), [(True, 60), (False, None)])
def test_a_change_of_game_keeps_the_clock_if_asked(api, keep, seconds):
    group = Group.gather(api, "timebomb", 2, turn_seconds=60)
    assert group.act("p1", "configure", game="codenames", keep_options=keep)["options"]["turn_seconds"] == seconds


@pytest.mark.parametrize(
    ("pack", "game", "kept"), [("fr", "duet", "fr"), ("fr", "wordwolf", "ja"), ("en", "wordwolf", "en")]
)
def test_a_change_of_game_keeps_only_a_language_that_the_new_game_has(api, pack, game, kept):
    group = Group.gather(api, "codenames", 3, language=pack)
    view = group.send("p1", "configure", game=game, keep_options=True, headers={"Accept-Language": "ja"}).ok()
    assert view["options"]["language"] == kept
    assert group.act("p1", "start")["status"] != "lobby"


def test_the_referee_may_be_changed_in_play_and_the_clock_runs_on(api, clock):
    group = Group.gather(api, "codenames", 2, turn_seconds=60).start()
    deadline = group.view()["deadline"]
    clock.advance(seconds=5)
    assert group.act("p1", "configure", options={"clue_check": "off"})["deadline"] == deadline
    group.send("p1", "configure", options={"language": "en"}).refused("illegal_move")
