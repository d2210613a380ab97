"""Every well-formed action that somebody might send, from the types of the actions."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any

from pydantic import ValidationError

from chalicelib.matches.decide import MATCH_ACTIONS
from chalicelib.sdk import Action
from chalicelib.sdk.models import OneOf, by_type, player_fields
from naisho.testing.subject import Json, Subject

LEFT_OUT = "left out"


def attempts(subject: Subject, view: Json) -> list[Json]:
    """Gives the actions of the match and of its game, naming what is there and something that is not."""
    players = [*(player["id"] for player in view["players"]), "p99"]
    of_the_match: Json = {
        "request": [*(request["id"] for request in view["requests"]), "r99"],
        "replaces": players,
        "options": [{}],
        **{field: [] for field in ("keep_options", "name", "without", "seat", "game")},
    }

    def of(kinds: OneOf, samples: Json) -> Iterable[Json]:
        for kind in by_type(kinds).values():
            yield from _well_formed(
                kind, json.dumps(dict.fromkeys(player_fields(kind), players) | samples, default=list)
            )

    renames = [{"type": "rename", "name": "a free name"}]
    return [*of(MATCH_ACTIONS, of_the_match), *of(subject.game.actions, dict(subject.samples(view))), *renames]


def listing(subject: Subject, action: Json, view: Json) -> Json | None:
    """The entry of `legal_actions` that stands for an action, if there is one."""
    meant = _without_nulls(subject.means(action, view) | {"step": view["step"]})
    offers: Iterable[Json] = (offer for offer in view["legal_actions"] if offer["type"] == action["type"])
    return next((offer for offer in offers if "needs" in offer or _without_nulls(offer) == meant), None)


def _without_nulls(action: Json) -> Json:
    return {field: value for field, value in action.items() if value is not None}


@cache
def _well_formed(kind: type[Action], samples_as_json: str) -> list[Json]:
    samples, schema = json.loads(samples_as_json), _schema(kind)
    choices = {
        field: [
            *(samples[field] if field in samples else _values(shape, field)),
            *([] if field == "type" or field in schema.get("required", ()) else [LEFT_OUT]),
        ]
        for field, shape in schema["properties"].items()
        if field not in ("step", "needs", "fields")
    }
    actions: dict[str, Json] = {}
    for values in product(*choices.values()):
        action = {field: value for field, value in zip(choices, values, strict=True) if value != LEFT_OUT}
        with suppress(ValidationError):
            actions.setdefault(kind.model_validate(action).model_dump_json(), action)
    return list(actions.values())


@cache
def _schema(kind: type[Action]) -> Json:
    return kind.model_json_schema()


def _values(shape: Json, field: str) -> Iterable[Any]:
    match shape:
        case {"anyOf": shapes}:
            return [value for shape in shapes for value in _values(shape, field)]
        case {"const": value}:
            return [value]
        case {"enum": [*values]}:
            return values
        case {"type": "null"}:
            return [None]
        case {"type": "boolean"}:
            return [False, True]
        case {"type": "string"}:
            return ["qzxv"]
        case {"type": "integer"}:
            least = shape.get("minimum", 0)
            numbers = range(least, shape.get("exclusiveMaximum", shape.get("maximum", least + 15) + 1))
            if len(numbers) <= 100:
                return numbers
    raise AssertionError(f"the laws need values to try for `{field}`: give them `samples`")
