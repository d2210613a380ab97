"""A game, in small parts: everything that the engine knows of it. All of its functions are pure."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from chalicelib.sdk.computer import Computer
from chalicelib.sdk.models import (
    Event,
    Offer,
    OneOf,
    Options,
    OptionsInput,
    Outcome,
    PlayerId,
    Prompt,
    PublicEvent,
    Shown,
)
from chalicelib.sdk.phrases import Language
from chalicelib.sdk.refusals import Limit
from chalicelib.sdk.wording import Wording

if TYPE_CHECKING:
    from chalicelib.sdk.chat.script import Script

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT")
TableT = TypeVar("TableT", bound=Shown)
SecretT = TypeVar("SecretT", bound=Shown)

Memory = Mapping[str, tuple[str, ...]]
"""What a game carries from one match of a group to the next, such as the words that it has dealt."""


class Context(NamedTuple, Generic[OptionsT]):
    """What the rules may consult beside their own state."""

    players: tuple[PlayerId, ...]
    options: OptionsT
    memory: Memory
    rng: Random
    persons: Mapping[PlayerId, str] = {}
    """Who each player is from match to match, where ids start again."""


@dataclass(frozen=True, kw_only=True)
class OptionRules(Generic[OptionsT]):
    given: type[OptionsInput]
    stored: type[OptionsT]
    defaults: Callable[[Language], OptionsT]
    show: Callable[[OptionsT], Shown]
    check: Callable[[OptionsT], None] = lambda options: None
    """Refuses options that are acceptable one by one, but not together."""
    limit_on: Callable[[Mapping[str, object]], Limit | None] = lambda changes: None
    """For changes so large that a match may have only a few of them."""
    in_play: tuple[str, ...] = ("turn_seconds",)
    """Those that may still change after the start."""


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[OptionsT, StateT]):
    """Each rule returns events or raises a Refusal."""

    actions: OneOf
    events: OneOf
    initial: StateT
    evolve: Callable[[StateT, Any], StateT]
    """It has no rules and no dice, so that an old match replays the same after any rule change."""
    check_start: Callable[[StateT, Sequence[PlayerId], OptionsT], None]
    """Refuses a table that cannot play. It is apart from `start` so that a lobby's view can ask without dealing."""
    start: Callable[[StateT, Context[OptionsT]], Sequence[Event]]
    decide: Callable[[StateT, Context[OptionsT], PlayerId, Any], Sequence[Event]]
    call_time: Callable[[StateT, Context[OptionsT]], Sequence[Event]]
    remember: Callable[[StateT, Memory, Mapping[PlayerId, str]], Memory] = lambda state, memory, persons: memory
    shares_memory_of: str | None = None
    """The id of another game, whose memory this one reads and writes in place of its own."""


@dataclass(frozen=True)
class Hindsight:
    """Every event of a match, each with the version of its commit."""

    events: Sequence[tuple[int, Event]]
    name_at: Callable[[int, PlayerId], str]
    """Who held a seat at a version."""

    def __iter__(self) -> Iterator[tuple[int, Event]]:
        return iter(self.events)


@dataclass(frozen=True, kw_only=True)
class Views(Generic[StateT, TableT, SecretT]):
    """What is shown, and to whom. The API's description takes its shapes from these functions' annotations."""

    # For everybody: these take no viewer, so they cannot favour one.
    table: Callable[[StateT], TableT]
    events: OneOf
    publish: Callable[[Any], PublicEvent]
    outcome: type[Outcome]

    # The only doors to what is hidden. `reveal` and `review` open once the match is over.
    secret: Callable[[StateT, PlayerId], SecretT | None]
    reveal: Callable[[StateT], Shown]
    review: Callable[[Hindsight], Shown]

    # Computed from what is shown, so they cannot know more than their reader.
    waiting_for: Callable[[TableT], Sequence[PlayerId]]
    offers: Callable[[TableT, SecretT | None, PlayerId], Iterable[Offer]]
    prompts: tuple[type[Prompt], ...]


@dataclass(frozen=True, kw_only=True)
class Seating(Generic[StateT]):
    """For a game whose seats differ."""

    actions: tuple[type[Any], ...] = ()
    """Those that reach `decide` before the start. All others reach it only in play."""
    seat_of: Callable[[StateT, PlayerId], Shown | None] = lambda state, player: None
    offers: Callable[[Mapping[PlayerId, Any], PlayerId], Iterable[Offer]] = lambda seats, player: ()
    seat_latecomer: Callable[[StateT, PlayerId], Sequence[Event]] | None = None
    """Without it, latecomers wait for the next match."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[OptionsT, StateT, TableT, SecretT]):
    id: str
    min_players: int
    max_players: int
    options: OptionRules[OptionsT]
    rules: Rules[OptionsT, StateT]
    views: Views[StateT, TableT, SecretT]
    text: Wording[TableT]
    seating: Seating[StateT] = Seating()
    chat: Callable[[], "Script[TableT]"]
    computer: Callable[[], Computer[TableT, SecretT]] | None = None

    @property
    def memory_id(self) -> str:
        return self.rules.shares_memory_of or self.id


AnyGame = Game[Any, Any, Any, Any]


def on_first_use(module: str, name: str) -> Callable[[], Any]:
    """For a part that most requests do not need, so that a cold start does not pay for it."""
    return lambda: getattr(import_module(module), name)
