"""Each limit is counted apart, and none stands in the way of ending a match or recovering a seat."""

import pytest

from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group

WORDS = [f"w{number}" for number in range(25)]


def offered(group, who):
    return {offer["type"] for offer in group.view(who)["legal_actions"]}


def ask(group, name, replaces=None):
    return group.api.post(f"{group.path}/requests", {"name": name, "replaces": replaces})


@pytest.fixture
def group(api):
    return Group.gather(api, "timebomb", 3)


def test_200_joins(api, group):
    for _ in range(198):
        group.act(group.join("guest"), "leave")
    api.post(f"{group.path}/players", {"name": "guest"}).refused("limit_reached")
    group.act("p2", "admit", request=group.ask("heir", "p2"))
    group.start()


def test_200_seat_requests(group):
    for _ in range(199):
        group.act("p2", "decline", request=group.ask("heir", "p2"))
    last = group.ask("heir", "p2")
    ask(group, "heir", "p3").refused("limit_reached")
    group.act("p2", "admit", request=last)
    group.join("guest")


def test_open_requests_are_capped_for_latecomers_and_for_each_seat_apart(group):
    group.start()
    for replaces, most in [(None, 10), ("p2", 3), ("p3", 3)]:
        requests = [group.ask(f"guest{number}", replaces) for number in range(most)]
        ask(group, "one more", replaces).refused("limit_reached")
        group.act("p1", "decline", request=requests[0])
        group.ask("one more", replaces)


def test_500_moves(api, clock):
    group = Group.gather(api, "codenames", 4, turn_seconds=10).start()
    for _ in range(499):
        clock.advance(seconds=10)
        view = group.act("p2", "call_time")
    (spymaster,) = view["waiting_for"]
    assert (view["step"], "clue" in offered(group, spymaster)) == (500, False)
    group.send(spymaster, "clue", word="qzxv", count=1).refused("limit_reached")
    group.send(spymaster, "clue", word="top left", count=1).refused("invalid_clue")
    group.act("p1", "abort")
    group.rematch().start()


def test_200_configures_and_20_of_them_with_a_word_list(api):
    group = Group.gather(api, "codenames", 2, words=WORDS)
    for _ in range(20):
        group.act("p1", "configure", options={"words": WORDS})
    group.send("p1", "configure", options={"extra_words": "one"}).refused("limit_reached")
    for _ in range(180):
        group.act("p1", "configure", options={"words": None})
    group.send("p1", "configure", options={}).refused("limit_reached")
    assert "configure" not in offered(group, "p1")
    group.start()


def test_200_sits_claims_and_suggestions_for_each_seat_whoever_holds_it(api):
    group = Group.gather(api, "codenames", 3)
    for _ in range(100):
        group.act("p2", "sit", team="red")
    group.act("p1", "configure", game="timebomb")
    group.start()
    for _ in range(100):
        group.act("p2", "claim", defuse=0, boom=False)
    group.act("p2", "admit", request=group.ask("heir", "p2"))
    group.send("r1", "claim", defuse=0, boom=False).refused("limit_reached")
    assert ("claim" in offered(group, "r1"), "claim" in offered(group, "p3")) == (False, True)


def test_the_word_lists_share_one_limit_across_commands(api):
    group = Group.gather(api, "codenames", 2, words=[f"w{number}" for number in range(5000)])
    problem = group.send("p1", "configure", options={"extra_words": ["one more"]}).refused("invalid_request")
    assert "5,000" in problem["detail"] or "5000" in problem["detail"]


@pytest.mark.parametrize("store", ["sqlite", "dynalite"])
def test_a_commit_too_large_for_an_item_is_refused_and_the_match_goes_on(open_log, monkeypatch, store):
    """No legal command comes near the real limit, so a lower one stands in for it."""
    monkeypatch.setattr("chalicelib.store.MAX_DATA_BYTES", 2000)
    group = Group.gather(HandlerApi(wire(open_log(store))), "codenames", 1)
    words = [f"w{number}" for number in range(200)]
    assert "400 KB" in group.send("p1", "configure", options={"words": words}).refused("limit_reached")["detail"]
    assert group.act("p1", "configure", options={"words": words[:25]})["version"] == 2
