import json
import logging
import os
import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from urllib.parse import quote

import pytest

from chalicelib.api import app
from chalicelib.api.problems import KINDS
from chalicelib.matches.auth.ids import read_match_id
from chalicelib.wiring import GAMES
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.client import fresh_key
from tests.support.group import Group
from tests.support.processes import ROOT


@pytest.fixture
def group(api):
    return Group.gather(api, "timebomb", 3).start()


def test_the_games_are_listed_with_their_options(api):
    games = {game["id"]: game for game in api.get("/v1/games", headers={"Accept-Language": "ja"}).ok()["games"]}
    bomb = games["timebomb"]
    assert games.keys() == GAMES.keys()
    assert (bomb["title"], bomb["min_players"], bomb["max_players"]) == ("タイムボム", 2, 8)
    assert bomb["options_schema"]["properties"].keys() == {"spy", "turn_seconds"}


def test_without_a_socket_its_address_is_null(api):
    assert api.get("/v1/live").ok() == {"url": None}


@pytest.mark.parametrize("typed", ["01AB-CDEF-GH10", "oiab cdef ghlO", "０１ａｂーｃｄｅｆ－ＧＨ１０"])
def test_a_match_id_is_read_as_people_type_it(typed):
    assert read_match_id(typed) == "01ABCDEFGH10"


def test_a_match_id_arrives_percent_encoded(group):
    wide = "".join(chr(ord(char) + 0xFEE0) for char in group.id)
    assert group.api.get(f"/v1/matches/{quote(wide)}").ok()["match_id"] == group.id


@pytest.mark.parametrize("typed", ["0" * 12, "short", "U" * 12, "%FF%00", "0" * 13])
def test_an_unknown_or_malformed_id_is_not_found(api, typed):
    api.get(f"/v1/matches/{typed}").refused("match_not_found")


@pytest.mark.parametrize("authorization", ["", "Bearer", "Bearer nonsense", "Basic YTpi", "Bearer é.é.é"])
def test_a_bad_token_is_never_a_spectator(group, authorization):
    answer = group.look(headers={"Authorization": authorization})
    assert (answer.refused("token_invalid")["status"], answer.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_an_action_needs_a_token_and_a_seat(group):
    group.api.post(f"{group.path}/actions", {"type": "abort"}).refused("token_missing")
    group.send(group.ask("late"), "claim", defuse=0, boom=False).refused("not_seated")


def test_each_viewer_has_an_etag_of_their_own_even_for_the_same_body(group):
    waiting = group.ask("late")
    assert group.view(waiting) == group.view()
    assert len({group.look(who).headers["ETag"] for who in (None, waiting, "p1", "p2")}) == 4


def test_an_unchanged_view_is_304_but_only_for_a_good_token(group):
    request, seen = group.ask("heir", "p2"), group.look("p2")
    assert (seen.headers["Cache-Control"], seen.headers["Vary"]) == ("private, no-cache", "Authorization")
    unchanged = group.look("p2", headers={"If-None-Match": f'"other", W/{seen.headers["ETag"]}'})
    assert (unchanged.status, unchanged.body, unchanged.headers["ETag"]) == (304, b"", seen.headers["ETag"])
    group.act("p2", "admit", request=request)
    group.look("p2", headers={"If-None-Match": "*"}).refused("token_revoked")


@pytest.mark.parametrize("method", ["GET", "DELETE", "TRACE"])
def test_a_wrong_method_says_which_are_right(api, method):
    answer = api.call(method, "/v1/matches")
    assert (answer.refused("method_not_allowed")["status"], answer.headers["Allow"]) == (405, "POST, OPTIONS")


def test_head_is_get_without_the_body(api):
    answer = api.call("HEAD", "/v1/health")
    assert (answer.status, answer.body) == (200, b"")


def test_another_origin_may_send_our_headers_and_read_every_answer(api, group):
    allowed = api.call("OPTIONS", f"{group.path}/actions").headers["Access-Control-Allow-Headers"].split(", ")
    assert {"Authorization", "Content-Type", "Idempotency-Key", "If-None-Match"} <= set(allowed)
    for answer in (group.look(), api.get("/nowhere"), api.post("/v1/matches"), api.call("PUT", group.path)):
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        assert "ETag" in answer.headers["Access-Control-Expose-Headers"]


def test_every_code_has_a_status_and_a_title():
    sources = "".join(path.read_text() for path in (ROOT / "chalicelib").rglob("*.py"))
    assert KINDS.keys() == set(re.findall(r'\b(?:Reason|Refusal)\(\s*"(\w+)"', sources))


def test_requests_on_two_threads_never_swap_tokens(group, monkeypatch):
    """Each thread is held between the reading of its event and its route."""
    both_have_arrived, original = Barrier(2), app.respond

    def held(*request):
        both_have_arrived.wait(30)
        return original(*request)

    monkeypatch.setattr(app, "respond", held)
    with ThreadPoolExecutor(2) as pool:
        assert [view["you"] for view in pool.map(group.view, ["p1", "p2"])] == ["p1", "p2"]


def test_a_request_logs_one_line_with_no_token_key_body_or_whole_id(group, caplog):
    caplog.set_level(logging.INFO, "naisho")
    group.send("p2", "abort", headers=fresh_key())
    (line,) = (json.loads(message) for message in caplog.messages)
    assert line.pop("ms") >= 0
    assert line.pop("time").endswith("Z")
    route = "/v1/matches/{match_id}/actions"
    assert line == {"method": "POST", "route": route, "match": group.id[:4], "status": 403, "code": "host_only"}


def test_an_unexpected_error_is_a_500_whose_message_goes_nowhere(group, caplog, monkeypatch):
    def read(stream, after):
        raise KeyError("p2 is a bomber")

    caplog.set_level(logging.INFO, "naisho")
    monkeypatch.setattr(group.api.wiring.log, "read", read)
    answer = group.look()
    assert answer.refused("internal_error")["status"] == 500
    assert json.loads(caplog.messages[0])["error"]["type"] == "KeyError"
    assert "bomber" not in caplog.text + answer.body.decode()


def test_making_an_app_leaves_the_environment_alone():
    before = dict(os.environ)
    HandlerApi(wire())
    assert dict(os.environ) == before
