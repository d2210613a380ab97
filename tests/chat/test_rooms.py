"""A chat is a room: its standings, names and words last from match to match."""

import json
from pathlib import Path
from random import Random

import pytest

from chalicelib.rooms.erasing import erase
from chalicelib.rooms.log import RoomLog
from chalicelib.store import Item
from tests.chat.chats import LineGroup
from tests.chat.play import FRIENDS, play_out, take_a_turn


def words_of(chat):
    return {card["word"] for card in chat.view()["table"]["cards"]}


def erased(chat, match_or_room):
    erase(chat.api.wiring.journal, RoomLog(chat.api.wiring.log), match_or_room)


def test_standings_last_through_a_change_of_game_and_of_host(chat):
    first = play_out(chat.gather("タイムボム", *FRIENDS[:4]).start(), Random(1))
    chat.tap("Ben", chat.board.button("コードネーム"))
    assert (chat.names_seated(), chat.view()["game"]) == (["Ben"], "codenames")
    chat.say("あき", "参加")
    play_out(chat.start(), Random(1))
    room, told = chat.room(), chat.say("Dan", "成績")
    assert [past["game"] for past in room["matches"]] == ["codenames", "timebomb"]
    assert room["matches"][1]["match_id"] == first["match_id"] and not told.private
    assert {row["name"]: row["played"] for row in room["standings"]} == {"あき": 2, "Ben": 2, "ちか": 1, "Dan": 1}
    assert all(f"{row['name']}　{row['played']}戦{row['wins']}勝" in told.text for row in room["standings"])


def test_no_word_comes_again_and_added_words_outlast_another_game(line):
    line.gather("コードネーム", "あき", "Ben")
    assert line.say("あき", "単語追加できるよ") is line.say("あき", "words fail me") is None
    line.say("あき", "単語追加ぷるる、ぽろろ！")
    assert "まぜる単語：3" in line.say("あき", "words ぺらら").text
    dealt = [words_of(line.start())]
    assert {"ぷるる", "ぽろろ", "ぺらら"} <= dealt[0]
    for opening in ["タイムボム", *["コードネーム"] * 9]:
        line.say("あき", "中止")
        if line.gather(opening, "あき", "Ben").view()["game"] == "codenames":
            assert line.view()["options"]["extra_words"] == 3
            dealt.append(words_of(line.start()) - {"ぷるる", "ぽろろ", "ぺらら"})
    assert len(set().union(*dealt)) == sum(map(len, dealt))


def test_a_user_keeps_their_first_name_and_nobody_else_is_given_it(chat):
    chat.gather("timebomb", "あき", "Ben").say("あき", "abort")
    chat.names = {"あき": "Aki 🌸", "Ben": "Benjamin", "Other": "Ben"}
    chat.gather("codenames", "あき", "Other", "Ben")
    assert chat.names_seated() == ["あき", "Ben2", "Ben"]


@pytest.mark.parametrize("how", ["typed", "tapped"])
def test_the_chat_follows_the_rooms_link_and_rematch_seats_its_caller_there(chat, how):
    web = chat.gather("timebomb", "あき", "Ben").on_the_web("あき")
    room_id = chat.room()["room_id"]
    if how == "tapped":
        chat.say("あき", "abort")
    else:
        web.act("あき", "abort")
    chat.api.post(f"/v1/rooms/{room_id}/players", {"name": "Wes"}).ok(201)
    answer = chat.say("Ben", "rematch") if how == "typed" else chat.tap("Ben", chat.board.button("rematch"))
    assert chat.names_seated() == ["Wes", "Ben"] and "Wes opened" in answer.text
    assert ("was aborted" in answer.text) == (how == "typed")


def test_the_rematch_lobby_does_not_ask_its_players_to_join(chat):
    chat.gather("timebomb", "あき", "Ben").say("あき", "abort")
    assert "Everybody listed is in" in chat.say("Ben", "rematch").text


def test_a_match_on_a_long_clock_is_abandoned_when_the_web_would_abandon_it(chat, clock):
    web = chat.gather("timebomb", "あき", "Ben").on_the_web("あき")
    web.act("あき", "configure", options={"turn_seconds": 86_400})
    first = chat.start().match_id
    clock.advance(minutes=90)
    assert "in 23 h 30 min if no player acts" in chat.say("ちか", "codenames").text
    clock.advance(hours=23, minutes=29)
    chat.say("ちか", "join")
    assert "in 1 min if no player acts" in chat.say("ちか", "codenames").text
    clock.advance(minutes=1)
    chat.say("ちか", "codenames")
    assert chat.match_id != first and chat.names_seated() == ["ちか"]


