"""What a game needs so that computers can play it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from chalicelib.sdk.actions import Action
from chalicelib.sdk.events import Event
from chalicelib.sdk.models import Bilingual, PlayerId, Shown
from chalicelib.sdk.phrases import Phrase

TableT = TypeVar("TableT", covariant=True)
SecretT = TypeVar("SecretT")


class Company(NamedTuple, Generic[TableT]):
    """Who is at the table. All of it is public, so whether a computer acts never tells a secret."""

    table: TableT
    computers: Collection[PlayerId]
    nudged: bool
    """Somebody has told the computers to go on, and no event with `ends_nudge` has come since."""


class Sight(NamedTuple, Generic[TableT, SecretT]):
    """All that a computer knows: what its seat is shown, the options, and the public events since the start."""

    you: PlayerId
    company: Company[TableT]
    secret: SecretT | None
    options: Any
    events: Sequence[Event]


class Chances(Shown):
    version: int
    sides: dict[str, float]
    """The chance of each possible `outcome.winner`. They add up to 1."""


class StoryMoment(Shown):
    version: int
    text: Bilingual


class Analysis(Shown):
    """What hindsight makes of a match that is over. Its judgements may change between releases."""

    game: str = ""
    chances: tuple[Chances, ...] = ()
    """How the match stood after the deal and after each move, to somebody who saw everything. A game may have none."""
    story: tuple[StoryMoment, ...] = ()
    """Up to five moments that made the result, in order. An aborted match has none."""
    turning_point: StoryMoment | None = None
    """The moment of `story` that did most to decide the match."""


@dataclass(frozen=True, kw_only=True)
class Computer(Generic[TableT, SecretT]):
    due: Callable[[Company[TableT]], PlayerId | None]
    """Names the computer that acts next, or gives `None` while they have nothing to do or leave people time."""
    choose: Callable[[Sight[TableT, SecretT], Random], Action]
    """Gives a legal action for the computer that is due."""
    may_nudge: Callable[[Company[TableT], PlayerId], bool] = lambda company, person: False
    """Says whether a computer is waiting for this person, while none is due."""
    remark: Callable[[Company[TableT], PlayerId], str | None] = lambda company, computer: None
    """Gives a line that the computer says before it acts. It sees only what is public, so it tells no secret."""
    analyse: Callable[[Iterable[tuple[int, Event]], Any], Analysis] | None = None
    """Adds fields to a match's analysis, from its options and its events, each with the version of its commit."""
    caveat: Callable[[Any], Phrase | None] = lambda options: None
    """Says what computers cannot do with these options on this server."""
