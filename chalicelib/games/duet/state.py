"""A Duet match as its events leave it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from chalicelib.games.duet import events
from chalicelib.games.duet.events import DuetCardGuessed, DuetEvent, Key, SealedClue, Side
from chalicelib.sdk import PlayerId
from chalicelib.wordgames.words import Word

Phase = Literal["clue", "guess", "sudden_death"]


class Attempt(NamedTuple):
    """A clue and what came of it."""

    clue: SealedClue
    guesses: tuple[int, ...] = ()
    ruling: Literal["penalised"] | None = None


class State(NamedTuple):
    sides: Mapping[PlayerId, Side | None] = {}
    """Wishes in the lobby, and everybody's side in play."""
    words: tuple[Word, ...] = ()
    afresh: bool = False
    keys: Mapping[Side, Key] = {}
    found: frozenset[int] = frozenset()
    missed_by: Mapping[int, tuple[Side, ...]] = {}
    done: frozenset[Side] = frozenset()
    giver: Side | None = None
    phase: Phase = "clue"
    turns_left: int = 0
    attempts: tuple[Attempt, ...] = ()
    last_guess: DuetCardGuessed | None = None
    suggestions: Mapping[PlayerId, int] = {}

    @property
    def agents_left(self) -> int:
        return len(self.unfound("a") | self.unfound("b"))

    def players_of(self, side: Side) -> tuple[PlayerId, ...]:
        return tuple(player for player, own in self.sides.items() if own == side)

    def unfound(self, side: Side) -> set[int]:
        """The agents of that side's key."""
        return {card for card, identity in enumerate(self.keys[side]) if identity == "agent"} - self.found


def evolve(state: State, event: DuetEvent) -> State:
    match event:
        case events.Suggested():
            return state._replace(suggestions=event.among(state.suggestions))
        case events.CardGuessed():
            *earlier, attempt = state.attempts
            attempt = attempt._replace(guesses=(*attempt.guesses, event.card))
            return _touched(state._replace(attempts=(*earlier, attempt)), event)
        case events.CardRisked():
            return _touched(state, event)
        case events.TurnBegan():
            phase: Phase = "clue" if event.turns_left else "sudden_death"
            return state._replace(giver=event.giver, phase=phase, turns_left=event.turns_left, suggestions={})
        case events.SealedClue():
            return state._replace(attempts=(*state.attempts, Attempt(event)), giver=event.side, phase="guess")
        case events.CluePenalised():
            *earlier, attempt = state.attempts
            attempt = attempt._replace(ruling="penalised")
            return state._replace(attempts=(*earlier, attempt), turns_left=event.turns_left)
        case events.KeyDone():
            return state._replace(done=state.done | {event.side})
        case events.SideChosen() | events.SideJoined():
            return state._replace(sides={**state.sides, event.player: event.side})
        case events.SidesFormed():
            return state._replace(sides={**dict.fromkeys(event.a, "a"), **dict.fromkeys(event.b, "b")})
        case events.SealedBoard():
            return state._replace(words=event.words, keys=event.keys, afresh=event.afresh)
    return state


def _touched(state: State, touch: DuetCardGuessed) -> State:
    state = state._replace(last_guess=touch, suggestions={})
    if touch.identity == "bystander":
        barred = tuple(sorted((*state.missed_by.get(touch.card, ()), touch.side)))
        return state._replace(missed_by={**state.missed_by, touch.card: barred})
    return state._replace(found=state.found | {touch.card}) if touch.identity == "agent" else state
