"""What ends a wait. Here the clock never passes: whatever is to happen meanwhile happens between two polls."""

import pytest

from chalicelib.matches import waiting
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group


@pytest.fixture
def meanwhile(monkeypatch):
    """The things to do, one during each sleep. A wait that sleeps once more than that fails with a 500."""
    things = []
    monkeypatch.setattr(waiting, "time", type("Time", (), {"monotonic": lambda: 0, "sleep": lambda _: things.pop(0)()}))
    yield things
    assert things == [], "the wait ended early"


def wait(group, who, query):
    return group.api.get(f"{group.path}/wait?{query}", token=group.tokens.get(who))


def test_it_answers_as_a_get_does_at_once_if_the_version_has_passed(api, meanwhile):
    group = Group.gather(api, "timebomb", 3).start()
    for who, query in (("p2", "after=2"), (None, "after=2"), ("p2", "after=2&screen=ja&changes=true")):
        waited, got = wait(group, who, query), api.get(f"{group.path}?{query}", token=group.tokens.get(who))
        assert (waited.ok(), dict(waited.headers)) == (got.ok(), dict(got.headers))
    assert wait(group, None, "after=4&seconds=0").ok()["commits"] == []


def test_its_time_ends_it(api):
    answer = wait(Group.gather(api, "timebomb", 2), None, "after=2&seconds=0.01")
    assert answer.ok()["commits"] == [] and "Retry-After" not in answer.headers


def test_a_wait_for_a_change_ends_with_talk_and_one_for_a_turn_sleeps_through_it(api, meanwhile):
    group = Group.gather(api, "timebomb", 3).start()
    [cutter] = group.view()["waiting_for"]
    me = next(player for player in group.tokens if player != cutter)
    meanwhile += [lambda: None, lambda: group.act(cutter, "say", message="hm")]
    assert wait(group, me, "after=4").ok()["version"] == 5
    meanwhile += [lambda: group.act(cutter, "say", message="so"), lambda: group.act(cutter, "cut", target=me, card=0)]
    assert [commit["version"] for commit in wait(group, me, "after=4&until=turn").ok()["commits"]] == [5, 6, 7]


def test_a_wait_for_a_turn_ends_with_the_match(api, meanwhile):
    group = Group.gather(api, "timebomb", 2)
    meanwhile.append(lambda: group.act("p1", "abort"))
    assert wait(group, "p2", "after=0&until=turn").ok()["status"] == "aborted"


def test_a_wait_for_a_turn_ends_once_a_computer_may_be_nudged(api, meanwhile):
    group = Group.gather(api, "timebomb", 1)
    for _ in range(4):
        group.act("p1", "add_computer")
    view = group.start().view("p1")
    assert view["waiting_for"] != ["p1"] and {"type": "nudge", "step": view["step"]} in view["legal_actions"]
    wait(group, "p1", "after=0&until=turn").ok()


def test_a_seat_that_is_lost_or_a_match_that_is_erased_ends_it(api, meanwhile):
    group = Group.gather(api, "timebomb", 2)
    meanwhile += [lambda: group.act("p1", "kick", player="p2"), lambda: api.wiring.journal.erase(group.id)]
    wait(group, "p2", "after=99&until=turn").refused("token_revoked")
    wait(group, "p1", "after=99").refused("match_not_found")


@pytest.mark.parametrize(
    "query", ["", "after=-1", "after=1&seconds=26", "after=1&seconds=-1", "after=1&seconds=nan", "after=1&until=dawn"]
)
def test_a_bad_query_is_refused_before_any_waiting(api, meanwhile, query):
    wait(Group.gather(api, "timebomb", 1), "p1", query).refused("invalid_request")


@pytest.mark.parametrize("query", ["after=0&until=turn", "until=turn"])
def test_only_a_seat_has_a_turn(api, query):
    wait(Group.gather(api, "timebomb", 1), None, query).refused("token_missing")


def test_with_too_many_waiting_only_a_request_that_would_be_held_is_told_to_come_back():
    group = Group.gather(HandlerApi(wire(hold=lambda journal, wait: False)), "timebomb", 2)
    assert (answer := wait(group, "p1", "after=2")).ok()["version"] == 2 and answer.headers["Retry-After"] == "2"
    assert "Retry-After" not in wait(group, "p1", "after=1").headers
