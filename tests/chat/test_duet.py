"""Duet in a chat."""

import re
from random import Random

import pytest

from naisho.testing.logs import shuffle_among
from tests.chat.play import FRIENDS, MOVES, play_out
from tests.chat.test_secrets import both_platforms, twins


def seated(chat, opening="デュエット"):
    chat.gather(opening, "あき", "Ben")
    chat.tap("あき", chat.board.button("席 A", "sit A"))
    return chat.start()


@pytest.mark.parametrize(
    ("typed", "game", "language"),
    [
        ("デュエット", "duet", "ja"),
        ("コードネーム デュエット", "duet", "ja"),
        ("コードネームデュエットやろう！", "duet", "ja"),
        ("コードネーム・デュエット", "duet", "ja"),
        ("duet", "duet", "en"),
        ("Codenames Duet", "duet", "en"),
        ("Codenames: Duet", "duet", "en"),
        ("codenames", "codenames", "en"),
    ],
)
def test_its_name_is_no_mode_of_codenames(line, typed, game, language):
    view = line.gather(typed, "あき").view()
    assert (view["game"], view["options"]["language"]) == (game, language)


@pytest.mark.parametrize(
    ("typed", "seat"), [("席 Ｂサイド", {"side": "b"}), ("sit side b", {"side": "b"}), ("席 おまかせ", None)]
)
def test_a_side_can_be_typed(line, typed, seat):
    line.gather("デュエット", "あき").say("あき", "席 a")
    line.say("あき", typed)
    assert line.view()["players"][0]["seat"] == seat


@pytest.mark.parametrize("opening", ["デュエット", "duet"])
def test_a_group_taps_its_way_to_the_end_and_sees_both_keys(chat, opening):
    ended = play_out(chat.gather(opening, *FRIENDS[:3]).start(), Random(1))
    assert ended["status"] == "finished"
    assert len(re.findall("[\n(]💥?(?:Assassin|暗殺者)(?![をで])", chat.board.text)) == 6


def test_a_barred_card_says_to_whom_and_sudden_death_is_played_by_taps(chat):
    chat.gather("デュエット", "あき", "Ben").say("あき", "席 A")
    web = chat.on_the_web("あき", "Ben")
    web.act("あき", "configure", options={"turns": 6})
    words = [card["word"] for card in chat.start().view()["table"]["cards"]]
    keys = {who: web.view(who)["secret"]["key"] for who in web.tokens}
    safe = [word for word, *pair in zip(words, *keys.values(), strict=True) if pair == ["bystander"] * 2]
    for word, (giver, guesser) in zip(safe, [("あき", "Ben"), ("Ben", "あき")] * 3, strict=False):
        chat.say(giver, "ヒント qzxv 1")
        chat.tap(guesser, chat.board.button(f"「{word}」"))
        assert word != safe[0] or ("✕B：" in chat.board.text and "✕A" not in chat.board.text)
    assert "サドンデス" in chat.board.text and re.search(f"{safe[0]}[\n ]✕B", chat.board.text)
    assert "✕B：Bサイドが間違えたカード" in chat.board.text
    assert len(chat.board.offers(*MOVES)) == 25
    chat.tap("Ben", chat.board.button(f"「{words[keys['あき'].index('agent')]}」"))
    assert chat.view()["table"]["agents_left"] == 14


def test_one_person_lets_a_computer_give_the_first_clue(chat):
    chat.gather("duet", "あき").say("あき", "computer")
    chat.start().tap("あき", chat.board.button("go"))
    assert chat.view()["waiting_for"] == ["p1"] and len(chat.board.offers("guess")) == 25


@both_platforms
def test_the_group_is_told_the_same_whatever_the_keys_and_a_secret_has_only_ones_own(open_chat, kind):
    def redeal(event):
        if "keys" in event:
            a, b = event["keys"].values()
            shuffle_among([(b, card) for card in range(25) if a[card] == "bystander"], Random(0))

    secrets = []
    for chat in (chats := twins(open_chat, kind, redeal)):
        seated(chat).say("あき", "ヒント qzxv 1")
        secrets.append([chat.secret(user).text for user in ("あき", "Ben")])
        for text in ("ひみつ", "盤面", "ヘルプ", "ルール", "パス"):
            chat.say("Ben", text)
    assert [one == other for one, other in zip(*secrets, strict=True)] == [True, False]
    assert chats[0].transcript == chats[1].transcript


def test_the_number_of_turns_is_tapped_or_typed(chat):
    buttons = chat.gather("デュエット", "あき").say("あき", "設定").offers("設定 ターン数")
    assert [button.words.partition("：")[2] for button in buttons] == ["6", "7", "8", "10", "11"]
    chat.tap("あき", buttons[-1])
    assert chat.view()["options"]["turns"] == 11
    chat.say("あき", "設定 ターン数 7")
    assert chat.view()["options"]["turns"] == 7
