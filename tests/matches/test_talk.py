"""Table talk, and seats that say that they are bots."""

import pytest

from chalicelib.matches.features.play import TALK
from chalicelib.matches.features.talk import LINES, SEATS_LINES
from tests.support.group import Group
from tests.support.room import Room


def may_say(group, who):
    return any(offer["type"] == "say" for offer in group.view(who)["legal_actions"])


def bots(group):
    return [player["name"] for player in group.view()["players"] if player["bot"]]


def test_a_line_is_public_leaves_the_step_and_stays_in_the_replay(api):
    group = Group.gather(api, "timebomb", 3)
    group.act("p3", "say", message="hello")
    said = group.start().act("p2", "say", message=" <b>{信じて}</b> ")
    assert said["step"] == 1
    group.act("p1", "abort")
    group.send("p2", "say", message="too late").refused("wrong_phase")
    [event] = group.frames("public")[said["version"] - 1]["events"]
    assert (event["type"], event["player"], event["message"]) == ("said", "p2", "<b>{信じて}</b>")
    assert event["text"] == {"en": "n2: “<b>{信じて}</b>”", "ja": "n2さん「<b>{信じて}</b>」"}


@pytest.mark.parametrize("message", ["", " \u200b", "two\nlines", "\u202eevil", "𠮷" * 201, 7, None])
def test_a_line_has_one_to_200_code_points_and_no_control(api, message):
    group = Group.gather(api, "timebomb", 2)
    assert group.send("p1", "say", message=message).refused("invalid_request")["errors"][0]["field"] == "message"
    group.act("p1", "say", message="𠮷" * 200)


def test_only_the_seated_talk(api):
    group = Group.gather(api, "timebomb", 2).start()
    group.send(group.ask("late"), "say", message="let me in").refused("not_seated")


def test_a_spymaster_talks_in_the_lobby_and_not_in_play(api):
    group = Group.gather(api, "codenames", 4)
    group.act("p1", "sit", team="red", role="spymaster")
    group.act("p1", "say", message="ready?")
    sides = group.start().view()["table"]["teams"].values()
    assert {who for who in group.tokens if not may_say(group, who)} == {side["spymaster"] for side in sides}
    group.send("p1", "say", message="top right").refused("illegal_move")


def test_lines_are_limited_for_a_seat_and_a_match_apart_from_other_talk(api, monkeypatch):
    for limit, most in {SEATS_LINES: 2, LINES: 3, TALK: 1}.items():
        monkeypatch.setattr(limit, "most", most)
    group = Group.gather(api, "timebomb", 3).start()
    for who in ("p1", "p1", "p2"):
        assert may_say(group, who)
        group.act(who, "say", message="hm")
    for who, detail in {"p1": "This seat", "p3": "This match"}.items():
        assert not may_say(group, who)
        assert group.send(who, "say", message="hm").refused("limit_reached")["detail"].startswith(detail)
    group.act("p1", "claim", defuse=0, boom=False)


def test_every_game_has_phrases_that_can_be_said(api):
    group = Group.gather(api, "timebomb", 2)
    for game in api.get("/v1/games").ok()["games"]:
        assert len(game["phrases"]) >= 3
        for phrase in game["phrases"]:
            group.act("p1", "say", message=phrase["ja"])


def test_a_bot_is_marked_however_it_came_and_through_a_rematch(api):
    ticket = api.post("/v1/matches", {"game": "duet", "name": "maker", "bot": True}).ok(201)
    group = Group(api, ticket["match_id"], {"p1": ticket["token"]})
    api.post(f"{group.path}/players", {"name": "joiner", "bot": True}).ok(201)
    group.join("person")
    group.join("tired")
    group.start()
    for name, seat, by in (("late", None, "p1"), ("heir", "p4", "p4")):
        asked = api.post(f"{group.path}/requests", {"name": name, "replaces": seat, "bot": True}).ok(201)
        assert asked["view"]["requests"][0]["bot"]
        group.act(by, "admit", request=asked["request_id"])
    api.post(f"{group.path}/requests", {"name": "waiting", "bot": True}).ok(201)
    assert bots(group) == ["maker", "joiner", "heir", "late"]
    group.act("p1", "abort")
    assert bots(group.rematch()) == ["maker", "joiner", "heir", "late", "waiting"]


def test_hosting_passes_to_a_bot_last(api):
    group = Group.gather(api, "timebomb", 1)
    api.post(f"{group.path}/players", {"name": "HAL", "bot": True}).ok(201)
    group.join("Ben")
    assert group.act("p1", "leave")["waiting_for"] == ["p3"]
    assert group.act("p3", "leave")["waiting_for"] == ["p2"]


def test_a_bot_follows_a_room_only_once_a_person_has_opened_the_lobby(api, clock):
    room = Room(api, "timebomb", "あき")
    room.keep(room.knock("HAL", bot=True).ok(201))
    old = room.group.start()
    clock.advance(hours=2)
    room.knock("HAL 2", bot=True, abandon=True).refused("wrong_phase")
    version = old.act("p1", "abort")["version"]
    room.knock("HAL", bot=True).refused("wrong_phase")
    room.knock("HAL", token=old.tokens["p2"]).refused("wrong_phase")
    old.call_rematch("p2").refused("wrong_phase")
    assert old.view()["version"] == version
    room.join("あき").keep(old.call_rematch("p2").ok(201))
    assert (bots(room.group), room.group.view()["waiting_for"]) == (["HAL"], ["p1"])


def test_a_bot_does_not_open_the_lobby_after_an_erased_match(api):
    room = Room(api, "timebomb", "あき")
    api.wiring.journal.erase(room.group.id)
    room.knock("HAL", bot=True).refused("wrong_phase")
    assert room.join("あき").names() == ["あき"]
