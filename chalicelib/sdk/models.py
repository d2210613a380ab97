"""The three kinds of data: what comes in, what is stored, and what goes out."""

from collections.abc import Sequence
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field

NAMES_A_PLAYER = "names a player"
PlayerId = Annotated[str, NAMES_A_PLAYER]
"""A seat, such as `p2`. Sentences put the player's name in its place."""
Omitted = Field(exclude_if=lambda value: value is None)
"""Marks an optional field that is left out of the JSON while it is `None`."""
Flag = Annotated[bool, Field(exclude_if=lambda value: not value)]
"""A flag that is stored only while it is true."""
_MISSING = object()


class Model(BaseModel):
    # Schemas are built on first use, for the cold start. Errors never quote input, which may be a secret.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, hide_input_in_errors=True)

    @classmethod
    def of(cls, source: object, **others: object) -> Self:
        """Builds one from `others`, and copies each remaining field from `source` if that has it."""
        for name in own_fields(cls):
            if name not in others and (value := getattr(source, name, _MISSING)) is not _MISSING:
                others[name] = value
        return cls(**others)


class Input(Model):
    """Part of a request. Nothing is coerced, and an unknown field is an error."""

    model_config = ConfigDict(strict=True)


class Stored(Model):
    """Part of a log. Its shape is fixed for ever, so it checks types and knows no limits or rules."""


class Shown(Model):
    """Part of an answer. It names each field that it shows."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Bilingual(Shown):
    """Plain text, in both languages."""

    en: str
    ja: str


OneOf = UnionType | type[Model] | Sequence[type[Model]]
"""Models that their `type` tells apart: a union, a tuple or a lone one."""


def set_type(model: type[Model], name: str) -> None:
    """Declares the field `type: Literal[name] = name` on a class that is being defined."""
    model.__annotations__["type"] = Literal[name]
    model.type = name  # type: ignore[attr-defined]


@cache
def by_type(models: OneOf) -> dict[str, Any]:
    listed: Any = models if isinstance(models, tuple) else get_args(models) or (models,)
    return {model.model_fields["type"].default: model for model in listed}


@cache
def own_fields(model: type[Model]) -> tuple[str, ...]:
    return tuple(name for name in model.model_fields if name != "type")


@cache
def player_fields(model: type[Model]) -> tuple[str, ...]:
    return tuple(name for name, field in model.model_fields.items() if NAMES_A_PLAYER in field.metadata)
