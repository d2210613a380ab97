"""Between commits and stored items. docs/storage.md describes the format."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, make_dataclass
from datetime import datetime
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any

from pydantic import Field, SerializeAsAny, TypeAdapter, ValidationError, with_config
from pydantic_core import from_json

from chalicelib.matches.decide import MATCH_EVENTS
from chalicelib.matches.state import Holder
from chalicelib.sdk import Event, PlayerId, Stored
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import OneOf, by_type
from chalicelib.store import BrokenLog, Item

FORMAT = 1


class Erased(Event, stored="match.erased", hidden=True):
    """The operator erased the match. No other event is left of it."""


@with_config(Stored.model_config)
@dataclass(frozen=True, slots=True, kw_only=True)
class Commit:
    """One accepted command, with all the events that it caused. An instance remembers thousands, and as a `Stored`
    model each would take a kilobyte more."""

    at: datetime
    step: int
    actor: PlayerId | None = None
    holder: Holder | None = None
    key_hash: str | None = None
    request_hash: str | None = None
    events: tuple[SerializeAsAny[Event], ...]

    @classmethod
    def of(
        cls,
        events: Iterable[Event],
        at: datetime,
        step: int,
        actor: PlayerId | None,
        holder: Holder | None,
        key: tuple[str | None, str | None],
    ) -> "Commit":
        return cls(
            at=at, step=step, actor=actor, holder=holder, key_hash=key[0], request_hash=key[1], events=(*events,)
        )


_WRITER = TypeAdapter(Commit)


def encode(stream: str, version: int, expires: datetime | None, commit: Commit) -> Item:
    return Item.new(stream, version, FORMAT, expires, _WRITER.dump_json(commit).decode())


def decode(item: Item, game: AnyGame) -> Commit:
    """Reads a commit of a match that is playing this game. So a cold start loads no other game's events."""
    if item.format != FORMAT:
        raise BrokenLog(f"version {item.version} has the unknown format {item.format}")
    try:
        commit: Commit = _reader(game.events).validator.validate_json(item.data, strict=True)
        return commit
    except ValidationError:
        pass  # The error is raised outside this handler, so that pydantic's, which holds the data, is not chained.
    raise BrokenLog(f"version {item.version} does not decode")


def first_game(item: Item) -> str:
    """The game with which a match's first item opens it."""
    match _first_event(item):
        case {"type": "match.opened", "game": str(game)}:
            return game
    raise BrokenLog("version 1 does not open a match")


def erases(item: Item) -> bool:
    """Whether the item is what an erasure leaves. No other item is decoded, so that a broken log can be erased too."""
    match _first_event(item):
        case {"type": "match.erased", **unknown}:
            if unknown or item.format != FORMAT:
                raise BrokenLog(f"version {item.version} does not decode")
            return True
    return False


def _first_event(item: Item) -> object:
    with suppress(ValueError, LookupError, TypeError):
        return from_json(item.data)["events"][0]
    return None


@cache
def _reader(game_events: OneOf) -> TypeAdapter[Commit]:
    known: Any = reduce(or_, (*MATCH_EVENTS, *by_type(game_events).values()))
    events = Annotated[tuple[Annotated[known, Field(discriminator="type")], ...], Field(min_length=1)]
    commit = make_dataclass("KnownCommit", [("events", events)], bases=(Commit,), frozen=True, slots=True, kw_only=True)
    reader = TypeAdapter[Commit](commit)
    reader.rebuild()
    return reader
