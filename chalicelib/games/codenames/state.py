"""A Codenames match as its events leave it."""

from collections.abc import Mapping
from typing import NamedTuple

from chalicelib.games.codenames import events
from chalicelib.games.codenames.events import (
    CodenamesEvent,
    Crew,
    Identity,
    Mode,
    Phase,
    Ruling,
    SealedClue,
    SeatChosen,
    Team,
)
from chalicelib.sdk import PlayerId
from chalicelib.wordgames.words import Word


class Attempt(NamedTuple):
    """A clue and what came of it."""

    clue: SealedClue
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
        case events.Suggested():
            return state._replace(suggestions=event.among(state.suggestions))
        case events.SealedGuess():
            *earlier, attempt = state.attempts
            attempt = attempt._replace(guesses=(*attempt.guesses, event.card), guesses_left=event.guesses_left)
            return state._replace(attempts=(*earlier, attempt), covered=state.covered | {event.card}, suggestions={})
        case events.TurnPassed():
            return state._replace(turn=event.to, phase=event.phase, suggestions={})
        case events.SealedClue():
            return state._replace(attempts=(*state.attempts, Attempt(event, event.guesses_left)), phase="guess")
        case events.ClueChallenged():
            return state._replace(phase="challenge", suggestions={})
        case events.ClueRuled():
            *earlier, attempt = state.attempts
            return state._replace(attempts=(*earlier, attempt._replace(ruling=event.ruling)), phase="guess")
        case events.AgentCovered():
            return state._replace(covered=state.covered | {event.card})
        case events.SeatChosen():
            return state._replace(choices={**state.choices, event.player: event})
        case events.CrewsFormed():
            return state._replace(mode=event.mode, crews=event.crews)
        case events.SealedBoard():
            return state._replace(words=event.words, key=event.key, afresh=event.afresh)
        case events.OperativeJoined():
            grown = {
                team: Crew(spymaster=crew.spymaster, operatives=(*crew.operatives, event.player))
                for team, crew in state.crews.items()
                if team in event.teams
            }
            return state._replace(crews={**state.crews, **grown})
    return state
