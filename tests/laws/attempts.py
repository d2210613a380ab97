"""Every well-formed action that somebody might send, from the types of the actions."""

import json
from contextlib import suppress
from functools import cache
from itertools import product

from pydantic import ValidationError

from chalicelib.matches.decide import MATCH_ACTIONS
from chalicelib.sdk.models import by_type
from chalicelib.wiring import GAMES
from tests.laws.kit import kit

LEFT_OUT = "left out"


def attempts(view):
    """Those of the match and of its game, naming what is there and something that is not."""
    samples = {
        "player": [*(player["id"] for player in view["players"]), "p99"],
        "request": [*(request["id"] for request in view["requests"]), "r99"],
        "replaces": [*(player["id"] for player in view["players"]), "p99"],
        "keep_options": [],
        "name": [],
        "message": ["hm"],
        "without": [],
        "seat": [],
        "game": [],
        "options": [{}],
    } | kit(view["game"]).samples(view)
    models = (by_type(MATCH_ACTIONS) | by_type(GAMES[view["game"]].actions)).values()
    renames = [{"type": "rename", "name": "a free name"}]
    return [action for model in models for action in _well_formed(model, json.dumps(samples, default=list))] + renames


def listing(action, view):
    """The entry of `legal_actions` that stands for an action, if there is one."""
    means = getattr(kit(view["game"]), "means", lambda action, view: action)
    meant = _without_nulls(means(action, view) | {"step": view["step"]})
    for offer in view["legal_actions"]:
        if offer["type"] == action["type"] and ("needs" in offer or _without_nulls(offer) == meant):
            return offer
    return None


def _without_nulls(action):
    return {field: value for field, value in action.items() if value is not None}


@cache
def _well_formed(model, samples):
    samples, schema = json.loads(samples), _schema(model)
    choices = {
        field: [
            *(samples[field] if field in samples else _values(shape, field)),
            *([] if field == "type" or field in schema.get("required", ()) else [LEFT_OUT]),
        ]
        for field, shape in schema["properties"].items()
        if field not in ("step", "needs", "fields")
    }
    actions = {}
    for values in product(*choices.values()):
        action = {field: value for field, value in zip(choices, values, strict=True) if value != LEFT_OUT}
        with suppress(ValidationError):
            actions.setdefault(model.model_validate(action).model_dump_json(), action)
    return list(actions.values())


@cache
def _schema(model):
    return model.model_json_schema()


def _values(shape, field):
    match shape:
        case {"anyOf": shapes}:
            return [value for shape in shapes for value in _values(shape, field)]
        case {"const": value}:
            return [value]
        case {"enum": values}:
            return values
        case {"type": "null"}:
            return [None]
        case {"type": "boolean"}:
            return [False, True]
        case {"minimum": least, "exclusiveMaximum": beyond}:
            return range(least, beyond)
        case {"minimum": least, "maximum": most}:
            return range(least, most + 1)
    raise AssertionError(f"the game's `samples` must give values for `{field}`")
