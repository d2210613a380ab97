"""The three kinds of data: what comes in, what is stored, and what goes out. None doubles as another."""

from functools import cache, cached_property
from types import UnionType
from typing import Annotated, Any, ClassVar, Self, cast, get_args

from pydantic import BaseModel, ConfigDict, Field

PlayerId = str
Omitted = Field(exclude_if=lambda value: value is None)
"""Marks an optional field that is left out of the JSON while it is `None`."""
Flag = Annotated[bool, Field(exclude_if=lambda value: not value)]
"""Stored only while it is true."""
_MISSING = object()


class Model(BaseModel):
    # Schemas are built on first use, for the cold start; errors never quote input, which may be a secret.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, hide_input_in_errors=True)


class Input(Model):
    """Part of a request. Nothing is coerced, and an unknown field is an error."""

    model_config = ConfigDict(strict=True)


class Stored(Model):
    """Part of a log. Its shape is fixed for ever, so it checks types and knows no limits or rules."""


class Shown(Model):
    """Part of an answer. It names each field that it shows."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    @classmethod
    def of(cls, source: object, **others: object) -> Self:
        """Takes from `source` each of its own fields that is not among `others`. One with a default may be missing."""
        for name in _copied(cls):
            if name not in others and (value := getattr(source, name, _MISSING)) is not _MISSING:
                others[name] = value
        return cls(**others)


class Bilingual(Shown):
    """Plain text, in both languages."""

    en: str
    ja: str


class Offer(Model):
    """What can stand in `legal_actions`."""

    type: str

    @cached_property
    def listed(self) -> dict[str, Any]:
        """Worked out once, for a game that offers the same object in many views."""
        return self.model_dump(mode="json")


class Action(Input, Offer):
    is_move: ClassVar[bool] = False
    """A move changes the board, the phase or whose turn it is, and so advances the step."""

    type: str
    step: Annotated[int | None, Field(ge=0), Omitted] = None
    """The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`."""
    needs: Annotated[list[str] | None, Field(max_length=16), Omitted] = None
    """Ignored, so that an entry of `legal_actions` can be filled in and sent back."""
    fields: Annotated[dict[str, object] | None, Omitted] = None
    """Ignored, like `needs`."""


class Move(Action):
    is_move = True


class Prompt(Shown, Offer):
    """A legal action that needs input before it can be sent."""

    type: str
    needs: tuple[str, ...]
    """The fields to fill in."""


class BoundedPrompt(Prompt):
    fields: dict[str, dict[str, Any]]
    """A JSON Schema for each of `needs`, with the bounds that hold now."""


class Event(Stored):
    """Something that happened, with its outcome. `type` is its name in the log."""

    restarts_clock: ClassVar[bool] = False
    is_talk: ClassVar[bool] = False
    """Talk counts against the allowance of the seat that it came from."""
    ends_nudge: ClassVar[bool] = False
    """After it, a computer that was told to go on waits for people again."""

    type: str


class PublicEvent(Shown):
    """A public event: only what the whole table saw."""

    type: str
    text: Bilingual = Bilingual.model_construct(en="", ja="")
    """One sentence that tells it, with the names as they were then."""


class Finished(Event):
    """The last event of a match that is played out. Each game has its own kind."""

    winner: str
    reason: str
    winners: tuple[PlayerId, ...]


class Outcome(Shown):
    winner: str
    reason: str
    winners: tuple[PlayerId, ...]
    """The players who won, perhaps none."""


TurnSeconds = Annotated[int, Field(ge=10, le=604_800)]


class OptionsInput(Input):
    turn_seconds: TurnSeconds | None = None
    """After this long any player may `call_time`. `null` is no clock."""


class Options(Stored):
    turn_seconds: int | None


OneOf = UnionType | type[Model]
"""A union of models that their `type` tells apart, or a lone one."""


@cache
def by_type(union: OneOf) -> dict[str, Any]:
    """The models of a union under their `type` names."""
    models: tuple[type[Model], ...] = get_args(union) or (cast(type[Model], union),)
    return {model.model_fields["type"].default: model for model in models}


def public_twin(event: Event, among: OneOf) -> PublicEvent:
    """`timebomb.wire_cut` as the public `wire_cut`, with just the fields that that one names."""
    twin: type[PublicEvent] = by_type(among)[event.type.partition(".")[2]]
    return twin.of(event)


@cache
def _copied(model: type[Model]) -> tuple[str, ...]:
    return tuple(name for name in model.model_fields if name != "type")
