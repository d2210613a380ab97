"""What a Time Bomb player may ask for."""

from typing import Annotated, Literal, Self

from pydantic import Field

from chalicelib.sdk.models import Action, BoundedPrompt, Move, OptionsInput, PlayerId


class TimeBombOptionsInput(OptionsInput):
    spy: bool = False
    """Adds the spy to the role cards. Needs four players."""


class Cut(Move):
    """Cuts a face-down wire of another seat, which then takes the nipper."""

    type: Literal["cut"] = "cut"
    target: PlayerId
    card: Annotated[int, Field(ge=0)]


class Claim(Action):
    """Says what lies face down before you. Lying is part of the game."""

    type: Literal["claim"] = "claim"
    defuse: Annotated[int, Field(ge=0)]
    boom: bool


class ClaimPrompt(BoundedPrompt):
    type: Literal["claim"] = "claim"
    needs: tuple[str, ...] = ("defuse", "boom")

    @classmethod
    def with_cards(cls, face_down: int) -> Self:
        boom: dict[str, object] = {"type": "boolean"} if face_down else {"type": "boolean", "const": False}
        return cls(fields={"defuse": {"type": "integer", "minimum": 0, "maximum": face_down}, "boom": boom})


TimeBombAction = Cut | Claim
