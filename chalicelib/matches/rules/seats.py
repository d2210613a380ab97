"""The rules of seat requests, which serve a lost phone, a substitute and a latecomer alike."""

from datetime import datetime, timedelta

from chalicelib.matches import refusals
from chalicelib.matches.rules import hosting, limits, lobby
from chalicelib.matches.rules.clock import seconds_until
from chalicelib.matches.rules.events import RequestDeclined, RequestWithdrawn, SeatHandedOver, SeatRequested
from chalicelib.matches.rules.guards import require_free_name, require_play, require_player, require_unfinished
from chalicelib.matches.rules.lobby import Newcomer
from chalicelib.matches.rules.state import Match
from chalicelib.sdk.models import Event, PlayerId

GUARD = timedelta(seconds=30)
"""How long a seat's holder has to object, so that nobody can take the secrets of a player who is present."""


def request(match: Match, newcomer: Newcomer, replaces: PlayerId | None, now: datetime) -> SeatRequested:
    require_unfinished(match)
    if replaces is None:
        require_play(match, refusals.JUST_JOIN)
    else:
        require_player(match, replaces)
    require_free_name(match, newcomer.name, but=replaces)
    limits.REQUESTS.check(match.tally.requests)
    queue = limits.WAITING_FOR_A_SEAT if replaces else limits.WAITING_LATECOMERS
    queue.check(sum(asked.replaces == replaces for asked in match.requests.values()))
    return asking(match, newcomer, replaces, now)


def asking(match: Match, newcomer: Newcomer, replaces: PlayerId | None, now: datetime) -> SeatRequested:
    return SeatRequested(
        request=f"r{match.tally.last_request + 1}",
        name=newcomer.name,
        holder=newcomer.holder,
        chat_user=newcomer.chat_user,
        replaces=replaces,
        admit_after=now + GUARD if replaces in match.people else None,
    )


def admit(match: Match, player: PlayerId, request: str, now: datetime) -> list[Event]:
    asked = _answerable(match, player, request)
    if asked.replaces is None:
        return _seat_latecomer(match, asked)
    if player != asked.replaces:
        _require_no_objection(match, asked, now)
    return hand_over(match, asked)


def admit_oneself(match: Match, asked: SeatRequested, now: datetime) -> list[Event]:
    """Somebody who plays alone, or with computers, has nobody to let them back in."""
    if match.people != [asked.replaces]:
        raise refusals.NOT_SEATED()
    require_unfinished(match)
    _require_no_objection(match, asked, now)
    return hand_over(match, asked)


def hand_over(match: Match, asked: SeatRequested) -> list[Event]:
    seat = asked.replaces
    assert seat is not None
    require_free_name(match, asked.name, but=seat)
    handed = SeatHandedOver(player=seat, **asked.model_dump(exclude={"type", "replaces", "admit_after"}))
    lapsed = lobby.lapsed_requests(match, seat, but=asked.request)
    return [handed, *lapsed, *(hosting.pass_on(match, seat) if asked.computer else ())]


def withdraw(match: Match, asked: SeatRequested) -> list[Event]:
    """Also once the match is over, so as not to be carried into the next."""
    if match.rematch:
        raise refusals.OVER()
    return [RequestWithdrawn(request=asked.request)]


def decline(match: Match, player: PlayerId, request: str) -> list[Event]:
    return [RequestDeclined(request=_answerable(match, player, request).request)]


def _require_no_objection(match: Match, asked: SeatRequested, now: datetime) -> None:
    seated = match.players[asked.replaces or ""]
    # A chat player would not see the request, so their silence means nothing. A computer tells nobody their secrets.
    if (owner := (seated.stands_in_for or seated).chat_user) and not asked.computer and asked.chat_user != owner:
        raise refusals.CHAT_SEAT()
    if asked.admit_after and now < asked.admit_after:
        raise refusals.GUARDED(seconds=seconds_until(asked.admit_after, now))


def _answerable(match: Match, player: PlayerId, request: str) -> SeatRequested:
    asked = match.requests.get(request)
    # The host may have lost their phone too, so any player may answer for the host's seat.
    if asked and player not in (match.host, asked.replaces) and asked.replaces != match.host:
        raise refusals.NOT_YOURS_TO_ANSWER() if asked.replaces else refusals.HOST_ONLY()
    require_unfinished(match)
    if asked is None:
        raise refusals.NO_SUCH_REQUEST()
    return asked


def _seat_latecomer(match: Match, asked: SeatRequested) -> list[Event]:
    if match.game.seating.seat_latecomer is None:
        raise refusals.NO_LATECOMERS(title=match.game.text.title)
    joined = lobby.new_seat(match, Newcomer(asked.name, asked.holder, asked.chat_user), asked.request)
    return [joined, *match.game.seating.seat_latecomer(match.state, joined.player)]
