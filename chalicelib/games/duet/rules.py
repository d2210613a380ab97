"""The rules of Duet: from a state and an action to events."""

from chalicelib.games.duet import events, refusals
from chalicelib.games.duet.actions import DuetAction, Sit
from chalicelib.games.duet.events import OTHER, DuetEvent, DuetOptions, Ended, Ending, Side, TurnBegan
from chalicelib.games.duet.state import State
from chalicelib.games.duet.view import awaited_sides, showing, table
from chalicelib.sdk.game import Context
from chalicelib.sdk.models import PlayerId
from chalicelib.wordgames.actions import Clue, Guess, Pass, Suggest
from chalicelib.wordgames.referee import check_clue
from chalicelib.wordgames.refusals import ALREADY_COVERED, GUESS_FIRST, NO_CLUE_DUE, NO_GUESS_DUE
from chalicelib.wordgames.stored import ClueCheck

Events = list[DuetEvent]


def decide(state: State, context: Context[DuetOptions], player: PlayerId, action: DuetAction) -> Events:
    if isinstance(action, Sit):
        return [events.SideChosen(player=player, side=action.side)]
    side = _side_on_turn(state, player, action)
    match action:
        case Clue():
            return _clue(state, context.options.clue_check, player, side, action)
        case Guess():
            return _guess(state, player, side, action.card_among(state.words))
        case Suggest():
            if action.card is not None:
                _require_open(state, side, action.card)
            return [events.CardSuggested(player=player, card=action.card)]
        case Pass():
            if not state.attempts[-1].guesses:
                raise GUESS_FIRST()
            return [events.GuessingStopped(by=player), _next_turn(state)]


def call_time(state: State, context: Context[DuetOptions]) -> Events:
    return [_lost("time") if state.phase == "sudden_death" else _next_turn(state)]


def _side_on_turn(state: State, player: PlayerId, action: DuetAction) -> Side:
    is_clue, side = isinstance(action, Clue), state.sides[player]
    if state.phase == "sudden_death" and not isinstance(action, Guess):
        raise refusals.ONLY_GUESSES()
    if is_clue != (state.phase == "clue"):
        raise NO_CLUE_DUE() if is_clue else NO_GUESS_DUE()
    if side is None or side not in awaited_sides(table(state)):
        raise refusals.THEIR_CLUE() if is_clue else refusals.THEIR_GUESS()
    return side


def _clue(state: State, check: ClueCheck, player: PlayerId, side: Side, clue: Clue) -> Events:
    given = events.ClueGiven(by=player, side=side, word=clue.word, count=clue.count, intent=clue.meant)
    foul = check_clue(clue.word, [state.words[card] for card in showing(table(state))], check)
    if foul is None:
        return [given]
    left = max(state.turns_left - 1, 1)
    return [given, events.CluePenalised(rule=foul.rule, board_word=foul.board_word, turns_left=left)]


def _guess(state: State, player: PlayerId, side: Side, card: int) -> Events:
    _require_open(state, side, card)
    identity, sudden = state.keys[OTHER[side]][card], state.phase == "sudden_death"
    guessed = (events.CardRisked if sudden else events.CardGuessed)(by=player, side=side, card=card, identity=identity)
    if identity == "assassin":
        return [guessed, _lost("assassin")]
    if identity == "bystander":
        return [guessed, _lost("time") if sudden else _next_turn(state)]

    done = [key for key in OTHER if state.unfound(key) == {card}]
    told: Events = [guessed, *(events.KeyDone(side=key) for key in done)]
    if len(state.done) + len(done) == len(OTHER):
        return [*told, Ended(winner="players", reason="agents_found", winners=tuple(state.sides))]
    return [*told, _next_turn(state)] if state.giver in done else told


def _require_open(state: State, side: Side, card: int) -> None:
    if card in state.found:
        raise ALREADY_COVERED()
    if side in state.missed_by.get(card, ()):
        raise refusals.BARRED()


def _next_turn(state: State) -> TurnBegan:
    left, giver = state.turns_left - 1, state.giver
    if giver is None or not left:
        return TurnBegan(giver=None, turns_left=left)
    return TurnBegan(giver=giver if OTHER[giver] in state.done else OTHER[giver], turns_left=left)


def _lost(reason: Ending) -> Ended:
    return Ended(winner="enemy", reason=reason, winners=())
