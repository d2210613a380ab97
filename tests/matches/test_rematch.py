import json
from collections import Counter
from random import Random

import pytest

from chalicelib.store import StoreUnavailable
from tests.support.group import Group


@pytest.fixture
def group(api):
    return Group.gather(api, "timebomb", 4, spy=True).start()


def names(group):
    return [player["name"] for player in group.view()["players"]]


def test_a_rematch_waits_for_the_end(group):
    group.call_rematch("p1").refused("wrong_phase")


def test_the_first_caller_hosts_the_same_group_and_later_calls_add_no_commit(group):
    before = group.act("p1", "abort")
    after = group.rematch("p3").view("p2")
    opened = {"seen_at": after["players"][0]["seen_at"]}
    assert after["players"] == [player | opened | {"host": player["id"] == "p3"} for player in before["players"]]
    assert (after["status"], after["version"], after["you"], after["options"]) == ("lobby", 1, "p2", before["options"])
    assert (group.view()["version"], group.view()["rematch"]) == (before["version"] + 1, True)


def test_the_follow_ups_id_is_in_nothing_public(group):
    group.act("p1", "abort")
    assert group.rematch().id not in json.dumps([group.view("p1"), group.commits(), group.frames()])


def test_wins_add_up_along_the_chain(group):
    wins, rng = Counter(), Random(0)
    for _ in range(4):
        end = group.play_out(rng)
        wins.update(end["outcome"]["winners"])
        assert Counter({player["id"]: player["wins"] for player in end["players"]}) == wins
        group = group.rematch().start()
    assert max(wins.values()) > 1


def test_spymasters_rotate(api):
    def spymasters(group):
        return {side["spymaster"] for side in group.start().act("p1", "abort")["table"]["teams"].values()}

    group = Group.gather(api, "codenames", 4)
    assert spymasters(group) | spymasters(group.rematch()) == {"p1", "p2", "p3", "p4"}


def test_latecomers_join_while_there_is_room_and_their_name_is_free(api):
    group = Group.gather(api, "timebomb", 6).start()
    first, namesake, _, surplus = (group.ask(name) for name in ("あき", "あき", "ふゆ", "なつ"))
    group.act("p1", "abort")
    group.call_rematch(first).refused("not_seated")
    assert names(group.rematch())[6:] == ["あき", "ふゆ"]
    assert group.call_rematch(first).ok(201)["player_id"] == "p7"
    group.call_rematch(namesake).refused("not_seated")
    group.call_rematch(surplus).refused("not_seated")


def test_a_request_for_a_seat_carries_over_with_a_fresh_guard(group, clock):
    request = group.ask("heir", "p2")
    group.act("p1", "abort")
    clock.advance(minutes=5)
    follow_up = group.rematch()
    follow_up.send("p1", "admit", request=request).refused("too_soon")
    follow_up.act("p2", "admit", request=request)
    assert follow_up.view(request)["you"] == "p2"
    assert follow_up.ask("another", "p3") != request


def test_a_seat_lost_in_the_follow_up_is_not_regained_through_the_old_match(group):
    group.act("p1", "abort")
    group.rematch().act("p1", "kick", player="p2")
    group.call_rematch("p2").refused("token_revoked")


def test_two_first_calls_open_one_lobby(group, log):
    group.act("p1", "abort")
    tickets = []
    log.let_in_first(lambda: tickets.append(group.call_rematch("p2").ok(201)))
    loser = group.call_rematch("p3").ok(201)
    assert (loser["match_id"], loser["view"]["waiting_for"]) == (tickets[0]["match_id"], ["p2"])


def test_a_crash_between_the_two_writes_is_mended_by_the_next_call(group, log):
    def crash(append, item):
        raise StoreUnavailable("gone")

    group.act("p1", "abort")
    log.intercept(lambda append, item: append(item), crash)
    group.call_rematch("p2").refused("unavailable")
    view = group.call_rematch("p3").ok(201)["view"]
    assert (view["you"], view["waiting_for"]) == ("p3", ["p2"])
