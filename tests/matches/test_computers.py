"""Seating computers, their runs of moves, and getting their seats back."""

from dataclasses import replace

import pytest

from chalicelib.matches.auth.caller import Caller
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group
from tests.support.room import Room


def with_computers(api, people, computers, game="timebomb", **options):
    group = Group.gather(api, game, people, **options)
    for _ in range(computers):
        group.act("p1", "add_computer")
    return group


def a_computer_has_the_nipper(api, people=1, **options):
    while True:
        group = with_computers(api, people, 5 - people, **options).start()
        if int(group.view()["table"]["nipper"][1]) > people:
            return group


def seats(view):
    return [(player["name"], player["computer"]) for player in view["players"]]


def offered(group, who):
    return {offer["type"] for offer in group.view(who)["legal_actions"]}


def test_a_computer_takes_a_free_name_in_the_callers_language(api):
    group = Group.gather(api, "timebomb", 1)
    group.join("ロボ太")
    group.act("p1", "add_computer")
    view = group.send("p1", "add_computer", headers={"Accept-Language": "en"}).ok()
    assert seats(view)[1:] == [("ロボ太", False), ("ロボ子", True), ("Dotbot", True)]
    group.send("p2", "add_computer").refused("host_only")
    group.send("p1", "add_computer", name="n1").refused("name_taken")
    group.send("p1", "add_computer", seat={"team": "red"}).refused("invalid_request")
    group.send("p1", "make_host", player="p3").refused("illegal_move")


def test_a_person_displaces_their_namesake_or_at_a_full_table_the_last_computer(api):
    group = with_computers(api, 1, 7)
    group.send("p1", "add_computer").refused("match_full")
    group.join("ロボ子")
    group.join("あき")
    assert [player["id"] for player in group.view()["players"]] == ["p1", "p2", "p4", "p5", "p6", "p7", "p9", "p10"]


def test_hosting_passes_over_computers_and_ends_with_the_last_person(api):
    group = with_computers(api, 1, 1)
    group.join("あき")
    assert group.act("p1", "leave")["waiting_for"] == ["p3"]
    assert group.act("p3", "leave")["status"] == "aborted"


def test_a_computer_cuts_once_everybody_has_claimed(api):
    group = a_computer_has_the_nipper(api, people=2)
    assert group.act("p1", "claim", defuse=0, boom=False)["table"]["cuts"] == []
    assert group.act("p2", "claim", defuse=0, boom=False)["table"]["cuts"]


@pytest.mark.parametrize(
    ("seed", "cuts", "round_", "waiting_for"),
    [(6, 3, 1, ["p1"]), (1, 5, 2, ["p2"]), (11, 5, 1, [])],
    ids=["a person gets the nipper", "a computer has it at the next deal", "the match ends"],
)
def test_a_nudge_leaves_the_step_and_holds_until_the_next_deal(seed, cuts, round_, waiting_for):
    api = HandlerApi(wire(seed=seed))
    group = a_computer_has_the_nipper(api)
    before = group.view()
    update = api.post(
        f"{group.path}/actions?after={before['version']}", {"type": "nudge"}, token=group.tokens["p1"]
    ).ok()
    nudge, cut, *_ = update["commits"]
    assert (nudge["events"][0]["type"], nudge["step"], cut["actor"]) == ("nudged", 1, before["table"]["nipper"])
    assert (update["table"]["round"], update["waiting_for"]) == (round_, waiting_for)
    assert [cut["round"] for cut in update["table"]["cuts"]] == [1] * cuts


def test_calling_time_on_a_computer_is_a_nudge(api, clock):
    group = a_computer_has_the_nipper(api, turn_seconds=10)
    group.send("p1", "call_time").refused("too_soon")
    clock.advance(seconds=10)
    group.act("p1", "call_time")
    types = {event["type"] for commit in group.commits() for event in commit["events"]}
    assert "nudged" in types and "time_called" not in types


def test_a_run_that_is_cut_short_goes_on_with_the_next_command_and_never_with_a_look(api):
    group = with_computers(api, 1, 4)
    hasty = replace(api.wiring.service, run_seconds=0)
    holder = hasty.signer.holder(group.id, group.tokens["p1"])
    assert list(hasty.act(group.id, holder, {"type": "start"}, Caller()).table.claims) == ["p2"]
    assert list(group.view("p1")["table"]["claims"]) == ["p2"] and "nudge" in offered(group, "p1")
    assert list(group.act("p1", "nudge")["table"]["claims"]) == ["p2", "p3", "p4", "p5"]
    assert "p1" not in [commit["actor"] for commit in group.commits()[6:]]


