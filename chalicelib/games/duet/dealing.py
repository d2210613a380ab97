"""Setting a match up: the sides, the board and its two keys."""

from collections.abc import Mapping, Sequence

from chalicelib.games.duet.actions import EMPTY_SIDE, DuetOptions
from chalicelib.games.duet.events import (
    OTHER,
    DuetEvent,
    Identity,
    SealedBoard,
    Side,
    SideJoined,
    SidesFormed,
    TurnBegan,
)
from chalicelib.games.duet.state import State
from chalicelib.sdk import Context, Memory, PlayerId
from chalicelib.wordgames.dealing import deal_words, remember_words
from chalicelib.wordgames.words import CARDS

OVERLAP: dict[Identity, dict[Identity, int]] = {
    "agent": {"agent": 3, "bystander": 5, "assassin": 1},
    "bystander": {"agent": 5, "bystander": 7, "assassin": 1},
    "assassin": {"agent": 1, "bystander": 1, "assassin": 1},
}
"""How many cards are this on one key, and that on the other."""


def check_start(state: State, players: Sequence[PlayerId], options: DuetOptions) -> None:
    if any(all(state.sides.get(player) == side for player in players) for side in OTHER):
        raise EMPTY_SIDE()


def start(state: State, context: Context[DuetOptions]) -> list[DuetEvent]:
    rng, players = context.rng, context.players
    seated = State(sides={player: side for player in players if (side := state.sides.get(player))})
    for player in rng.sample(players, len(players)):
        if player not in seated.sides:
            seated = State(sides={**seated.sides, player: _smaller(seated, rng.sample(list(OTHER), 2))})
    a, b = (tuple(player for player in players if seated.sides[player] == side) for side in OTHER)

    words, afresh = deal_words(context.options, context.memory, rng)
    pairs = [(one, other) for one, row in OVERLAP.items() for other, cards in row.items() for _ in range(cards)]
    keys = dict(zip(OTHER, zip(*rng.sample(pairs, CARDS), strict=True), strict=True))
    dealt = SealedBoard(words=words, keys=keys, afresh=afresh)
    return [SidesFormed(a=a, b=b), dealt, TurnBegan(giver=None, turns_left=context.options.turns)]


def seat_latecomer(state: State, player: PlayerId) -> list[SideJoined]:
    return [SideJoined(player=player, side=_smaller(state, list(OTHER)))]


def remember(state: State, memory: Memory, persons: Mapping[PlayerId, str]) -> Memory:
    return remember_words(state.words, state.afresh, memory) if state.words else memory


def _smaller(state: State, sides: Sequence[Side]) -> Side:
    """A tie goes to the first."""
    return min(sides, key=lambda side: len(state.players_of(side)))
