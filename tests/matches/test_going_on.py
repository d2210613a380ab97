"""The rules by which a group goes on without somebody: in play, in a lobby, and behind a lock."""

from datetime import datetime, timedelta

import pytest

from chalicelib.matches.service import Caller
from tests.support.group import Group
from tests.support.room import Room


def names(view):
    return [player["name"] for player in view["players"]]


def host(view):
    return next(player["name"] for player in view["players"] if player["host"])


@pytest.fixture
def trio(api):
    return Group.gather(api, "timebomb", 3, turn_seconds=None).start()


def test_anybody_admits_an_unanswered_request_but_only_the_host_one_that_the_holder_has_outlived(trio, clock):
    first, second = trio.ask("a", "p2"), trio.ask("b", "p3")
    trio.send("p3", "admit", request=first).refused("too_soon")
    trio.act("p2", "claim", defuse=0, boom=False)
    clock.advance(seconds=30)
    trio.send("p3", "admit", request=first).refused("host_only")
    trio.act("p2", "admit", request=second)
    assert names(trio.act("p1", "admit", request=first)) == ["n1", "a", "b"]


def test_the_right_to_admit_an_unanswered_request_ends_with_play(trio, clock):
    request = trio.ask("n2", "p2")
    clock.advance(seconds=30)
    trio.act("p1", "abort")
    trio.send("p3", "admit", request=request).refused("host_only")


def test_a_running_or_paused_clock_excuses_silence_to_all_but_the_host(api, clock):
    group = Group.gather(api, "timebomb", 3, turn_seconds=600).start()
    group.act("p1", "pause")
    request = group.ask("a", "p2")
    clock.advance(seconds=30)
    group.send(request, "admit", request=request).refused("not_seated")
    group.send("p3", "admit", request=request).refused("host_only")
    group.act("p1", "resume")
    clock.advance(seconds=599)
    group.send("p3", "admit", request=request).refused("too_soon")
    clock.advance(seconds=1)
    assert names(group.act("p3", "admit", request=request)) == ["n1", "a", "n3"]


def test_a_requester_admits_itself_only_if_nobody_has_acted(trio, clock):
    first = trio.ask("a", "p2")
    trio.act("p3", "claim", defuse=0, boom=False)
    second = trio.ask("b", "p2")
    clock.advance(seconds=30)
    trio.send(first, "admit", request=first).refused("not_seated")
    assert trio.act(second, "admit", request=second)["you"] == "p2"


def test_a_holder_who_plays_on_declines_a_computer_and_not_a_person(trio):
    trio.act("p3", "add_computer", replaces="p2")
    person = trio.ask("a", "p2")
    assert [request["id"] for request in trio.act("p2", "say", message="here")["requests"]] == [person]


def test_a_second_bid_leaves_the_first_bidder_their_wait(trio, clock):
    trio.act("p2", "take_host")
    clock.advance(seconds=30)
    trio.act("p3", "take_host")
    assert host(trio.act("p2", "take_host")) == "n2"


def test_bids_and_requests_do_not_restart_the_hour_before_abandoning(api, clock):
    room = Room(api, "timebomb", "a", "b", "c")
    group = room.group.start()
    clock.advance(minutes=59)
    group.act("p2", "take_host")
    group.act("p2", "add_computer", replaces="p3")
    group.ask("late")
    room.knock("x", abandon=True).refused("too_soon")
    clock.advance(minutes=1)
    assert datetime.fromisoformat(group.view()["abandon_after"]) == clock()
    assert room.knock("x", abandon=True).ok(201)["match_id"] != group.id
    assert room.get()["expected"] == ["a", "b", "c"]


def test_an_overtaken_claim_counts_while_it_means_the_same(api):
    group, outcomes = Group.gather(api, "timebomb", 8).start(), set()
    for _ in range(8):
        before = group.view()
        cutter = before["waiting_for"][0]
        hands = {seat: group.view(seat)["secret"]["hand"] for seat in group.tokens}
        cuts = (offer for offer in group.view(cutter)["legal_actions"] if offer["type"] == "cut")
        cut = min(cuts, key=lambda cut: (hands[cut["target"]]["boom"], -hands[cut["target"]]["defuse"]))
        after, target = group.act(cutter, cut), cut["target"]
        left = before["table"]["hands"][target].count(None)
        if after["table"]["round"] != before["table"]["round"]:
            why = "dealt again"
        else:
            why = "defuse cut" if after["table"]["hands"][target][cut["card"]] == "defuse" else None
            group.act(cutter, "claim", defuse=0, boom=False, step=before["step"])
            group.send(target, "claim", defuse=left, boom=False, step=before["step"]).refused("stale_step")
        answer = group.send(target, "claim", defuse=0, boom=False, step=before["step"])
        assert answer.json.get("code") == (why and "stale_step")
        outcomes.add(why)
    assert outcomes == {None, "defuse cut", "dealt again"}
    group.send("p1", "claim", defuse=0, boom=False, step=999).refused("stale_step")


def test_here_renews_a_seat_at_most_once_a_minute_and_is_never_listed(api, clock):
    group = Group.gather(api, "timebomb", 2)
    before = group.view("p2")
    clock.advance(seconds=59)
    assert group.act("p2", "here") == before
    clock.advance(seconds=1)
    seen = [datetime.fromisoformat(player["seen_at"]) for player in group.act("p2", "here")["players"]]
    assert seen == [clock() - timedelta(minutes=1), clock()]
    assert "here" not in {offer["type"] for offer in before["legal_actions"]}
    assert [player["seen_at"] for player in group.start().view()["players"]] == [None, None]


