"""`naisho stats`: how much is played, with no name and no id."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC

from chalicelib.matches.log.journal import STREAM_PREFIX, Journal
from chalicelib.matches.log.store import BrokenLog
from chalicelib.sdk.refusals import Refusal


def report(journal: Journal, streams: Iterable[str], stored_bytes: int) -> Iterator[str]:
    matches: Counter[tuple[str, str, str]] = Counter()
    gone = broken = 0
    for stream in streams:
        if not stream.startswith(STREAM_PREFIX):
            continue
        try:
            history = journal.load(stream.removeprefix(STREAM_PREFIX))
        except Refusal:
            gone += 1
        except BrokenLog:
            broken += 1
        else:
            day = next(journal.moments(history)).commit.at.astimezone(UTC).date().isoformat()
            matches[day, history.match.setup.game.id, history.match.status] += 1

    if matches:
        rows = [
            ("Day (UTC)", "Game", "Status", "Matches"),
            *((*kind, count) for kind, count in sorted(matches.items())),
        ]
        yield from (f"{day:<12}{game:<12}{status:<10}{count:>7}" for day, game, status, count in rows)
        yield ""
    yield f"Matches: {matches.total()}"
    if gone:
        yield f"Expired or erased, and not yet swept: {gone}"
    if broken:
        yield f"Unreadable: {broken}"
    yield f"Size of the store: {stored_bytes / 1e6:,.1f} MB ({stored_bytes:,} bytes)"
