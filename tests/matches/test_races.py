"""Two commands at once, and writes whose reply never comes."""

from dataclasses import replace
from random import Random

import pytest

from chalicelib.matches.auth.caller import Caller
from chalicelib.sdk import Refusal
from chalicelib.store import StoreUnavailable
from tests.support.client import fresh_key
from tests.support.group import Group


def lands_unheard(append, item):
    """As when boto3 sends a put again, and the condition fails against our own item."""
    return not append(item)


def lands_and_times_out(append, item):
    append(item)
    raise StoreUnavailable("timed out")


@pytest.fixture
def guessing(api):
    """A coop team with an open-ended clue, its operatives, and its agents."""
    group = Group.gather(api, "codenames", 3).start()
    (spymaster,) = group.view()["waiting_for"]
    view = group.act(spymaster, "clue", word="qzxv", count=0)
    agents = [card for card, identity in enumerate(view["secret"]["key"]) if identity == view["table"]["turn"]]
    return group, view["waiting_for"], agents


@pytest.mark.parametrize("step", [{}, {"step": 2}], ids=["without a step", "with one"])
def test_of_two_racing_moves_exactly_one_lands(log, guessing, step):
    group, (one, other), agents = guessing
    log.let_in_first(lambda: group.act(one, "guess", card=agents[0], **step))
    group.send(other, "guess", card=agents[1], **step).refused("stale_step")
    assert group.view()["table"]["clues"][0]["guesses"] == agents[:1]


def test_a_move_that_loses_to_talk_is_decided_again(log, guessing):
    group, (one, other), agents = guessing
    log.let_in_first(lambda: group.act(one, "suggest", card=agents[0]))
    assert group.act(other, "guess", card=agents[1])["step"] == 3


def test_talk_that_loses_to_a_move_is_decided_again(log, guessing):
    group, (one, other), agents = guessing
    log.let_in_first(lambda: group.act(one, "guess", card=agents[0]))
    assert group.act(other, "suggest", card=agents[1])["table"]["suggestions"] == {other: agents[1]}


def test_racing_joins_both_succeed_unless_they_want_one_name(api, log):
    group = Group.gather(api, "timebomb", 1)
    log.let_in_first(lambda: group.join("あき"))
    assert group.join("ふゆ") == "p3"
    log.let_in_first(lambda: group.join("なつ"))
    api.post(f"{group.path}/players", {"name": "なつ"}).refused("name_taken")


@pytest.mark.parametrize("route", ["create", "join"])
def test_a_request_that_races_its_own_retry_gets_the_same_seat(api, log, route):
    path = "/v1/matches" if route == "create" else f"{Group.gather(api, 'timebomb', 1).path}/players"
    body, key, tickets = {"name": "あき"} | ({"game": "timebomb"} if route == "create" else {}), fresh_key(), []
    log.let_in_first(lambda: tickets.append(api.post(path, body, headers=key).ok(201)))
    assert [api.post(path, body, headers=key).ok(201)] == tickets


def test_a_put_whose_reply_is_lost_is_one_commit(api, log):
    log.intercept(*[lands_unheard] * 5)
    group = Group.gather(api, "timebomb", 3).start()
    view = group.act(*group.next_move(Random(0)))
    assert (view["version"], len(view["table"]["cuts"])) == (5, 1)


def test_after_a_503_the_same_key_finds_the_move_that_landed(api, log):
    group, key = Group.gather(api, "timebomb", 3).start(), fresh_key()
    move = group.next_move(Random(0))
    log.intercept(lands_and_times_out)
    answer = group.send(*move, headers=key)
    assert (answer.refused("unavailable")["status"], answer.headers["Retry-After"]) == (503, "1")
    assert len(group.send(*move, headers=key).ok()["table"]["cuts"]) == 1


def test_a_command_that_runs_out_of_time_and_tries_is_refused_and_lands_nowhere(api, log, monkeypatch):
    group = Group.gather(api, "timebomb", 1)
    monkeypatch.setattr("chalicelib.matches.log.journal.MIN_TRIES", 1)
    log.let_in_first(lambda: group.join("quick"))
    with pytest.raises(Refusal, match="unavailable"):
        replace(api.wiring.service, retry_seconds=0).join(group.id, {"name": "slow"}, Caller())
    assert [player["name"] for player in group.view()["players"]] == ["n1", "quick"]
