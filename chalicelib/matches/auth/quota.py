"""How many matches and rooms one address may open in an hour. It is counted in this process's memory alone."""

import math
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from ipaddress import IPv6Network, ip_address
from threading import Lock

from chalicelib.matches.times import Clock
from chalicelib.sdk import Reason

WINDOW = timedelta(hours=1)
MAX_REMEMBERED = 100_000

TOO_MANY_OPENED = Reason(
    "rate_limited",
    "Too many matches have been opened from your network. Try again in {minutes} min.",
    "お使いのネットワークからつくれる部屋の数が上限に達しました。{minutes}分後にもう一度お試しください。",
)


@dataclass
class _Opening:
    network: str
    at: datetime
    succeeded: bool = False


class Quota:
    def __init__(self, per_hour: int, clock: Clock) -> None:
        self._per_hour, self._clock, self._lock = per_hour, clock, Lock()
        self._by_key: OrderedDict[object, _Opening] = OrderedDict()
        self._by_network: dict[str, dict[object, datetime]] = {}

    @contextmanager
    def spending(self, address: str, key: str | None) -> Iterator[None]:
        """Counts the block unless it fails, or its idempotency key has been counted. The count is taken first, so that
        requests which arrive together cannot pass the limit."""
        entry, opening = key or object(), _Opening(_network(address), self._clock())
        with self._lock:
            self._forget_old(opening.at)
            if entry not in self._by_key:
                self._require_room(opening)
                self._keep(entry, opening)
        try:
            yield
        except BaseException:
            with self._lock:
                if self._by_key.get(entry) is opening and not opening.succeeded:
                    self._forget(entry)
            raise
        with self._lock:
            # What this repeated may yet fail, or have failed, and must not take this one's count with it.
            if entry not in self._by_key:
                self._keep(entry, opening)
            self._by_key[entry].succeeded = True

    def _require_room(self, opening: _Opening) -> None:
        if len(earlier := self._by_network.get(opening.network, {})) >= self._per_hour:
            seconds = max(1, math.ceil((next(iter(earlier.values())) + WINDOW - opening.at).total_seconds()))
            refusal = TOO_MANY_OPENED(minutes=math.ceil(seconds / 60))
            refusal.retry_after = seconds
            raise refusal

    def _keep(self, entry: object, opening: _Opening) -> None:
        self._by_key[entry] = opening
        self._by_network.setdefault(opening.network, {})[entry] = opening.at

    def _forget_old(self, now: datetime) -> None:
        while self._by_key:
            entry, oldest = next(iter(self._by_key.items()))
            # A clock that has been set back must not bar an address until it catches up.
            if abs(now - oldest.at) < WINDOW and len(self._by_key) < MAX_REMEMBERED:
                return
            self._forget(entry)

    def _forget(self, entry: object) -> None:
        network = self._by_key.pop(entry).network
        del self._by_network[network][entry]
        if not self._by_network[network]:
            del self._by_network[network]


def _network(address: str) -> str:
    """One home or phone has a whole /64 of IPv6 addresses. Whatever is no address shares one count."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return ""
    return str(parsed if parsed.version == 4 else parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
