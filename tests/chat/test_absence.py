"""Getting past somebody who has gone, and keeping strangers out."""

from random import Random

import pytest

from tests.chat.chats import LineGroup
from tests.chat.play import FRIENDS, take_a_turn


def waiting(chat, opening="タイムボム"):
    """Whoever is awaited, and a player who is neither they nor the host."""
    absent = chat.gather(opening, *FRIENDS[:4]).start().waiting_for()
    return absent, next(friend for friend in FRIENDS[1:4] if friend != absent)


def computers(chat):
    return [player["id"] for player in chat.view()["players"] if player["computer"]]


@pytest.mark.parametrize("text", ["スキップ", "飛ばして", "時間切れ", "skip"])
def test_anybody_seated_gets_past_an_absent_player_with_a_mention_30_seconds_and_a_tap(chat, clock, text):
    absent, other = waiting(chat)
    seat = chat.view()["waiting_for"]
    assert chat.say(other, text).mentioned == [absent]
    button = chat.board.button("承認")
    assert "あと30秒" in chat.tap(other, button).text and "あと30秒" in chat.say(other, text).text
    clock.advance(seconds=30)
    chat.tap(other, button)
    assert computers(chat) == seat


@pytest.mark.parametrize("answer", ["却下 {absent}", "却下 ロボ太", "却下 {absent}の交代", "いるよ", "move"])
def test_a_player_who_is_there_keeps_their_seat(line, answer):
    absent, other = waiting(line)
    line.say(other, f"コンピュータ {absent}")
    take_a_turn(line, Random(0)) if answer == "move" else line.say(absent, answer.format(absent=absent))
    assert not line.view()["requests"] and not computers(line)
    assert f"{absent}さんの席の交代は、なしになりました" in line.board.text


def test_an_onlooker_skips_nobody_and_a_refusal_names_its_way_out(line):
    absent, other = waiting(line)
    assert line.say("Onlooker", "スキップ") is None
    assert "「スキップ」" in line.say(other, f"切る {absent} 1").text
    assert "「ホスト」" in line.say(other, "中止").text
    assert "「退出」" in line.say(absent, "スキップ").text


def test_somebody_who_is_awaited_beside_others_skips_only_whom_they_name(chat):
    waiting(chat, "デュエット")
    assert "あなたの番" in chat.say("Ben", "スキップ").text and not chat.view()["requests"]
    assert chat.say("Ben", "Dan飛ばして").mentioned == ["Dan"] and len(chat.view()["requests"]) == 1


def test_a_game_with_neither_computers_nor_a_clock_names_a_way_that_works(open_chat, with_forehead, clock):
    line = open_chat(LineGroup, games=with_forehead)
    waiting(line, "おでこカード")
    assert all("「中止」" in line.say("Ben", text).text for text in ("スキップ", "時間切れ", "抜けます"))
    assert "その設定は" in line.say("あき", "制限時間 30").text
    line.say("Ben", "ホスト")
    clock.advance(seconds=30)
    line.say("Ben", "ホスト")
    line.say("Ben", "中止")
    assert line.view()["status"] == "aborted"


def test_without_computers_the_way_past_is_the_clock(line, clock):
    waiting(line, "ワードウルフ")
    line.say("あき", "制限時間 なし")
    assert (
        "「制限時間 30」" in line.say("Ben", "時間切れ").text and "「制限時間 30」" in line.say("Ben", "スキップ").text
    )
    line.say("あき", "制限時間 30")
    clock.advance(seconds=30)
    line.say("Ben", "スキップ")
    assert line.view()["status"] == "finished"


def test_a_claim_that_is_tapped_just_after_somebody_elses_cut_counts(chat):
    nipper, other = waiting(chat)
    button = chat.board.button("解除1枚と")
    chat.say(nipper, f"切る {next(friend for friend in FRIENDS if friend not in (nipper, other))} 1")
    chat.tap(other, button)
    assert [claim["defuse"] for claim in chat.view()["table"]["claims"].values()] == [1]


def test_a_locked_lobby_takes_newcomers_by_the_hosts_answer_and_lets_its_players_back(chat):
    chat.gather("タイムボム", "あき", "Ben").tap("あき", chat.say("あき", "設定").button("ロック"))
    assert chat.say("ちか", "参加").mentioned == ["あき"] and chat.names_seated() == ["あき", "Ben"]
    chat.tap("あき", chat.board.button("承認"))
    chat.start().say("あき", "中止")
    assert "ロックされています" in chat.say("Dan", "コードネーム").text
    assert chat.gather("コードネーム", "Ben", "ちか").names_seated() == ["Ben", "ちか"]
    chat.say("Ben", "ロック解除")
    chat.say("Dan", "参加")
    assert "Dan" in chat.names_seated()


@pytest.mark.parametrize("text", ["タイムボム ひとりで", "コードネーム コンピュータと", "duet solo"])
def test_one_message_starts_a_game_with_computers(line, text):
    line.whisper("あき", text)
    (line.match_id,) = line.whisper("あき", "ひみつ").web_links("match")
    assert line.view()["status"] == "playing" and computers(line)


def test_the_1_to_1_help_offers_that_for_each_game_that_computers_play(line):
    assert len(line.whisper("あき", "ヘルプ").offers("ひとりで")) == 3
    assert line.whisper("あき", "ワードウルフ ひとりで").is_one_line
