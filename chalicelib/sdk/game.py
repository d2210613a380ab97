"""A game: everything that the engine knows of it. All of its functions are pure."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from chalicelib.sdk.actions import Action, Offer
from chalicelib.sdk.computer import Computer
from chalicelib.sdk.events import Ending, Event, Outcome
from chalicelib.sdk.models import OneOf, PlayerId, Shown, by_type
from chalicelib.sdk.options import Options
from chalicelib.sdk.phrases import Phrase, listed, polite
from chalicelib.sdk.refusals import Reason, Refusal
from chalicelib.sdk.screens import Screen, Viewer

if TYPE_CHECKING:
    from chalicelib.sdk.chat import Script

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT")
TableT = TypeVar("TableT", bound=Shown)
SecretT = TypeVar("SecretT", bound=Shown)

Memory = Mapping[str, tuple[str, ...]]
"""What a game carries from one match of a group to the next, such as the words that it has dealt."""

SEAT_TAKEN = Reason("illegal_move", "That seat is taken.", "その席はもう埋まっています。")
PHRASES = (Phrase("Nice!", "ナイス！"), Phrase("Hmm…", "うーん…"), Phrase("One moment", "ちょっと待って"))


class Context(NamedTuple, Generic[OptionsT]):
    """What the rules may consult beside their own state."""

    players: tuple[PlayerId, ...]
    options: OptionsT
    memory: Memory
    rng: Random
    persons: Mapping[PlayerId, str] = {}
    """Who each player is from match to match, where ids start again."""


class Paragraph(NamedTuple):
    """A part of the rules, as players read them."""

    en: str
    ja: str
    when: Mapping[str, Sequence[str | int | bool]] = {}
    """It holds only with these values of options, of fields of the table, or of `players`, their number."""

    def holds(self, facts: Mapping[str, object]) -> bool:
        return holds(self.when, facts)


class Briefing(NamedTuple):
    """What a player is told as a match opens: who they are, how they win and lose, and what to do first."""

    role: Phrase
    wins: Phrase
    loses: Phrase
    first: Phrase
    when: Mapping[str, Sequence[str | int | bool]] = {}
    """It is theirs only with these values of options, or of fields of the table, their seat or their secret."""


def holds(when: Mapping[str, Sequence[str | int | bool]], facts: Mapping[str, object]) -> bool:
    return all(facts[name] in values for name, values in when.items() if name in facts)


@dataclass(frozen=True)
class Hindsight:
    """Every event of a match, each with the version of its commit."""

    events: Sequence[tuple[int, Event]]
    name_at: Callable[[int, PlayerId], str]
    """Gives the name of whoever held a seat at a version."""

    def __iter__(self) -> Iterator[tuple[int, Event]]:
        return iter(self.events)

    def who(self, version: int, *players: PlayerId) -> Phrase:
        """Names whoever held these seats at a version, as they stand in a sentence."""
        return listed((polite(self.name_at(version, player)) for player in players), conjoined=True)


class Highlight(NamedTuple):
    """A moment that a match's story may tell."""

    version: int
    text: Phrase
    """One or two plain sentences."""
    weight: float
    """How much it did for the result. It is negative for a moment that went the other way."""


