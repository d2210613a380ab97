"""What each public event changed, for a client that asks."""

from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import pytest

from chalicelib.matches.views import story
from chalicelib.matches.views.changes import differences
from chalicelib.wiring import GAMES
from naisho.testing.listener import Listener
from tests.laws.evening import evening
from tests.laws.kit import every_table, table_of
from tests.support.group import Group


def applied(view, changes):
    view = deepcopy(view)
    for change in deepcopy(changes):
        *way, key = change["path"]
        whole = reduce(getitem, way, view)
        if isinstance(whole, list):
            whole[key : key + 1] = [change["value"]]
        else:
            whole[key] = change["value"]
    return view


def stops(frames):
    """Each event, with its frame and all that the changes have built by then."""
    built = dict.fromkeys(("table", "secret", "reveal", "secrets"))
    for frame in frames:
        for event, changes in zip(frame["events"], frame["changes"], strict=True):
            built = applied(built, changes)
            yield event, frame, built


def ends(frames):
    return [(frame["view"], built) for event, frame, built in stops(frames) if event is frame["events"][-1]]


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ({"a": [1, {"b": 2}]}, {"a": [1, {"b": 2}]}, []),
        ({"a": [1, {"b": 2}]}, {"a": [1, {"b": None}]}, [(["a", 1, "b"], None)]),
        ({"a": [1]}, {"a": [1, None, 3], "b": None}, [(["a", 1], None), (["a", 2], 3), (["b"], None)]),
        ({"a": [1, 2], "b": {"c": 1}}, {"a": [1], "b": {"d": 1}}, [(["a"], [1]), (["b"], {"d": 1})]),
        (
            {"a": None, "b": [], "c": {}},
            {"a": {"d": 1}, "b": {}, "c": []},
            [(["a"], {"d": 1}), (["b"], {}), (["c"], [])],
        ),
    ],
)
def test_only_what_differs_is_given_and_what_lost_an_entry_is_given_whole(old, new, changes):
    found = [change.model_dump() for change in differences(old, new, [])]
    assert found == [{"path": path, "value": value} for path, value in changes]
    assert applied(old, found) == new


@every_table
def test_the_changes_lead_from_each_frame_to_the_next_from_every_viewpoint(table):
    group = evening(table).group
    all_seeing = ends(group.frames(changes=True))
    for view, built in all_seeing:
        assert (built["table"], built["reveal"], built["secret"]) == (view["table"], view["reveal"], None)
    for seat in ("public", group.view()["players"][0]["id"], group.view()["players"][-1]["id"]):
        for (view, built), (_, everything) in zip(ends(group.frames(seat, changes=True)), all_seeing, strict=True):
            assert built == {"table": view["table"], "secret": view["secret"], "reveal": None, "secrets": None}
            assert (everything["secrets"] or {}).get(seat) == view["secret"]


def test_a_rounds_last_cut_lies_on_its_own_deal_with_that_deals_secrets():
    told = list(stops(evening(table_of("timebomb", "two")).group.frames(changes=True)))
    cuts = [(event, frame, built) for event, frame, built in told if event["type"] == "wire_cut"]
    assert any(cut["round"] < frame["view"]["table"]["round"] for cut, frame, _ in cuts)
    for count, (cut, _, built) in enumerate(cuts, 1):
        table, target, card = built["table"], cut["target"], cut["card"]
        assert (table["round"], len(table["cuts"])) == (cut["round"], count)
        assert table["hands"][target][card] == built["reveal"]["hands"][target][card] == cut["wire"]
        for seat, secret in built["secrets"].items():
            assert sum(secret["hand"].values()) == table["hands"][seat].count(None)


@pytest.mark.parametrize("game", GAMES)
def test_an_action_a_view_a_push_and_the_events_give_the_public_changes_and_a_push_fits_its_frame(api, game):
    people = 1 if GAMES[game].computer else GAMES[game].max_players
    group, rng, listener = Group.gather(api, game, people), Random(0), Listener(api.wiring)
    for _ in range(min(GAMES[game].max_players, 8) - people):
        group.act("p1", "add_computer")
    version = group.view()["version"]
    told, move = group.commits(changes=True), ("p1", {"type": "start"})
    while move:
        query = f"?after={version}&changes=true"
        token = group.tokens[move[0]]
        answer = api.post(f"{group.path}/actions{query}", move[1], token=token).ok()
        assert api.get(group.path + query, token=token).ok() == answer
        assert listener.say({"watch": group.id, "after": version, "token": token, "changes": True})["view"] == answer
        told, version, move = told + answer["commits"], answer["version"], group.next_move(rng)
    assert told == group.commits(changes=True)
    assert [commit["changes"] for commit in told] == [
        frame["changes"] for frame in group.frames("public", changes=True)
    ]


def test_nothing_is_worked_out_or_sent_for_those_who_do_not_ask(api, monkeypatch):
    monkeypatch.setattr(story, "changes", None)
    group = Group.gather(api, "timebomb", 2).start()
    answer = api.post(f"{group.path}/actions?after=0&changes=false", {"type": "abort"}, token=group.tokens["p1"]).ok()
    pushed = Listener(api.wiring).say({"watch": group.id, "after": 0})["view"]
    for commits in (answer["commits"], pushed["commits"], group.commits(), group.frames()):
        assert ["changes" in commit for commit in commits] == [False] * 4


def test_a_value_that_is_neither_true_nor_false_is_refused(api):
    group = Group.gather(api, "timebomb", 1)
    [error] = api.get(f"{group.path}/events?changes=all").refused("invalid_request")["errors"]
    assert error["field"] == "changes"


def test_the_list_of_games_says_what_a_front_end_would_otherwise_have_to_know(api):
    games = {game["id"]: game for game in api.get("/v1/games").ok()["games"]}
    assert [games[game]["latecomers"] for game in ("codenames", "duet", "timebomb")] == [True, True, False]
    assert {game: set(games[game]["moves"]) for game in ("codenames", "duet", "timebomb")} == {
        "codenames": {"clue", "guess", "pass", "challenge", "concede", "stand", "cover"},
        "duet": {"clue", "guess", "pass"},
        "timebomb": {"cut"},
    }
    for game, talk, move in [("codenames", "card_suggested", "card_guessed"), ("timebomb", "claimed", "wire_cut")]:
        assert talk in games[game]["talk"] and move not in games[game]["talk"]
