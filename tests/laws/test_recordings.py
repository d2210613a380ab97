"""Format 1 opens for ever: every recorded log gives the answers that it gave when it was recorded."""

import re

import pytest

from chalicelib.matches.decide import MATCH_EVENTS
from chalicelib.matches.log.codec import Erased
from chalicelib.sdk.models import Model, by_type
from chalicelib.wiring import GAMES
from chalicelib.wordgames.referee.languages import GRAMMARS
from naisho.testing import logs
from tests.laws import recordings
from tests.laws.evening import evening
from tests.laws.kit import FIRST_TABLES, every_game, every_table, tables

STORED_EVENTS = by_type((*MATCH_EVENTS, Erased)) | {
    name: event for game in GAMES.values() for name, event in by_type(game.events).items()
}


def fields_of(model):
    return {*model.model_fields, *(field for kind in model.__subclasses__() for field in fields_of(kind))}


def differences(then, now, where="", fields=None):
    """A later release may add a field, and word a sentence anew. A new key that is no model's field is data, such as a
    seat among `claims`."""
    fields = fields or fields_of(Model)
    if where.endswith((".en", ".ja")):
        return
    if isinstance(then, dict) and isinstance(now, dict):
        yield from (f"{where}.{key} is gone" for key in then.keys() - now.keys())
        yield from (f"{where}.{key} is new" for key in now.keys() - then.keys() if key not in fields)
        for key in then.keys() & now.keys():
            yield from differences(then[key], now[key], f"{where}.{key}", fields)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for place, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{where}[{place}]", fields)
    elif (type(then), then) != (type(now), now):
        yield f"{where} was {then!r} and is {now!r}"


@pytest.mark.parametrize("name", recordings.NAMES)
def test_a_recorded_log_gives_the_answers_that_it_gave_then(name):
    items = recordings.items_of(name)
    api = logs.instance(items)
    for recorded in recordings.answers_of(name):
        request, then = recorded["request"], recorded["answer"]
        now = recordings.ask(api, request)
        if request["method"] == "POST":
            # What may be done next is for today's rules to say.
            for answer in (then, now):
                answer["body"].get("view", answer["body"]).pop("legal_actions", None)
        for answer in (then, now):
            answer["body"].get("view", answer["body"]).pop("computer_caveat", None)  # It depends on the server.
        assert next(differences(then, now), None) is None, request["path"]
    assert [
        item for stream in dict.fromkeys(item.stream for item in items) for item in api.wiring.log.read(stream)
    ] == items


@pytest.mark.parametrize(
    ("now", "allowed"),
    [
        ({"claims": {"p1": [1]}, "round": 1}, True),
        ({"claims": {"p1": [1], "p2": [1]}}, False),
        ({"claims": {"p1": [True]}}, False),
        ({"claims": {"p1": [1, 1]}}, False),
        ({"claims": {}}, False),
    ],
)
def test_an_answer_may_gain_a_field_and_differ_in_no_other_way(now, allowed):
    assert (not list(differences({"claims": {"p1": [1]}}, now))) == allowed


def test_a_recording_is_never_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(recordings, "FOLDER", tmp_path)
    recordings.record("name", evening(FIRST_TABLES[-1]))
    kept = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(FileExistsError):
        recordings.record("name", evening(FIRST_TABLES[0]))
    assert len(kept) == 2
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == kept


@every_game
def test_every_choice_among_a_games_options_is_played_at_some_table(game):
    defaults = GAMES[game].options.defaults("ja").model_dump(mode="json")
    for option, shape in GAMES[game].options.model_json_schema()["properties"].items():
        choices = {choice for part in shape.get("anyOf", [shape]) for choice in choices_in(part)}
        # These packs change only the words, which a log holds in full. tests/wordgames/test_packs.py plays each.
        choices -= GRAMMARS.keys() if option == "language" else set()
        if choices:
            assert choices == {(defaults | table.options)[option] for table in tables(game)}, option


def choices_in(shape):
    return (
        [False, True]
        if shape.get("type") == "boolean"
        else [shape["const"]]
        if "const" in shape
        else shape.get("enum", [])
    )


@every_table
def test_every_table_has_a_recording(table):
    assert any(re.fullmatch(rf"{table}-\d+", name) for name in recordings.NAMES), (
        f"run `python -m tests.laws.recordings {table.game} {table.name}`"
    )


def test_every_stored_event_is_in_some_recording():
    recorded = {e["type"] for name in recordings.NAMES for e in logs.events(logs.commits(recordings.items_of(name)))}
    remedy = "have an evening in tests/laws/evening.py cause these, and record it: see tests/laws/recordings.py"
    assert STORED_EVENTS.keys() - recorded == set(), remedy
