"""`naisho --version`, `stats` and `backup`, and what `serve` tells of its address."""

import tomllib
from contextlib import nullcontext
from datetime import UTC, datetime
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from chalicelib.local import addresses
from chalicelib.local.cli import main
from chalicelib.local.upkeep import report
from chalicelib.store import Item
from chalicelib.wiring import sqlite_log
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group
from tests.support.processes import ROOT, serving


def naisho(*arguments):
    return main([str(argument) for argument in arguments])


def test_the_version_is_the_projects(capsys):
    with pytest.raises(SystemExit, match="0"):
        naisho("--version")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert capsys.readouterr().out == f"naisho {project['version']}\n"


@pytest.mark.parametrize("store", ["sqlite", "dynalite"])
def test_stats_count_matches_by_day_game_and_status(open_log, store, clock):
    api = HandlerApi(wire(log := open_log(store), clock=clock))
    for _ in range(2):
        Group.gather(api, "timebomb", 3).start()
    clock.advance(days=1)
    Group.gather(api, "codenames", 1)
    api.wiring.journal.erase(Group.gather(api, "codenames", 1).id)
    log.append(Item("match#BROKEN", 1, 1, "id", None, "{"))
    log.append(Item("chat#9f", 1, 1, "id", None, "{}"))
    *lines, size = report(api.wiring.journal, log.streams(), log.stored_bytes())
    assert [" ".join(line.split()) for line in lines] == [
        "Day (UTC) Game Status Matches",
        "2030-01-01 timebomb playing 2",
        "2030-01-02 codenames lobby 1",
        "",
        "Matches: 3",
        "Expired or erased, and not yet swept: 1",
        "Unreadable: 1",
    ]
    assert size.startswith("Size of the store: ")


@pytest.mark.parametrize("keys", [{}, {"NAISHO_SIGNING_KEYS": "k" * 32}], ids=["generated", "given"])
def test_a_running_servers_backup_is_served_with_its_tokens(tmp_path, monkeypatch, capsys, keys):
    data, copy = tmp_path / "data?", tmp_path / "backups/today"
    with serving(data, **keys) as server, monkeypatch.context() as patch:
        group = Group.gather(server, "timebomb", 3).start()
        seen = group.view("p2")
        for name, value in keys.items():
            patch.setenv(name, value)
        assert naisho("backup", copy, "--data", data) == 0
        group.act("p1", "abort")
    assert {path.name: path.stat().st_mode & 0o777 for path in copy.iterdir()} == {
        "matches.sqlite3": 0o600,
        "signing-keys": 0o600,
    }
    with serving(copy) as restored:
        assert group.through(restored).view("p2") == seen
    assert naisho("stats", "--data", copy) == 0
    assert f"{datetime.now(UTC).year}-" in (printed := capsys.readouterr().out)
    assert "playing" in printed


def test_a_backup_overwrites_nothing_and_leaves_nothing_half_made(tmp_path, capsys):
    sqlite_log(tmp_path)
    assert naisho("backup", tmp_path, "--data", tmp_path) == 1
    assert "never overwritten" in capsys.readouterr().err
    assert naisho("backup", tmp_path / "copy", "--data", tmp_path) == 0
    assert "no signing keys" in capsys.readouterr().out

    (damaged := tmp_path / "damaged").mkdir()
    (damaged / "matches.sqlite3").write_text("not a database " * 100)
    assert naisho("backup", tmp_path / "other", "--data", damaged) == 1
    assert f"{damaged} to {tmp_path / 'other'}: file is not a database" in capsys.readouterr().err
    assert list((tmp_path / "other").iterdir()) == []


def test_an_interrupted_backup_does_not_pass_for_done(tmp_path, monkeypatch):
    sqlite_log(tmp_path)
    monkeypatch.setattr("os.fsync", Mock(side_effect=KeyboardInterrupt))
    assert naisho("backup", tmp_path / "copy", "--data", tmp_path) == 130
    assert list((tmp_path / "copy").iterdir()) == []


def test_a_folder_that_cannot_be_looked_into_is_named_with_the_cause(tmp_path, capsys):
    sqlite_log(tmp_path)
    closed = tmp_path / ("long" * 100)  # Root may enter any folder, but none with such a name.
    for command in (["stats", "--data", closed], ["backup", closed, "--data", tmp_path]):
        assert naisho(*command) == 1
        assert f"{closed}: File name too long" in capsys.readouterr().err


@pytest.mark.parametrize("command", [["stats"], ["backup", "copy"]], ids=lambda command: command[0])
def test_a_folder_without_matches_is_named_and_nothing_is_made(tmp_path, monkeypatch, capsys, command):
    monkeypatch.chdir(tmp_path)
    assert naisho(*command) == 1
    assert ("--data" in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [])


@pytest.fixture
def network(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", "169.254.3.4", ("fe80::1", 0, 2), "192.168.1.20", ("fd00::20", 0, 0)]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])])


@pytest.mark.parametrize(
    ("host", "urls"),
    [
        ("0.0.0.0", ["http://192.168.1.20:80", "http://172.17.0.1:80"]),
        ("::", ["http://[fd00::20]:80"]),
        ("10.0.0.5", ["http://10.0.0.5:80"]),
        ("127.0.0.1", []),
    ],
)
def test_phones_are_told_the_likeliest_address_first(network, host, urls):
    assert addresses.for_phones(host, 80) == urls


@pytest.mark.parametrize("public", ["", "https://play.example.com"])
def test_serving_to_the_network_prints_one_line_and_draws_a_qr_code(network, tmp_path, monkeypatch, capsys, public):
    monkeypatch.setenv("NAISHO_PUBLIC_URL", public)
    monkeypatch.setattr(addresses, "listen", lambda *at: nullcontext(SimpleNamespace(getsockname=lambda: at)))
    monkeypatch.setattr("chalicelib.local.server.LocalServer.run", lambda *_: None)
    monkeypatch.setattr("gc.freeze", lambda: None)
    assert naisho("serve", "--host", "0.0.0.0", "--data", tmp_path) == 0
    (line,), drawn = (told.splitlines() for told in capsys.readouterr())
    assert f"Phones can open {public or 'http://192.168.1.20:8000'}" in line
    assert len(drawn) > 12
    assert set("".join(drawn)) == set(" ▀▄█")
