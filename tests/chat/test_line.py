"""LINE's webhook."""

import logging

import pytest

from chalicelib.chat.line.flex import flex_messages
from chalicelib.sdk import Screen
from chalicelib.sdk.screens import Text
from tests.chat.chats import LineGroup
from tests.chat.limits import check_line_reply, nodes
from tests.chat.play import FRIENDS
from tests.support.processes import wait_for

TALK = ["hello", "参加しない", "join us", "timebomb is fun", "ヒント ちょうだい", "sit down", "cut it out", ""]


def test_a_platform_that_is_not_configured_is_not_found(api):
    for platform in ("line", "slack"):
        api.post(f"/webhooks/{platform}", b"{}").refused("not_found")


def test_a_forged_or_missing_signature_does_nothing(line):
    line.post(line.typed("あき", "タイムボム"), secret="another").refused("signature_invalid")
    for headers in ({}, {"X-Line-Signature": "あ"}):
        assert line.api.post("/webhooks/line", {"events": []}, headers=headers).status == 401
    assert not line.stand_in.calls and not line.api.wiring.log._streams


def test_the_consoles_check_gets_200(line):
    line.post().ok()


def test_the_bot_greets_a_group_with_buttons_and_a_friend_with_words(line):
    greeting = line.deliver(line.event("join"))
    assert greeting.offers("https://line.me/R/ti/p/%40naisho") and greeting.offers("help")
    assert line.tap("あき", greeting.button("タイムボム")).offers("参加")
    assert "グループに招待" in line.deliver(line.event("follow", source={"type": "user", "userId": "U1"})).text


def test_talk_is_met_with_silence_even_when_the_store_fails(open_chat):
    line = open_chat(LineGroup, log=object())
    assert [line.say("あき", text) for text in TALK] == [None] * len(TALK)


def test_the_clue_button_gets_an_example_where_it_opens_no_keyboard(line):
    giver = line.gather("コードネーム", "あき", "Ben").start().waiting_for()
    (action,) = [node for node in nodes(line.board.raw) if node.get("type") == "postback"]
    for user in (giver, None):
        event = line.event("postback", source=line.typed(user, "")["source"], postback={"data": action["data"]})
        assert "ヒント 動物 2" in line.deliver(event).text


def test_a_member_who_leaves_without_a_user_id_does_not_hide_the_next(line):
    line.gather("timebomb", "あき", "Ben")
    members = [{"type": "user"}, {"type": "user", "userId": "U" + b"Ben".hex()}]
    line.post(line.event("memberLeft", left={"members": members})).ok()
    assert line.names_seated() == ["あき"]


def test_a_bare_word_is_talk_where_it_could_not_apply(line):
    def silent(user, *texts):
        return [line.say(user, text) for text in texts] == [None] * len(texts)

    assert silent("あき", "join", "start", "board", "secret", "pass", "rematch", "abort", "guess what", "kick it")
    line.gather("codenames", *FRIENDS[:4])
    assert silent("Ben", "pass", "time", "rematch", "stand", "kick it", "admit it", "cover me", "claim 1")
    line.start()
    assert silent(line.waiting_for(), "start", "leave", "pass", "time", "challenge", "concede", "guess what")
    line.say(line.waiting_for(), "clue qzxv 1")
    assert silent("Stranger", "pass", "abort", "guess what")
    assert "at least once" in line.say(line.waiting_for(), "pass").text
    line.say("あき", "abort")
    assert silent("Ben", "join", "start", "pass", "secret", "abort")


@pytest.mark.parametrize(
    "change",
    [
        {"mode": "standby"},
        {"type": "messageEdited"},
        {"type": "unsend"},
        {"type": "somethingNew"},
        {"message": {"type": "sticker", "text": "タイムボム"}},
        {"source": {"type": "square"}},
    ],
)
def test_only_a_live_text_message_is_a_command(line, change):
    assert line.deliver(line.typed("あき", "タイムボム") | change) is None
    assert not line.api.wiring.log._streams


def test_an_older_multi_person_chat_plays_too(line):
    line.stand_in.names["U1"] = "あき"
    assert "あきさんが" in line.say(None, "タイムボム", source={"type": "room", "roomId": "R1", "userId": "U1"}).text
    assert line.stand_in.calls[0].path == "/v2/bot/room/R1/member/U1"


