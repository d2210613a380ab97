"""The time of day, which is given to the engine so that tests can stop it."""

from collections.abc import Callable
from datetime import UTC, datetime
from math import ceil

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    """Gives the time to the millisecond, which is all that JavaScript keeps."""
    now = datetime.now(UTC)
    return now.replace(microsecond=now.microsecond // 1000 * 1000)


def seconds_until(moment: datetime, now: datetime) -> int:
    return ceil((moment - now).total_seconds())
