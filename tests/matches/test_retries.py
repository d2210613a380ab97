from random import Random

import pytest

from chalicelib.matches.auth.caller import Caller
from naisho.testing.client import HandlerApi
from naisho.testing.parts import SIGNING_KEY, wire
from tests.support.client import fresh_key
from tests.support.group import Group

CREATE = {"game": "timebomb", "name": "あき"}
NEW_KEY = "a newer signing key, of the right length"


@pytest.fixture
def group(api):
    return Group.gather(api, "timebomb", 3)


@pytest.fixture(params=["create", "join", "request"])
def entering(request, api, group):
    """Sends one request that needs no token, always with the same key."""
    path, body = {
        "create": ("/v1/matches", CREATE),
        "join": (f"{group.path}/players", {"name": "あき"}),
        "request": (f"{group.path}/requests", {"name": "あき", "replaces": "p2"}),
    }[request.param]
    key = fresh_key()
    return lambda **changes: api.post(path, body | changes, headers=key)


def test_for_an_hour_a_repeat_gives_the_original_holders_ticket(entering, clock):
    first = entering().ok(201)
    clock.advance(hours=1)
    assert entering().ok(201) == first
    clock.advance(seconds=1)
    entering().refused("idempotency_key_reused")


def test_a_key_with_another_body_is_refused(entering):
    entering().ok(201)
    entering(name="ふゆ").refused("idempotency_key_reused")


def test_a_repeated_move_answers_with_the_current_view_though_its_step_is_past(group):
    key, (who, move) = fresh_key(), group.start().next_move(Random(0))
    group.send(who, move, headers=key).ok()
    now = group.act("p1", "abort")
    assert group.send(who, dict(reversed(move.items())), headers=key).ok()["version"] == now["version"]


def test_a_refused_command_does_not_use_up_its_key(group):
    key = fresh_key()
    group.send("p1", "kick", player="p9", headers=key).refused("illegal_move")
    group.send("p1", "kick", player="p3", headers=key).ok()
    group.send("p1", "kick", player="p2", headers=key).refused("idempotency_key_reused")


def test_keys_are_scoped_by_holder(group):
    key = fresh_key()
    group.start()
    for who in ("p1", "p2"):
        group.send(who, "claim", defuse=1, boom=False, headers=key).ok()
    assert set(group.view()["table"]["claims"]) == {"p1", "p2"}


def test_a_webhooks_event_id_buys_no_ticket_over_rest(api, group):
    key = fresh_key()
    api.wiring.service.join(group.id, {"name": "あき"}, Caller("line", key["Idempotency-Key"]))
    api.post(f"{group.path}/players", {"name": "あき"}, headers=key).refused("name_taken")


def test_a_repeated_configure_is_known_after_the_game_has_changed(group):
    key = fresh_key()
    group.send("p1", "configure", options={"spy": True}, headers=key).ok()
    group.act("p1", "configure", game="codenames")
    assert group.send("p1", "configure", options={"spy": True}, headers=key).ok()["game"] == "codenames"


def test_no_repeat_regains_a_lost_seat(api, group):
    joining, talking = fresh_key(), fresh_key()
    group.tokens["p4"] = api.post(f"{group.path}/players", {"name": "あき"}, headers=joining).ok(201)["token"]
    group.start().send("p4", "claim", defuse=0, boom=False, headers=talking).ok()
    group.act("p4", "admit", request=group.ask("あき", "p4"))
    api.post(f"{group.path}/players", {"name": "あき"}, headers=joining).refused("token_revoked")
    group.send("p4", "claim", defuse=0, boom=False, headers=talking).refused("token_revoked")


@pytest.mark.parametrize("action", [{"type": "leave"}, {"type": "admit", "request": "r1"}])
def test_giving_up_a_seat_answers_and_repeats_with_the_spectators_view(group, action):
    key = fresh_key()
    group.ask("heir", "p2")
    assert group.send("p2", action, headers=key).ok() == group.send("p2", action, headers=key).ok() == group.view()
    group.send("p2", action).refused("token_revoked")


def test_tokens_and_repeated_creates_survive_a_rotation(api, log):
    def instance(*keys):
        return HandlerApi(wire(log, seed=1, settings={"signing_keys": keys}))

    key = fresh_key()
    old = api.post("/v1/matches", CREATE, headers=key).ok(201)
    path, rotated, retired = f"/v1/matches/{old['match_id']}", instance(NEW_KEY, SIGNING_KEY), instance(NEW_KEY)
    new = rotated.post("/v1/matches", CREATE, headers=key).ok(201)
    assert rotated.get(path, token=old["token"]).ok() == retired.get(path, token=new["token"]).ok() == old["view"]
    retired.get(path, token=old["token"]).refused("token_invalid")


def test_only_a_hash_of_the_key_is_stored(api, log):
    key = fresh_key()
    match_id = api.post("/v1/matches", CREATE, headers=key).ok(201)["match_id"]
    assert key["Idempotency-Key"] not in log.newest(f"match#{match_id}").data


@pytest.mark.parametrize(("length", "status"), [(15, 422), (16, 201), (128, 201), (129, 422)])
def test_a_key_has_16_to_128_characters(api, length, status):
    api.post("/v1/matches", CREATE, headers={"Idempotency-Key": "k" * length}).ok(status)


def test_every_key_of_a_long_match_is_still_known(group):
    keys = [fresh_key() for _ in range(80)]
    group.start()
    for key in keys * 2:
        group.send("p1", "claim", defuse=0, boom=False, headers=key).ok()
    assert group.view()["version"] == 4 + 80
