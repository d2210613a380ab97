"""A Codenames match as its events leave it."""

from collections.abc import Mapping
from typing import NamedTuple

from chalicelib.games.codenames.events import (
    AgentCovered,
    BoardDealt,
    CardGuessed,
    CardSuggested,
    ClueChallenged,
    ClueGiven,
    ClueRuled,
    CodenamesEvent,
    CoverDeclined,
    Crew,
    Ended,
    GuessingStopped,
    Identity,
    Mode,
    OperativeJoined,
    Phase,
    Ruling,
    SeatChosen,
    Team,
    TeamsFormed,
    TurnPassed,
)
from chalicelib.sdk.models import PlayerId
from chalicelib.wordgames.stored import Word


class Attempt(NamedTuple):
    """A clue and what came of it."""

    clue: ClueGiven
    guesses_left: int | None
    guesses: tuple[int, ...] = ()
    ruling: Ruling | None = None


class State(NamedTuple):
    choices: Mapping[PlayerId, SeatChosen] = {}
    mode: Mode = "teams"
    crews: Mapping[Team, Crew] = {}
    words: tuple[Word, ...] = ()
    afresh: bool = False
    key: tuple[Identity, ...] = ()
    covered: frozenset[int] = frozenset()
    turn: Team = "red"
    phase: Phase = "clue"
    attempts: tuple[Attempt, ...] = ()
    suggestions: Mapping[PlayerId, int] = {}

    def uncovered(self, team: Team) -> list[int]:
        return [card for card, identity in enumerate(self.key) if identity == team and card not in self.covered]

    def teams_of(self, player: PlayerId) -> list[Team]:
        return [team for team, crew in self.crews.items() if player == crew.spymaster or player in crew.operatives]

    def is_spymaster(self, player: PlayerId) -> bool:
        return any(player == crew.spymaster for crew in self.crews.values())


def evolve(state: State, event: CodenamesEvent) -> State:
    match event:
        case CardSuggested(player=player, card=None):
            return state._replace(suggestions={who: card for who, card in state.suggestions.items() if who != player})
        case CardSuggested(player=player, card=int(card)):
            return state._replace(suggestions={**state.suggestions, player: card})
        case CardGuessed():
            *earlier, attempt = state.attempts
            attempt = attempt._replace(guesses=(*attempt.guesses, event.card), guesses_left=event.guesses_left)
            return state._replace(attempts=(*earlier, attempt), covered=state.covered | {event.card}, suggestions={})
        case TurnPassed():
            return state._replace(turn=event.to, phase=event.phase, suggestions={})
        case ClueGiven():
            return state._replace(attempts=(*state.attempts, Attempt(event, event.guesses_left)), phase="guess")
        case ClueChallenged():
            return state._replace(phase="challenge", suggestions={})
        case ClueRuled():
            *earlier, attempt = state.attempts
            return state._replace(attempts=(*earlier, attempt._replace(ruling=event.ruling)), phase="guess")
        case AgentCovered():
            return state._replace(covered=state.covered | {event.card})
        case SeatChosen():
            return state._replace(choices={**state.choices, event.player: event})
        case TeamsFormed():
            return state._replace(mode=event.mode, crews=event.crews)
        case BoardDealt():
            return state._replace(words=event.words, key=event.key, afresh=event.afresh)
        case OperativeJoined():
            grown = {
                team: Crew(spymaster=crew.spymaster, operatives=(*crew.operatives, event.player))
                for team, crew in state.crews.items()
                if team in event.teams
            }
            return state._replace(crews={**state.crews, **grown})
        case GuessingStopped() | CoverDeclined() | Ended():
            pass
    return state