def test_a_lobby_is_replaced_after_an_idle_hour(chat, clock):
    chat.gather("timebomb", "あき")
    clock.advance(minutes=59)
    assert "shows its lobby" in chat.say("Ben", "codenames").text
    clock.advance(minutes=1)
    chat.say("Ben", "codenames")
    assert (chat.view()["game"], chat.names_seated()) == ("codenames", ["Ben"])


def test_a_move_that_comes_in_first_saves_an_idle_match(chat, clock):
    web = chat.gather("タイムボム", "あき", "Ben").start().on_the_web("あき")
    clock.advance(hours=1)
    chat.api.wiring.log.let_in_first(lambda: web.act("あき", "claim", defuse=0, boom=False))
    assert "操作しないまま60分たつと" in chat.say("ちか", "コードネーム").text
    assert chat.view()["status"] == "playing"


def test_of_two_later_openings_at_once_one_wins(chat):
    chat.gather("timebomb", "あき").say("あき", "abort")
    chat.api.wiring.log.let_in_first(lambda: chat.say("Ben", "codenames"))
    chat.post(chat.typed("あき", "timebomb"))
    assert "Codenames | Lobby" in chat.say("あき", "board").text
    assert chat.names_seated() == ["Ben"] and chat.room()["match_id"] == chat.match_id


@pytest.mark.parametrize(("what", "played"), [("match_id", 2), ("room_id", 0)])
def test_standings_outlive_an_erased_match_and_an_erased_room_is_begun_afresh(chat, what, played):
    play_out(chat.gather("timebomb", "あき", "Ben").start(), Random(1))
    chat.say("Ben", "rematch")
    erased(chat, chat.room()[what])
    chat.gather("codenames", "ちか")
    assert len(chat.room()["standings"]) == played and chat.room()["match_id"] == chat.match_id


def test_a_chat_stored_by_the_first_release_plays_on_and_becomes_a_room(chat):
    name = "line" if isinstance(chat, LineGroup) else "slack"
    head, *items = map(json.loads, (Path(__file__).parent / f"recorded/{name}.jsonl").read_text().splitlines())
    for item in items:
        assert chat.api.wiring.log.append(Item(*item))
    chat.match_id, chat.events = head["match_id"], iter(range(1000, 2000))
    chat.api.wiring.rng.seed(1)
    assert "を切ると" in chat.say(chat.waiting_for(), head["button"]).text and chat.view()["step"] == 3
    assert chat.say("あき", "成績").is_one_line
    play_out(chat, Random(2))
    chat.say("ちか", "もう一回")
    play_out(chat.start(), Random(2))
    assert [row["played"] for row in chat.room()["standings"]] == [1, 1, 1]


def test_hosting_is_bid_for_kept_and_taken(chat, clock):
    chat.gather("タイムボム", "あき", "Ben").start()
    assert chat.say("Ben", "ホスト").mentioned == ["あき"]
    assert "ホストを続けます" in chat.tap("あき", chat.board.button("ホスト")).text
    chat.say("Ben", "host")
    assert chat.say("Ben", "host").is_one_line
    clock.advance(seconds=30)
    assert "Benさんがホストになりました" in chat.say("Ben", "host").text


@pytest.mark.parametrize(("started", "left"), [(False, ["Ben"]), (True, ["あき", "Ben"])])
def test_hosting_passes_on_when_the_host_leaves_the_group(line, started, left):
    line.gather("timebomb", "あき", "Ben")
    if started:
        line.start()
    members = [{"type": "user", "userId": "U" + user.encode().hex()} for user in ("Onlooker", "あき")]
    line.post(line.event("memberLeft", left={"members": members})).ok()
    assert "Ben is now the host" in line.say("Ben", "board").text and line.names_seated() == left
    if started:
        take_a_turn(line, Random(0))
        take_a_turn(line, Random(0))
        assert members[1]["userId"] not in json.dumps(line.transcript[-2:])


def test_a_latecomer_can_withdraw(chat):
    chat.gather("タイムボム", "あき", "Ben").start().say("ちか", "参加")
    assert "取り消しました" in chat.say("ちか", "退出").text and not chat.view()["requests"]


def test_latecomers_are_told_apart_and_told_how_they_get_into_the_rematch(chat):
    chat.gather("timebomb", "あき", "Ben").start()
    for user in ("ちか", "Dan"):
        chat.say(user, "join")
    assert chat.say("あき", "decline").text == "Whose request? Add the name: ちか, Dan."
    chat.say("あき", "abort")
    assert "players opens the rematch" in chat.say("Dan", "rematch").text
    chat.say("Ben", "rematch")
    assert "Dan" in chat.names_seated()
