"""A game with its options."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import ConfigDict, JsonValue, ValidationError
from pydantic_core import to_json

from chalicelib.sdk import Language, Limit, Options, Shown
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.reading import read

Recorded = Mapping[str, JsonValue]
"""Options in the form in which they are stored."""


class ShownOptions(Shown):
    """Each of the game's options, with a large list as its length."""

    model_config = ConfigDict(extra="allow")


@dataclass(frozen=True)
class Setup:
    """Options can hold 64 KB of words, so they are folded as recorded and decoded once, when first needed."""

    game: AnyGame
    recorded: dict[str, JsonValue]
    same_lists: "Setup | None" = field(default=None, compare=False)
    """An earlier setup with the same large options, so that a small change decodes no list again."""

    @classmethod
    def default(cls, game: AnyGame, language: Language) -> "Setup":
        return cls(game, game.options.defaults(language).model_dump(mode="json"))

    @cached_property
    def options(self) -> Any:
        shared = {name: getattr(self.same_lists.options, name) for name in self.large} if self.same_lists else {}
        others = {name: value for name, value in self.recorded.items() if name not in shared}
        return self.game.options.model_validate_json(to_json(others)).model_copy(update=shared)

    @cached_property
    def shown(self) -> ShownOptions:
        return ShownOptions(**{name: len(value) if name in self.large else value for name, value in self.options})

    @cached_property
    def large(self) -> dict[str, JsonValue]:
        """The options that are too much work to enter again."""
        return {name: value for name, value in self.recorded.items() if self.limit_on({name: value})}

    @property
    def in_play(self) -> list[str]:
        """The names of the options that may change after the start."""
        return [name for name, option in self.game.options.described().items() if option.in_play]

    def limit_on(self, changes: Recorded) -> Limit | None:
        """The limit that these changes count against, if they hold a large option."""
        described = self.game.options.described().items()
        return next(
            (option.limit for name, option in described if option.limit and changes.get(name) is not None), None
        )

    def keeping(self, options: Recorded) -> "Setup":
        """Takes over those of another game's options that this game has too, where it can take their values."""
        kept = {}
        for name in options.keys() & self.recorded.keys():
            with suppress(ValidationError):
                self.game.options.model_validate_json(to_json({name: options[name]}))
                kept[name] = options[name]
        return self.overlaid(kept)

    def lacks(self, options: Recorded) -> dict[str, JsonValue]:
        return {name: value for name, value in options.items() if name not in self.recorded}

    def overlaid(self, changes: Recorded) -> "Setup":
        same_lists = None if self.limit_on(changes) else self.same_lists or self
        return Setup(self.game, {**self.recorded, **changes}, same_lists)

    def read_changes(self, given: Mapping[str, object] | None) -> dict[str, JsonValue]:
        """Gives the options of a request as they would be recorded, or refuses them."""
        options: Options = read(self.game.options, given or {}, under=["options"])
        changes = options.model_dump(mode="json", exclude_unset=True)
        self.overlaid(changes).options.check()
        return changes
