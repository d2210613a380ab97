"""Redeliveries, old buttons, races, and a match that changes behind the chat's back."""

import logging
from random import Random

import pytest

from chalicelib.store import Item, StoreUnavailable
from tests.chat.play import FRIENDS, take_a_turn
from tests.support.group import Group

REDELIVERED = {"deliveryContext": {"isRedelivery": True}}


def test_a_redelivered_move_is_answered_with_the_board_and_not_made_again(chat):
    chat.gather("timebomb", "あき", "Ben").start()
    claim = chat.typed("あき", "claim 1")
    chat.deliver(claim)
    take_a_turn(chat, Random(0))
    before = chat.view()
    assert chat.deliver(claim).offers("cut")
    assert chat.view() == before


def test_a_redelivered_leave_or_join_does_not_undo_what_came_after(chat):
    chat.say("あき", "timebomb")
    join, leave = chat.typed("Ben", "join"), chat.typed("Ben", "leave")
    for event in (join, leave, join):
        chat.deliver(event)
    assert len(chat.view()["players"]) == 1
    chat.say("Ben", "join")
    chat.deliver(leave)
    assert len(chat.view()["players"]) == 2


@pytest.mark.parametrize("again", ["rematch", "timebomb"])
def test_what_was_typed_in_one_match_is_not_redelivered_into_the_next(chat, again):
    events = [chat.typed("あき", "timebomb"), chat.typed("Ben", "join"), chat.typed("あき", "start")]
    events += [chat.typed("あき", "abort"), chat.typed("あき", again)]
    for event in events:
        chat.deliver(event)
    for _ in ("in the lobby", "once it is over"):
        before = chat.view()
        for event in events:
            chat.deliver(event)
        assert chat.view() == before
        chat.say("あき", "abort")


@pytest.mark.parametrize("minutes", [0, 61])
def test_a_redelivered_opening_opens_nothing_many_matches_later(chat, clock, minutes):
    first = chat.typed("あき", "timebomb")
    chat.deliver(first)
    for _ in range(4):
        chat.say("あき", "abort")
        chat.say("あき", "codenames")
    chat.say("あき", "abort")
    clock.advance(minutes=minutes)
    assert chat.deliver(first).is_one_line
    assert chat.say("あき", "board").web_links("replay") == [chat.match_id]


def test_a_redelivery_whose_first_try_was_lost_is_played_unless_the_match_has_moved_on(line, clock):
    line.gather("timebomb", "あき", "Ben").start()
    clock.advance(seconds=5)
    in_time, overtaken = line.typed("あき", "claim 1", **REDELIVERED), line.typed("Ben", "claim 2", **REDELIVERED)
    clock.advance(seconds=5)
    line.deliver(in_time)
    take_a_turn(line, Random(0))
    assert line.deliver(overtaken).is_one_line
    assert list(line.view()["table"]["claims"]) == ["p1"]


def test_an_opening_that_was_refused_is_not_granted_on_redelivery(line, clock):
    line.gather("timebomb", "あき", "Ben")
    refused = line.typed("Ben", "codenames")
    line.deliver(refused)
    clock.advance(seconds=5)
    line.say("あき", "abort")
    assert line.deliver(refused | REDELIVERED).is_one_line


def test_a_button_of_an_earlier_step_or_match_gets_one_short_line(chat):
    lobby = chat.gather("timebomb", *FRIENDS[:3]).board
    first = chat.start().board
    take_a_turn(chat, Random(0))
    before = chat.view()
    for button in (first.offers("cut")[-1], lobby.button("join")):
        assert "out of date" in (answer := chat.tap(chat.waiting_for(), button)).text and answer.is_one_line
    assert chat.view() == before

    chat.say("あき", "abort")
    before = chat.gather("timebomb", "あき", "Ben").view()
    assert chat.tap("あき", lobby.button("start")).is_one_line
    assert chat.view() == before


def test_of_two_openings_at_once_one_wins(chat):
    chat.api.wiring.log.let_in_first(lambda: chat.say("Ben", "codenames"))
    chat.post(chat.typed("あき", "timebomb"))
    assert "Codenames | Lobby" in chat.say("あき", "board").text
    assert [player["name"] for player in chat.view()["players"]] == ["Ben"]


@pytest.mark.parametrize(("rival", "seated"), [("twin", ["あき", "Ben", "Ben2"]), ("Ben", ["あき", "Ben"])])
def test_two_joins_at_once_seat_each_user_once(chat, rival, seated):
    chat.names = {"twin": "Ben"}
    chat.say("あき", "timebomb")
    chat.api.wiring.log.let_in_first(lambda: chat.say(rival, "join"))
    chat.post(chat.typed("Ben", "join"))
    assert [player["name"] for player in chat.view()["players"]] == seated


def test_a_chat_has_one_match_until_it_lies_idle_for_an_hour(chat, clock):
    first = chat.gather("timebomb", "あき", "Ben").match_id
    clock.advance(minutes=59)
    chat.start()
    clock.advance(minutes=59)
    assert "already on here" in chat.say("ちか", "codenames").text
    clock.advance(minutes=1)
    chat.say("ちか", "コードネーム")
    assert chat.match_id != first and chat.view()["options"]["language"] == "ja"


