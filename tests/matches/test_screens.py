"""`screen` on each way of reading a match."""

from dataclasses import replace

from chalicelib.sdk import Screen
from chalicelib.wiring import GAMES
from naisho.testing.client import HandlerApi
from naisho.testing.listener import Listener
from naisho.testing.parts import wire
from tests.support.group import Group


def screen(group, who=None, language="en"):
    return group.api.get(f"{group.path}?screen={language}", token=group.tokens.get(who)).ok()["screen"]


def test_a_view_has_a_screen_only_when_asked_and_in_the_language_asked_for(api):
    group = Group.gather(api, "timebomb", 3).start()
    assert "screen" not in group.view("p1")
    assert [screen(group, "p1", language)["title"] for language in ("en", "ja")] == ["Round 1 of 4", "ラウンド 1/4"]
    assert api.get(f"{group.path}?screen=fr").refused("invalid_request")["errors"][0]["field"] == "screen"


def test_an_action_a_push_and_a_replay_give_the_same_screen_as_a_view(api):
    group, listener = Group.gather(api, "wordwolf", 3), Listener(api.wiring)
    started = api.post(f"{group.path}/actions?screen=en", {"type": "start"}, token=group.tokens["p1"]).ok()
    pushed = listener.say({"watch": group.id, "after": 3, "token": group.tokens["p1"], "screen": "en"})
    assert started["screen"] == pushed["view"]["screen"] == screen(group, "p1")
    public = screen(group)
    group.act("p1", "abort")
    frames = api.get(f"{group.path}/replay?as=public&screen=en").ok()["frames"]
    assert [frame["view"]["screen"] for frame in frames[-2:]] == [public, screen(group)]
    assert screen(group)["title"] == "Aborted"


def test_a_lobby_lists_its_players_and_has_the_seats_and_the_start(api):
    group = Group.gather(api, "duet", 2)
    group.act("p2", "sit", side="b")
    parts = screen(group, "p1")["parts"]
    assert [part["text"] for part in parts if part["type"] == "text"] == [
        "n1 can start the match.",
        "n1",
        "n2 (Side B)",
    ]
    assert [button["label"] for part in parts for button in part.get("buttons", ())] == [
        "Side A",
        "Side B",
        "any",
        "Start",
    ]


def test_the_call_that_a_game_leaves_out_also_suits_those_whom_it_names():
    bare = replace(GAMES["wordwolf"], screen=lambda view: Screen("Bare", []))
    group = Group.gather(HandlerApi(wire(games={"wordwolf": bare})), "wordwolf", 3).start()
    group.act("p3", "vote", target="p1")
    assert {screen(group, who, "ja")["parts"][0]["text"] for who in ("p1", "p3", None)} == {"n1さん、n2さんの番です。"}


def test_a_move_that_a_game_forgets_to_draw_gets_a_button_which_is_private_if_the_move_is():
    bare = replace(GAMES["wordwolf"], screen=lambda view: Screen("Bare", []))
    group = Group.gather(HandlerApi(wire(games={"wordwolf": bare})), "wordwolf", 3).start()
    parts = [part for part in screen(group, "p1")["parts"] if part["type"] == "buttons"]
    assert [(part["private"], part["buttons"][0]["label"]) for part in parts] == [(True, "Vote n2"), (True, "Vote n3")]


def test_the_games_say_whether_computers_play_them(api):
    games = api.get("/v1/games").ok()["games"]
    assert [game["id"] for game in games if not game["computers"]] == ["wordwolf"]


def test_a_lobby_with_a_computer_is_told_how_to_change_to_a_game_without_them(api):
    group = Group.gather(api, "timebomb", 3)
    group.act("p1", "add_computer")
    refusal = group.send("p1", "configure", game="wordwolf").refused("illegal_move")
    assert refusal["detail"] == "No computer plays Word Wolf. Remove the computers first."
    group.act("p1", "kick", player="p4")
    assert group.act("p1", "configure", game="wordwolf")["game"] == "wordwolf"


def test_duet_marks_the_fatal_card_on_the_key_that_judged_it(api):
    group = Group.gather(api, "duet", 2)
    group.act("p1", "sit", side="a")
    key = group.start().act("p1", "clue", word="qzxv", count=1)["secret"]["key"]
    group.act("p2", "guess", card=key.index("agent"))
    group.act("p2", "guess", card=key.index("assassin"))
    grids = [part["rows"] for part in screen(group, language="ja")["parts"] if part["type"] == "grid"]
    own, other = ([tile["caption"] for row in rows for tile in row["tiles"]] for rows in grids)
    assert (own[key.index("agent")], own[key.index("assassin")]) == ("✓エージェント", "💥暗殺者")
    assert "".join(own + other).count("💥") == 1
