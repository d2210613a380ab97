"""The rules of Codenames: from a state and an action to events."""

from chalicelib.games.codenames import refusals
from chalicelib.games.codenames.actions import Challenge, CodenamesAction, Concede, Cover, Sit, Stand
from chalicelib.games.codenames.dealing import deal
from chalicelib.games.codenames.events import (
    OTHER,
    AgentCovered,
    CardGuessed,
    CardSuggested,
    ClueChallenged,
    ClueGiven,
    ClueRuled,
    CodenamesEvent,
    CodenamesOptions,
    CoverDeclined,
    Ended,
    Ending,
    GuessingStopped,
    Phase,
    SeatChosen,
    Team,
    TurnPassed,
)
from chalicelib.games.codenames.seating import form_teams
from chalicelib.games.codenames.state import State
from chalicelib.games.codenames.view import awaited, challenger, table
from chalicelib.sdk.game import Context
from chalicelib.sdk.models import PlayerId
from chalicelib.sdk.refusals import Reason
from chalicelib.wordgames.actions import Clue, Guess, Pass, Suggest
from chalicelib.wordgames.referee import check_clue
from chalicelib.wordgames.refusals import ALREADY_COVERED, GUESS_FIRST, NO_CLUE_DUE, NO_GUESS_DUE
from chalicelib.wordgames.stored import ClueCheck

Events = list[CodenamesEvent]


def start(state: State, context: Context[CodenamesOptions]) -> Events:
    teams = form_teams(state, context)
    first = context.rng.choice([team for team, crew in teams.crews.items() if crew.spymaster])
    return [teams, deal(first, context), TurnPassed(to=first, phase="clue")]


def decide(state: State, context: Context[CodenamesOptions], player: PlayerId, action: CodenamesAction) -> Events:
    def due(phase: Phase, otherwise: Reason) -> None:
        if state.phase != phase:
            raise otherwise()
        if player not in awaited(phase, state.crews[state.turn], state.crews[OTHER[state.turn]]):
            raise refusals.NOT_AN_OPERATIVE() if phase == "guess" else refusals.NOT_THE_SPYMASTER()

    match action:
        case Sit():
            return _sit(state, context, player, action)
        case Clue():
            due("clue", NO_CLUE_DUE)
            return _clue(state, context.options.clue_check, player, action)
        case Guess():
            due("guess", NO_GUESS_DUE)
            return _guess(state, player, action.card_among(state.words))
        case Suggest():
            due("guess", NO_GUESS_DUE)
            if action.card in state.covered:
                raise ALREADY_COVERED()
            return [CardSuggested(player=player, card=action.card)]
        case Pass():
            due("guess", NO_GUESS_DUE)
            if not state.attempts[-1].guesses:
                raise GUESS_FIRST()
            return [GuessingStopped(by=player), _next_turn(state)]
        case Challenge():
            return _challenge(state, player)
        case Concede():
            due("challenge", refusals.NO_CHALLENGE_OPEN)
            return [ClueRuled(ruling="conceded"), _penalty(state)]
        case Stand():
            due("challenge", refusals.NO_CHALLENGE_OPEN)
            return [ClueRuled(ruling="stood")]
        case Cover():
            due("cover", refusals.NO_COVER_DUE)
            return _cover(state, action.card)


def call_time(state: State, context: Context[CodenamesOptions]) -> Events:
    match state.phase:
        case "clue" | "guess":
            return [_next_turn(state)]
        case "challenge":
            return [ClueRuled(ruling="stood")]
        case "cover":
            return _cover(state, context.rng.choice(state.uncovered(state.turn)) if state.mode == "coop" else None)


def _sit(state: State, context: Context[CodenamesOptions], player: PlayerId, sit: Sit) -> Events:
    others = [choice for who, choice in state.choices.items() if who != player and who in context.players]
    if (
        sit.team
        and sit.role == "spymaster"
        and any((other.team, other.role) == (sit.team, sit.role) for other in others)
    ):
        raise refusals.SEAT_TAKEN()
    return [SeatChosen(player=player, team=sit.team, role=sit.role)]


def _clue(state: State, check: ClueCheck, player: PlayerId, clue: Clue) -> Events:
    given = ClueGiven(
        by=player,
        team=state.turn,
        word=clue.word,
        count=clue.count,
        guesses_left=None if clue.count == "unlimited" or clue.count == 0 else clue.count + 1,
        intent=clue.meant,
    )
    showing = [word for card, word in enumerate(state.words) if card not in state.covered]
    foul = check_clue(clue.word, showing, check)
    if foul is None:
        return [given]
    return [given, ClueRuled(ruling="penalised", rule=foul.rule, board_word=foul.board_word), _penalty(state)]


def _challenge(state: State, player: PlayerId) -> Events:
    opponent = challenger(table(state))
    if opponent is None:
        raise refusals.NOTHING_TO_CHALLENGE()
    if player != opponent:
        raise refusals.NOT_THE_OPPONENT()
    return [ClueChallenged(by=player)]


def _guess(state: State, player: PlayerId, card: int) -> Events:
    if card in state.covered:
        raise ALREADY_COVERED()
    identity, allowed = state.key[card], state.attempts[-1].guesses_left
    left = None if allowed is None else allowed - 1
    guessed = CardGuessed(by=player, team=state.turn, card=card, identity=identity, guesses_left=left)
    if identity == "assassin":
        return [guessed, _ended(state, OTHER[state.turn], "assassin")]
    if identity != "bystander" and state.uncovered(identity) == [card]:
        return [guessed, _ended(state, identity, "agents_found")]
    if identity == state.turn and left != 0:
        return [guessed]
    return [guessed, _next_turn(state)]


def _cover(state: State, card: int | None) -> Events:
    team = state.turn
    onward = TurnPassed(to=OTHER[team] if state.mode == "coop" else team, phase="clue")
    if card is None:
        if state.mode == "coop":
            raise refusals.COVER_IS_DUE()
        return [CoverDeclined(team=team), onward]
    if card not in state.uncovered(team):
        raise refusals.NOT_THAT_AGENT()
    last = state.uncovered(team) == [card]
    return [AgentCovered(card=card, team=team), _ended(state, team, "agents_found") if last else onward]


def _next_turn(state: State) -> TurnPassed:
    return TurnPassed(to=OTHER[state.turn], phase="cover" if state.mode == "coop" else "clue")


def _penalty(state: State) -> TurnPassed:
    """The other side covers one of its agents, which in `coop` is just the enemy's turn."""
    return TurnPassed(to=OTHER[state.turn], phase="cover")


def _ended(state: State, winner: Team, reason: Ending) -> Ended:
    crew, enemy = state.crews[winner], OTHER[winner]
    winners = tuple(p for p in (crew.spymaster, *crew.operatives) if p and state.teams_of(p) == [winner])
    if state.mode == "coop" and winners:
        left = len(state.uncovered(enemy))
        return Ended(
            winner=winner, reason=reason, winners=winners, score=state.key.count(enemy) - left, enemy_left=left
        )
    return Ended(winner=winner, reason=reason, winners=winners)
