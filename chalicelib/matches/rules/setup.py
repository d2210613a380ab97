"""A game with its options."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, partial

from pydantic import JsonValue
from pydantic_core import to_json

from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import Event, Options, Shown, by_type
from chalicelib.sdk.phrases import Language
from chalicelib.sdk.reading import read

Games = Mapping[str, AnyGame]


@dataclass(frozen=True)
class Setup:
    """Options can hold 64 KB of words, so they are folded as recorded and decoded once, when first needed."""

    game: AnyGame
    recorded: dict[str, JsonValue]
    inherited: Mapping[str, Callable[[], object]] = field(default_factory=dict, compare=False)
    """The decoders of the large options that the setup before had too. So a small change makes no new copy of a list."""

    @classmethod
    def default(cls, game: AnyGame, language: Language) -> "Setup":
        return cls(game, game.options.defaults(language).model_dump(mode="json"))

    @cached_property
    def options(self) -> Options:
        large = {name: decode() for name, decode in self._decoders.items()}
        blanks = {name: Setup.default(self.game, "en").recorded[name] for name in large}
        return _decoded(self.game, self.recorded | blanks).model_copy(update=large)

    @cached_property
    def _decoders(self) -> dict[str, Callable[[], object]]:
        return {
            name: self.inherited.get(name) or cache(partial(_decoded_option, self.game, name, value))
            for name, value in self.large.items()
        }

    @cached_property
    def shown(self) -> Shown:
        return self.game.options.show(self.options)

    @cached_property
    def game_events(self) -> frozenset[type[Event]]:
        return frozenset(by_type(self.game.rules.events).values())

    @property
    def large(self) -> dict[str, JsonValue]:
        """The options that are too much work to enter again."""
        return {name: value for name, value in self.recorded.items() if self.game.options.limit_on({name: value})}

    def keeping(self, options: Mapping[str, JsonValue]) -> "Setup":
        """With those of another game's options that this one has too."""
        return self.overlaid({name: value for name, value in options.items() if name in self.recorded})

    def lacks(self, options: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
        return {name: value for name, value in options.items() if name not in self.recorded}

    def overlaid(self, changes: Mapping[str, JsonValue]) -> "Setup":
        unchanged = {name: decode for name, decode in self._decoders.items() if name not in changes}
        return Setup(self.game, {**self.recorded, **changes}, unchanged)

    def read_changes(self, given: Mapping[str, object] | None) -> dict[str, JsonValue]:
        """The options of a request as they would be recorded, or a refusal."""
        options = read(self.game.options.given, given or {}, under=["options"])
        changes = options.model_dump(mode="json", exclude_unset=True)
        self.game.options.check(self.overlaid(changes).options)
        return changes


def _decoded(game: AnyGame, recorded: Mapping[str, JsonValue]) -> Options:
    stored: type[Options] = game.options.stored
    return stored.model_validate_json(to_json(recorded), strict=True)


def _decoded_option(game: AnyGame, name: str, value: JsonValue) -> object:
    return getattr(_decoded(game, Setup.default(game, "en").recorded | {name: value}), name)
