"""From a player's action to events: the match's own rules, then its game's."""

from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import Any

from chalicelib.matches import refusals
from chalicelib.matches.rules import actions, clock, computers, hosting, limits, lobby, seats
from chalicelib.matches.rules.events import Holder, Nudged, Started, TimeCalled
from chalicelib.matches.rules.guards import require_lobby, require_play
from chalicelib.matches.rules.reading import ReadAction, Reconfigure
from chalicelib.matches.rules.state import Match
from chalicelib.sdk.game import Context
from chalicelib.sdk.models import Action, Event, Finished, PlayerId, by_type


def decide(match: Match, player: PlayerId, action: ReadAction, now: datetime, rng: Random) -> list[Event]:
    match action:
        case Reconfigure():
            return lobby.configure(match, player, action.base, action.changes, now)
        case actions.Leave():
            return lobby.leave(match, player)
        case actions.Kick():
            return lobby.kick(match, player, action.player)
        case actions.Abort():
            return lobby.abort(match, player)
        case actions.Admit():
            return seats.admit(match, player, action.request, now)
        case actions.Decline():
            return seats.decline(match, player, action.request)
        case actions.Withdraw():
            raise refusals.NOTHING_TO_WITHDRAW()
        case actions.MakeHost():
            return hosting.make_host(match, player, action.player)
        case actions.TakeHost():
            return hosting.take_host(match, player, now)
        case actions.KeepHost():
            return hosting.keep_host(match, player)
        case actions.Pause():
            return clock.pause(match, player, now)
        case actions.Resume():
            return clock.resume(match, player, now)
        case computers.NewComputer():
            return computers.add(match, player, action, _context(match, rng), now)
        case actions.Nudge():
            return computers.nudge(match, player)
        case actions.Start():
            lobby.check_start(match, player)
            return _move(match, [Started(), *match.game.rules.start(match.state, _context(match, rng))], now)
        case actions.CallTime():
            clock.require_time_up(match, now)
            if computers.alone_are_awaited(match):
                return computers.call_time(match, player)
            events = match.game.rules.call_time(match.state, _context(match, rng))
            return _move(match, [TimeCalled(by=player), *events], now)
        case _:
            events = _play(match, player, action, rng)
            return _move(match, events, now) if action.is_move else _talk(match, player, events, now)


def decide_unseated(match: Match, holder: Holder, action: ReadAction, now: datetime) -> list[Event]:
    """The little that somebody may do while their request waits."""
    asked = match.requests[match.request_of(holder) or ""]
    match action:
        case actions.Withdraw():
            return seats.withdraw(match, asked)
        case actions.Admit(request=asked.request):
            return seats.admit_oneself(match, asked, now)
    raise refusals.NOT_SEATED()


def step_after(match: Match, action: ReadAction, events: Sequence[Event]) -> int:
    """Calling time on computers is only a nudge."""
    return match.step + 1 if action.is_move and not isinstance(events[0], Nudged) else match.step


def _play(match: Match, player: PlayerId, action: Action, rng: Random) -> Sequence[Event]:
    game = match.game
    if type(action) not in by_type(game.rules.actions).values():
        raise refusals.OTHER_GAME(title=game.text.title)
    if isinstance(action, game.seating.actions):
        require_lobby(match)
    else:
        require_play(match)
    return game.rules.decide(match.state, _context(match, rng), player, action)


def _move(match: Match, events: Sequence[Event], now: datetime) -> list[Event]:
    limits.MOVES.check(match.step)
    return _timed(match, events, now)


def _talk(match: Match, player: PlayerId, events: Sequence[Event], now: datetime) -> list[Event]:
    if not match.players[player].computer:
        limits.TALK.check(match.talk.get(player, 0))
    return _timed(match, events, now) if match.started else list(events)


def _timed(match: Match, events: Sequence[Event], now: datetime) -> list[Event]:
    seconds = match.setup.options.turn_seconds
    if seconds and any(event.restarts_clock for event in events) and not isinstance(events[-1], Finished):
        return [*events, clock.restart(match, seconds, now)]
    return list(events)


def _context(match: Match, rng: Random) -> Context[Any]:
    memory = match.opened.memories.get(match.game.memory_id, {})
    return Context(tuple(match.players), match.setup.options, memory, rng, match.persons)