def test_chats_do_not_share_a_match(chat):
    other = type(chat)(chat.api, chat.stand_in, chat.clock, chat_id="C2")
    chat.gather("timebomb", "あき", "Ben")
    other.gather("codenames", "Ben")
    assert (len(chat.view()["players"]), other.view()["game"]) == (2, "codenames")


@pytest.mark.parametrize("how", ["erased", "expired"])
def test_a_match_that_is_gone_frees_its_chat(chat, clock, how):
    lobby = chat.gather("timebomb", "あき").board
    chat.api.wiring.journal.erase(chat.match_id) if how == "erased" else clock.advance(days=365)
    assert chat.tap("Ben", lobby.button("join")).is_one_line
    assert chat.say("Ben", "codenames").offers("join")


def test_the_chat_follows_a_rematch_opened_on_the_web(chat):
    web = chat.gather("timebomb", "あき", "Ben").on_the_web("あき")
    chat.say("あき", "abort")
    follow_up = web.rematch("あき")
    chat.tap("Ben", chat.board.button("rematch"))
    assert chat.match_id == follow_up.id
    assert chat.start().view()["status"] == "playing"


def test_the_chat_follows_a_change_of_game_on_the_web(chat):
    lobby = chat.gather("codenames", "あき", "Ben").board
    chat.on_the_web("あき").act("あき", "configure", game="timebomb")
    assert chat.tap("Ben", lobby.button("sit")).is_one_line
    assert chat.tap("あき", lobby.button("start")).offers("cut")


def test_only_its_player_hands_a_chat_seat_to_the_web_and_then_loses_it(chat, clock):
    chat.gather("timebomb", "あき", "Ben").start()
    web = Group(chat.api, chat.match_id, {})
    web.ask("Wes", replaces="p2")
    heir = web.ask("Wes", replaces="p2")
    clock.advance(minutes=1)
    admit = chat.say("Ben", "board").offers("admit")[-1]
    assert chat.tap("あき", admit).is_one_line
    assert "Wes took over" in chat.tap("Ben", admit).text
    assert web.view(heir)["you"] == "p2"
    assert chat.secret("Ben").is_one_line and "no seat" in chat.say("Ben", "claim 1").text


def test_a_commit_whose_answer_from_the_store_is_lost_is_recovered_by_the_board(chat):
    def land_and_fail(append, item):
        append(item)
        raise StoreUnavailable("timed out")

    chat.say("あき", "timebomb")
    chat.api.wiring.log.intercept(land_and_fail)
    assert "board” to see whether that counted" in chat.say("Ben", "join").text
    assert "Ben joined" in chat.say("Ben", "board").text


def test_a_chats_stream_that_cannot_be_written_costs_no_answer_and_is_logged(chat, monkeypatch, caplog):
    log = chat.api.wiring.log
    append = log.append

    def only_matches(item):
        if item.stream.startswith("chat#"):
            raise StoreUnavailable("timed out")
        return append(item)

    with monkeypatch.context() as broken:
        broken.setattr(log, "append", only_matches)
        assert "send that again" in chat.say("あき", "timebomb").text
    chat.say("あき", "timebomb")
    monkeypatch.setattr(log, "append", only_matches)
    caplog.set_level(logging.INFO, "naisho")
    caplog.clear()
    assert "Ben joined" in chat.say("Ben", "join").text and "StoreUnavailable" in caplog.text
    assert chat.start().board.offers("cut") and chat.secret("Ben").web_links("match")
    assert "Ben claims 1" in chat.say("Ben", "claim 1").text
    chat.say("あき", "abort")
    assert chat.say("Ben", "rematch").offers("start")
    monkeypatch.setattr(log, "append", append)
    assert chat.say("Ben", "start").offers("cut")


def test_a_move_costs_two_reads_and_two_writes(chat, monkeypatch):
    chat.gather("timebomb", *FRIENDS[:3]).start()
    who, log, calls = chat.waiting_for(), chat.api.wiring.log, []
    for name in ("read", "append"):
        real = getattr(log, name)
        monkeypatch.setattr(log, name, lambda *a, name=name, real=real, **k: (calls.append(name), real(*a, **k))[1])
    chat.tap(who, chat.board.button("cut"))
    assert calls == ["read", "read", "append", "append"]


def test_a_chats_stored_item_keeps_opening(line):
    line.gather("timebomb", "あき")
    log = line.api.wiring.log
    stream = "chat#e95aad9709f0fefe25aea3be23e81dc7"
    assert log.newest(stream).expires == log.newest(f"match#{line.match_id}").expires
    data = f'{{"match":"{line.match_id}","language":"ja","at":"2030-01-01T00:00:00Z","earlier":["7K3M9QXA2B4D"]}}'
    log.append(Item(stream, 3, 1, "id", None, data))
    assert "参加者募集" in line.say("あき", "board").text
    log.append(Item(stream, 9, 2, "id", None, data))
    assert "went wrong" in line.say("あき", "board").text


def test_an_event_is_known_again_under_a_holder_who_left_long_ago(line, monkeypatch):
    monkeypatch.setattr("chalicelib.matches.log.history.TAIL_BYTES", 1)
    line.gather("timebomb", "あき", "Ben")
    line.deliver(leave := line.typed("Ben", "leave"))
    line.say("Ben", "join")
    line.deliver(leave)
    assert len(line.view()["players"]) == 2
