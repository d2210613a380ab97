"""What happens in a match. Each event is declared once: what is stored, what the table sees, and how it is told."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pydantic.alias_generators import to_snake

from chalicelib.sdk.models import OneOf, PlayerId, Stored, by_type, own_fields, player_fields, set_type
from chalicelib.sdk.phrases import Phrase, listed, polite

TableT = TypeVar("TableT", covariant=True)

_EventClass = type["Event"]

SOMEBODY = Phrase("Somebody", "だれか")


class Witness(NamedTuple, Generic[TableT]):
    """What a spectator knew when an event happened. A sentence is made from this alone, so it tells no secret."""

    names: Mapping[str, str]
    """The names of the players and of the seat requests, by id."""
    table: TableT
    """The table as the event's commit left it, or `None` in the lobby."""
    title: Phrase
    """The title of the game."""
    timed_out: bool = False
    """Whether the clock caused the event, so that no player chose it."""

    def who(self, *players: str) -> Phrase:
        return listed(polite(self.names[player]) if player in self.names else SOMEBODY for player in players)


class Event(Stored):
    """Something that happened, with its outcome. The whole table sees its fields, under its class's name in snake case.

    Its class takes these keywords, and a subclass inherits the flags:

    stored       Its name in the log, which is fixed for ever and begins with the game's id.
    hidden       This class's own fields are secret. It is stored in the place of the event that it extends, and is
                 shown as that event. If it extends none, the table sees what its `public` returns, or else nothing.
    ends_step    An action that was chosen before it is refused as `stale_step`, and the clock starts again.
    keeps_clock  The step ends, but the clock runs on.
    ends_nudge   After it, computers that were told to go on wait for people again.
    """

    sentence: ClassVar[Phrase]
    """What `tell` says. A `{field}` stands for that field, and for the player's name if the field is a `PlayerId`."""
    shown_as: ClassVar[_EventClass | None] = None
    public_type: ClassVar[str]
    ends_step: ClassVar[bool] = False
    keeps_clock: ClassVar[bool] = False
    ends_nudge: ClassVar[bool] = False

    type: str = ""

    def __init_subclass__(
        cls,
        *,
        stored: str = "",
        hidden: bool = False,
        ends_step: bool = False,
        keeps_clock: bool = False,
        ends_nudge: bool = False,
    ) -> None:
        if stored:
            set_type(cls, stored)
        elif cls.model_fields["type"].default and not hidden:
            raise TypeError(
                f"{cls.__name__} extends a stored event, so it needs hidden=True or a stored name of its own"
            )
        if not hidden:
            cls.shown_as, cls.public_type = cls, to_snake(cls.__name__)
        elif "public" in vars(cls):
            cls.shown_as = cls.public.__annotations__["return"]
        cls.ends_step |= ends_step
        cls.keeps_clock |= keeps_clock
        cls.ends_nudge |= ends_nudge

    @property
    def facts(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in own_fields(type(self))}

    def public(self) -> "Event | None":
        """What the whole table saw: an event that holds the public fields and no others."""
        if self.shown_as is None:
            return None
        return self if self.shown_as is type(self) else self.shown_as.of(self)

    def tell(self, witness: Witness[Any]) -> Phrase:
        """One sentence that tells the public event. Override it where one `sentence` will not do."""
        names = {field: witness.who(getattr(self, field)) for field in player_fields(type(self))}
        return self.sentence.fill(**self.facts | names)


class Outcome(Event, hidden=True, ends_step=True):
    """The last event of a match that is played out. Each game stores its own kind, which a view shows as `outcome`."""

    winner: str
    reason: str
    winners: tuple[PlayerId, ...]
    """The players who won, perhaps none."""


class Ending(NamedTuple):
    """An outcome in words."""

    title: Phrase
    reason: Phrase
    note: Phrase = Phrase("", "")
    """The result screen adds this to the reason."""
    neutral: Sequence[PlayerId] = ()
    """The players who served every side, and so neither won nor lost."""

    @property
    def sentence(self) -> Phrase:
        why = Phrase(self.reason.en[0].lower() + self.reason.en[1:], self.reason.ja)
        return Phrase("{title}: {why}", "{title}：{why}").fill(title=self.title, why=why)


@cache
def public_events(stored: OneOf) -> dict[str, type[Event]]:
    """The classes that these events are shown as, by their public type. An outcome is shown apart."""
    shown = (event.shown_as for event in by_type(stored).values() if not issubclass(event, Outcome))
    return {event.public_type: event for event in shown if event}
