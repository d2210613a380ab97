"""A game from outside plays in both chats, with no chat code."""

import re

import pytest

from tests.chat.chats import LineGroup, SlackChannel


@pytest.mark.parametrize("kind", [LineGroup, SlackChannel])
def test_it_is_opened_by_its_title_and_played_by_tap_and_by_word(open_chat, with_forehead, kind):
    chat = open_chat(kind, games=with_forehead).gather("おでこカード", "あき", "Ben").start()
    (card,) = chat.on_the_web("あき").view("あき")["secret"]["cards"].values()
    assert re.search(rf"\?\W+あき\W+{card}\W+Ben", chat.secret("あき").text)
    assert "?" not in chat.board.text

    assert "あきさんは勝負！" in chat.tap("あき", chat.board.button("勝負")).text
    assert "カードオープン" in chat.say("Ben", "降りる").text
    assert chat.view()["table"]["calls"] == {"p1": True, "p2": False}


@pytest.mark.parametrize("kind", [LineGroup, SlackChannel])
def test_once_it_is_uninstalled_the_chat_says_so_and_plays_another_game(open_chat, with_forehead, kind):
    chat = open_chat(kind, games=with_forehead).gather("おでこカード", "あき", "Ben").start()
    chat.api = open_chat(kind, log=chat.api.wiring.log).api
    for answer in (chat.tap("あき", chat.board.button("勝負")), chat.say("Ben", "盤面"), chat.whisper("Ben", "ひみつ")):
        assert "「forehead」" in answer.text and "ヘルプ」" in answer.text
    assert kind is SlackChannel or chat.say("Ben", "おなかすいた") is chat.say("Ben", "中止") is None
    assert chat.gather("タイムボム", "Ben", "あき").start().view()["status"] == "playing"
