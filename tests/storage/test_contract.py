"""What the engine may assume of every store."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from chalicelib.sdk import Refusal
from chalicelib.store import MAX_DATA_BYTES, Item


@pytest.fixture(params=["memory", "sqlite", "moto", "dynalite"])
def log(request, open_log):
    return open_log(request.param)


def item(version, stream="match#A", **fields):
    return Item(stream, version, 1, f"id{version}", 2_000_000_000, '{"name":"あき 🕵️‍♀️ \\"\'"}')._replace(**fields)


def filled(log, items):
    assert all(log.append(one) for one in items)
    return items


def test_an_unknown_stream_is_empty(log):
    assert (log.read("match#A"), log.newest("match#A")) == ([], None)


def test_items_come_back_unchanged_and_in_the_order_of_their_numbers(log):
    items = filled(log, [item(version) for version in range(1, 12)])
    assert log.read("match#A") == items
    assert log.read("match#A", after=9) == items[9:]
    assert log.read("match#A", after=11) == []
    assert log.newest("match#A") == items[-1]


def test_the_streams_that_have_grown_are_found_among_many(log):
    filled(log, [item(1), item(2)])
    idle = {f"match#{number}": 1 for number in range(150)}
    assert (log.grown(idle | {"match#A": 1}), log.grown({"match#A": 2})) == (["match#A"], [])


def test_an_item_may_have_no_expiry(log):
    assert filled(log, [item(1, expires=None)]) == log.read("match#A")


def test_a_version_is_never_overwritten(log):
    first = filled(log, [item(1)])
    assert not log.append(item(1, id="another", data="other"))
    assert log.read("match#A") == first


def test_streams_are_apart(log):
    ours, _ = filled(log, [item(1), item(1, stream="match#AB")])
    assert log.read("match#A") == [ours]


def test_a_log_longer_than_one_page_is_read_whole(log):
    items = filled(log, [item(version, data="x" * 300_000) for version in range(1, 9)])
    assert log.read("match#A") == items


def test_deleting_leaves_the_named_version_and_other_streams(log):
    *_, last, other = filled(log, [item(1), item(2), item(3), item(1, stream="match#B")])
    log.delete_before("match#A", 3)
    assert (log.read("match#A"), log.read("match#B")) == ([last], [other])


def test_overwriting_fills_every_earlier_version_and_leaves_other_streams(log):
    *_, stub, other = filled(log, [item(1, data="a name"), item(3, data="a name"), item(4), item(1, stream="match#B")])
    log.overwrite_before(stub)
    assert (log.read("match#A"), log.read("match#B")) == ([stub._replace(version=v) for v in (1, 2, 3, 4)], [other])


# moto checks a condition and writes in two steps, so under threads it is no model of DynamoDB.
@pytest.mark.parametrize("store", ["memory", "sqlite", "dynalite"])
def test_of_many_writers_of_one_version_exactly_one_lands(open_log, store):
    log, rivals = open_log(store), [item(1, id=f"writer{number}") for number in range(16)]
    with ThreadPoolExecutor(16) as pool:
        landed = [rival for rival, won in zip(rivals, pool.map(log.append, rivals), strict=True) if won]
    assert len(landed) == 1
    assert log.read("match#A") == landed


def test_the_largest_item_is_stored_and_a_larger_one_cannot_be_made(log):
    def new(data):
        return Item.new("chat#" + "f" * 64, 999_999, 1, datetime(2999, 1, 1, tzinfo=UTC), data)

    largest = new("あ" * 1000 + "a" * (MAX_DATA_BYTES - 3000))
    assert log.append(largest) and log.newest(largest.stream) == largest
    with pytest.raises(Refusal, match="limit_reached"):
        new(largest.data + "a")
