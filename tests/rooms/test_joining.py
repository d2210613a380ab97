"""The two ways into a room's next match: its link, and a rematch."""

from random import Random

import pytest

from tests.support.client import fresh_key
from tests.support.group import Group
from tests.support.room import Room


@pytest.fixture
def room(api):
    return Room(api, "timebomb", "あき", "ふゆ", "なつ", turn_seconds=600)


def test_whoever_comes_after_a_match_opens_the_next_alone(room):
    first = room.play()
    ticket = room.knock("おそい").ok(201)
    assert (ticket["player_id"], ticket["room_id"], room.names()) == ("p1", room.id, ["おそい"])
    assert ticket["view"]["options"]["turn_seconds"] == 600
    last = first.commits()[-1]
    assert (first.view()["rematch"], last["actor"], last["events"][0]["type"]) == (True, None, "room_moved_on")


def test_after_the_link_has_opened_a_lobby_a_rematch_seats_the_caller_once(room):
    first = room.play()
    room.join("おそい")
    assert [first.call_rematch("p2").ok(201)["player_id"] for _ in range(2)] == ["p2", "p2"]
    assert room.knock("other name", first.tokens["p2"]).ok(201)["player_id"] == "p2"
    assert room.knock("あき", first.tokens["p1"]).ok(201)["player_id"] == first.call_rematch("p1").ok(201)["player_id"]
    assert room.names() == ["おそい", "ふゆ", "あき"]


def test_a_kick_ends_the_rematch_but_not_the_link(room):
    first = room.play()
    second = first.rematch()
    second.act("p1", "kick", player="p2")
    assert "removed" in first.call_rematch("p2").refused("token_revoked")["detail"]
    assert room.knock("ふゆ", first.tokens["p2"]).ok(201)["player_id"] == "p4"
    second.look("p2").refused("token_revoked")


def test_a_waiting_latecomer_is_seated_and_a_substitute_is_not(room):
    first = room.group.start()
    late, heir = first.ask("late"), first.ask("heir", "p2")
    first.play_out(Random(0))
    room.join("あき")
    assert first.call_rematch(late).ok(201)["player_id"] == "p2"
    assert "link" in first.call_rematch(heir).refused("not_seated")["detail"]


def test_everybody_is_told_of_a_latecomer_for_whom_a_rematch_has_no_seat(api):
    first = Group.gather(api, "timebomb", 8).start()
    late = first.ask("おそい")
    first.act("p1", "abort")
    (opened,) = first.rematch().commits()[0]["events"]
    assert opened["left_out"] == ["おそい"] and "おそいさん" in opened["text"]["ja"]
    first.call_rematch(late).refused("not_seated")


def test_a_token_of_another_room_is_refused(api, room):
    room.knock("x", Room(api, "timebomb", "x").group.tokens["p1"]).refused("token_invalid")
    room.knock("x", "forged").refused("token_invalid")


def test_a_match_is_abandoned_an_hour_after_its_last_person_and_its_deadline(room, clock):
    first = room.group.start()
    room.knock("x").refused("wrong_phase")
    clock.advance(minutes=30)
    first.act("p2", "claim", defuse=0, boom=False)
    clock.advance(minutes=59)
    first.ask("a spectator")
    assert "1 min" in room.knock("x", abandon=True).refused("too_soon")["detail"]
    clock.advance(minutes=1)
    assert room.knock("x", abandon=True).ok(201)["player_id"] == "p1"
    assert (first.view()["status"], room.get()["matches"], room.standings()) == ("aborted", [], {})


def test_a_long_clock_holds_off_abandoning_and_a_lobby_is_just_joined(api, clock):
    room = Room(api, "timebomb", "a", "b", turn_seconds=86_400)
    clock.advance(days=2)
    room.keep(ticket := room.knock("c", abandon=True).ok(201))
    assert ticket["player_id"] == "p3"
    room.group.start()
    clock.advance(hours=24, minutes=59)
    room.knock("x", abandon=True).refused("too_soon")


def test_for_an_hour_a_repeated_join_gives_its_first_seat_though_the_room_has_moved_on(room, clock):
    key = fresh_key()
    first = room.knock("はる", headers=key).ok(201)
    room.keep(first)
    for _ in range(3):
        room.play()
        room.join("あき", "ふゆ")
    again = room.knock("はる", headers=key).ok(201)
    assert (again["match_id"], again["token"]) == (first["match_id"], first["token"])
    room.knock("another", headers=key).refused("idempotency_key_reused")
    clock.advance(minutes=61)
    room.knock("はる", headers=key).refused("idempotency_key_reused")


def test_one_key_opens_one_room_and_no_match_beside_it(api):
    body, key = {"game": "timebomb", "name": "a"}, fresh_key()
    first, second = (api.post("/v1/rooms", body, headers=key).ok(201) for _ in range(2))
    assert first == second
    api.post("/v1/matches", body, headers=key).refused("idempotency_key_reused")
    assert api.post("/v1/matches", body).ok(201)["room_id"] is None


def test_a_room_is_found_as_people_type_its_code_and_by_nothing_else(api, room):
    assert api.get(f"/v1/rooms/{room.id[:6].lower()}-{room.id[6:]}").ok()["room_id"] == room.id
    assert api.get(f"{room.path}/invitation.svg").headers["Content-Type"] == "image/svg+xml"
    for wrong in (room.group.id, "nonsense"):
        api.get(f"/v1/rooms/{wrong}").refused("room_not_found")


def test_words_and_spymasters_go_round_though_ids_start_again(api):
    room, boards, spymasters = Room(api, "codenames", "a", "b", "c", "d"), [], []
    for order in ("dcba", "bdac"):
        view = room.group.start().view()
        boards.append({card["word"] for card in view["table"]["cards"]})
        spymasters.append({player["name"] for player in view["players"] if player["seat"]["role"] == "spymaster"})
        room.group.act("p1", "abort")
        room.join(*order)
    assert not boards[0] & boards[1] and not spymasters[0] & spymasters[1]


def test_in_play_a_token_gives_a_players_seat_and_does_not_stand_in_the_way_of_abandoning(room, clock):
    group = room.group.start()
    assert room.knock("x", group.tokens["p2"]).ok(201)["player_id"] == "p2"
    room.knock("x", group.tokens[group.ask("late")]).refused("wrong_phase")
    clock.advance(hours=2)
    assert room.knock("ふゆ", group.tokens["p2"], abandon=True).ok(201)["match_id"] != group.id
