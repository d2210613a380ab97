"""A log that cannot be trusted gives an error for that match alone: never a wrong state, and never a secret."""

import json
import logging
import re
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalicelib.matches.log import codec
from chalicelib.store import BrokenLog
from chalicelib.wiring import GAMES
from naisho.testing import logs
from naisho.testing.client import HandlerApi
from naisho.testing.listener import Listener
from naisho.testing.parts import wire
from naisho.testing.world import World
from tests.laws.evening import evening, fresh_evening
from tests.laws.kit import FIRST_TABLES, SCALE, TABLES, one_table_of_each_game
from tests.laws.mutations import leaves, replaced
from tests.support.group import Group

READER = World(client=HandlerApi)


def with_events(item, change):
    commit = json.loads(item.data)
    return logs.with_commit(item, commit | {"events": change(commit["events"])})


DAMAGE = {
    "a gap": lambda item: None,
    "a later format": lambda item: item._replace(format=2),
    "cut short": lambda item: item._replace(data=item.data[:-2]),
    "no events": lambda item: with_events(item, lambda events: []),
    "an unknown event": lambda item: with_events(item, lambda events: [*events, {"type": "match.from_the_future"}]),
    "an unknown field": lambda item: with_events(item, lambda events: [event | {"new": 1} for event in events]),
}


def the_deal(items):
    return logs.first_version_with("match.started", items) - 1


def secrets_in(items):
    """Every holder and hash, the match's id, and every string that the deal holds."""
    deal = logs.events(logs.commits([items[the_deal(items)]]))
    words = set(re.findall(r'(?<=[\[,:] )"(\w{4,})"(?!:)', json.dumps(deal)))
    return {logs.match_id(items), *re.findall("[0-9a-f]{32}", "".join(item.data for item in items)), *words}


def require_an_error_alone(api, items, caplog):
    holder = next(holder for holder, seat in logs.seats(items).items() if seat)
    token, path = api.wiring.service.signer.token(logs.match_id(items), holder), logs.path(items)
    stored = api.wiring.log.newest(items[0].stream)
    with caplog.at_level(logging.DEBUG):
        answers = [
            *(api.get(path + route, token=token) for route in ("", "/events", "/replay")),
            api.post(f"{path}/actions", {"type": "abort"}, token=token),
            api.post(f"{path}/players", {"name": "new"}),
            api.post(f"{path}/rematch", token=token),
        ]
    said = caplog.text + "".join(json.dumps(answer.refused("internal_error")) for answer in answers)
    assert "BrokenLog" in caplog.text
    assert [secret for secret in secrets_in(items) if re.search(rf"\b{secret}\b", said)] == []
    assert api.wiring.log.newest(items[0].stream) == stored
    Group.gather(api, FIRST_TABLES[0].game, 2).view("p2")


@one_table_of_each_game
@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("warm", [False, True], ids=["cold", "warm"])
def test_a_damaged_deal_is_an_error_for_that_match_alone(table, damage, warm, caplog):
    items = evening(table).log
    place = the_deal(items)
    api = logs.instance(items[:place])
    if warm:
        api.get(logs.path(items)).ok()
    logs.holding(filter(None, [DAMAGE[damage](items[place]), *items[place + 1 :]]), api.wiring.log)
    require_an_error_alone(api, items, caplog)


@one_table_of_each_game
@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_noticed_wherever_it_lies(table, damage):
    items = evening(table).log[:20]
    for place, item in enumerate(items[:-1]):
        damaged = [*items[:place], DAMAGE[damage](item), *items[place + 1 :]]
        with pytest.raises(BrokenLog):
            READER.at(list(filter(None, damaged)))


@one_table_of_each_game
def test_an_event_that_cannot_stand_in_this_log_is_never_skipped(table):
    items = evening(table).log
    items = items[: the_deal(items) + 1]
    strays = {
        event["type"]: event
        for other in TABLES
        for event in logs.events(logs.commits(evening(other).log))
        if event["type"] == "match.opened" or not event["type"].startswith(("match.", f"{table.game}."))
    }
    for stray in [*strays.values(), {"type": "match.erased"}]:
        damaged = [*items[:-1], with_events(items[-1], lambda events, stray=stray: [*events, stray])]
        READER.holding(damaged).get("", None).refused("internal_error")


