"""What a host may choose. One declaration of a field gives its check, its default, its label and its form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema

from chalicelib.sdk.models import Input
from chalicelib.sdk.phrases import Language, Phrase
from chalicelib.sdk.refusals import Limit


@dataclass(frozen=True, eq=False)
class Option:
    """How a lobby presents an option. It goes in the field's `Annotated`."""

    title: Phrase
    description: Phrase
    values: Mapping[str, Phrase] = field(default_factory=dict)
    """The label of each value of a choice."""
    in_play: bool = False
    """Whether it may still change after the start."""
    is_clock: bool = False
    """Whether it is the seconds on the clock, or `None` for no clock. A game has one such option at most."""
    limit: Limit | None = None
    """Marks a list that may be large. A match may be given only so many, and a view shows only its length."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """An enum is given by its value, which a strict model would refuse."""
        schema = handler(source)
        choice: Any = handler.resolve_ref_schema(schema["schema"] if schema["type"] == "nullable" else schema)
        if choice["type"] == "enum":
            choice["strict"] = False
        return schema


class Options(Input):
    """A game's options. Each has a default and an `Option`. Stored matches hold them, so none may ever be narrowed."""

    model_config = ConfigDict(model_title_generator=lambda model: f"{model.__name__}Input")

    @classmethod
    @cache
    def described(cls) -> dict[str, Option]:
        return {
            name: note
            for name, field in cls.model_fields.items()
            for note in field.metadata
            if isinstance(note, Option)
        }

    @classmethod
    @cache
    def clock_option(cls) -> str | None:
        return next((name for name, option in cls.described().items() if option.is_clock), None)

    @classmethod
    def defaults(cls, language: Language) -> Self:
        """An option called `language` follows the caller's."""
        return cls.model_validate({"language": language} if "language" in cls.model_fields else {})

    def check(self) -> None:
        """Refuses options that are acceptable one by one, but not together."""

    def in_full(self) -> dict[str, Any]:
        """What the host reads back, in the form that `configure` takes."""
        return dict(self)


TurnSeconds = Annotated[
    Annotated[int, Field(ge=10, le=604_800)] | None,
    Option(
        Phrase("Clock", "制限時間"),
        Phrase(
            "Seconds for a turn. After that, any player may move the match on.",
            "1手あたりの秒数です。過ぎると、だれでも試合を先へ進められます。",
        ),
        in_play=True,
        is_clock=True,
    ),
]
"""The usual clock: `turn_seconds: TurnSeconds = None`."""
