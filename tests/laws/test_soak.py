"""Two real servers on one folder, under load, killed at random moments; and a disk that fills up."""

import resource
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest

from chalicelib.matches.features.play import TALK
from chalicelib.matches.times import system_clock
from chalicelib.matches.views.view import view
from chalicelib.wiring import sqlite_log
from naisho.testing.parts import wire
from tests.laws.kit import SCALE, TABLES
from tests.laws.ledger import Ledger
from tests.support.client import fresh_key
from tests.support.group import Group
from tests.support.processes import serving

pytestmark = pytest.mark.fuzz

MATCHES, WRITERS = 200, 32
MOVES, SITS, KILLS = 2 * SCALE, min(6 * SCALE, TALK.most), 4 * SCALE


class Servers:
    """Two of them. One is killed and started again whenever some more requests have been sent."""

    def __init__(self, stack, data):
        self._start = lambda: stack.enter_context(serving(data))
        self._up, self._rng, self._sent = [self._start(), self._start()], Random(0), threading.Semaphore(0)
        self.kills, self._calm = 0, False

    def pick(self):
        self._sent.release()
        return self._rng.choice(self._up)

    def keep_killing(self):
        while self.kills < KILLS and not self._calm:
            for _ in range(self._rng.randrange(100, 400)):
                self._sent.acquire()
            if not self._calm:
                victim = self._rng.choice(self._up)
                victim.process.kill()
                victim.process.wait()
                self.kills += 1
                self._up = [server for server in self._up if server is not victim]
                self._up = [*self._up, self._start()]
                while self._sent.acquire(blocking=False):
                    pass

    def calm_down(self):
        self._calm = True
        self._sent.release(400)


def play_a_little(ledger, number):
    table, rng = TABLES[number % len(TABLES)], Random(number)
    group = Group.gather(ledger, table.game, table.players, **table.options)
    group.act("p1", "start")
    for _ in range(MOVES):
        if move := group.next_move(rng):
            group.act(*move)


def crowd_in(group, number):
    who = group.join(f"writer {number}") if number else "p1"
    for turn in range(SITS):
        group.act(who, "sit", team=["red", "blue"][turn % 2], role="operative")


def require_own_answers(ledger, log):
    """Each view that a client got is, to the last field, what its holder is due at that version of the final log."""
    wanted, journal = defaultdict(list), wire(log, clock=system_clock).journal
    for match_id, holder, got in ledger.views:
        wanted[match_id, got["version"]].append((holder, got))
    for match_id in {match_id for match_id, _ in wanted}:
        for _, _, then, _ in journal.moments(journal.load(match_id)):
            for holder, got in wanted.pop((match_id, then.version), ()):
                assert got == view(then, then.player_of(holder)).model_dump(mode="json")
    assert not wanted, "a version was shown that the log does not have"


def test_under_load_and_kill_9_nothing_acknowledged_is_lost_and_no_answer_goes_astray(tmp_path, record_property):
    with ExitStack() as stack, ThreadPoolExecutor(MATCHES + WRITERS + 1) as threads:
        servers = Servers(stack, tmp_path)
        ledger = Ledger(servers.pick)
        crowd = Group.gather(ledger, "codenames", 1)
        killer = threads.submit(servers.keep_killing)
        clients = [threads.submit(crowd_in, crowd, number) for number in range(WRITERS)]
        clients += [threads.submit(play_a_little, ledger, number) for number in range(MATCHES)]
        errors = [client.exception() for client in clients]
        servers.calm_down()
        killer.result()
    assert not any(errors), next(filter(None, errors))

    log = sqlite_log(tmp_path)
    stored = ledger.audit(log)
    require_own_answers(ledger, log)
    assert len(stored) == MATCHES + 1
    assert len(stored[crowd.id]) == WRITERS * (1 + SITS)
    assert servers.kills and ledger.failures
    figures = {"commands": len(ledger.acknowledged), "views": len(ledger.views), "retries": len(ledger.failures)}
    record_property("soak", figures | {"kills": servers.kills})


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux, to limit a running server's file size")
def test_a_full_disk_gives_503_loses_nothing_and_recovers_without_a_restart(tmp_path):
    with serving(tmp_path) as server:
        ledger = Ledger(lambda: server)
        group = Group.gather(ledger, "timebomb", 3).start()
        direct, claim = group.through(server), {"type": "claim", "defuse": 1, "boom": False}

        # A file that may not grow fails a write as a full disk does, and needs no privileges.
        unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        largest = max(file.stat().st_size for file in tmp_path.iterdir())
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (largest + 20_000, unlimited[1]))
        while True:
            key = fresh_key()
            if (answer := direct.send("p1", claim, headers=key)).status != 200:
                break
            group.act("p1", claim, headers=key)
        answer.refused("unavailable")
        assert answer.headers["Retry-After"]
        assert direct.view("p2")["version"] == len(ledger.acknowledged)

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
        direct.act("p1", claim, headers=key)
        group.act("p1", claim, headers=key)
        group.play_out(Random(0))
        server.process.kill()
    ledger.audit(sqlite_log(tmp_path))
