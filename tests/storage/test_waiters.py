"""The places for waiting requests on AWS."""

import uuid

import pytest

from chalicelib.matches.waiting import Wait
from chalicelib.storage import waiters
from chalicelib.storage.aws import client
from chalicelib.storage.watchers import WATCHERS_SHAPE

WAIT = Wait("0" * 12, None, 0, "change", 20)


@pytest.fixture
def places(dynalite):
    dynamodb, table = client("dynamodb", endpoint_url=dynalite), f"watchers-{uuid.uuid4()}"
    dynamodb.create_table(TableName=table, **WATCHERS_SHAPE)
    dynamodb.get_waiter("table_exists").wait(TableName=table, WaiterConfig={"Delay": 0.05})
    return waiters.DynamoWaiters(dynamodb, table, most=3)


def held_at_once(places, journal, monkeypatch):
    """Each waiter that is held sends the next, until one is turned away."""
    held = []

    def hold(journal, wait):
        held.append(wait)
        places.hold(journal, wait)
        return True

    monkeypatch.setattr(waiters, "hold_by_polling", hold)
    places.hold(journal, WAIT)
    return len(held)


def test_no_more_wait_than_there_are_places_and_each_gives_its_place_back(places, api, monkeypatch):
    assert [held_at_once(places, api.wiring.journal, monkeypatch) for _ in range(2)] == [3, 3]


def test_a_place_that_was_taken_since_it_looked_free_is_not_taken_twice(places, api, monkeypatch):
    monkeypatch.setattr(places, "_free", lambda now: ["0", "1"])
    assert held_at_once(places, api.wiring.journal, monkeypatch) == 2


def test_the_place_of_a_function_that_crashed_comes_free(places, api, clock, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(places._client, "delete_item", lambda **asked: None)
        held_at_once(places, api.wiring.journal, monkeypatch)
    assert held_at_once(places, api.wiring.journal, monkeypatch) == 0
    clock.advance(seconds=WAIT.seconds + waiters.GRACE_SECONDS + 1)
    assert held_at_once(places, api.wiring.journal, monkeypatch) == 3
