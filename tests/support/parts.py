"""Parts that tests pass to the wiring."""

from datetime import UTC, datetime, timedelta
from random import Random

from chalicelib.settings import Settings
from chalicelib.storage.memory import MemoryLog
from chalicelib.wiring import Wiring

SIGNING_KEY = "a signing key for the tests, and nothing else"


class StoppedClock:
    def __init__(self):
        self.now = datetime(2030, 1, 1, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **duration):
        self.now += timedelta(**duration)


def wire(log=None, seed=0, settings=None, **parts):
    """One instance: seeded, with a stopped clock and by default a log of its own."""
    settings = Settings(**{"signing_keys": (SIGNING_KEY,)} | (settings or {}))
    return Wiring(settings, log or MemoryLog(), **{"clock": StoppedClock(), "rng": Random(seed)} | parts)
