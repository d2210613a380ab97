"""Looking after a store: copying it, counting its matches, and sweeping out those that have expired."""

import asyncio
import os
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from chalicelib import wiring
from chalicelib.api import request_log
from chalicelib.local import Failure
from chalicelib.matches.log.journal import STREAM_PREFIX, Journal
from chalicelib.sdk import Refusal
from chalicelib.store import BrokenLog, StoreUnavailable
from chalicelib.wiring import DATABASE_FILE, KEY_FILE

if TYPE_CHECKING:
    from chalicelib.storage.sqlite import Sweeper

SWEEP_SECONDS = 3600
CLOCK_DOUBTED = "The clock has leapt ahead. What expired by that leap is kept until the new time has stood for a day"


def back_up(data: Path, target: Path, keys: Sequence[str]) -> None:
    """The database appears last and whole, so a backup that was cut short cannot pass for one."""
    names = [KEY_FILE, DATABASE_FILE] if keys else [DATABASE_FILE]
    try:
        if any(target.glob(f"{DATABASE_FILE}*")) or (target / KEY_FILE).exists():
            raise Failure(f"{target} already holds a server's data, which is never overwritten. Name a new folder")
        target.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".unfinished-", dir=target) as scratch:
            draft = Path(scratch)
            wiring.copy_sqlite_log(data, draft)
            (draft / KEY_FILE).write_text(",".join(keys), "utf-8")
            for name in names:
                (draft / name).chmod(0o600)
                with (draft / name).open("r+b") as file:
                    os.fsync(file.fileno())
                (draft / name).rename(target / name)
    except OSError as error:
        raise Failure(f"cannot write to the folder {target}: {error.strerror}") from None
    except StoreUnavailable as failure:  # SQLite does not say which of the two files it was.
        raise Failure(f"cannot copy {data} to {target}: {failure}") from None


def report(journal: Journal, streams: Iterable[str], stored_bytes: int) -> Iterator[str]:
    """The lines of `naisho stats`. They hold no name and no id."""
    matches: Counter[tuple[str, str, str]] = Counter()
    gone = broken = 0
    for stream in streams:
        if not stream.startswith(STREAM_PREFIX):
            continue
        try:
            history = journal.load(stream.removeprefix(STREAM_PREFIX))
        except Refusal as refusal:
            gone += refusal.code == "match_not_found"
            broken += refusal.code == "game_not_installed"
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


async def keep_sweeping(sweeper: "Sweeper") -> None:
    """Deletes expired items from the embedded store, at the start and then every hour."""
    while True:
        await sweep(sweeper, time.time())
        await asyncio.sleep(SWEEP_SECONDS)


async def sweep(sweeper: "Sweeper", now: float) -> None:
    began, deleted, believed, error = time.perf_counter(), 0, now, None
    try:
        believed = await asyncio.to_thread(sweeper.believed_time, now)
        batches, rested = sweeper.delete_expired(believed), time.perf_counter()
        while (count := await asyncio.to_thread(next, batches, None)) is not None:
            deleted += count
            # Another server only polls for the write lock, so this one leaves it free for half of the time.
            await asyncio.sleep(time.perf_counter() - rested)
            rested = time.perf_counter()
    except StoreUnavailable as failure:
        error = request_log.describe(failure)
    request_log.write(
        event="sweep",
        deleted=deleted,
        said=CLOCK_DOUBTED if believed < now else None,
        error=error,
        ms=round((time.perf_counter() - began) * 1000, 1),
    )