def test_a_stale_seat_goes_to_its_namesake_makes_way_and_loses_hosting(api, clock):
    group = Group.gather(api, "timebomb", 8)
    clock.advance(minutes=59)
    api.post(f"{group.path}/players", {"name": "N3"}).refused("match_full")
    group.act("p2", "here")
    clock.advance(minutes=1)
    old = group.tokens["p3"]
    assert group.join("N3") == "p3"
    api.get(group.path, token=old).refused("token_revoked")
    assert host(group.view()) == "N3"
    group.join("new")
    assert names(group.view()) == ["n2", "N3", "n4", "n5", "n6", "n7", "n8", "new"]


def test_a_chats_seat_is_never_stale_and_a_bot_does_not_relieve_a_person(api, clock):
    group = Group.gather(api, "timebomb", 1)
    api.wiring.service.join(group.id, {"name": "あき"}, Caller("line", chat_user="a hash"))
    clock.advance(days=1)
    api.post(f"{group.path}/players", {"name": "あき"}).refused("name_taken")
    assert host(api.post(f"{group.path}/players", {"name": "HAL", "bot": True}).ok(201)["view"]) == "n1"


@pytest.mark.parametrize(("name", "players"), [("HAL", 8), ("n1", 3)])
def test_a_bot_that_ousts_a_stale_host_leaves_hosting_to_a_person(api, clock, name, players):
    group = Group.gather(api, "timebomb", players)
    clock.advance(hours=1)
    view = api.post(f"{group.path}/players", {"name": name, "bot": True}).ok(201)["view"]
    assert (host(view), view["waiting_for"]) == ("n2", ["p2"])


@pytest.mark.parametrize(("people", "heir"), [(2, "n2"), (1, "HAL")])
def test_a_bot_that_is_given_the_hosts_seat_hosts_only_if_no_person_is_left(api, people, heir):
    group = Group.gather(api, "timebomb", people)
    asked = api.post(f"{group.path}/requests", {"name": "HAL", "replaces": "p1", "bot": True}).ok(201)
    assert host(group.act("p1", "admit", request=asked["request_id"])) == heir


def test_a_start_without_some_is_one_commit_or_none(api):
    group = Group.gather(api, "timebomb", 3)
    version = group.view()["version"]
    group.send("p1", "start", without=["p2", "p3"]).refused("not_enough_players")
    for nobody in ("p1", "p9"):
        group.send("p1", "start", without=[nobody]).refused("illegal_move")
    view = group.act("p1", "start", without=["p2", "p2"])
    assert (names(view), view["status"], view["version"]) == (["n1", "n3"], "playing", version + 1)


def test_a_renamed_seat_counts_for_the_row_of_its_new_name(api):
    room = Room(api, "duet", "あき", "フユ")
    room.play()
    room.join("あき", "ふゆ").group.send("p2", "rename", name="あき").refused("name_taken")
    room.group.act("p2", "rename", name="フユ")
    room.play()
    assert {name: played for name, (played, _) in room.standings().items()} == {"あき": 2, "フユ": 2}


def test_a_person_swaps_with_the_computer_in_the_chair_that_they_choose_and_it_keeps_its_new_one(api):
    group = Group.gather(api, "codenames", 1)
    chair, own = {"team": "red", "role": "spymaster"}, {"team": "blue", "role": "operative"}
    group.act("p1", "sit", **own)
    group.act("p1", "add_computer", seat=chair)
    assert [player["seat"] for player in group.act("p1", "sit", **chair)["players"]] == [chair, own]
    group.act("p1", "abort")
    assert group.rematch().view()["players"][1]["seat"] == own


def test_a_lock_lapses_after_an_idle_hour_and_the_join_unlocks(api, clock):
    group = Group.gather(api, "timebomb", 2)
    group.send("p2", "lock").refused("host_only")
    group.act("p1", "lock")
    clock.advance(minutes=59)
    api.post(f"{group.path}/players", {"name": "x"}).refused("locked")
    group.ask("asker")
    clock.advance(minutes=1)
    assert api.post(f"{group.path}/players", {"name": "x"}).ok(201)["view"]["locked"] is False


def test_a_locked_follow_up_keeps_the_lock_and_leaves_a_latecomer_to_the_host(api):
    room = Room(api, "timebomb", "a", "b")
    group = room.group.start()
    late = group.ask("late")
    group.act("p1", "lock")
    group.act("p1", "abort")
    assert "60 min" in room.knock("x").refused("locked")["detail"]
    following = group.rematch()
    view = following.view()
    assert (view["locked"], names(view)) == (True, ["a", "b"])
    assert names(following.act("p1", "admit", request=late)) == ["a", "b", "late"]


def test_a_latecomers_rematch_meets_the_lock_of_the_next_lobby_and_not_the_old_one(api):
    room = Room(api, "timebomb", "a", "b")
    old = room.group.start()
    late = old.ask("late")
    old.act("p1", "lock")
    old.act("p1", "abort")
    room.keep(room.knock("a", old.tokens["p1"]).ok(201))
    old.call_rematch(late).refused("not_seated")
    room.group.act("p1", "unlock")
    assert names(old.call_rematch(late).ok(201)["view"]) == ["a", "late"]


def test_a_join_meets_the_lock_in_play_too_and_a_latecomer_asks_instead(api):
    group = Group.gather(api, "timebomb", 2).start()
    api.post(f"{group.path}/players", {"name": "late"}).refused("wrong_phase")
    group.act("p1", "lock")
    api.post(f"{group.path}/players", {"name": "late"}).refused("locked")
    assert group.ask("late") == "r1"
