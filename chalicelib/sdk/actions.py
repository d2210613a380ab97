"""What a player may send, and how it is offered in `legal_actions`."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field
from pydantic.alias_generators import to_snake

from chalicelib.sdk.models import Input, Omitted, Shown, set_type
from chalicelib.sdk.phrases import Phrase


class Prompt(Shown):
    """A legal action that needs input before it can be sent."""

    type: str
    needs: tuple[str, ...]
    """The fields to fill in."""
    fields: Annotated[dict[str, dict[str, Any]] | None, Omitted] = None
    """A JSON Schema for each of `needs`, with the bounds that hold now."""

    @cached_property
    def listed(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    def allows(self, action: "Action") -> bool:
        """Whether the action answers this prompt. The rule judges what was filled in."""
        return action.type == self.type


class Action(Input):
    """Something that a player does. Its `type` is its class's name in snake case.

    A class with `prompt=True` needs input, and is offered by `prompt`. Any other is offered ready to send. A class
    with `private=True` is a secret choice, which a chat takes only where it shows secrets.
    """

    verb: ClassVar[Phrase]
    """The action's name in a chat's command. By default that is its type."""
    is_private: ClassVar[bool] = False
    is_prompt: ClassVar[bool] = False
    outlasts_step: ClassVar[bool] = False
    """Whether it is decided again if the step ends while it is on its way. Otherwise it is refused as `stale_step`."""

    type: str = ""
    step: Annotated[int | None, Field(ge=0), Omitted] = None
    """The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`."""
    needs: Annotated[list[str] | None, Field(max_length=16), Omitted] = None
    """Ignored, so that an entry of `legal_actions` can be filled in and sent back."""
    fields: Annotated[dict[str, object] | None, Omitted] = None
    """The server ignores this, as it does `needs`."""

    def __init_subclass__(cls, *, prompt: bool = False, private: bool = False) -> None:
        set_type(cls, name := to_snake(cls.__name__))
        cls.verb = vars(cls).get("verb") or Phrase(*[name.replace("_", " ")] * 2)
        cls.is_prompt |= prompt
        cls.is_private |= private

    @classmethod
    def prompt(cls, **fields: dict[str, Any]) -> Prompt:
        """Offers the action for filling in. Each keyword is a field that it needs, with its JSON Schema."""
        return Prompt(type=cls.model_fields["type"].default, needs=tuple(fields), fields=fields)

    @cached_property
    def listed(self) -> dict[str, Any]:
        """The action as JSON, without the fields that say nothing of what it does."""
        return self.model_dump(mode="json", exclude={"step", "needs", "fields"})

    def allows(self, action: "Action") -> bool:
        return action.listed == self.listed

    def as_offered(self, table: Any) -> Self:
        """An action that can be put in several ways returns the one in which it is offered."""
        return self


class Talk(Action):
    """An action that never ends the step, such as a claim. Each seat has an allowance of them."""

    outlasts_step = True


Offer = Action | Prompt
"""An entry of `legal_actions`."""
