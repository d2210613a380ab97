"""The rules of Duet: from a state and an action to events."""

from chalicelib.games.duet import events
from chalicelib.games.duet.actions import DuetAction, DuetOptions, Sit
from chalicelib.games.duet.events import OTHER, Cause, DuetEvent, DuetOutcome, Side, TurnBegan
from chalicelib.games.duet.state import State
from chalicelib.games.duet.view import showing, table
from chalicelib.sdk import Context, PlayerId
from chalicelib.wordgames.actions import (
    Clue,
    Guess,
    Pass,
    Suggest,
)
from chalicelib.wordgames.referee import check_clue

Events = list[DuetEvent]


def decide(state: State, context: Context[DuetOptions], player: PlayerId, action: DuetAction) -> Events:
    if isinstance(action, Sit):
        return [events.SideChosen(player=player, side=action.side)]
    side = state.sides[player]
    assert side is not None
    match action:
        case Clue():
            return _clue(state, context.options, player, side, action)
        case Guess():
            assert action.card is not None
            return _guess(state, player, side, action.card)
        case Suggest():
            return [events.Suggested(player=player, card=action.card)]
        case Pass():
            return [events.Passed(by=player), _next_turn(state)]


def call_time(state: State, context: Context[DuetOptions]) -> Events:
    return [_lost("time") if state.phase == "sudden_death" else _next_turn(state)]


def _clue(state: State, options: DuetOptions, player: PlayerId, side: Side, clue: Clue) -> Events:
    given = events.SealedClue(by=player, side=side, word=clue.word, count=clue.count, intent=clue.meant)
    foul = check_clue(
        clue.word, [state.words[card] for card in showing(table(state))], options.clue_check, options.language
    )
    if foul is None:
        return [given]
    left = max(state.turns_left - 1, 1)
    return [given, events.CluePenalised(rule=foul.rule, board_word=foul.board_word, turns_left=left)]


def _guess(state: State, player: PlayerId, side: Side, card: int) -> Events:
    identity, sudden = state.keys[OTHER[side]][card], state.phase == "sudden_death"
    guessed = (events.CardRisked if sudden else events.CardGuessed)(by=player, side=side, card=card, identity=identity)
    if identity == "assassin":
        return [guessed, _lost("assassin")]
    if identity == "bystander":
        return [guessed, _lost("time") if sudden else _next_turn(state)]

    done = [key for key in OTHER if state.unfound(key) == {card}]
    told: Events = [guessed, *(events.KeyDone(side=key) for key in done)]
    if len(state.done) + len(done) == len(OTHER):
        return [*told, DuetOutcome(winner="players", reason="agents_found", winners=tuple(state.sides))]
    return [*told, _next_turn(state)] if state.giver in done else told


def _next_turn(state: State) -> TurnBegan:
    left, giver = state.turns_left - 1, state.giver
    if giver is None or not left:
        return TurnBegan(giver=None, turns_left=left)
    return TurnBegan(giver=giver if OTHER[giver] in state.done else OTHER[giver], turns_left=left)


def _lost(reason: Cause) -> DuetOutcome:
    return DuetOutcome(winner="enemy", reason=reason, winners=())
