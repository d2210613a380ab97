"""The games that this server plays: its own, and those that installed packages name by an entry point."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple, get_type_hints

from chalicelib.matches.decide import MATCH_ACTIONS, MATCH_EVENTS
from chalicelib.sdk import Event, Game, Outcome
from chalicelib.sdk.events import public_events
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import by_type

BUILT_IN = ("codenames", "timebomb", "duet", "wordwolf")
ENTRY_POINTS = "naisho.games"
PACKAGED = Path(__file__).with_name("installed-games.json")
"""`make package` lists the entry points here, so that no cold start has to search for them."""


class BadGame(Exception):
    """An installed game cannot be used. The message is one line, which names the game and the cause."""


class Installed(NamedTuple):
    id: str
    target: str
    """Where its `Game` is, as `module:NAME`."""
    package: str


class Catalogue(Mapping[str, AnyGame]):
    """Each game is imported when it is first played, so a new one slows no other's cold start."""

    def __init__(self) -> None:
        self._loaded: dict[str, AnyGame] = {}

    @cached_property
    def installed(self) -> list[Installed]:
        if PACKAGED.exists():
            return [Installed(*entry) for entry in json.loads(PACKAGED.read_bytes())]
        from importlib.metadata import entry_points

        found = entry_points(group=ENTRY_POINTS)
        return sorted(Installed(point.name, point.value, point.dist.name if point.dist else "") for point in found)

    def __getitem__(self, game: str) -> AnyGame:
        if game not in self._loaded:
            self._loaded[game] = resolve_name(self._target(game))
        return self._loaded[game]

    def __iter__(self) -> Iterator[str]:
        yield from BUILT_IN
        yield from (entry.id for entry in self.installed)

    def __len__(self) -> int:
        return len(BUILT_IN) + len(self.installed)

    def check(self) -> None:
        """Loads every game from outside, and raises `BadGame` for the first that is broken or clashes."""
        for place, entry in enumerate(self.installed):
            earlier = dict.fromkeys(BUILT_IN, "naisho") | {other.id: other.package for other in self.installed[:place]}
            try:
                if entry.id in earlier:
                    raise ValueError(f"{earlier[entry.id]} already has a game with that id")
                check_game(entry.id, self[entry.id], [self[other] for other in earlier])
            # A package may fail in any way while it is imported.
            except Exception as error:
                cause = " ".join(f"{type(error).__name__}: {error}".removeprefix("ValueError: ").split())
                raise BadGame(f"the game {entry.id!r} of the package {entry.package} cannot be used: {cause}") from None

    def _target(self, game: str) -> str:
        if game in BUILT_IN:
            return f"chalicelib.games.{game}:{game.upper()}"
        return {entry.id: entry.target for entry in self.installed}[game]


def check_game(name: str, game: object, others: list[AnyGame]) -> None:
    """Raises a `ValueError` for the first thing about a game that would fail only in the middle of somebody's match."""
    if not isinstance(game, Game):
        raise ValueError(f"its entry point names a {type(game).__name__}, and not a Game")
    if fault := next(_faults(name, game, others), None):
        raise ValueError(fault)


def _faults(name: str, game: AnyGame, others: list[AnyGame]) -> Iterator[str]:
    if game.id != name or not re.fullmatch("[a-z][a-z0-9_]{0,31}", name) or name == "match":
        yield f"its id {game.id!r} must be its entry point's name, in up to 32 small letters, digits and underscores"
    if not 1 <= game.min_players <= game.max_players <= 32:
        yield "it must be for 1 to 32 players, with `min_players` no more than `max_players`"
    titles = {title.casefold() for title in game.title}
    yield from (f"{other.id} has the same title" for other in others if titles & set(map(str.casefold, other.title)))

    events, actions = by_type(game.events), by_type(game.actions)
    for stored, event in events.items():
        if not stored.startswith(f"{name}."):
            yield f'{event.__name__} needs a name such as stored="{name}.something"'
    if sum(issubclass(event, Outcome) for event in events.values()) != 1:
        yield "its `events` must hold exactly one Outcome"
    for public, event in public_events(game.events).items():
        if public in public_events(MATCH_EVENTS) or public == "finished":
            yield f"every match has an event called {event.__name__}, so it needs another name"
        if event.tell is Event.tell and not hasattr(event, "sentence"):
            yield f"{event.__name__} needs a `sentence`"
    for clash in actions.keys() & by_type(MATCH_ACTIONS).keys():
        yield f"every match has an action called {actions[clash].__name__}, so it needs another name"

    for shows in ("table", "secret", "reveal"):
        if "return" not in get_type_hints(getattr(game, shows)):
            yield f"its `{shows}` must be a function with a return annotation, from which the API is described"
    for option, field in game.options.model_fields.items():
        if field.is_required() or option not in game.options.described():
            yield f"its option `{option}` needs a default and an Option"
