"""Input past a limit is refused with little work and little memory, and changes nothing."""

import gc
import json
from functools import partial

import pytest

from chalicelib.api.http import MAX_BODY
from chalicelib.push import protocol
from naisho.testing.listener import Listener
from tests.laws.work import function_calls, require_cheap
from tests.support.group import Group

ROOM = MAX_BODY - 200


def compact(body):
    return body if isinstance(body, bytes) else json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()


ACTIONS = {
    "a body one byte too long": (b" " * MAX_BODY + b"1", "body_too_large"),
    "arrays nested to the end": (b"[" * MAX_BODY, "malformed_json"),
    "objects nested to the end": (b'{"a":' * (ROOM // 5), "malformed_json"),
    "many arrays nested 17 deep": ([json.loads("[" * 16 + "]" * 16)] * (ROOM // 33), "malformed_json"),
    "an endless number": (b'{"type":"start","step":' + b"9" * ROOM + b"}", "malformed_json"),
    "an endless type": ({"type": "a" * ROOM}, "invalid_request"),
    "unknown fields": ({"type": "start"} | dict.fromkeys(map(str, range(ROOM // 10)), 0), "invalid_request"),
    "unknown options": (
        {"type": "configure", "options": dict.fromkeys(map(str, range(ROOM // 10)), 0)},
        "invalid_request",
    ),
    "needs": ({"type": "start", "needs": [0] * (ROOM // 2)}, "invalid_request"),
    "intent": ({"type": "clue", "word": "a", "count": 1, "intent": [""] * (ROOM // 3)}, "invalid_request"),
    "a clue that NFKC makes 18 times as long": (
        {"type": "clue", "word": "ﷺ" * (ROOM // 3), "count": 1},
        "invalid_request",
    ),
    "a guess of combining marks": ({"type": "guess", "word": "a" + "\u0301\u0323" * (ROOM // 4)}, "invalid_request"),
}
LISTS = {
    "too many words in an array": [str(number) for number in range(ROOM // 8)],
    "too many words in a text": "\n".join(map(str, range(ROOM // 7))),
    "too many words on a line": ",".join(map(str, range(ROOM // 6))),
    "too many notes": [{"word": "a", "parts": [str(number) for number in range(ROOM // 8)]}],
    "an endless word": ["あ" * (ROOM // 3)],
    "blank rows": "\n" * (ROOM // 2),
    "empty cells": "a\n" + "," * ROOM,
}


@pytest.fixture
def group(api):
    return Group.gather(api, "codenames", 2)


def require_a_cheap_refusal(group, send, code, allowance=1):
    answer = send()
    answer.refused(code)
    assert len(answer.body) < 8192
    require_cheap(send, allowance)
    assert group.view()["version"] == 2


@pytest.mark.parametrize("case", ACTIONS)
def test_an_action_past_a_limit_is_refused_cheaply(group, case):
    body, code = ACTIONS[case]
    require_a_cheap_refusal(group, partial(group.send, "p1", compact(body)), code)


@pytest.mark.fuzz
@pytest.mark.parametrize("case", LISTS)
def test_a_word_list_past_a_limit_is_refused_cheaply(group, case):
    """It is allowed more, since a list as long as the body is legal if it repeats itself, and so must be read."""
    body = compact({"type": "configure", "options": {"words": LISTS[case]}})
    require_a_cheap_refusal(group, partial(group.send, "p1", body), "invalid_request", allowance=5)


@pytest.mark.parametrize("route", ["/v1/matches", "{match}/players", "{match}/requests"])
def test_an_endless_name_is_refused_cheaply(api, group, route):
    body = {"name": "a" * ROOM} | ({} if "{" in route else {"game": "timebomb"})
    require_a_cheap_refusal(group, partial(api.post, route.format(match=group.path), body), "invalid_request")


@pytest.mark.parametrize(
    ("route", "headers", "code"),
    [
        ("{match}" + "%EF%B7%BA" * 5000, {}, "match_not_found"),
        ("{match}/events?after=" + "9" * 50_000, {}, "invalid_request"),
        ("{match}/replay?as=" + "p" * 50_000, {}, "match_not_over"),
        ("{match}", {"Authorization": "Bearer " + "a." * 25_000}, "token_invalid"),
        ("{match}/replay", {"Accept-Language": "ja-" * 20_000}, "match_not_over"),
    ],
    ids=["match id", "after", "as", "token", "language"],
)
def test_an_endless_path_or_header_is_refused_cheaply(api, group, route, headers, code):
    require_a_cheap_refusal(group, partial(api.get, route.format(match=group.path), headers=headers), code)


def test_the_socket_refuses_a_long_message_unread(api):
    answer = partial(Listener(api.wiring).say, "[" * (protocol.MAX_MESSAGE + 1))
    assert answer() == {"error": "body_too_large"}
    assert function_calls(answer) < 50


@pytest.mark.parametrize("body", [b" " * MAX_BODY + b"1", b"{", {"type": "sit", "team": 3}, {"type": "pass"}], ids=len)
def test_a_refused_request_is_freed_at_once_without_the_collector(group, body):
    def send():
        assert group.send("p1", compact(body)).status >= 400

    send()
    gc.collect()
    send()
    assert gc.collect() == 0
