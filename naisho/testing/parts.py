"""Parts that tests pass to the wiring."""

from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any

from chalicelib.settings import Settings
from chalicelib.storage.memory import MemoryLog
from chalicelib.store import EventLog
from chalicelib.wiring import Wiring

SIGNING_KEY = "a signing key for the tests, and nothing else"


class StoppedClock:
    def __init__(self) -> None:
        self.now = datetime(2030, 1, 1, tzinfo=UTC)

    def __call__(self) -> datetime:
        return self.now

    def advance(self, **duration: float) -> None:
        self.now += timedelta(**duration)


def wire(
    log: EventLog | None = None, seed: int | str = 0, settings: dict[str, Any] | None = None, **parts: Any
) -> Wiring:
    """One instance: seeded, with a stopped clock and by default a log of its own."""
    settings, parts = (
        {"signing_keys": (SIGNING_KEY,), **(settings or {})},
        {"clock": StoppedClock(), "rng": Random(seed), **parts},
    )
    return Wiring(Settings(**settings), log or MemoryLog(), **parts)
