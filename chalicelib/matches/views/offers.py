"""A player's legal actions. The game's come from the table and that player's secret, never from its state."""

from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import lru_cache, partial

from chalicelib.matches.rules import actions, computers, limits, lobby, seats
from chalicelib.matches.rules.state import Match
from chalicelib.sdk.models import Offer, PlayerId, Shown, by_type
from chalicelib.sdk.refusals import Refusal

# A view never depends on the clock, so an `admit` or a `take_host` is listed even while it is too soon.
_EVENTUALLY = datetime.max.replace(tzinfo=UTC)
# These are in nearly every view, so each is built once.
_TAKE_HOST, _ABORT = actions.TakeHost.model_construct(), actions.Abort.model_construct()
_CONFIGURE = actions.ConfigurePrompt.model_construct()
_make_host, _add_computer = lru_cache(maxsize=256)(actions.MakeHost), lru_cache(maxsize=256)(actions.AddComputer)


def offers(match: Match, player: PlayerId, table: Shown | None, secret: Shown | None) -> list[Offer]:
    if match.over:
        return []
    return [
        *_of_the_game(match, player, table, secret),
        *_of_the_match(match, player),
        *_of_hosting(match, player),
        *_of_computers(match, player),
    ]


def _of_the_game(match: Match, player: PlayerId, table: Shown | None, secret: Shown | None) -> Iterable[Offer]:
    game = match.game
    if table is None:
        offered = game.seating.offers(
            {other: game.seating.seat_of(match.state, other) for other in match.players}, player
        )
    else:
        offered = game.views.offers(table, secret, player)
    may_move, may_talk = limits.MOVES.allows(match.step), limits.TALK.allows(match.talk.get(player, 0))
    if may_move and may_talk:
        return offered
    kinds = by_type(game.rules.actions)
    return (offer for offer in offered if (may_move if kinds[offer.type].is_move else may_talk))


def _of_the_match(match: Match, player: PlayerId) -> Iterator[Offer]:
    for request in match.requests:
        if _allowed(partial(seats.admit, match, player, request, _EVENTUALLY)):
            yield actions.Admit(request=request)
        if _allowed(partial(seats.decline, match, player, request)):
            yield actions.Decline(request=request)
    if not match.started:
        yield actions.Leave()
    if player != match.host:
        return
    if not match.started:
        if _allowed(partial(lobby.check_start, match, player)):
            yield actions.Start()
        yield from (actions.Kick(player=other) for other in match.players if other != player)
    if limits.CONFIGURES.allows(match.tally.configures):
        yield _CONFIGURE
        if match.deadline:
            yield actions.Pause()
    if match.paused is not None:
        yield actions.Resume()
    yield _ABORT


def _of_hosting(match: Match, player: PlayerId) -> Iterator[Offer]:
    bid, allowed = match.host_bid, limits.HOSTING.allows(match.tally.hosting.get(player, 0))
    if player != match.host:
        if allowed or (bid and bid.player == player):
            yield _TAKE_HOST
        return
    if bid:
        yield actions.KeepHost()
    if allowed:
        yield from (_make_host(player=other) for other in match.people if other != player)


def _of_computers(match: Match, player: PlayerId) -> Iterator[Offer]:
    if match.game.computer is None:
        return
    if computers.may_nudge(match, player):
        yield actions.Nudge()
    if match.started:
        yield from (_add_computer(replaces=seat) for seat in computers.replaceable(match, player))
    elif (
        player == match.host and len(match.players) < match.game.max_players and limits.JOINS.allows(match.tally.joins)
    ):
        yield actions.AddComputer()


def _allowed(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except Refusal:
        return False
    return True
