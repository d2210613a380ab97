"""Computers at a chat's table, and one person playing with them in the 1:1 chat."""

from random import Random

import pytest

from chalicelib.wiring import GAMES
from tests.chat.play import MOVES


def play_with_computers(chat, user, answer, rng, **where):
    """Every event must be told by the answer to the message that caused it."""
    while (view := chat.view())["status"] == "playing":
        me = next(player["id"] for player in view["players"] if player["name"] == user)
        if go := answer.offers("進めて"):
            answer = chat.tap(user, go[0])
        elif view["table"].get("phase") == "clue" and me in view["waiting_for"]:
            answer = chat.say(user, "ヒント 動物園長 2", **where)
        elif view["table"].get("phase") == "cover":
            answer = chat.tap(user, chat.say(user, "ひみつ", **where).button("めくる"))
        else:
            answer = chat.tap(user, rng.choice(answer.offers(*MOVES)))
        commits = chat.api.get(f"/v1/matches/{chat.match_id}?after={view['version']}").ok()["commits"]
        assert commits and all(event["text"]["ja"] in answer.text for commit in commits for event in commit["events"])
    return view


def test_computers_are_added_up_to_a_full_table_and_once_for_an_event(chat):
    chat.say("あき", "タイムボム")
    chat.tap("あき", chat.board.button("コンピュータ"))
    for event in [chat.typed("あき", "コンピューター3人")] * 2:
        chat.deliver(event)
    assert [player["computer"] for player in chat.view()["players"]] == [False] + [True] * 4
    assert "定員は8人" in chat.say("あき", "computer 9").text and len(chat.names_seated()) == 8
    chat.say("Ben", "参加")
    assert "Ben" in chat.names_seated()


def test_a_rematch_keeps_the_computers_and_naming_a_game_does_not(chat):
    chat.gather("タイムボム", "あき").say("あき", "コンピュータ 2")
    assert play_with_computers(chat, "あき", chat.say("あき", "開始"), Random(1))["status"] == "finished"
    chat.say("あき", "もう一回")
    assert len(chat.names_seated()) == 3
    chat.say("あき", "中止")
    assert chat.gather("タイムボム", "あき").names_seated() == ["あき"]


def test_a_computer_stands_in_for_an_absent_player_who_can_come_back(chat, clock):
    chat.gather("タイムボム", "あき", "Ben🌸", "ちか").start()
    assert chat.say("あき", "コンピュータ ben").mentioned == ["Ben🌸"]
    assert chat.tap("あき", chat.board.button("承認")).is_one_line
    clock.advance(seconds=30)
    chat.tap("あき", chat.board.button("承認"))
    assert chat.view()["players"][1]["computer"]
    assert chat.say("Ben🌸", "参加").mentioned == ["あき"]
    chat.say("あき", "承認")
    assert chat.names_seated() == ["あき", "Ben🌸", "ちか"]


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.computer], ids=lambda game: game.id)
def test_one_person_plays_with_computers_in_the_1_to_1_chat_as_a_room_of_its_own(line, game):
    def say(text):
        return line.say("あき", text, direct=True)

    (line.match_id,) = say(game.title.ja).web_links("match")
    say("コンピュータ 3")
    ended = play_with_computers(line, "あき", say("開始"), Random(1), direct=True)
    assert ended["status"] == "finished" and not line.transcript
    assert "あき　1戦" in say("成績").text
    assert say("もう一回").web_links("match") != [line.match_id]


def test_the_1_to_1_chat_keeps_its_own_match_while_it_serves_a_groups(line):
    own = line.say("あき", "timebomb", direct=True)
    line.gather("codenames", "あき", "Ben").start()
    assert "Your seat" in line.say("あき", "secret", direct=True).text
    assert line.say("あき", "standings", direct=True).is_one_line
    assert "Time Bomb is already on" in line.say("あき", "codenames", direct=True).text
    line.secret("あき")
    assert "Your group" not in line.tap("あき", own.button("computer")).text
    assert "Round 1" in line.say("あき", "start", direct=True).text
    assert line.view()["version"] == 3
