"""Slack's webhook, and its app manifest."""

import json
import logging
import re

import pytest

from chalicelib.chat.slack.webhook import SLACK
from tests.chat.stand_in import standing_in
from tests.support.processes import ROOT, wait_for


@pytest.mark.parametrize("forgery", [{"secret": "another"}, {"age": 301}, {"age": -301}])
def test_a_forged_or_old_signature_does_nothing(slack, forgery):
    slack.post(slack.typed("あき", "timebomb"), **forgery).refused("signature_invalid")
    assert not slack.stand_in.calls and not slack.api.wiring.log._streams


@pytest.mark.parametrize("stamp", [None, "soon", "１２３", "9" * 400])
def test_an_unreadable_timestamp_is_a_bad_signature(slack, stamp):
    headers = {"X-Slack-Signature": "v0=あ"} | ({"X-Slack-Request-Timestamp": stamp} if stamp else {})
    slack.api.post("/webhooks/slack", b"text=help", headers=headers).refused("signature_invalid")


def test_a_signature_holds_for_five_minutes(slack):
    assert slack.post(slack.typed("あき", "help"), age=300).ok()["response_type"] == "ephemeral"


def test_the_certificate_check_needs_no_signature_and_does_nothing_else(slack):
    answer = slack.api.post("/webhooks/slack", b"ssl_check=1&text=timebomb&user_id=U1&channel_id=C1")
    assert (answer.status, answer.body, slack.api.wiring.log._streams) == (200, b"", {})


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("", "あそびかた"),
        ("こんにちは", "あそびかた"),
        ("hello", "How to play"),
        ("cut aki", "/naisho cut aki 3"),
        ("join", "/naisho help"),
        ("codenames x", "coop"),
    ],
)
def test_whatever_is_typed_gets_an_ephemeral_answer(slack, text, answer):
    seen = slack.say("あき", text)
    assert seen.private and answer in seen.text


def test_a_public_answer_is_posted_so_that_what_was_typed_is_not_shown(slack):
    assert slack.post(slack.typed("あき", "timebomb")).body == b""
    assert [call.body["response_type"] for call in slack.stand_in.calls] == ["in_channel"]


def test_a_link_button_or_an_unknown_payload_is_only_acknowledged(slack):
    lobby = slack.gather("timebomb", "あき").board
    forms = [slack.tapped("Ben", lobby.button("https:")), slack.tapped("Ben", lobby.button("join"), type="shortcut")]
    assert [slack.deliver(form) for form in (*forms, {"payload": "{"}, {})] == [None] * 4


def test_a_name_or_clue_pings_nobody(slack):
    slack.gather("codenames", "<!channel>", "<!here>").start()
    seen = slack.say(slack.waiting_for(), "clue <!channel> 2")
    assert slack.view()["table"]["clue"]["word"] == "<!channel>"
    assert "&lt;!channel&gt;" in seen.raw["text"] and "“<!channel>” 2" in seen.text


def test_the_same_channel_id_in_another_workspace_is_another_chat(slack):
    slack.say("あき", "timebomb")
    assert "No match" in slack.say("あき", "board", team_id="T2").text


def test_a_post_goes_to_the_configured_origin_alone_and_follows_no_redirect(slack):
    join, own = slack.gather("timebomb", "あき").board.button("join"), slack.stand_in.url
    slack.stand_in.calls.clear()
    with standing_in() as elsewhere:
        for url in (
            elsewhere.url,
            f"{own}@{elsewhere.url.removeprefix('http://')}/",
            own.replace("http", "https"),
            "http://[",
        ):
            assert slack.post(slack.tapped("Ben", join, response_url=url)).status == 200
        assert not slack.stand_in.calls
        slack.stand_in.answer = lambda call: (307, {}, {"Location": elsewhere.url})
        slack.tap("ちか", join)
        assert len(slack.stand_in.calls) == 1 and not elsewhere.calls


def test_when_the_post_hangs_the_move_stands_and_the_answer_comes_privately(slack, waits):
    slack.say("あき", "timebomb")
    waits(0.01)
    with slack.stand_in.hanging():
        answer = slack.post(slack.typed("Ben", "join")).ok()
        wait_for(lambda: len(slack.stand_in.calls) == 2, "the post")
    assert answer["response_type"] == "ephemeral" and "Ben joined" in answer["text"]
    assert "may not have got this" in str(answer["blocks"]) and len(slack.view()["players"]) == 2


@pytest.mark.parametrize(
    ("statuses", "retry_after", "posts", "is_posted"),
    [
        ([429, 200], "0", 2, True),
        ([503, 200], "", 2, True),
        ([429, 429], "0", 2, False),
        ([429], "60", 1, False),
        ([400], "", 1, False),
    ],
)
def test_a_post_is_tried_once_more_if_that_can_help_in_time(slack, statuses, retry_after, posts, is_posted):
    answers = iter(statuses)
    slack.stand_in.answer = lambda call: (next(answers), {}, {"Retry-After": retry_after})
    answer = slack.post(slack.typed("あき", "timebomb"))
    assert len(slack.stand_in.calls) == posts
    assert answer.body == b"" if is_posted else answer.json["response_type"] == "ephemeral"


def test_the_manifest_asks_for_commands_alone_and_sends_both_kinds_to_the_webhook():
    manifest = json.loads((ROOT / "infra/slack-manifest.json").read_text())
    (command,) = manifest["features"]["slash_commands"]
    assert manifest["oauth_config"]["scopes"] == {"bot": ["commands"]}
    assert f"{command['command']} " == SLACK.prefix and command["url"].endswith("/webhooks/slack")
    assert manifest["settings"]["interactivity"] == {"is_enabled": True, "request_url": command["url"]}


def test_a_tap_without_a_team_counts(slack):
    join = slack.gather("timebomb", "あき").board.button("join")
    slack.deliver(slack.tapped("Ben", join, team=None, user={"id": "U2", "username": "Ben", "team_id": "T1"}))
    assert slack.names_seated() == ["あき", "Ben"]


def test_a_name_that_is_an_emojis_code_stays_text_and_the_colours_stay_readable(slack):
    slack.gather("codenames", ":smile:", "Ben").start().say(":smile:", "abort")
    assert ":smile:" in slack.board.text and re.search("[🔴●]", slack.board.text)


@pytest.mark.parametrize("body", [b"invalid_blocks", {"ok": False, "error": "invalid_blocks", "echo": "Ben"}])
def test_a_refused_post_is_logged_by_its_code(slack, caplog, body):
    slack.stand_in.answer = lambda call: (400, body, {})
    with caplog.at_level(logging.INFO, "naisho"):
        slack.say("Ben", "timebomb")
    assert '"status 400", "code": "invalid_blocks"}' in caplog.text
