"""What each event does to a match. There are no rules here, so an old log folds the same after a rule changes."""

from collections.abc import Mapping
from datetime import datetime
from functools import cache
from typing import TypeVar, cast

from chalicelib.matches.log.store import BrokenLog
from chalicelib.matches.rules import events
from chalicelib.matches.rules.setup import Games, Setup
from chalicelib.matches.rules.state import Departure, Match, Parting, Player, Tally
from chalicelib.sdk.models import Event, Finished, PlayerId

ValueT = TypeVar("ValueT")


def begin(match_id: str, expires: datetime | None, opened: events.Opened, games: Games) -> Match:
    """The match before its first event."""
    game = games[opened.game]
    setup = Setup(game, opened.options)
    return Match(match_id, expires, opened, setup, game.rules.initial, opened.host, opened.shelved or {})


def evolve(match: Match, event: Event, games: Games) -> Match:
    if type(event) in match.setup.game_events:
        state = match.setup.game.rules.evolve(match.state, event)
        match = match.but(state=state, nudged=False) if match.nudged and event.ends_nudge else match.but(state=state)
        return (
            _over(match)._replace(status="finished", ending=cast(Finished, event)) if _finishes(type(event)) else match
        )

    tally = match.tally
    match event:
        case events.ClockSet():
            return match._replace(deadline=event.deadline, paused=event.paused)
        case events.Joined():
            player = Player(event.player, event.name, event.holder, event.chat_user, 0, event.computer, event.seat)
            joins = tally.joins if event.request else tally.joins + 1
            return match._replace(
                players={**match.players, player.id: player},
                requests=_without(match.requests, event.request),
                tally=tally._replace(last_player=number(player.id), joins=joins),
            )
        case events.Left():
            match = _vacated(match, event.player, "kicked" if event.kicked else "left")
            return match._replace(players=_without(match.players, event.player))
        case events.HostChanged():
            taken = match.host_bid is not None and match.host_bid.player == event.player
            return match._replace(
                host=event.player, host_bid=None, tally=tally if taken else _hosting(tally, match.host)
            )
        case events.HostBid():
            return match._replace(host_bid=event, tally=_hosting(tally, event.player))
        case events.HostKept():
            return match._replace(host_bid=None)
        case events.Configured():
            return _configured(match, event, games)
        case events.Started():
            return match._replace(status="playing", started=True, lobby_version=match.version)
        case events.ClockPaused():
            return match._replace(tally=tally._replace(configures=tally.configures + 1))
        case events.Nudged():
            return match._replace(nudged=True)
        case events.SeatRequested():
            return match._replace(
                requests={**match.requests, event.request: event},
                tally=tally._replace(last_request=number(event.request), requests=tally.requests + 1),
            )
        case events.RequestDeclined() | events.RequestWithdrawn():
            how: Parting = "declined" if isinstance(event, events.RequestDeclined) else "left"
            match = _departed(match, match.requests[event.request], how)
            return match._replace(requests=_without(match.requests, event.request))
        case events.SeatHandedOver():
            former = match.players[event.player]
            heir = Player(former.id, event.name, event.holder, event.chat_user, former.earlier_wins, event.computer)
            return _vacated(match, former.id, "replaced")._replace(
                players={**match.players, heir.id: heir._replace(stands_in_for=former) if heir.computer else heir},
                requests=_without(match.requests, event.request),
            )
        case events.Aborted():
            return _over(match)._replace(status="aborted")
        case events.RematchOpened() | events.RoomMovedOn():
            return match._replace(rematch=event)
        case events.TimeCalled() | events.ClockResumed():
            return match
        case events.Opened() if tally.last_player == 0:
            players = {
                m.player: Player(m.player, m.name, m.holder, m.chat_user, m.wins, m.computer, m.seat)
                for m in event.members
            }
            return match._replace(players=players, tally=Tally(last_player=max(map(number, players))))
    raise BrokenLog(f"{event.type} stands where it cannot")


@cache
def _finishes(kind: type[Event]) -> bool:
    """Asked of each event's class once, as `isinstance` is slow on a model."""
    return issubclass(kind, Finished)


def number(player_or_request: str) -> int:
    return int(player_or_request[1:])


def _configured(match: Match, event: events.Configured, games: Games) -> Match:
    game, tally = games[event.game], match.tally
    large = tally.large_configures + 1 if game.options.limit_on(event.options) else tally.large_configures
    match = match._replace(tally=tally._replace(configures=tally.configures + 1, large_configures=large))
    if game is match.game:
        return match._replace(setup=match.setup.overlaid(event.options))
    setup = Setup(game, event.options)
    return match._replace(
        setup=setup,
        shelved=setup.lacks({**match.shelved, **match.setup.large}),
        state=game.rules.initial,
        players={player.id: player._replace(wish=None) for player in match.players.values()},
    )


def _vacated(match: Match, seat: PlayerId, how: Parting) -> Match:
    bid = match.host_bid
    return _departed(match, match.players[seat], how)._replace(
        host_bid=None if bid and seat in (bid.player, match.host) else bid
    )


def _departed(match: Match, member: Player | events.SeatRequested, how: Parting) -> Match:
    return match._replace(gone={**match.gone, member.holder: Departure(member.name, member.chat_user, how)})


def _over(match: Match) -> Match:
    return match._replace(deadline=None, paused=None, host_bid=None)


def _hosting(tally: Tally, player: PlayerId) -> Tally:
    return tally._replace(hosting={**tally.hosting, player: tally.hosting.get(player, 0) + 1})


def _without(entries: Mapping[str, ValueT], gone: str | None) -> dict[str, ValueT]:
    return {key: value for key, value in entries.items() if key != gone}
