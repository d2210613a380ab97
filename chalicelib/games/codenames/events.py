"""What a Codenames log holds. These never leave the server."""

from typing import Literal

from chalicelib.sdk.models import Event, Finished, PlayerId, Stored
from chalicelib.wordgames.stored import Count, Rule, Word, WordOptions

Team = Literal["red", "blue"]
Identity = Literal["red", "blue", "bystander", "assassin"]
Role = Literal["spymaster", "operative"]
Mode = Literal["teams", "coop", "shared_spymaster", "shared_operative"]
Phase = Literal["clue", "guess", "challenge", "cover"]
Ruling = Literal["stood", "conceded", "penalised"]
Ending = Literal["agents_found", "assassin"]

OTHER: dict[Team, Team] = {"red": "blue", "blue": "red"}


class CodenamesOptions(WordOptions):
    mode: Mode | Literal["auto"]


class Crew(Stored):
    spymaster: PlayerId | None
    operatives: tuple[PlayerId, ...]


class SeatChosen(Event):
    is_talk = True

    type: Literal["codenames.seat_chosen"] = "codenames.seat_chosen"
    player: PlayerId
    team: Team | None
    role: Role | None


class TeamsFormed(Event):
    type: Literal["codenames.teams_formed"] = "codenames.teams_formed"
    mode: Mode
    crews: dict[Team, Crew]


class OperativeJoined(Event):
    type: Literal["codenames.operative_joined"] = "codenames.operative_joined"
    player: PlayerId
    teams: tuple[Team, ...]


class BoardDealt(Event):
    type: Literal["codenames.board_dealt"] = "codenames.board_dealt"
    words: tuple[Word, ...]
    key: tuple[Identity, ...]
    afresh: bool
    """The unused words ran out, so the chain of rematches begins anew with these."""


class TurnPassed(Event):
    restarts_clock = True
    ends_nudge = True

    type: Literal["codenames.turn_passed"] = "codenames.turn_passed"
    to: Team
    phase: Literal["clue", "cover"]


class ClueGiven(Event):
    restarts_clock = True
    ends_nudge = True

    type: Literal["codenames.clue_given"] = "codenames.clue_given"
    by: PlayerId
    team: Team
    word: str
    count: Count
    guesses_left: int | None
    intent: tuple[int, ...] | None


class ClueChallenged(Event):
    restarts_clock = True

    type: Literal["codenames.clue_challenged"] = "codenames.clue_challenged"
    by: PlayerId


class ClueRuled(Event):
    restarts_clock = True

    type: Literal["codenames.clue_ruled"] = "codenames.clue_ruled"
    ruling: Ruling
    rule: Rule | None = None
    board_word: str | None = None


class CardSuggested(Event):
    is_talk = True

    type: Literal["codenames.card_suggested"] = "codenames.card_suggested"
    player: PlayerId
    card: int | None


class CardGuessed(Event):
    ends_nudge = True

    type: Literal["codenames.card_guessed"] = "codenames.card_guessed"
    by: PlayerId
    team: Team
    card: int
    identity: Identity
    guesses_left: int | None


class GuessingStopped(Event):
    type: Literal["codenames.guessing_stopped"] = "codenames.guessing_stopped"
    by: PlayerId


class AgentCovered(Event):
    type: Literal["codenames.agent_covered"] = "codenames.agent_covered"
    card: int
    team: Team


class CoverDeclined(Event):
    type: Literal["codenames.cover_declined"] = "codenames.cover_declined"
    team: Team


class Ended(Finished):
    type: Literal["codenames.ended"] = "codenames.ended"
    winner: Team
    reason: Ending
    score: int | None = None
    enemy_left: int | None = None


CodenamesEvent = (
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
    | Ended
)
