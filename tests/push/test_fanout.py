"""What watchers are sent, on AWS and locally alike."""

from random import Random
from unittest.mock import Mock

import pytest

from chalicelib.matches.views import update
from chalicelib.matches.views.story import PAGE_COMMITS
from chalicelib.push.fanout import VERSION_ONLY, Watch
from chalicelib.storage.memory import MemoryLog
from chalicelib.store import StoreUnavailable
from chalicelib.wiring import GAMES
from naisho.testing.client import HandlerApi
from naisho.testing.listener import Listener
from naisho.testing.parts import wire
from tests.support.group import Group

SPECTATOR = Watch(None, True)


@pytest.fixture
def api():
    return HandlerApi(wire(Mock(wraps=MemoryLog())))


@pytest.fixture
def listener(api):
    return Listener(api.wiring)


def watch_of(group, who):
    return Watch(group.api.wiring.service.signer.holder(group.id, group.tokens[who]), True)


@pytest.mark.parametrize("game", GAMES)
def test_every_push_of_a_match_is_what_a_get_would_answer(api, listener, game):
    group, rng = Group.gather(api, game, 4).start(), Random(0)
    watches = {None: SPECTATOR} | {who: watch_of(group, who) for who in group.tokens}
    while move := group.next_move(rng):
        version = group.act(*move)["version"]
        for who, pushed in zip(watches, listener.push(group.id, version, *watches.values()), strict=True):
            fetched = api.get(f"{group.path}?after={version - 1}", token=group.tokens.get(who)).ok()
            assert pushed == {"match_id": group.id, "version": version, "view": fetched}


def test_a_full_table_and_its_spectators_cost_one_read_and_one_public_view(api, listener, monkeypatch):
    group = Group.gather(api, "codenames", 32).start()
    watches = [*(watch_of(group, who) for who in group.tokens), *[SPECTATOR] * 500]
    monkeypatch.setattr(update, "view", built := Mock(wraps=update.view))
    api.wiring.log.reset_mock()
    pushed = listener.push(group.id, 33, *watches)
    assert [message["view"]["you"] for message in pushed] == [*group.tokens, *[None] * 500]
    assert (len(api.wiring.log.mock_calls), built.call_count) == (1, 1)


def test_versions_alone_cost_no_read(api, listener):
    assert listener.push("ONE", 7, VERSION_ONLY) == [{"match_id": "ONE", "version": 7}]
    assert api.wiring.log.mock_calls == []


@pytest.mark.parametrize(("after", "versions"), [(0, [1, 2, 3]), (2, [3]), (3, []), (10**30, [])])
def test_the_reply_has_the_commits_after_the_version_named(api, listener, after, versions):
    group = Group.gather(api, "timebomb", 3)
    reply = listener.say({"watch": group.id.lower(), "after": after})
    assert (reply["version"], [commit["version"] for commit in reply["view"]["commits"]]) == (3, versions)


def test_a_long_story_loses_its_beginning_and_one_too_large_goes_as_a_version(api, listener):
    group = Group.gather(api, "timebomb", 4).start()
    for turn in range(PAGE_COMMITS):
        last = group.act(f"p{turn % 4 + 1}", "claim", defuse=turn % 3, boom=False)["version"]
    watch = {"watch": group.id, "after": 0}
    assert Listener(api.wiring, 10**6).say(watch)["view"]["commits"] == group.commits()[-PAGE_COMMITS:]
    assert listener.say(watch) == {"match_id": group.id, "version": last}


def test_a_watch_keeps_its_holder_and_a_refused_one_ends_it(api, listener):
    group, other = Group.gather(api, "timebomb", 3), Group.gather(api, "timebomb", 1)
    group.act("p3", "leave")
    for token, code in (
        ("", "token_invalid"),
        (other.tokens["p1"], "token_invalid"),
        (group.tokens["p3"], "token_revoked"),
    ):
        assert listener.say({"watch": group.id, "after": 0, "token": group.tokens["p2"]})["view"]["you"] == "p2"
        assert listener.watches == {group.id: watch_of(group, "p2")}
        assert listener.say({"watch": group.id, "after": 0, "token": token}) == {"error": code, "match_id": group.id}
        assert listener.watches == {}


def test_a_token_without_after_is_checked_and_only_rung(api, listener):
    group = Group.gather(api, "timebomb", 2)
    assert listener.say({"watch": group.id, "token": group.tokens["p2"]}) == {"match_id": group.id, "version": 2}
    group.act("p1", "kick", player="p2")
    assert listener.push(group.id, 3, listener.watches[group.id])[0]["error"] == "token_revoked"


def test_the_seat_is_looked_up_at_every_push(api, listener):
    group = Group.gather(api, "timebomb", 3).start()
    heir = group.ask("heir", replaces="p2")
    watches = watch_of(group, "p2"), watch_of(group, heir)
    assert [message["view"]["you"] for message in listener.push(group.id, 5, *watches)] == ["p2", None]
    group.act("p2", "admit", request=heir)
    # A retried batch tells of an old version, by the log as it is now.
    old, new = listener.push(group.id, 5, *watches)
    assert old == {"error": "token_revoked", "match_id": group.id}
    assert (new["version"], new["view"]["secret"]) == (6, group.view(heir)["secret"])


def test_an_erased_match_ends_its_updates(api, listener):
    group = Group.gather(api, "timebomb", 1)
    api.wiring.journal.erase(group.id)
    gone, version = listener.push(group.id, 2, SPECTATOR, VERSION_ONLY)
    assert (gone, version) == ({"error": "match_not_found", "match_id": group.id}, {"match_id": group.id, "version": 2})


def test_without_the_store_everybody_is_rung_and_the_cause_is_reported(api, listener):
    api.wiring.log.read.side_effect = StoreUnavailable("Query: ThrottlingException")
    assert listener.push("ONE", 2, SPECTATOR) == [{"match_id": "ONE", "version": 2}]
    assert listener.causes == ["Query: ThrottlingException"]


def test_of_two_watchers_only_the_one_who_asked_is_pushed_the_changes(api, listener):
    group = Group.gather(api, "timebomb", 2).start()
    listener.say({"watch": group.id, "after": 3, "changes": True})
    plain, asked = listener.push(group.id, 3, SPECTATOR, listener.watches[group.id])
    assert plain["view"]["commits"] == group.commits()[2:]
    assert asked["view"]["commits"] == group.commits(changes=True)[2:]
