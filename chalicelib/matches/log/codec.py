"""Between commits and stored items. docs/storage.md describes the format."""

from collections.abc import Iterable
from dataclasses import dataclass, make_dataclass
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Annotated, Any

from pydantic import Field, SerializeAsAny, TypeAdapter, ValidationError, with_config

from chalicelib.matches.log.store import BrokenLog, Item
from chalicelib.matches.rules.events import Erased, Holder, MatchEvent
from chalicelib.matches.rules.setup import Games
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import Event, PlayerId, Stored

FORMAT = 1

Hashes = tuple[str | None, str | None]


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
        key: Hashes,
    ) -> "Commit":
        key_hash, request_hash = key
        return cls(
            at=at,
            step=step,
            actor=actor,
            holder=holder,
            key_hash=key_hash,
            request_hash=request_hash,
            events=(*events,),
        )

    @property
    def erases(self) -> bool:
        return isinstance(self.events[0], Erased)


_WRITER = TypeAdapter(Commit)


class Codec:
    """It learns a game's events when it first meets that game, so that a cold start loads no other."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._known: tuple[frozenset[str], TypeAdapter[Commit] | None] = (frozenset(), None)

    def encode(self, stream: str, version: int, expires: datetime | None, commit: Commit) -> Item:
        return Item.new(stream, version, FORMAT, expires, _WRITER.dump_json(commit).decode())

    def decode(self, item: Item) -> Commit:
        if item.format != FORMAT:
            raise BrokenLog(f"version {item.version} has the unknown format {item.format}")
        known, reader = self._known
        while True:
            try:
                if reader:
                    commit: Commit = reader.validator.validate_json(item.data, strict=True)
                    return commit
            except ValidationError:
                pass  # Raised outside the handler, so that pydantic's error, which holds the data, is not chained.
            if not (unknown := self._games.keys() - known):
                raise BrokenLog(f"version {item.version} does not decode")
            known |= {game for game in unknown if f'"{game}' in item.data} or unknown
            known, reader = self._known = known, _reader_of(self._games[game] for game in known)


def _reader_of(games: Iterable[AnyGame]) -> TypeAdapter[Commit]:
    known: Any = reduce(or_, (game.rules.events for game in games), MatchEvent)
    events = tuple[Annotated[known, Field(discriminator="type")], ...]
    fields = [("events", Annotated[events, Field(min_length=1)])]
    reader = TypeAdapter[Commit](
        make_dataclass("KnownCommit", fields, bases=(Commit,), frozen=True, slots=True, kw_only=True)
    )
    reader.rebuild()
    return reader