def test_one_gives_ones_own_seat_to_a_computer_at_once(api):
    group = Group.gather(api, "timebomb", 3).start()
    view = group.act("p1", "add_computer", replaces="p1")
    assert (view["you"], seats(view)[0], view["players"][1]["host"]) == (None, ("ロボ太", True), True)
    assert [event["type"] for event in group.commits()[4]["events"]] == [
        "seat_requested",
        "seat_handed_over",
        "host_changed",
    ]
    assert "p1" in view["table"]["claims"]
    group.look("p1").refused("token_revoked")
    group.act("p2", "abort")
    assert seats(group.call_rematch("p2").ok(201)["view"]) == [("n2", False), ("n3", False)]


def test_an_absent_players_seat_is_guarded_and_comes_back_at_once(api, clock):
    group = Group.gather(api, "timebomb", 3).start()
    (request,) = group.act("p1", "add_computer", replaces="p2")["requests"]
    assert request["computer"]
    group.send("p1", "admit", request=request["id"]).refused("too_soon")
    clock.advance(seconds=30)
    assert seats(group.act("p1", "admit", request=request["id"]))[1] == ("ロボ太", True)
    assert seats(group.act("p1", "admit", request=group.ask("n2", "p2")))[1] == ("n2", False)


def test_a_chat_players_seat_goes_to_a_computer_and_back_only_to_them(api, clock):
    group, service = Group.gather(api, "timebomb", 2), api.wiring.service
    chat_user = Caller("line", chat_user="a hash")
    service.join(group.id, {"name": "あき"}, chat_user)
    group.start().act("p1", "add_computer", replaces="p3")
    clock.advance(seconds=30)
    group.act("p1", "admit", request="r1")
    group.send("p1", "admit", request=group.ask("thief", "p3")).refused("not_your_turn")
    back = service.request_seat(group.id, {"name": "あき", "replaces": "p3"}, chat_user)
    assert seats(group.act("p1", "admit", request=back.request_id))[2] == ("あき", False)


def test_somebody_who_plays_alone_lets_themselves_back_in(api, clock):
    group = with_computers(api, 1, 2).start()
    request = group.ask("n1", "p1")
    group.send(request, "admit", request=request).refused("too_soon")
    clock.advance(seconds=30)
    assert group.act(request, "admit", request=request)["you"] == "p1"


def test_computers_stay_in_a_room_and_have_rows_of_their_own(api):
    room = Room(api, "timebomb", "あき")
    for name in ("Ben", "ちか"):
        room.group.act("p1", "add_computer", name=name)
    room.play()
    room.join("Ben")
    assert seats(room.group.view()) == [("Ben", False), ("ちか", True)]
    room.play()
    rows = {(row["name"], row["computer"]): row["played"] for row in room.get()["standings"]}
    assert rows == {("あき", False): 1, ("Ben", True): 1, ("Ben", False): 1, ("ちか", True): 2}


def test_the_last_person_who_gives_their_seat_away_ends_the_match_with_no_host(api):
    view = with_computers(api, 1, 2).start().act("p1", "add_computer", replaces="p1")
    assert (view["status"], [player["host"] for player in view["players"]]) == ("aborted", [False] * 3)


def test_a_run_does_not_read_a_long_lobby_again(api, log, monkeypatch):
    group = with_computers(api, 1, 3, "codenames")
    for letter in "abcde":
        group.act("p1", "configure", options={"words": [f"{letter}{number}" for number in range(4000)]})
    group.act("p1", "configure", game="timebomb")
    asked_after, read = [], log.read
    monkeypatch.setattr(log, "read", lambda stream, after=0: asked_after.append(after) or read(stream, after))
    assert len(group.act("p1", "start")["table"]["claims"]) == 3
    assert asked_after == [10]


def test_a_computer_keeps_its_team_and_role_while_the_game_stays(api):
    room, wish = Room(api, "codenames", "あき"), {"team": "blue", "role": "spymaster"}
    room.group.act("p1", "add_computer", seat=wish)
    room.group.act("p1", "abort")
    assert room.group.call_rematch("p1").ok(201)["view"]["players"][1]["seat"] == wish
    room.group.rematch().act("p1", "abort")
    group = room.join("Ben").group
    assert group.view()["players"][1]["seat"] == wish
    for game in ("timebomb", "codenames"):
        group.act("p1", "configure", game=game)
    group.act("p1", "abort")
    assert room.join("Ben").group.view()["players"][1]["seat"] is None
