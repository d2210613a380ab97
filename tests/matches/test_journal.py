"""What the journal writes, and what it keeps of a long log."""

from dataclasses import replace

import pytest

from chalicelib.games.timebomb import events
from chalicelib.matches.log import history
from chalicelib.wiring import GAMES
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group


def test_a_commit_that_cannot_be_read_back_is_never_written(log):
    game = GAMES["timebomb"]
    without_claims = events.SealedRoles | events.SealedWires | events.SealedCut | events.TimeBombOutcome
    broken = replace(game, events=without_claims)
    group = Group.gather(HandlerApi(wire(log, games={game.id: broken})), "timebomb", 3)
    group.act("p1", "start")
    group.send("p1", "claim", defuse=0, boom=False).refused("internal_error")
    assert group.act("p1", "abort")["version"] == 5


@pytest.fixture
def heavy(api):
    """A log of the most word lists, far larger than what is kept of it."""
    group = Group.gather(api, "codenames", 1)
    for round in range(20):
        group.act("p1", "configure", options={"words": [f"w{round}x{number}" for number in range(3000)]})
    return group


def reads_of(log, monkeypatch):
    fetched, read = [], log.read
    monkeypatch.setattr(log, "read", lambda *where, **more: fetched.append(read(*where, **more)) or fetched[-1])
    return fetched


def test_a_heavy_log_is_not_read_again_for_a_view_or_its_tail(heavy, log, monkeypatch):
    fetched = reads_of(log, monkeypatch)
    assert len(heavy.api.get(f"{heavy.path}?after=20").ok()["commits"]) == 1
    assert len(heavy.api.get(f"{heavy.path}/events?after=20").ok()["commits"]) == 1
    assert fetched == [[], []]
    kept = heavy.api.wiring.cache.get(heavy.id)
    assert kept.tail[-1].stored_bytes > 2 * (history.TAIL_BYTES + history.STATE_BYTES) > kept.weight
    assert len(kept.tail) <= 5


def test_what_is_no_longer_kept_is_still_told(heavy):
    assert [commit["version"] for commit in heavy.api.get(f"{heavy.path}?after=2").ok()["commits"]] == [*range(3, 22)]
