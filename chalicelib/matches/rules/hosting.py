"""Who is host: the role can be given away, and taken from a host who does not answer."""

from datetime import datetime, timedelta

from chalicelib.matches import refusals
from chalicelib.matches.rules import limits
from chalicelib.matches.rules.clock import seconds_until
from chalicelib.matches.rules.events import Aborted, HostBid, HostChanged, HostKept
from chalicelib.matches.rules.guards import require_host, require_player, require_unfinished
from chalicelib.matches.rules.state import Match
from chalicelib.sdk.models import Event, PlayerId

GUARD = timedelta(seconds=30)
"""How long the host has to object."""
BID_LASTS = timedelta(minutes=5)
"""After the guard. A forgotten bid must not unseat a host who has since come back."""


def make_host(match: Match, player: PlayerId, heir: PlayerId) -> list[Event]:
    require_host(match, player)
    require_unfinished(match)
    require_player(match, heir)
    if heir == player:
        raise refusals.ALREADY_HOST()
    if match.players[heir].computer:
        raise refusals.COMPUTER_AS_HOST()
    limits.HOSTING.check(match.tally.hosting.get(player, 0))
    return [HostChanged(player=heir)]


def take_host(match: Match, player: PlayerId, now: datetime) -> list[Event]:
    require_unfinished(match)
    if player == match.host:
        raise refusals.ALREADY_HOST()
    if (bid := match.host_bid) and now < bid.after + BID_LASTS:
        if now < bid.after:
            raise refusals.HOST_MAY_OBJECT(seconds=seconds_until(bid.after, now))
        if bid.player == player:
            return [HostChanged(player=player)]
    limits.HOSTING.check(match.tally.hosting.get(player, 0))
    return [HostBid(player=player, after=now + GUARD)]


def keep_host(match: Match, player: PlayerId) -> list[Event]:
    require_host(match, player)
    require_unfinished(match)
    if match.host_bid is None:
        raise refusals.NO_BID()
    return [HostKept(player=player)]


def pass_on(match: Match, going: PlayerId) -> list[Event]:
    """When a person goes. A computer is never host, so with no person left the match ends."""
    staying = [player for player in match.people if player != going]
    if not staying:
        return [Aborted()]
    return [HostChanged(player=staying[0])] if going == match.host else []
