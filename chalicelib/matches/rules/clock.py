"""The turn clock. Nothing happens by itself at a deadline: a player calls time."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from math import ceil

from chalicelib.matches import refusals
from chalicelib.matches.rules import limits
from chalicelib.matches.rules.events import ClockPaused, ClockResumed, ClockSet
from chalicelib.matches.rules.guards import require_host, require_play
from chalicelib.matches.rules.state import Match
from chalicelib.sdk.models import Event, PlayerId

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    """To the millisecond, which is all that JavaScript keeps."""
    now = datetime.now(UTC)
    return now.replace(microsecond=now.microsecond // 1000 * 1000)


def restart(match: Match, turn_seconds: int | None, now: datetime) -> ClockSet:
    """A clock that is paused is wound up, and stays paused."""
    if turn_seconds is None or match.paused is not None:
        return ClockSet(deadline=None, paused=turn_seconds)
    return ClockSet(deadline=now + timedelta(seconds=turn_seconds))


def pause(match: Match, player: PlayerId, now: datetime) -> list[Event]:
    require_host(match, player)
    left = max(seconds_until(_deadline(match), now), 0)
    limits.CONFIGURES.check(match.tally.configures)
    return [ClockPaused(by=player), ClockSet(deadline=None, paused=left)]


def resume(match: Match, player: PlayerId, now: datetime) -> list[Event]:
    require_host(match, player)
    require_play(match)
    if match.paused is None:
        raise refusals.NOT_PAUSED()
    return [ClockResumed(by=player), ClockSet(deadline=now + timedelta(seconds=match.paused))]


def require_time_up(match: Match, now: datetime) -> None:
    if now < (deadline := _deadline(match)):
        raise refusals.TIME_LEFT(seconds=seconds_until(deadline, now))


def seconds_until(moment: datetime, now: datetime) -> int:
    return ceil((moment - now).total_seconds())


def _deadline(match: Match) -> datetime:
    require_play(match)
    if match.deadline is None:
        raise refusals.NO_CLOCK() if match.paused is None else refusals.PAUSED()
    return match.deadline
