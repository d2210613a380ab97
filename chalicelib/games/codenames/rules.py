"""The rules of Codenames: from a state and an action to events."""

from collections.abc import Mapping

from chalicelib.games.codenames import events
from chalicelib.games.codenames.actions import Challenge, CodenamesAction, CodenamesOptions, Concede, Cover, Sit, Stand
from chalicelib.games.codenames.events import OTHER, Cause, CodenamesEvent, CodenamesOutcome, Identity, Team, TurnPassed
from chalicelib.games.codenames.seating import form_teams
from chalicelib.games.codenames.state import State
from chalicelib.sdk import Context, Memory, PlayerId
from chalicelib.wordgames.actions import Clue, Guess, Pass, Suggest
from chalicelib.wordgames.dealing import deal_words, remember_words
from chalicelib.wordgames.referee import check_clue
from chalicelib.wordgames.words import CARDS

Events = list[CodenamesEvent]


def start(state: State, context: Context[CodenamesOptions]) -> Events:
    teams = form_teams(state, context)
    first = context.rng.choice([team for team, crew in teams.crews.items() if crew.spymaster])
    words, afresh = deal_words(context.options, context.memory, context.rng)
    identities: tuple[Identity, ...] = (first, OTHER[first], "bystander", "assassin")
    key = tuple(context.rng.sample(identities, counts=(9, 8, 7, 1), k=CARDS))
    return [teams, events.SealedBoard(words=words, key=key, afresh=afresh), TurnPassed(to=first, phase="clue")]


def decide(state: State, context: Context[CodenamesOptions], player: PlayerId, action: CodenamesAction) -> Events:
    match action:
        case Sit():
            return [events.SeatChosen(player=player, team=action.team, role=action.role)]
        case Clue():
            return _clue(state, context.options, player, action)
        case Guess():
            assert action.card is not None
            return _guess(state, player, action.card)
        case Suggest():
            return [events.Suggested(player=player, card=action.card)]
        case Pass():
            return [events.Passed(by=player), _next_turn(state)]
        case Challenge():
            return [events.ClueChallenged(by=player)]
        case Concede():
            return [events.ClueRuled(ruling="conceded"), _penalty(state)]
        case Stand():
            return [events.ClueRuled(ruling="stood")]
        case Cover():
            return _cover(state, action.card)


def call_time(state: State, context: Context[CodenamesOptions]) -> Events:
    match state.phase:
        case "clue" | "guess":
            return [_next_turn(state)]
        case "challenge":
            return [events.ClueRuled(ruling="stood")]
        case "cover":
            return _cover(state, context.rng.choice(state.uncovered(state.turn)) if state.mode == "coop" else None)


def remember(state: State, memory: Memory, persons: Mapping[PlayerId, str]) -> Memory:
    if not state.words:
        return memory
    spymasters = tuple(persons[crew.spymaster] for crew in state.crews.values() if crew.spymaster)
    return {**remember_words(state.words, state.afresh, memory), "spymasters": spymasters}


def _clue(state: State, options: CodenamesOptions, player: PlayerId, clue: Clue) -> Events:
    given = events.SealedClue(
        by=player,
        team=state.turn,
        word=clue.word,
        count=clue.count,
        guesses_left=None if clue.count == "unlimited" or clue.count == 0 else clue.count + 1,
        intent=clue.meant,
    )
    showing = [word for card, word in enumerate(state.words) if card not in state.covered]
    foul = check_clue(clue.word, showing, options.clue_check, options.language)
    if foul is None:
        return [given]
    return [given, events.ClueRuled(ruling="penalised", rule=foul.rule, board_word=foul.board_word), _penalty(state)]


def _guess(state: State, player: PlayerId, card: int) -> Events:
    identity, allowed = state.key[card], state.attempts[-1].guesses_left
    left = None if allowed is None else allowed - 1
    guessed = events.SealedGuess(by=player, team=state.turn, card=card, identity=identity, guesses_left=left)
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
        return [events.CoverDeclined(team=team), onward]
    last = state.uncovered(team) == [card]
    return [events.AgentCovered(card=card, team=team), _ended(state, team, "agents_found") if last else onward]


def _next_turn(state: State) -> TurnPassed:
    return TurnPassed(to=OTHER[state.turn], phase="cover" if state.mode == "coop" else "clue")


def _penalty(state: State) -> TurnPassed:
    """The other side covers one of its agents, which in `coop` is just the enemy's turn."""
    return TurnPassed(to=OTHER[state.turn], phase="cover")


def _ended(state: State, winner: Team, reason: Cause) -> CodenamesOutcome:
    crew, enemy = state.crews[winner], OTHER[winner]
    winners = tuple(p for p in (crew.spymaster, *crew.operatives) if p and state.teams_of(p) == [winner])
    if state.mode == "coop" and winners:
        left = len(state.uncovered(enemy))
        return CodenamesOutcome(
            winner=winner, reason=reason, winners=winners, score=state.key.count(enemy) - left, enemy_left=left
        )
    return CodenamesOutcome(winner=winner, reason=reason, winners=winners)
