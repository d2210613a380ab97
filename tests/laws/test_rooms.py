"""A room survives a crash between any two writes and any race, and no replay leads into it."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

import pytest

from chalicelib.rooms.erasing import erase
from chalicelib.rooms.log import RecentJoin, RoomItem
from chalicelib.rooms.sheet import MAX_MATCHES, MAX_PEOPLE, Count, Result, ScoreRow, ScoreSheet
from chalicelib.rooms.steps import MAX_JOINS
from chalicelib.store import StoreUnavailable
from naisho.testing.client import HandlerApi
from naisho.testing.logs import holding
from naisho.testing.parts import StoppedClock, wire
from tests.support.client import fresh_key
from tests.support.interleaving import interleavings
from tests.support.logs import StagedLog, stored
from tests.support.room import Room

ITEM_BYTES = 400 * 1024


def crash_before(append, item):
    raise StoreUnavailable


def crash_after(append, item):
    append(item)
    raise StoreUnavailable


def lost_reply(append, item):
    append(item)
    return False


def pass_through(append, item):
    return append(item)


def by_link(room, old, who, key):
    return room.knock(f"x{who}", headers=key)


def by_rematch(room, old, who, key):
    return old.call_rematch(f"p{who}", headers=key)


def finished_room():
    room = Room(HandlerApi(wire(StagedLog())), "timebomb", "n1", "n2", "n3")
    return room, room.play()


def require_one_lobby(room, old, tickets):
    shown = room.get()
    assert {ticket["match_id"] for ticket in tickets} == {shown["match_id"]} != {old.id}
    assert [match["match_id"] for match in shown["matches"]] == [old.id]
    assert {row["played"] for row in shown["standings"]} == {1}
    assert len({ticket["player_id"] for ticket in tickets}) == len(tickets)
    assert len(room.api.wiring.log.read(f"room#{room.id}")) == 2


@pytest.mark.parametrize("fault", [crash_before, crash_after, lost_reply])
@pytest.mark.parametrize("first", [by_link, by_rematch])
@pytest.mark.parametrize("mender", [by_link, by_rematch])
def test_a_fault_at_any_write_is_mended_by_the_next_caller(fault, first, mender):
    for write in range(3):
        (room, old), key = finished_room(), fresh_key()
        room.api.wiring.log.intercept(*[pass_through] * write, fault)
        assert first(room, old, 1, key).status == (201 if fault is lost_reply else 503)
        assert room.api.get(f"/v1/matches/{room.get()['match_id']}").status == 200
        assert {row["played"] for row in room.get()["standings"]} == {1}

        other = mender(room, old, 2, fresh_key()).ok(201)
        require_one_lobby(room, old, [other, first(room, old, 1, key).ok(201)])


@pytest.mark.parametrize("first", [by_link, by_rematch])
@pytest.mark.parametrize("rival", [by_link, by_rematch])
def test_a_rival_who_gets_in_before_any_write_lands_in_the_same_lobby(first, rival):
    for write in range(3):
        (room, old), tickets = finished_room(), []

        def race(append, item, room=room, old=old, tickets=tickets):
            tickets.append(rival(room, old, 2, fresh_key()).ok(201))
            return append(item)

        room.api.wiring.log.intercept(*[pass_through] * write, race)
        tickets.append(first(room, old, 1, fresh_key()).ok(201))
        require_one_lobby(room, old, tickets)


@pytest.mark.parametrize("fault", [crash_before, crash_after])
def test_a_create_that_is_cut_short_is_finished_by_its_repeat(fault):
    for write in range(2):
        api, key, body = HandlerApi(wire(StagedLog())), fresh_key(), {"game": "timebomb", "name": "a"}
        api.wiring.log.intercept(*[pass_through] * write, fault)
        api.post("/v1/rooms", body, headers=key).refused("unavailable")
        ticket = api.post("/v1/rooms", body, headers=key).ok(201)
        assert api.get(f"/v1/rooms/{ticket['room_id']}").ok()["match_id"] == ticket["match_id"]


@pytest.mark.parametrize("fault", [crash_before, crash_after])
def test_erasing_a_room_can_be_finished_after_a_fault_at_any_write(fault):
    for write in count():
        room, old = finished_room()
        wiring, current = room.api.wiring, room.join("a").group
        wiring.log.intercept(*[pass_through] * write, fault)
        try:
            erase(wiring.journal, wiring.rooms.log, room.id)
            break
        except StoreUnavailable:
            erase(wiring.journal, wiring.rooms.log, room.id)
        assert [old.look().status, current.look().status, room.api.get(room.path).status] == [404] * 3
    assert write == 4


def leave_over(room):
    room.play()


def leave_in_the_lobby(room):
    pass


def leave_idle(room):
    room.group.start()


def leave_erased(room):
    erase(room.api.wiring.journal, room.api.wiring.rooms.log, room.group.id)


def leave_half_moved_on(room):
    room.play()
    room.api.wiring.log.intercept(crash_after)
    room.knock("名前3").refused("unavailable")


@pytest.mark.parametrize(
    ("leave", "way"),
    [
        *((leave, way) for leave in (leave_over, leave_half_moved_on) for way in ("link", "rematch")),
        *((leave, "link") for leave in (leave_in_the_lobby, leave_idle, leave_erased)),
    ],
)
def test_erasing_a_room_leaves_no_name_however_its_writes_fall_among_a_visitors(leave, way):
    room, later = Room(HandlerApi(wire(before := StagedLog())), "timebomb", "名前1", "名前2"), StoppedClock()
    leave(room)
    later.advance(hours=1)

    def visitor(log):
        room.api = HandlerApi(wire(log, seed=1, clock=later))
        if way == "rematch":
            return room.group.through(room.api).call_rematch("p1").status
        return room.knock("名前4", abandon=True).status

    def eraser(log):
        wiring = wire(log, seed=2)
        erase(wiring.journal, wiring.rooms.log, room.id)

    statuses = set()
    for order, log, (status, _) in interleavings(lambda: holding(stored(before)), visitor, eraser):
        assert [item.stream for item in stored(log) if "名前" in item.data] == [], order
        statuses.add(status)
    assert statuses == {201, 404}


def test_a_visitor_who_is_overtaken_by_a_join_and_then_an_erasure_leaves_no_name():
    room, _ = finished_room()
    wiring = room.api.wiring

    def overtaken(append, item):
        room.join("名前1")
        erase(wiring.journal, wiring.rooms.log, room.id)
        return append(item)

    wiring.log.intercept(pass_through, pass_through, overtaken)
    room.knock("名前2")
    assert sum("名前" in item.data for item in stored(wiring.log)) == 0


@pytest.mark.parametrize("store", ["sqlite", "dynalite"])
def test_arrivals_at_once_on_many_instances_make_one_lobby(store, open_log):
    log = open_log(store)
    room = Room(HandlerApi(wire(log)), "timebomb", "n1", "n2")
    old = room.play()

    def arrive(number):
        return HandlerApi(wire(log, f"arrival {number}")).post(f"{room.path}/players", {"name": f"x{number}"}).ok(201)

    with ThreadPoolExecutor(6) as threads:
        require_one_lobby(room, old, list(threads.map(arrive, range(6))))


@pytest.mark.parametrize("way", [by_link, by_rematch])
def test_nothing_that_a_replay_link_opens_leads_into_the_room(way):
    room, first = finished_room()
    second = room.join("n1", "n2", "n3").group.start()
    second.play_out(Random(1))
    third = way(room, second, 1, fresh_key()).ok(201)["match_id"]
    obtainable = [second.view(), second.commits(), second.frames(), room.api.get(f"{second.path}/analysis").ok()]
    for route in ("players", "requests"):
        obtainable.append(room.api.post(f"{second.path}/{route}", {"name": "x"}).refused("wrong_phase"))
    assert [secret for secret in (room.id, first.id, third) if secret in json.dumps(obtainable)] == []


def test_the_fullest_room_fits_an_item():
    name, now, match_id = "𠮷" * 32, StoppedClock()(), "0" * 12
    result = Result(
        match_id=match_id, game="codenames", ended_at=now, expires=now, players=(name,) * 32, winners=(*range(32),)
    )
    row = ScoreRow(name=name, computer=False, games={f"game{n}": Count(played=99_999, wins=99_999) for n in range(5)})
    sheet = ScoreSheet(
        results=(result,) * MAX_MATCHES,
        rows=(row,) * MAX_PEOPLE,
        chat_names={f"{n:064}": name for n in range(MAX_PEOPLE)},
    )
    joins = {f"{n:032}": RecentJoin(match=match_id, at=now) for n in range(MAX_JOINS)}
    entry = RoomItem(match=match_id, sheet=sheet, joins=joins, unlisted=(match_id,) * 5000)
    assert ITEM_BYTES / 2 < len(entry.model_dump_json().encode()) < ITEM_BYTES


def test_a_repeat_of_an_old_join_does_not_become_the_host_of_a_lobby_that_a_crash_left_unopened():
    room, key = Room(HandlerApi(wire(StagedLog())), "timebomb", "n1"), fresh_key()
    room.keep(first := room.knock("n2", headers=key).ok(201))
    room.play()
    room.api.wiring.log.intercept(crash_after)
    room.knock("x").refused("unavailable")
    assert room.knock("n2", headers=key).ok(201)["token"] == first["token"]
    assert room.join("x").names() == ["x"]
