import asyncio
import json
import sqlite3
from datetime import UTC, datetime

import pytest

from chalicelib.local.upkeep import sweep
from chalicelib.storage.sqlite import SWEEP_BATCH
from chalicelib.store import Item
from chalicelib.wiring import sqlite_log

HOUR, DAY, YEAR = 3600, 86_400, 365 * 86_400
NOW = 60 * YEAR
COMMIT = json.dumps({"at": datetime.fromtimestamp(NOW, UTC).isoformat()})
EXPIRIES = {"long ago": NOW - 2 * DAY, "in an hour": NOW + HOUR, "in a year": NOW + YEAR}


@pytest.fixture
def log(tmp_path):
    """Last written at NOW, and never swept."""
    log = sqlite_log(tmp_path)
    for stream, expires in EXPIRIES.items():
        log.append(Item(stream, 1, 1, "id", expires, COMMIT))
    return log


def left_after(log, *times):
    for time in times:
        asyncio.run(sweep(log.sweeper, time))
    return set(log.streams())


def test_each_sweep_logs_its_count(log, logged):
    assert left_after(log, NOW, NOW + HOUR, NOW + DAY + HOUR) == {"in a year"}
    assert [(line["event"], line["deleted"], "said" in line) for line in logged()] == [
        ("sweep", n, False) for n in (1, 0, 1)
    ]


@pytest.mark.parametrize(
    "before", [[], [NOW], [NOW, 0], [NOW + 2 * YEAR, NOW]], ids=["never", "right", "1970", "wrong"]
)
def test_a_clock_two_years_ahead_destroys_nothing_over_many_restarts(log, tmp_path, logged, before):
    left_after(log, *before)
    for hours in range(0, 24, 4):
        assert left_after(sqlite_log(tmp_path), NOW + 2 * YEAR + hours * HOUR) >= {"in an hour", "in a year"}
    assert "clock" in logged()[-1]["said"]
    assert left_after(log, NOW + DAY) == {"in an hour", "in a year"}


def test_a_clock_that_is_wrong_in_another_way_at_each_start_destroys_nothing(log):
    assert "in a year" in left_after(log, *(NOW + years * YEAR for years in (2, 9, 3, 40)))


def test_a_server_that_really_was_off_for_years_sweeps_a_day_later(log, logged):
    assert left_after(log, NOW + 2 * YEAR, NOW + 2 * YEAR + DAY) == set()
    assert "said" not in logged()[-1]


def test_a_laptop_that_serves_once_a_week_sweeps_a_week_late(log):
    assert left_after(log, NOW + 7 * DAY, NOW + 14 * DAY) == {"in a year"}


def test_another_writer_gets_in_between_batches(log, tmp_path):
    other = sqlite3.connect(tmp_path / "matches.sqlite3", timeout=0)
    with other:
        other.executemany(
            "INSERT INTO items VALUES ('old', ?, 1, 'id', 0, 0, '{}')", [[n] for n in range(2 * SWEEP_BATCH)]
        )
    batches = []
    for count in log.sweeper.delete_expired(NOW):
        batches.append(count)
        with other:
            other.execute("INSERT INTO items VALUES ('new', ?, 1, 'id', NULL, NULL, '{}')", [len(batches)])
    assert batches == [SWEEP_BATCH, SWEEP_BATCH, 1]
    assert (tmp_path / "matches.sqlite3-wal").stat().st_size == 0


def test_a_sweep_on_a_full_disk_logs_why_it_failed(log, logged):
    log.file.write("PRAGMA max_page_count = 1")
    assert left_after(log, NOW) == set(EXPIRIES)
    assert logged()[-1]["error"]["message"] == "database or disk is full"
