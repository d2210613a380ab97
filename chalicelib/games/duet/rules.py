"""The rules of Duet: from a state and an action to events."""

from collections.abc import Mapping, Sequence

from chalicelib.games.duet import events
from chalicelib.games.duet.actions import EMPTY_SIDE, DuetAction, DuetOptions, Sit
from chalicelib.games.duet.events import OTHER, Cause, DuetEvent, DuetOutcome, Identity, Side, TurnBegan
from chalicelib.games.duet.state import State
from chalicelib.games.duet.view import showing, table
from chalicelib.sdk import Context, Memory, PlayerId
from chalicelib.wordgames.actions import Clue, Guess, Pass, Suggest
from chalicelib.wordgames.dealing import deal_words, remember_words
from chalicelib.wordgames.referee import check_clue
from chalicelib.wordgames.words import CARDS

OVERLAP: dict[Identity, dict[Identity, int]] = {
    "agent": {"agent": 3, "bystander": 5, "assassin": 1},
    "bystander": {"agent": 5, "bystander": 7, "assassin": 1},
    "assassin": {"agent": 1, "bystander": 1, "assassin": 1},
}
"""How many cards are this on one key, and that on the other."""

Events = list[DuetEvent]


def check_start(state: State, players: Sequence[PlayerId], options: DuetOptions) -> None:
    if any(all(state.sides.get(player) == side for player in players) for side in OTHER):
        raise EMPTY_SIDE()


def start(state: State, context: Context[DuetOptions]) -> Events:
    rng, players = context.rng, context.players
    seated = State(sides={player: side for player in players if (side := state.sides.get(player))})
    for player in rng.sample(players, len(players)):
        if player not in seated.sides:
            seated = State(sides={**seated.sides, player: _smaller(seated, rng.sample(list(OTHER), 2))})
    a, b = (tuple(player for player in players if seated.sides[player] == side) for side in OTHER)

    words, afresh = deal_words(context.options, context.memory, rng)
    pairs = [(one, other) for one, row in OVERLAP.items() for other, cards in row.items() for _ in range(cards)]
    keys = dict(zip(OTHER, zip(*rng.sample(pairs, CARDS), strict=True), strict=True))
    dealt = events.SealedBoard(words=words, keys=keys, afresh=afresh)
    return [events.SidesFormed(a=a, b=b), dealt, TurnBegan(giver=None, turns_left=context.options.turns)]


def seat_latecomer(state: State, player: PlayerId) -> list[events.SideJoined]:
    return [events.SideJoined(player=player, side=_smaller(state, list(OTHER)))]


def remember(state: State, memory: Memory, persons: Mapping[PlayerId, str]) -> Memory:
    return remember_words(state.words, state.afresh, memory) if state.words else memory


def _smaller(state: State, sides: Sequence[Side]) -> Side:
    """A tie goes to the first."""
    return min(sides, key=lambda side: len(state.players_of(side)))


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
