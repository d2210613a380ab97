"""Whatever is typed in a chat or posted to a webhook, the server answers in order, and oversize input costs little."""

import json
import logging
from functools import partial
from random import Random

import pytest

from chalicelib.api.http import MAX_BODY
from chalicelib.chat.parse.commands import COMMANDS
from chalicelib.chat.parse.scripts import script_of
from chalicelib.wiring import GAMES
from tests.chat.chats import Tap
from tests.chat.conftest import _one_stand_in, chat, journal_reaches, line, open_chat, slack, stand_in, waits  # noqa: F401
from tests.laws.kit import SCALE, every_game
from tests.laws.mutations import leaves, replaced
from tests.laws.work import require_cheap

# ruff: noqa: F811

FRIENDS = ["あき", "Ben", "<!here>", "1"]
ODD = [
    *(
        "",
        "0",
        "1",
        "２",
        "-1",
        "25",
        "26",
        "9" * 7,
        "9" * 400,
        "1e9",
        "٣",
        "②",
        "㊿",
        "½",
        "∞",
        "無制限",
        "なし",
        "off",
    ),
    *(
        "#",
        "#0000-0",
        "@",
        "さん",
        "ota",
        "red",
        "赤",
        "BOOM",
        "{0}",
        "{name}",
        "%s",
        "\\",
        "&amp;",
        "<@U1>",
        "(",
        ".*",
    ),
    *("\n", "\0", "\u200b", "\u202e", "\u3099", "ﷺ" * 40, "ſ", "İ", "👨‍👩‍👧", "あ" * 33, "a" * 900),
]
WRONG = [None, True, 0, -1e300, "", "\ud800", "a" * 5000, [], [[]], {}]


@pytest.fixture
def errors(caplog):
    """The failures that the platform is not told of."""
    caplog.set_level(logging.INFO, "naisho")
    return lambda: [record.message for record in caplog.records if '"error"' in record.message]


def babble(chat, game, rng):
    """A command as the help or a button has it, with some of its words swapped for others."""
    command = rng.choice([*COMMANDS, *script_of(GAMES[game]).commands * 3])
    typed = rng.choice([*command.sample, *command.sample, *command.aliases, rng.choice(chat.board.buttons).does])
    words = typed.split(" ")
    for _ in range(rng.randrange(3)):
        place = rng.randint(1, len(words))
        words[place : place + rng.randrange(2)] = [rng.choice(rng.choice([ODD, ODD, FRIENDS]))]
    return rng.choice([" ", " ", "　", "\n"]).join(words)


def peoples_commits(chat, since):
    """Not the computers' moves, nor their arrivals, several of which one message may bring."""
    view = chat.api.get(f"/v1/matches/{chat.match_id}?after={since['version']}").ok()
    computers = {player["id"] for player in view["players"] if player["computer"]}
    return [
        commit
        for commit in view["commits"]
        if commit["actor"] not in computers and not any(event.get("computer") for event in commit["events"])
    ]


@pytest.mark.fuzz
@every_game
def test_no_garbled_command_fails_or_gets_an_answer_that_the_platform_would_refuse(chat, game, errors):
    """The chat checks each answer against its platform's limits."""
    rng, moves = Random(game), 0
    for evening in range(3 * SCALE):
        chat.chat_id = f"C{evening}"
        chat.gather(game, *FRIENDS)
        for said in range(80):
            if said == 15 and chat.view()["status"] == "lobby":
                chat.say(chat.waiting_for(), "start")
            before = chat.view()
            who = chat.waiting_for() if before["waiting_for"] and rng.random() < 0.7 else rng.choice(FRIENDS)
            text = babble(chat, game, rng)
            # A ballot is heard in private alone, and a vote leaves the step as it is.
            is_ballot = "voted" in (before["table"] or {})
            (chat.whisper if is_ballot and rng.random() < 0.5 else chat.say)(who, text)
            assert not errors(), text
            after = chat.view()
            assert after["match_id"] != before["match_id"] or len(peoples_commits(chat, before)) <= 1, text
            moves += after["step"] > before["step"] > 0 or (is_ballot and after["table"] not in (None, before["table"]))
    assert moves
    assert "token=" not in json.dumps(chat.transcript)


@pytest.mark.fuzz
def test_a_line_event_of_any_shape_is_acknowledged_and_spares_the_next(line):
    line.say("あき", "timebomb")
    sound = line.typed("Ben", "参加")
    for path, _ in leaves(sound):
        for wrong in WRONG:
            follower = line.typed("あき", "盤面")
            line.post(replaced(sound, path, wrong), wrong, follower).ok()
            assert any(call.body and call.body["replyToken"] == follower["replyToken"] for call in line.stand_in.calls)


@pytest.mark.fuzz
def test_a_slack_payload_of_any_shape_is_acknowledged(slack):
    slack.say("あき", "timebomb")
    sound = json.loads(slack.tapped("Ben", Tap("join", False, {"value": "join"}))["payload"])
    payloads = [json.dumps(replaced(sound, path, wrong)) for path, _ in leaves(sound) for wrong in WRONG]
    for payload in [*payloads, *map(json.dumps, WRONG), "", "{", "[" * 50_000]:
        assert slack.post({"payload": payload}).status == 200, payload[:300]


@pytest.mark.parametrize("platform", ["line", "slack"])
@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"a" * (MAX_BODY + 1), "body_too_large"),
        (b"a&" * (MAX_BODY // 2), "signature_invalid"),
        (b"a=" + b"%41" * (MAX_BODY // 4), "signature_invalid"),
        (b"[" * MAX_BODY, "signature_invalid"),
    ],
    ids=["too large", "fields", "escapes", "nested"],
)
def test_a_large_unsigned_body_is_refused_cheaply(line, platform, body, code):
    send = partial(line.api.post, f"/webhooks/{platform}", body)
    send().refused(code)
    require_cheap(send)


def test_an_endless_message_is_talk_that_costs_little_and_changes_nothing(chat):
    chat.gather("codenames", *FRIENDS).start()
    before, send = chat.view(), partial(chat.say, chat.waiting_for(), "clue " + "ﷺ" * 25_000 + " 1")
    send()
    require_cheap(send, allowance=2)  # A signed form is decoded, which takes `urllib` many times its size.
    assert chat.view() == before
