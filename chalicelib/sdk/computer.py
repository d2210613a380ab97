"""What a game needs so that computers can play it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from chalicelib.sdk.models import Action, Event, PlayerId, PublicEvent, Shown
from chalicelib.sdk.phrases import Phrase

TableT = TypeVar("TableT")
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
    events: Sequence[PublicEvent]


class Analysis(Shown):
    """What a computer makes of a match that is over. Its judgements may change between releases."""

    game: str = ""


@dataclass(frozen=True, kw_only=True)
class Computer(Generic[TableT, SecretT]):
    due: Callable[[Company[TableT]], PlayerId | None]
    """The computer that acts next. `None` while they have nothing to do, or leave people time."""
    may_nudge: Callable[[Company[TableT], PlayerId], bool]
    """While none is due: whether one is waiting for this person."""
    choose: Callable[[Sight[TableT, SecretT], Random], Action]
    """A legal action for the computer that is due."""
    analyse: Callable[[Iterable[tuple[int, Event]], Any], Analysis]
    """From every event of the match, each with the version of its commit, and the options."""
    caveat: Callable[[Any], Phrase | None] = lambda options: None
    """What they cannot do with these options on this server."""
