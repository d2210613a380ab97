"""Expiry and erasure, on each store, seen from a warm instance and a cold one."""

import pytest

from chalicelib.matches.log.codec import erases
from chalicelib.sdk import Refusal
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.client import fresh_key
from tests.support.group import Group

CREATE = {"game": "timebomb", "name": "あき"}


@pytest.fixture(params=["sqlite", "dynalite"])
def log(request, open_log):
    return open_log(request.param)


@pytest.fixture(params=["expired", "erased"])
def end(request, log, clock):
    """Ends a match from another instance."""
    if request.param == "expired":
        return lambda match_id: clock.advance(days=365)
    return wire(log, clock=clock).journal.erase


def test_every_item_carries_the_expiry_fixed_at_creation(api, log, clock):
    group = Group.gather(api, "timebomb", 1)
    clock.advance(days=364, hours=23)
    group.through(HandlerApi(wire(log, seed=1, clock=clock, settings={"retention": None}))).join("late")
    assert group.view()["expires"] == "2031-01-01T00:00:00Z"
    assert [(item.expires, item.ttl) for item in log.read(f"match#{group.id}")] == [(1924992000, 1925078400)] * 2


def test_with_no_retention_a_match_is_kept_for_ever(log, clock):
    group = Group.gather(HandlerApi(wire(log, clock=clock, settings={"retention": None})), "timebomb", 1)
    clock.advance(days=100_000)
    assert group.view()["expires"] is None


def test_an_ended_match_is_404_on_every_route_warm_or_cold(api, log, clock, end):
    group = Group.gather(api, "timebomb", 2)
    group.act("p1", "abort")
    end(group.id)
    for there in (group, group.through(HandlerApi(wire(log, clock=clock)))):
        there.look("p1").refused("match_not_found")
        there.send("p1", "start").refused("match_not_found")
        there.call_rematch("p1").refused("match_not_found")
        for route in ("events", "replay"):
            there.api.get(f"{group.path}/{route}").refused("match_not_found")
        there.api.post(f"{group.path}/players", {"name": "late"}).refused("match_not_found")
        with pytest.raises(Refusal, match="match_not_found"):
            there.api.wiring.journal.version(group.id)


def test_a_repeated_create_does_not_bring_it_back(api, end):
    key = fresh_key()
    end(api.post("/v1/matches", CREATE, headers=key).ok(201)["match_id"])
    api.post("/v1/matches", CREATE, headers=key).refused("match_not_found")


def test_a_repeated_rematch_does_not_bring_back_an_erased_follow_up(api, log):
    group = Group.gather(api, "timebomb", 2)
    group.act("p1", "abort")
    follow_up = group.rematch()
    api.wiring.journal.erase(follow_up.id)
    group.call_rematch("p2").refused("match_not_found")
    assert [erases(item) for item in log.read(f"match#{follow_up.id}")] == [True, True]


def test_erasing_leaves_stubs_with_nothing_of_the_match_and_is_safe_to_repeat(api, log):
    group = Group.gather(api, "timebomb", 3).start()
    for _ in range(2):
        api.wiring.journal.erase(group.id)
    left = [(item.version, item.expires, erases(item), "n1" in item.data) for item in log.read(f"match#{group.id}")]
    assert left == [(version, 1924992000, True, False) for version in range(1, 6)]


def test_an_expired_match_that_is_half_deleted_is_404_not_broken(api, log, clock):
    group = Group.gather(api, "timebomb", 3)
    clock.advance(days=366)
    log.delete_before(f"match#{group.id}", 3)
    group.through(HandlerApi(wire(log, clock=clock))).look().refused("match_not_found")
