from random import Random

import pytest

from naisho.testing.parts import wire
from tests.openapi.contract import CheckedApi, faults
from tests.support.client import fresh_key
from tests.support.group import HOUSEKEEPING, Group, filled_in


@pytest.fixture
def api(clock):
    return CheckedApi(wire(clock=clock))


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("timebomb", 2, {}),
        ("timebomb", 5, {"spy": True}),
        ("codenames", 2, {"mode": "coop", "extra_words": "tea\ncake"}),
        ("codenames", 3, {"mode": "shared_spymaster", "extra_words": [{"word": "氷", "readings": ["こおり"]}]}),
        ("codenames", 3, {"mode": "shared_operative", "clue_check": "penalise", "extra_words": ["qzxv"]}),
        ("codenames", 4, {"mode": "teams", "language": "en"}),
    ],
)
def test_every_answer_of_a_played_match_fits_the_document(api, clock, game, players, options):
    rng = Random(players)
    group = Group.gather(api, game, players, turn_seconds=60, **options).start()
    request = group.ask("late")
    if group.send("p1", "admit", request=request).status == 200:
        group.tokens[f"p{players + 1}"] = group.tokens.pop(request)
    clock.advance(seconds=60)
    group.act("p1", "call_time")
    while move := group.next_move(rng):
        # Somebody else says what they may, and tries the move out of turn.
        other = rng.choice(list(group.tokens))
        offers = [offer for offer in group.view(other)["legal_actions"] if offer["type"] not in HOUSEKEEPING]
        assert all(faults({"$ref": "#/components/schemas/Action"}, filled_in(offer, rng)) == [] for offer in offers)
        group.send(other, filled_in(rng.choice(offers), rng) if offers else move[1])
        group.send(*move, headers=fresh_key())

    assert group.view()["status"] == "finished"
    assert {len(group.frames(seat)) for seat in ("all", "public", "p2")} == {len(group.commits())}
    assert group.rematch().view("p2")["status"] == "lobby"


def test_a_replay_fits_the_document_when_the_lobby_changed_its_game(api):
    group = Group.gather(api, "codenames", 3)
    group.act("p2", "sit", team="red")
    group.act("p1", "configure", game="timebomb", options={"spy": False})
    group.act("p1", "abort")
    assert {frame["view"]["game"] for frame in group.frames()} == {"codenames", "timebomb"}


@pytest.mark.parametrize("route", ["", "/wait?after=0", "/analysis"])
def test_an_unchanged_answer_is_a_documented_304(api, route):
    group = Group.gather(api, "timebomb", 2)
    group.act("p1", "abort")
    path = group.path + route
    assert api.get(path, headers={"If-None-Match": api.get(path).headers["ETag"]}).status == 304


@pytest.mark.parametrize("path", ["/v1/health", "/v1/games", "/v1/live", "/docs"])
def test_the_routes_beside_matches_fit_the_document(api, path):
    assert api.get(path).status == 200


def test_the_judge_notices_a_field_that_is_missing_wrong_or_not_described(api):
    view, schema = Group.gather(api, "timebomb", 2).start().view("p1"), {"$ref": "#/components/schemas/View"}
    assert faults(schema, view) == []
    assert faults(schema, {field: value for field, value in view.items() if field != "deadline"})
    assert faults(schema, view | {"game": "codenames"})
    assert faults(schema, view | {"secret": view["secret"] | {"seed": 1}})
