"""The passphrase, and the quota of each address."""

import logging
from contextlib import ExitStack

import pytest

from chalicelib.api.app import ROUTES
from chalicelib.matches.auth import quota
from chalicelib.matches.auth.quota import Quota
from chalicelib.matches.service import NewMatch
from chalicelib.sdk import Refusal
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.client import fresh_key
from tests.support.processes import serving

CREATE = {"game": "timebomb", "name": "あき"}
PASSPHRASE = "ひらけゴマ 42"


@pytest.fixture(
    params=[route.path for routes in ROUTES.values() for route in routes.values() if route.body is NewMatch]
)
def path(request):
    """Each route that creates."""
    return request.param


@pytest.fixture
def closed():
    return HandlerApi(wire(settings={"create_passphrase": PASSPHRASE}))


@pytest.fixture
def limited(clock):
    return HandlerApi(wire(clock=clock, settings={"creates_per_hour": 2}))


@pytest.mark.parametrize("given", [None, "", "ひらけごま 42", PASSPHRASE[:-1], "\ud800", "\u0301" * 9999], ids=range(6))
def test_without_the_passphrase_nothing_is_created(closed, path, given):
    for body in (CREATE, CREATE | {"passphrase": given}):
        assert closed.post(path, body).refused("passphrase_required")["status"] == 403
    assert closed.wiring.log._streams == {}


@pytest.mark.parametrize("given", [7, [PASSPHRASE], False], ids=range(3))
def test_a_passphrase_that_is_not_text_is_a_bad_field(closed, path, given):
    problem = closed.post(path, CREATE | {"passphrase": given}).refused("invalid_request")
    assert [error["field"] for error in problem["errors"]] == ["passphrase"]


@pytest.mark.parametrize("typed", [PASSPHRASE, "ひらけゴマ\u3000４２ "])
def test_the_passphrase_opens_a_match_which_others_join_and_replay_without_it(closed, path, typed, caplog):
    caplog.set_level(logging.INFO, "naisho")
    host = closed.post(path, CREATE | {"passphrase": typed}).ok(201)
    match = f"/v1/matches/{host['match_id']}"
    closed.post(f"{match}/players", {"name": "ふゆ"}).ok(201)
    closed.post(f"{match}/actions", {"type": "abort"}, token=host["token"]).ok()
    closed.post(f"{match}/rematch", token=host["token"]).ok(201)
    assert not any(part in f"{closed.wiring.log._streams}{caplog.text}" for part in ("ひらけ", "\\u3072"))


def test_an_open_server_takes_any_passphrase_and_hashes_none(api, path):
    key = fresh_key()
    bodies = [CREATE | {"passphrase": "one"}, CREATE | {"passphrase": "another"}, CREATE]
    assert len({api.post(path, body, headers=key).ok(201)["token"] for body in bodies}) == 1


def test_an_address_waits_until_its_oldest_creation_is_an_hour_old(limited, path, clock):
    for _ in range(2):
        limited.post(path, CREATE).ok(201)
        clock.advance(minutes=10)
    refused = limited.post(path, CREATE)
    assert ("40 min" in refused.refused("rate_limited")["detail"], refused.headers["Retry-After"]) == (True, "2400")
    clock.advance(seconds=2400)
    limited.post(path, CREATE).ok(201)
    assert limited.post(path, CREATE).headers["Retry-After"] == "600"


def test_repeats_and_refusals_do_not_count_and_a_repeat_passes_the_limit(limited, path):
    first = fresh_key()
    for _ in range(3):
        limited.post(path, CREATE | {"game": "chess"}).refused("invalid_request")
        ticket = limited.post(path, CREATE, headers=first).ok(201)
        limited.post(path, CREATE | {"name": "ふゆ"}, headers=first).refused("idempotency_key_reused")
    limited.post(path, CREATE, headers=fresh_key()).ok(201)
    limited.post(path, CREATE, headers=fresh_key()).refused("rate_limited")
    assert limited.post(path, CREATE, headers=first).ok(201)["token"] == ticket["token"]


def test_a_repeat_after_a_restart_neither_counts_nor_is_limited(limited, path, clock):
    keys = [fresh_key(), fresh_key()]
    tokens = [limited.post(path, CREATE, headers=key).ok(201)["token"] for key in keys]
    restarted = HandlerApi(wire(limited.wiring.log, seed=1, clock=clock, settings={"creates_per_hour": 1}))
    for key, token, status in zip(keys, tokens, (201, 429), strict=True):
        assert restarted.post(path, CREATE, headers=key).ok(201)["token"] == token
        assert restarted.post(path, CREATE).status == status


def passes(counted, address, key=None):
    try:
        with counted.spending(address, key):
            return True
    except Refusal:
        return False


@pytest.mark.parametrize(
    ("one", "other", "apart"),
    [
        ("192.0.2.1", "192.0.2.2", True),
        ("192.0.2.1", "::ffff:192.0.2.1", False),
        ("2001:db8::1", "2001:db8::ffff:2", False),
        ("2001:db8::1", "2001:db8:0:1::1", True),
        ("nonsense", "more nonsense", False),
    ],
)
def test_addresses_are_counted_by_network(clock, one, other, apart):
    counted = Quota(1, clock)
    assert (passes(counted, one), passes(counted, other)) == (True, apart)


def test_a_creation_counts_while_it_is_under_way_and_a_repeat_that_outlives_its_failure_counts_instead(clock):
    counted = Quota(1, clock)
    with ExitStack() as repeat, pytest.raises(KeyError), counted.spending("192.0.2.1", "key"):
        assert not passes(counted, "192.0.2.1")
        repeat.enter_context(counted.spending("192.0.2.1", "key"))
        raise KeyError
    assert not passes(counted, "192.0.2.1")

    with pytest.raises(KeyError), counted.spending("192.0.2.2", "other key"):
        assert passes(counted, "192.0.2.2", "other key")
        raise KeyError
    assert not passes(counted, "192.0.2.2")


def test_what_is_remembered_is_bounded_and_survives_a_clock_that_is_set_back(clock, monkeypatch):
    monkeypatch.setattr(quota, "MAX_REMEMBERED", 10)
    counted = Quota(1, clock)
    assert all(passes(counted, f"192.0.2.{number}") for number in range(50))
    assert len(counted._by_key) == len(counted._by_network) == 10
    clock.advance(days=-700)
    assert passes(counted, "192.0.2.49")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("trusted", "statuses"), [("", [201, 429, 429]), ("10.0.0.0/8", [201, 429, 429]), ("127.0.0.1", [201, 201, 429])]
)
def test_a_forwarded_address_is_believed_from_a_trusted_proxy_alone(tmp_path, trusted, statuses):
    forwarded = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.2"]  # A proxy adds its own client last.
    with serving(tmp_path, NAISHO_CREATES_PER_HOUR="1", NAISHO_TRUSTED_PROXIES=trusted) as server:
        assert [
            server.post("/v1/matches", CREATE, headers={"X-Forwarded-For": it}).status for it in forwarded
        ] == statuses
