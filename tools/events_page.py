"""`make openapi`: writes the reference of stored events, from their classes and docstrings."""

import argparse
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from chalicelib.api.openapi.docstrings import field_docstring
from chalicelib.catalogue import BUILT_IN
from chalicelib.matches.decide import MATCH_EVENTS
from chalicelib.matches.features import MatchEvent
from chalicelib.matches.log.codec import Erased
from chalicelib.matches.views.public import finished_type
from chalicelib.sdk import Event, Outcome, PlayerId, Stored
from chalicelib.sdk.models import NAMES_A_PLAYER, by_type, own_fields
from chalicelib.wiring import GAMES

INTRODUCTION = """\
# Events

This page lists every event that a [log](storage.md) can hold, and what the table sees of it. `make openapi` writes the
page from the events' classes and docstrings, so edit those. [openapi.yaml](../openapi.yaml) has the public events' schemas.

- A *seat* is an id such as `p2`. The keys of an object by seat are in table order, which is significant.
- Cards count from 0.
- A field that is marked ° is left out of the log while it is `null`, false or empty.
- A field is *public* if the event that the table sees has it too."""

SCALARS = {str: "string", int: "integer", bool: "boolean", datetime: "time", NoneType: "`null`"}


def page() -> str:
    chapters = {"Every match": (*MATCH_EVENTS, Erased)} | {GAMES[id].title.en: GAMES[id].events for id in BUILT_IN}
    blocks, parts = [INTRODUCTION], list[type[Stored]]()
    for title, events in chapters.items():
        blocks.append(f"## {title}")
        for stored, event in by_type(events).items():
            blocks += [f"### `{stored}`", f"{_meaning(event)} {_what_is_seen(event)}", _fields(event)]
            parts += (part for field in event.model_fields.values() for part in _parts(field.annotation))
    blocks.append("## Parts of events")
    for part in dict.fromkeys(parts):
        blocks += [f"### {part.__name__}", _meaning(part), _fields(part)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _meaning(model: type[Stored]) -> str:
    """A hidden event's docstring goes on from that of the event which it extends."""
    own = (kind for kind in reversed(model.__mro__) if kind not in (*MatchEvent.__mro__, Outcome))
    return _one_line(kind.__doc__ for kind in own)


def _what_is_seen(event: type[Event]) -> str:
    step = "It ends the step. " if event.ends_step else ""
    if issubclass(event, Outcome):
        game = next(GAMES[id] for id in BUILT_IN if event in by_type(GAMES[id].events).values())
        return f"{step}The table sees it as the `outcome` of `{finished_type(game)}`, and of the view."
    if event.shown_as is None:
        return f"{step}The table does not see it."
    derived = ", ".join(f"`{name}`" for name in own_fields(event.shown_as) if name not in event.model_fields)
    return f"{step}The table sees it as `{event.shown_as.public_type}`{derived and f', which adds {derived}'}."


def _fields(model: type[Stored]) -> str:
    rows = [["Field", "Type", "Public", "Meaning"], ["---"] * 4]
    for name in own_fields(model):
        field = model.model_fields[name]
        kind = _type(PlayerId if NAMES_A_PLAYER in field.metadata else field.annotation)
        meaning = _one_line([field_docstring(model, name)])
        rows.append([f"`{name}`{'°' if field.exclude_if else ''}", kind, _is_public(model, name), meaning])
    if not issubclass(model, Event):
        rows = [[name, kind, meaning] for name, kind, _, meaning in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows) if own_fields(model) else ""


def _is_public(model: type[Stored], field: str) -> str:
    shown = model if issubclass(model, Outcome) else getattr(model, "shown_as", None)
    return "Yes" if shown and field in shown.model_fields else "No"


def _type(annotation: object) -> str:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return "seat" if NAMES_A_PLAYER in arguments else _type(arguments[0])
    if origin is Literal:
        return " or ".join(f"`{value}`" for value in arguments)
    if origin in (Union, UnionType):
        return " or ".join(map(_type, arguments))
    if origin is tuple:
        entry = _type(arguments[0])
        return f"list of ({entry})" if " or " in entry else f"list of {entry}"
    if origin is dict:
        return f"{{{_type(arguments[0])}: {_type(arguments[1])}}}"
    if isinstance(annotation, type) and issubclass(annotation, Stored):
        return f"[{annotation.__name__}](#{annotation.__name__.lower()})"
    return SCALARS[annotation] if isinstance(annotation, type) else "any JSON"


def _parts(annotation: object) -> Iterator[type[Stored]]:
    if isinstance(annotation, type) and issubclass(annotation, Stored):
        yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)


def _one_line(docstrings: Iterable[str | None]) -> str:
    return " ".join(" ".join(filter(None, docstrings)).split())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", type=Path)
    parser.parse_args().target.write_bytes(page().encode())
