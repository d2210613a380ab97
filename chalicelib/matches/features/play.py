"""A game's own actions. They are legal when the game offers them, and the engine adds only its limits."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from chalicelib.matches.refusals import OTHER_GAME, require_lobby, require_play
from chalicelib.matches.state import Match
from chalicelib.sdk import Action, Context, Event, Limit, Offer, PlayerId, Prompt, Reason, Refusal, Talk
from chalicelib.sdk.models import by_type

MOVES = Limit(
    500,
    "This match has had its {most} moves. The host can abort it, and anyone can then open a rematch.",
    "1試合の手数の上限（{most}手）に達しました。ホストが中止すると、次の試合を始められます。",
)
TALK = Limit(
    200,
    "This seat has used its {most} claims, suggestions, votes and seat choices. It can still play.",
    "宣言・提案・投票・席選びは1人{most}回までです。プレイはそのまま続けられます。",
)
NOT_YOUR_TURN = Reason("not_your_turn", "It is not your turn.", "いまはあなたの番ではありません。")
NOT_NOW = Reason("wrong_phase", "That cannot be done now.", "いまはその操作はできません。")
NOT_THAT = Reason("illegal_move", "That cannot be chosen. Choose another.", "それは選べません。ほかを選んでください。")


def context(match: Match, rng: Random) -> Context[Any]:
    memory = match.origin.memories.get(match.game.memory_id, {})
    return Context(tuple(match.players), match.setup.options, memory, rng, match.persons)


def decide(match: Match, player: PlayerId, action: Action, rng: Random) -> Sequence[Event]:
    game, table = match.game, match.table
    if type(action) not in by_type(game.actions).values():
        raise OTHER_GAME(title=game.title)
    (require_lobby if game.seating and isinstance(action, game.seating.action) else require_play)(match)
    action, offered = action.as_offered(table), list(_offered(match, player))
    if not any(offer.allows(action) for offer in offered):
        raise _why_not(match, player, action, offered)
    events = game.decide(match.state, context(match, rng), player, action)
    _check_limits(match, player, type(action), ends_step=any(event.ends_step for event in events))
    return events


def offers(match: Match, player: PlayerId) -> list[Offer]:
    """The game's offers, less those that a limit bars."""
    offered = list(_offered(match, player))
    if match.step < MOVES.most and match.used.get((TALK, player), 0) < TALK.most:
        return offered
    return [offer for offer in offered if _is_within_limits(match, player, offer)]


def _offered(match: Match, player: PlayerId) -> Iterable[Offer]:
    """Offers come from the table and the player's secret, and never from the state."""
    if match.started:
        return match.game.offers(match.table, match.secret(player), player)
    # A computer gives up its chair to a person.
    seating, yielding = match.game.seating, match.computers if player in match.people else []
    seats = {other: None if other in yielding else match.seat(other) for other in match.players}
    return seating.offers(seats, player) if seating else ()


def _why_not(match: Match, player: PlayerId, action: Action, offered: Sequence[Offer]) -> Refusal:
    if match.game.seating and not match.started:
        return match.game.seating.taken()
    if refusal := match.game.why_not(match.table, player, action):
        return refusal
    if any(offer.type == action.type for offer in offered):
        return NOT_THAT()
    return NOT_NOW() if player in match.waiting_for else NOT_YOUR_TURN()


def _check_limits(match: Match, player: PlayerId, kind: type[Action], *, ends_step: bool) -> None:
    """Every action that leaves the step counts as talk. Only a choice that the match is waiting for is never barred."""
    if not issubclass(kind, Talk):
        MOVES.check(match.step)
        if ends_step or player in match.waiting_for:
            return
    match.check_limit(TALK, player)


def _is_within_limits(match: Match, player: PlayerId, offer: Offer) -> bool:
    try:
        if isinstance(offer, Prompt):
            _check_limits(match, player, by_type(match.game.actions)[offer.type], ends_step=False)
        else:
            decide(match, player, offer, Random(0))
    except Refusal:
        return False
    return True
