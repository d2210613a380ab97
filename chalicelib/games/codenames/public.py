"""Codenames' public events: what the whole table saw of each stored one."""

from typing import Literal

from chalicelib.games.codenames import events
from chalicelib.games.codenames.events import CodenamesEvent, Ending, Identity, Mode, Role, Ruling, Team
from chalicelib.sdk.models import Outcome, PlayerId, PublicEvent, Shown, public_twin
from chalicelib.wordgames.public import BoardDealt, CardSuggested, GuessingStopped
from chalicelib.wordgames.stored import Count, Rule


class CodenamesOutcome(Outcome):
    winner: Team
    reason: Ending
    score: int | None
    """After a win in `coop`: the enemy agents covered, as the Japanese rules count."""
    enemy_left: int | None
    """After a win in `coop`: the enemy agents not covered, as the English rules count."""


class Lineup(Shown):
    spymaster: PlayerId | None
    operatives: tuple[PlayerId, ...]


class SeatChosen(PublicEvent):
    """A player chose a seat in the lobby. `null` means any."""

    type: Literal["seat_chosen"] = "seat_chosen"
    player: PlayerId
    team: Team | None
    role: Role | None


class TeamsFormed(PublicEvent):
    """The seats were fixed."""

    type: Literal["teams_formed"] = "teams_formed"
    mode: Mode
    red: Lineup
    blue: Lineup


class OperativeJoined(PublicEvent):
    """A latecomer became an operative of these teams."""

    type: Literal["operative_joined"] = "operative_joined"
    player: PlayerId
    teams: tuple[Team, ...]


class TurnPassed(PublicEvent):
    """A team's turn began, with a clue or with a cover."""

    type: Literal["turn_passed"] = "turn_passed"
    to: Team
    phase: Literal["clue", "cover"]


class ClueGiven(PublicEvent):
    """A spymaster gave a clue."""

    type: Literal["clue_given"] = "clue_given"
    by: PlayerId
    team: Team
    word: str
    count: Count


class ClueChallenged(PublicEvent):
    """The opposing spymaster challenged the clue."""

    type: Literal["clue_challenged"] = "clue_challenged"
    by: PlayerId


class ClueRuled(PublicEvent):
    """The clue stood, was conceded, or was penalised by the referee for breaking `rule`."""

    type: Literal["clue_ruled"] = "clue_ruled"
    ruling: Ruling
    rule: Rule | None
    board_word: str | None


class CardGuessed(PublicEvent):
    """An operative guessed for `team`, and the card was covered with its identity."""

    type: Literal["card_guessed"] = "card_guessed"
    by: PlayerId
    team: Team
    card: int
    identity: Identity


class AgentCovered(PublicEvent):
    """An agent of `team` was covered without a guess: after a penalty, or on the enemy's turn in `coop`."""

    type: Literal["agent_covered"] = "agent_covered"
    card: int
    team: Team


class CoverDeclined(PublicEvent):
    """`team` let its penalty cover go."""

    type: Literal["cover_declined"] = "cover_declined"
    team: Team


class CodenamesFinished(PublicEvent):
    """A team's last agent, or the assassin, was covered."""

    type: Literal["codenames_finished"] = "codenames_finished"
    outcome: CodenamesOutcome


CodenamesPublicEvent = (
    SeatChosen
    | TeamsFormed
    | OperativeJoined
    | BoardDealt
    | TurnPassed
    | ClueGiven
    | ClueChallenged
    | ClueRuled
    | CardSuggested
    | CardGuessed
    | GuessingStopped
    | AgentCovered
    | CoverDeclined
    | CodenamesFinished
)


def publish(event: CodenamesEvent) -> PublicEvent:
    match event:
        case events.TeamsFormed():
            return TeamsFormed.of(event, red=Lineup.of(event.crews["red"]), blue=Lineup.of(event.crews["blue"]))
        case events.BoardDealt():
            return BoardDealt(words=[entry.word for entry in event.words])
        case events.Ended():
            return CodenamesFinished(outcome=CodenamesOutcome.of(event))
    return public_twin(event, CodenamesPublicEvent)
