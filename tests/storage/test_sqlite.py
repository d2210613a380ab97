import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from chalicelib.storage.sqlite_connection import BUSY_SECONDS, DatabaseLocked
from chalicelib.storage.sqlite_file import SCHEMA
from chalicelib.store import GRACE_SECONDS, Item, StoreUnavailable
from chalicelib.wiring import local_keys, sqlite_log


def test_commits_are_durable(tmp_path):
    writer = sqlite_log(tmp_path).file._writer
    assert (writer.run("PRAGMA journal_mode"), writer.run("PRAGMA synchronous")) == ([("wal",)], [(2,)])


def test_a_sweep_deletes_a_day_after_expiry_and_leaves_the_rest(tmp_path):
    log, expiries = sqlite_log(tmp_path), {"due": 1000, "later": 1001, "never": None}
    for stream, expires in expiries.items():
        log.append(Item(stream, 1, 1, "id", expires, "{}"))
    assert sum(log.sweeper.delete_expired(1000 + GRACE_SECONDS)) == 1
    assert [stream for stream in expiries if log.read(stream)] == ["later", "never"]


@pytest.mark.parametrize(
    "erase",
    [
        lambda log: log.delete_before("match#A", 2),
        lambda log: log.overwrite_before(Item("match#A", 2, 1, "", None, "")),
    ],
    ids=["deleted", "overwritten"],
)
def test_what_is_erased_is_gone_from_the_files(tmp_path, erase):
    def on_disk():
        return any(b"a private name" in path.read_bytes() for path in tmp_path.iterdir())

    log = sqlite_log(tmp_path)
    log.append(Item("match#A", 1, 1, "id", None, "a private name"))
    assert on_disk()
    erase(log)
    assert not on_disk()


def test_servers_that_start_together_share_one_private_key(tmp_path):
    def start(_):
        sqlite_log(tmp_path)
        return local_keys(tmp_path)

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(start, range(8)))) == 1
    assert (tmp_path / "signing-keys").stat().st_mode & 0o077 == 0


def test_a_read_only_database_is_refused_when_it_is_opened(tmp_path):
    with closing(sqlite3.connect(tmp_path / "matches.sqlite3")) as database:
        database.executescript(f"PRAGMA journal_mode = WAL; {SCHEMA}")
    with (tmp_path / "matches.sqlite3").open("r+b") as file:
        file.seek(18)  # An unknown format for writers makes it read-only to root as well.
        file.write(b"\3")
    with pytest.raises(StoreUnavailable, match="readonly"):
        sqlite_log(tmp_path)


def test_time_spent_behind_another_thread_comes_off_the_wait_for_another_process(tmp_path, monkeypatch):
    writer, readings = sqlite_log(tmp_path).file._writer, iter([100, 100 + BUSY_SECONDS - 1])
    monkeypatch.setattr("chalicelib.storage.sqlite_connection.time", SimpleNamespace(monotonic=lambda: next(readings)))
    assert writer.run("PRAGMA busy_timeout") == [(1000,)]


def test_once_a_write_has_been_locked_out_those_behind_it_hardly_wait(tmp_path, monkeypatch):
    monkeypatch.setattr("chalicelib.storage.sqlite_file.BUSY_SECONDS", 0.05)
    monkeypatch.setattr("chalicelib.storage.sqlite_file.time", SimpleNamespace(monotonic=lambda: 0))
    log, item, waits = sqlite_log(tmp_path), Item("match#A", 1, 1, "id", None, "{}"), []
    with sqlite3.connect(tmp_path / "matches.sqlite3") as other:
        other.execute("BEGIN IMMEDIATE")
        for attempt in (lambda: log.append(item), lambda: log.append(item), log.file.require_writable):
            with pytest.raises(DatabaseLocked):
                attempt()
            waits.append(log.file._writer._waits_ms)
        assert sqlite_log(tmp_path).read("match#A") == []
    assert max(waits[1:]) <= 10
    log.file.require_writable()
    assert log.append(item)


def test_a_full_disk_is_known_before_a_write_fails(tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=4096))
    with pytest.raises(StoreUnavailable, match="disk is full"):
        sqlite_log(tmp_path).file.require_writable()