@one_table_of_each_game
def test_a_stored_item_that_is_not_text_is_an_error_that_does_not_quote_it(table, open_log, tmp_path, caplog):
    items = evening(table).log
    api = HandlerApi(wire(logs.holding(items[: the_deal(items) + 2], open_log("sqlite"))))
    with closing(sqlite3.connect(tmp_path / "matches.sqlite3", isolation_level=None)) as disk:
        spoil = "UPDATE items SET data = CAST(CAST(data AS BLOB) || x'ff' AS TEXT) WHERE version = ?"
        disk.execute(spoil, [the_deal(items) + 1])
    require_an_error_alone(api, items, caplog)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_broken_match_can_still_be_erased(damage):
    items = evening(FIRST_TABLES[0]).log
    api = logs.instance(filter(None, [*items[:-1], DAMAGE[damage](items[-1])]))
    api.wiring.journal.erase(logs.match_id(items))
    api.get(logs.path(items)).refused("match_not_found")
    assert {codec.erases(item) for item in api.wiring.log.read(items[0].stream)} == {True}


def test_a_watch_of_a_broken_match_is_answered_and_keeps_its_socket():
    items = evening(FIRST_TABLES[0]).log
    broken = with_events(items[-1], lambda events: [{"type": "match.erased", "new": 1}])
    listener, match_id = Listener(wire(logs.holding([*items[:-1], broken]))), logs.match_id(items)
    assert listener.say({"watch": match_id}) == {"error": "internal_error"}
    assert listener.say({"watch": match_id, "after": 0}) == {"error": "internal_error", "match_id": match_id}


@one_table_of_each_game
def test_the_log_of_a_whole_evening_holds_no_secret_name_key_or_token(table, caplog):
    with caplog.at_level(logging.DEBUG):
        played = fresh_evening(table)
    credentials = [value.removeprefix("Bearer ") for command in played.commands for value in command.headers.values()]
    assert len(caplog.records) > len(played.commands)
    secrets = {*secrets_in(played.log), *credentials, played.follow_up.id, "new phone"}
    assert [secret for secret in secrets if re.search(rf"\b{re.escape(secret)}\b", caplog.text)] == []


def test_a_stored_value_of_the_wrong_type_is_never_coerced():
    seen = set()
    for game, item in ((GAMES[table.game], item) for table in TABLES for item in evening(table).items):
        commit = json.loads(item.data)
        for event in commit["events"]:
            if event["type"] in seen:
                continue
            seen.add(event["type"])
            alone = commit | {"events": [event]}
            # Options are the game's to read, so the codec takes any.
            for path, value in (
                leaf for leaf in leaves(alone) if leaf[1] is not None and "options" not in leaf[0][:-1]
            ):
                for other in ("1", 1, True, 1.5, [[]], {"": {"": 1}} if "options" not in path else 1):
                    if type(other) is not type(value) and (value, other) != ("unlimited", 1):
                        with pytest.raises(BrokenLog):
                            codec.decode(logs.with_commit(item, replaced(alone, path, other)), game)
                            print(f"{other!r} was accepted at {path} of {event['type']}")


@pytest.mark.fuzz
@settings(max_examples=300 * SCALE)
@given(st.data())
def test_a_garbled_commit_gives_a_view_or_a_plain_error(data):
    items = evening(data.draw(st.sampled_from(FIRST_TABLES))).log
    place = data.draw(st.integers(0, len(items) - 1))
    text = items[place].data
    start = data.draw(st.integers(0, len(text)))
    garbage = data.draw(
        st.text(max_size=3) | st.sampled_from(["null", "-1", "99", '"', "[" * 5000, "\\ud800", "1e999"])
    )
    garbled = text[:start] + garbage + text[start + data.draw(st.integers(0, 4)) :]
    answer = READER.holding([*items[:place], items[place]._replace(data=garbled)]).get("", None)
    if answer.status == 200:
        assert answer.json["version"] == place + 1
        assert json.loads(garbled).keys() <= json.loads(text).keys()
    elif answer.status == 409:
        # Nothing tells a garbled id from that of a game which has been removed.
        answer.refused("game_not_installed")
        assert {event.get("game") for event in json.loads(garbled)["events"]} - {None, *GAMES}
    else:
        assert answer.refused("internal_error")["detail"] == "Something went wrong on the server."
