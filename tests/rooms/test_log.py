"""A room's stream: how it grows, what expiry leaves of it, and that stored rooms keep opening."""

import json
from datetime import timedelta
from random import Random

import pytest

from chalicelib.rooms import log as room_log
from chalicelib.rooms.log import RecentJoin, RoomItem, RoomLog, RoomState
from chalicelib.rooms.sheet import MAX_MATCHES, Result
from chalicelib.rooms.steps import MAX_JOINS
from chalicelib.store import Item
from infra.restore import _fill_in
from naisho.testing.client import HandlerApi
from naisho.testing.logs import holding, instance
from naisho.testing.parts import wire
from tests.rooms.recordings import RECORDED
from tests.support.client import fresh_key
from tests.support.group import Group
from tests.support.logs import stored
from tests.support.room import Room

DYNAMODB_ITEM_BYTES = 400 * 1024


def size(items):
    return sum(len(item.data.encode()) for item in items)


def test_a_rooms_stream_grows_in_step_with_its_matches(api):
    room, sizes = Room(api, "timebomb", "あき", "Ben"), {}
    for number in range(1, 61):
        room.play(number)
        for name in ("あき", "Ben"):
            room.keep(room.knock(name, headers=fresh_key()).ok(201))
        sizes[number] = size(stored(api.wiring.log, "room#"))
    assert sizes[60] < 11 * sizes[6] and sizes[60] < size(stored(api.wiring.log, "match#")) / 5
    assert len(room.get()["matches"]) == MAX_MATCHES


@pytest.mark.parametrize("finished", [0.02, 0.5, 1])
def test_a_room_reads_back_as_it_was_written_from_a_bounded_part_of_its_stream(finished, clock, monkeypatch):
    monkeypatch.setattr(room_log, "MAX_READ_BYTES", 20_000)
    rng, log = Random(0), RoomLog(holding([]))
    log.append(RoomState("R", 1, None, RoomItem(match="0")))
    room = log.read("R")
    for number in range(150):
        results, joins = room.item.sheet.results, list(room.item.joins.items())[rng.choice([0, 0, 0, 9]) :]
        if rng.random() < finished:
            result = Result(match_id=f"{number}", game="g", ended_at=clock(), expires=None, players=(), winners=())
            results = (result, *results)[:MAX_MATCHES]
        joins += [(f"{number}.{n}", RecentJoin(match=f"{number}", at=clock())) for n in range(rng.randrange(4))]
        written = room.followed_by(None, sheet=room.item.sheet.listing(results), joins=dict(joins[-MAX_JOINS:]))
        assert log.append(written)
        room = log.read("R")
        assert room.item.model_dump_json() == written.item.model_dump_json()
        assert size(item for item, _ in room.parts[1:-1]) <= 20_000


def swept(api, clock, **settings):
    """A cold instance on what a store keeps once it has deleted all that it may."""
    kept = [item for item in stored(api.wiring.log) if item.ttl is None or item.ttl > clock().timestamp()]
    return instance(kept, seed=str(clock()), clock=clock, settings=settings)


def test_deleting_expired_items_loses_neither_standings_nor_matches_that_last(clock):
    retention = timedelta(days=10)
    room, played = Room(HandlerApi(wire(clock=clock, settings={"retention": retention})), "timebomb", "a", "once"), []
    for _ in range(8):
        played.append(room.play().id)
        clock.advance(days=4)
        before, room.api = room.get(), swept(room.api, clock, retention=retention)
        assert room.get() == before
        room.join("a", "b")
    assert [past["match_id"] for past in room.get()["matches"]] == played[:-3:-1]
    assert {name: row[0] for name, row in room.standings().items()} == {"a": 8, "b": 7, "once": 1}
    assert len(stored(room.api.wiring.log, "room#")) == 3


def test_a_match_stays_listed_when_it_outlasts_the_item_that_counted_it(api, clock):
    room = Room(api, "timebomb", "a", "b")
    lasting = room.play()
    for _ in range(3):
        room.api = swept(room.api, clock, retention=timedelta(days=10))
        room.join("a").group.act("p1", "abort")
        clock.advance(days=9)
    assert [past["match_id"] for past in room.get()["matches"]] == [lasting.id]


def test_restoring_lost_items_brings_their_matches_back_to_the_list(api):
    room = Room(api, "timebomb", "a", "b")
    for _ in range(3):
        room.play()
        room.join("a", "b")
    whole, stream = room.get(), f"room#{room.id}"
    room.api = instance(item for item in stored(api.wiring.log) if (item.stream, item.version) != (stream, 2))
    assert room.get() == whole | {"matches": whole["matches"][:2]}
    assert _fill_in(room.api.wiring.log, api.wiring.log, stream) == 1
    assert room.get() == whole


@pytest.mark.parametrize("name", ["whole-items", "short-items"])
def test_a_recorded_room_opens_whole_and_goes_on(name):
    head, *items = map(json.loads, (RECORDED / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    api, answer = instance(Item(*item) for item in items), head["answer"]
    path = f"/v1/rooms/{answer['room_id']}"
    assert {field: api.get(path).ok()[field] for field in answer} == answer

    Group(api, answer["match_id"], head["tokens"]).play_out(Random(0))
    lobby = api.post(f"{path}/players", {"name": "Ben"}).ok(201)
    shown = api.get(path).ok()
    assert (shown["match_id"], shown["matches"][1:]) == (lobby["match_id"], answer["matches"])
    assert {row["name"]: row["played"] for row in shown["standings"]} == {"あき": 4, "Ben": 3, "ちか": 2, "Dan": 2}
    again = api.post(f"{path}/players", {"name": "Dan"}, headers=head["key"]).ok(201)
    assert again["token"] == head["token_of_the_key"]


@pytest.mark.parametrize("way", ["link", "rematch"])
@pytest.mark.parametrize("writes", [0, 1, 2])
def test_a_room_whose_computers_were_stored_with_huge_seats_opens_again(api, way, writes):
    """A log may hold a computer's `seat` as it was sent, with its ignored `fields`. Two of these exceed an item."""
    room, log = Room(api, "codenames", "a"), api.wiring.log
    for _ in range(2):
        room.group.act("p1", "add_computer", seat={"team": "red"})
    room.group.act("p1", "abort")
    old, before = room.group, stored(log)
    (room.knock("a") if way == "link" else old.call_rematch("p1")).ok(201)
    naming = [log.newest(f"match#{old.id}"), log.newest(f"room#{room.id}")][:writes]

    items = [with_a_huge_seat(item) for item in before + naming]
    assert size(items) > 440_000
    room.api = instance(items, seed=1)
    players = room.knock("b").ok(201)["view"]["players"]
    assert [player["seat"]["team"] for player in players if player["computer"]] == ["red", "red"]
    assert max(size([item]) for item in stored(room.api.wiring.log)) < DYNAMODB_ITEM_BYTES


def with_a_huge_seat(item):
    commit = json.loads(item.data)
    for event in commit.get("events", ()):
        if event.get("computer"):
            event["seat"] = {"fields": {"x": "x" * 220_000}, "team": "red", "role": None}
    return item._replace(data=json.dumps(commit))