def test_without_a_user_id_one_may_look_but_takes_no_seat(line):
    assert "couldn't tell who" in line.say(None, "timebomb").text
    line.gather("timebomb", "あき")
    line.api.post(f"/v1/matches/{line.match_id}/players", {"name": "Wes"}).ok(201)
    before = line.view()
    for button in line.board.offers("join", "leave", "start"):
        assert "couldn't tell who" in line.tap(None, button).text
    assert line.say(None, "board").offers("join")
    assert line.view() == before


def test_the_1_to_1_chat_names_no_match_that_it_cannot_find(line):
    for text in ("ひみつ", "ひみつ 7K3M9QXA2B4D", "ひみつ 123", "参加"):
        assert line.say("あき", text, direct=True).is_one_line
    assert not line.api.wiring.log._streams


def test_one_bad_event_does_not_lose_the_others_and_replies_keep_their_order(line):
    good = [line.typed("あき", "timebomb"), line.typed("Ben", "join"), line.typed("あき", "start")]
    line.post(good[0], 7, line.typed("Dan", "join", timestamp="noon"), good[1], {"type": "message"}, good[2]).ok()
    replies = [call.body["replyToken"] for call in line.stand_in.calls if call.method == "POST"]
    assert replies == [event["replyToken"] for event in good]
    assert "Round 1" in line.say("Ben", "board").text


def test_a_failing_platform_loses_no_move_and_its_log_names_nobody(line, caplog):
    line.say("あき", "timebomb")
    line.stand_in.answer = lambda call: (500, {}, {})
    with caplog.at_level(logging.INFO, "naisho"):
        line.say("Ben", "join")
    assert [player["name"] for player in line.view()["players"]] == ["あき", "Player"]
    assert caplog.text.count('"not_delivered": "status 500"') == 2 and b"Ben".hex() not in caplog.text


def test_a_hanging_platform_is_not_waited_for_and_every_reply_is_still_sent(line, waits):
    line.say("あき", "timebomb")
    waits(0.01)
    line.stand_in.calls.clear()
    with line.stand_in.hanging():
        line.post(*(line.typed(user, "join") for user in FRIENDS[1:4])).ok()
        wait_for(lambda: len(line.stand_in.calls) == 4, "one look-up and three replies")
    assert sorted(call.method for call in line.stand_in.calls) == ["GET", "POST", "POST", "POST"]
    assert len(line.view()["players"]) == 4


def test_a_screen_too_large_for_one_bubble_goes_on_in_the_next():
    lines = [f"{number} {'あ' * 1000}" for number in range(20)]
    messages = flex_messages(Screen("title", [Text(line) for line in lines]), "summary")
    check_line_reply({"replyToken": "token", "messages": messages})
    assert [text["text"] for message in messages for text in message["contents"]["body"]["contents"]] == lines


def test_a_reply_is_sent_again_when_its_connection_had_been_dropped(line):
    line.say("あき", "timebomb")
    answers = [None, (200, {}, {})]
    line.stand_in.answer = lambda call: answers.pop(0)
    line.post(line.typed("あき", "board")).ok()
    assert not answers and line.stand_in.calls[-1].body == line.stand_in.calls[-2].body


def test_a_refused_mention_is_logged_by_its_property_and_does_not_cost_the_board(line, caplog):
    refusal = {"message": "about あき", "details": [{"message": "あき", "property": 'messages[1].substitution["p0"]'}]}
    line.gather("codenames", "あき", "Ben").say("Ben", "sit spymaster")
    line.stand_in.answer = lambda call: (
        (400, refusal, {"X-Line-Request-Id": "ab-12"}) if "textV2" in str(call.body) else (200, {}, {})
    )
    with caplog.at_level(logging.INFO, "naisho"):
        line.post(line.typed("あき", "start")).ok()
    assert [message["type"] for message in line.stand_in.calls[-1].body["messages"]] == ["flex"]
    assert '"status 400", "request_id": "ab-12", "property": "messages[1].substitution[p0]"}' in caplog.text
    assert "about" not in caplog.text


def test_links_open_the_phones_own_browser_and_lead_to_the_web_app(line):
    line.gather("timebomb", "あき")
    links = [tap.does for seen in (line.board, line.secret("あき")) for tap in seen.offers("https://naisho.example")]
    assert len(links) == 2 and all("/?openExternalBrowser=1#match=" in link for link in links)
    assert line.api.get("/?openExternalBrowser=1").status == 200