@dataclass(frozen=True, kw_only=True)
class Seating(Generic[StateT]):
    """How players choose their seats, in a game whose seats differ."""

    action: type[Action]
    """The one action that reaches `decide` in the lobby."""
    seat_of: Callable[[StateT, PlayerId], Shown | None]
    offers: Callable[[Mapping[PlayerId, Any], PlayerId], Iterable[Offer]]
    """Lists a player's choices, given everybody's seat."""
    name: Callable[..., Phrase]
    """Names a seat or a choice of one, given its fields as keywords."""
    taken: Reason = SEAT_TAKEN
    """The refusal of a choice that is not offered."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[OptionsT, StateT, TableT, SecretT]):
    """The API's description takes its shapes from the return annotations of the functions that show something."""

    id: str
    title: Phrase
    pitch: Phrase
    rulebook: Sequence[Paragraph]
    min_players: int
    max_players: int
    actions: OneOf
    events: OneOf
    """The events that are stored."""

    # The rules see the whole state.
    initial: StateT
    start: Callable[[StateT, Context[OptionsT]], Sequence[Event]]
    decide: Callable[[StateT, Context[OptionsT], PlayerId, Any], Sequence[Event]]
    """Turns an action that `offers` lists into events. It refuses only what was filled into a prompt."""
    evolve: Callable[[StateT, Any], StateT]
    """Applies an event. It has no rules and no dice, so that an old match replays the same after a rule changes."""

    # These three are the only ways out of the state.
    table: Callable[[StateT], TableT]
    """What everybody sees. It is told no viewer, so it cannot favour one."""
    secret: Callable[[StateT, PlayerId], SecretT | None]
    reveal: Callable[[StateT], Shown]
    """All that was hidden, which is shown once the match is over."""

    # These are made from what is shown, so they cannot know more than their reader.
    waiting_for: Callable[[TableT], Sequence[PlayerId]]
    offers: Callable[[TableT, SecretT | None, PlayerId], Iterable[Offer]]
    """Lists what a player may do. The engine refuses everything else."""
    ending: Callable[[Any, TableT], Ending]
    """Puts the outcome into words."""
    screen: Callable[[Viewer[TableT]], Screen]
    """Draws the board, from the deal until after the end."""

    # The rest is optional.
    options: type[OptionsT] = Options  # type: ignore[assignment]
    why_not: Callable[[TableT, PlayerId, Any], Refusal | None] = lambda table, player, action: None
    """Words the refusal of an action that is not offered, where the engine's own words would be too vague."""
    briefings: Sequence[Briefing] = ()
    """A player gets the first that holds for them. Without one, a match opens with the pitch."""
    phrases: Sequence[Phrase] = PHRASES
    """What a player can say to the table with one tap."""
    why_silent: Callable[[TableT, PlayerId], Reason | None] = lambda table, player: None
    """Gives the reason why a player may not talk during play, if the rules have one."""
    still_counts: Callable[[TableT, TableT, PlayerId, Any], bool] = lambda then, now, player, talk: False
    """Whether `Talk` that was chosen at an earlier table means the same at this one. Otherwise it is `stale_step`."""
    check_start: Callable[[StateT, Sequence[PlayerId], OptionsT], None] = lambda state, players, options: None
    """Refuses a table that cannot play. It is apart from `start` so that a lobby's view can ask without dealing."""
    call_time: Callable[[StateT, Context[OptionsT]], Sequence[Event]] = lambda state, context: ()
    """Moves the match on when its clock has run out."""
    clock: Callable[[TableT, int], int] = lambda table, seconds: seconds
    """Gives the seconds for the table's phase, from those that the host chose."""
    review: Callable[[Hindsight], Shown] | None = None
    """What only hindsight shows, for the replay."""
    story: Callable[[Hindsight], Iterable[Highlight]] = lambda hindsight: ()
    """Gives the moments of a finished match, in order. The engine tells the last, and the four weightiest others."""
    chances: Callable[[StateT], Mapping[str, float]] | None = None
    """Gives each possible `winner` its chance in a match that is still open. It is asked only after the end."""
    remember: Callable[[StateT, Memory, Mapping[PlayerId, str]], Memory] = lambda state, memory, persons: memory
    shares_memory_of: str | None = None
    """The id of another game, whose memory this one reads and writes in place of its own."""
    seating: Seating[StateT] | None = None
    seat_latecomer: Callable[[StateT, PlayerId], Sequence[Event]] | None = None
    """If a game gives none, latecomers wait for the next match."""
    chat: Callable[[], "Script"] | None = None
    computer: Callable[[], Computer[TableT, SecretT]] | None = None

    @property
    def outcome(self) -> type[Outcome]:
        events: Iterable[type[Event]] = by_type(self.events).values()
        return next(event for event in events if issubclass(event, Outcome))

    @property
    def memory_id(self) -> str:
        return self.shares_memory_of or self.id


AnyGame = Game[Any, Any, Any, Any]
Games = Mapping[str, AnyGame]


def on_first_use(module: str, name: str) -> Callable[[], Any]:
    """Imports a part that most requests do not need when it is called for, so that a cold start does not pay for it."""
    return lambda: getattr(import_module(module), name)


def lazily(module: str, name: str) -> Callable[[Any], Any]:
    """Stands for a function of one argument, which is imported on its first call."""
    return lambda given: on_first_use(module, name)()(given)
