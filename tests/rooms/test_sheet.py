"""A room's standings and past matches, and what expiry and erasing leave of them."""

from datetime import timedelta
from random import Random

import pytest

from chalicelib.rooms import sheet
from chalicelib.rooms.erasing import erase
from chalicelib.sdk import Refusal
from infra.restore import _fill_in
from naisho.testing.client import HandlerApi
from naisho.testing.logs import holding
from naisho.testing.parts import wire
from tests.support.room import Room, winners

NAMES = ("あき", "Ben", "ちか", "Dan")


def erased(api, what):
    erase(api.wiring.journal, api.wiring.rooms.log, what)


def test_wins_go_by_name_across_games_and_absences(api):
    room = Room(api, "timebomb", *NAMES)
    won = winners(room.play())
    assert room.standings() == {name: (1, won.count(name)) for name in NAMES}
    won += winners(room.join("ちか", "Dan", "えみ").play())
    room.join("ＢＥＮ", "あき")
    assert [player["wins"] for player in room.group.view()["players"]] == [won.count("Ben"), won.count("あき")]
    room.group.act("p1", "configure", game="codenames")
    room.play()
    rows = room.get()["standings"]
    (ben,) = (row for row in rows if row["name"] == "ＢＥＮ")
    assert (ben["played"], ben["games"]["timebomb"]) == (2, {"played": 1, "wins": won.count("Ben")})
    assert [row["wins"] for row in rows] == sorted((row["wins"] for row in rows), reverse=True)


def test_a_row_is_a_bots_while_a_bot_played_its_latest_match(api):
    room = Room(api, "timebomb", "あき")
    for bot in (True, False):
        room.keep(room.knock("HAL", bot=bot).ok(201))
        room.play()
        room.join("あき")
        assert {row["name"]: row.get("bot", False) for row in room.get()["standings"]} == {"あき": False, "HAL": bot}


def test_a_match_counts_for_whoever_held_the_seat_at_its_end(api):
    room = Room(api, "timebomb", *NAMES)
    winner = room.play().view()["outcome"]["winners"][0]
    group = room.join(*NAMES).group.start()
    request = group.ask("heir", winner)
    group.act(winner, "admit", request=request)
    group.tokens[winner] = group.tokens[request]
    assert [player["wins"] for player in group.view()["players"] if player["name"] == "heir"] == [0]
    group.play_out(Random(0))
    assert (room.standings()["heir"][0], room.standings()[NAMES[int(winner[1]) - 1]]) == (1, (1, 1))


@pytest.mark.parametrize("role", ["spymaster", "operative"])
def test_a_match_does_not_count_for_whoever_served_both_teams(api, role):
    room = Room(api, "codenames", *NAMES[:3], mode=f"shared_{role}")
    end = room.play().view()
    (shared,) = (player for player in end["players"] if player["seat"]["role"] == role)
    assert end["verdict"]["neutral"] == [shared["id"]]
    assert {name: played for name, (played, _) in room.standings().items()} == {
        name: int(name != shared["name"]) for name in NAMES[:3]
    }


def test_a_long_lived_room_keeps_its_latest_matches_and_people_and_costs_the_same_to_read(api, monkeypatch):
    monkeypatch.setattr(sheet, "MAX_MATCHES", 3)
    monkeypatch.setattr(sheet, "MAX_PEOPLE", 4)
    room, played = Room(api, "timebomb", "regular", "guest 0"), []
    for number in range(1, 8):
        played.append(room.play(number).id)
        room.join("regular", f"guest {number}")
    assert [match["match_id"] for match in room.get()["matches"]] == played[:-4:-1]
    assert {name: row[0] for name, row in room.standings().items()} == {
        "regular": 7,
        **{f"guest {number}": 1 for number in (4, 5, 6)},
    }

    calls, log = [], api.wiring.log
    cold = HandlerApi(wire(Counting(log, calls)))
    assert cold.get(room.path).ok() == room.get()
    assert calls == [("newest", f"room#{room.id}"), ("read", f"room#{room.id}"), ("read", f"match#{room.group.id}")]


class Counting:
    def __init__(self, log, calls):
        self._log, self._calls = log, calls

    def __getattr__(self, name):
        return lambda stream, **more: self._calls.append((name, stream)) or getattr(self._log, name)(stream, **more)


def test_standings_outlive_their_matches_and_the_room_its_first(clock):
    api = HandlerApi(wire(clock=clock, settings={"retention": timedelta(days=10)}))
    room = Room(api, "timebomb", *NAMES)
    room.play()
    before = room.standings()
    clock.advance(days=9)
    room.join("あき")
    clock.advance(days=9)
    assert (room.get()["matches"], room.standings()) == ([], before)
    clock.advance(days=1)
    api.get(room.path).refused("room_not_found")
    room.knock("あき").refused("room_not_found")


def test_a_room_stays_gone_when_its_newest_item_is_swept_before_an_older_one(open_log, clock):
    room = Room(HandlerApi(wire(log := open_log("sqlite"), clock=clock)), "timebomb", "あき")
    room.group.act("p1", "abort")
    room.api = HandlerApi(wire(log, seed=1, clock=clock, settings={"retention": timedelta(days=10)}))
    room.join("あき")
    clock.advance(days=12)
    assert sum(log.sweeper.delete_expired(clock().timestamp())) == 2
    room.api.get(room.path).refused("room_not_found")
    room.knock("あき").refused("room_not_found")


def test_an_erased_match_leaves_the_list_and_the_rooms_items(api):
    room = Room(api, "timebomb", *NAMES)
    first = room.play()
    second = room.join("あき", "Ben").play()
    room.join("あき")
    before = room.standings()
    erased(api, first.id)
    assert ([match["match_id"] for match in room.get()["matches"]], room.standings()) == ([second.id], before)
    (item,) = api.wiring.log.read(f"room#{room.id}")
    assert item.data.count('"players"') == 1


def test_after_the_current_match_is_erased_a_lobby_opens_with_default_options(api):
    room = Room(api, "timebomb", *NAMES, spy=True)
    won = winners(room.play())
    room.join("x").group.act("p1", "configure", game="codenames", options={"turn_seconds": 60})
    erased(api, room.group.id)
    view = room.join(won[0], "y").group.view()
    assert (view["game"], view["options"]["turn_seconds"], view["players"][0]["wins"]) == ("codenames", None, 1)


def test_erasing_a_room_erases_every_match_of_it_and_may_be_repeated(api):
    room = Room(api, "timebomb", *NAMES)
    groups = [room.play(), room.join("a").group]
    room.group.act("p1", "abort")
    groups += [room.join("a", "b").play(), room.join("a").group]
    erased(api, groups[2].id)
    for _ in range(2):
        erased(api, room.id)
    assert [group.look().status for group in groups] == [404] * 4
    room.knock("a").refused("room_not_found")
    assert ["あき" in item.data for item in api.wiring.log.read(f"room#{room.id}")] == [False]
    with pytest.raises(Refusal):
        erased(api, "0" * 12)


@pytest.mark.parametrize("whole_room", [False, True])
def test_restoring_a_backup_does_not_bring_back_what_was_erased(api, whole_room):
    room, log = Room(api, "timebomb", *NAMES), api.wiring.log
    first, stream = room.play(), f"room#{room.id}"
    room.join("x")
    backup = holding(log.read(stream))
    erased(api, room.id if whole_room else first.id)
    assert (_fill_in(log, backup, stream), _fill_in(holding([]), backup, stream)) == (0, 2)
