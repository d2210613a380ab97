"""A move that names the version which its instance remembers costs one store call. Whether or not that instance has
fallen behind, every answer is the one that an instance gives which reads first."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from chalicelib.matches.log import codec
from chalicelib.matches.log.cache import MatchCache
from chalicelib.storage.memory import MemoryLog
from naisho.testing import logs
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.laws.evening import evening
from tests.laws.kit import one_table_of_each_game
from tests.laws.test_faults import FAULTS, FaultyLog, require_committed_once
from tests.support.client import fresh_key
from tests.support.group import Group


class CountingLog(MemoryLog):
    def __init__(self):
        super().__init__()
        self.calls = []

    def read(self, stream, after=0):
        self.calls.append("read")
        return super().read(stream, after)

    def append(self, item):
        self.calls.append("put")
        return super().append(item)


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)


def remembering(api, items):
    """Has an instance remember a match as it stood after these items."""
    api.wiring.cache.keep(wire(logs.holding(items)).journal.load(logs.match_id(items)))


def actions_of(played):
    """Each action of an evening's match, with that match's log as it stood before it."""
    for command in played.commands:
        if command.path == f"{played.group.path}/actions":
            yield command, [item for item in command.before if item.stream == played.log[0].stream]


def test_a_warm_move_is_one_put_and_anything_else_reads():
    api = HandlerApi(wire(log := CountingLog()))
    group = Group.gather(api, "timebomb", 3).start()
    other = group.through(HandlerApi(wire(log)))
    claim, key = {"type": "claim", "defuse": 0, "boom": False}, fresh_key()

    def calls(body, after, headers=None):
        log.calls.clear()
        answer = api.post(f"{group.path}/actions?after={after}", body, token=group.tokens["p1"], headers=headers)
        return answer.status, log.calls

    assert calls(claim, 4, key) == (200, ["put"])
    assert calls(claim, 5, key) == (200, ["read"]), "a repeat"
    assert calls({"type": "start"}, 5) == (409, ["read"]), "a refusal"
    assert calls(claim | {"defuse": 1}, 4) == (200, ["read", "put"]), "a sender who is behind"
    other.act("p2", claim)
    assert calls(claim, 6) == (200, ["put", "read", "put"]), "an instance that is behind"


@one_table_of_each_game
def test_an_instance_that_is_behind_answers_and_writes_as_one_that_reads_first(table):
    """Each action is sent in its time, late, and twice, to an instance that is up to three commits behind."""
    played, rng, statuses = evening(table), Random(0), Counter()
    actions = list(actions_of(played))
    for place, (command, _) in enumerate(actions):
        for later, stored in actions[place : place + 3 : 2]:
            seen, results = max(1, len(stored) - rng.randrange(4)), []
            for cache in (MatchCache(), MatchCache(max_bytes=0)):
                api = logs.instance(stored, cache=cache, rng=SameDice())
                api.wiring.clock.now = later.at
                remembering(api, stored[:seen])
                keyless = {name: value for name, value in command.headers.items() if name != "Idempotency-Key"}
                answer = api.post(
                    f"{command.path}?after={seen}", command.body, headers=(command.headers, keyless)[place % 2]
                )
                results.append(
                    (answer.status, answer.body, [item.data for item in api.wiring.log.read(stored[0].stream)])
                )
            assert results[0] == results[1]
            statuses[results[0][0]] += 1
    assert statuses[200] and statuses[409]


class SameDice(Random):
    """A command that is decided twice gets the same deal, and the same new ids."""

    def getrandbits(self, k):
        return 0

    def random(self):
        return 0.0


@one_table_of_each_game
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_at_any_call_of_an_unread_move_leaves_it_in_the_log_exactly_once(table, fault):
    played, log, injected = evening(table), FaultyLog(), 0
    first, second = (HandlerApi(wire(log, seed)) for seed in "ab")
    for place, (command, stored) in enumerate(actions_of(played)):
        seen = len(stored) - place % 2
        path = f"{command.path}?after={seen}"
        for call in count(1):
            log.arm(command.before, fault, call)
            for api in (first, second):
                api.wiring.clock.now = command.at
                remembering(api, stored[:seen])
            answer = first.post(path, command.body, headers=command.headers)
            if not log.struck:
                break
            injected += 1
            if answer.status >= 300:
                answer.refused("unavailable")
                answer = (first, second)[injected % 2].post(path, command.body, headers=command.headers)
            log.land()
            require_committed_once(command, answer, log.store, second)
    assert injected > len(played.log)


@one_table_of_each_game
def test_no_instance_however_far_behind_writes_into_an_erased_match(table):
    played = evening(table)
    log = logs.holding(played.log)
    wire(log).journal.erase(played.group.id)
    for command, stored in actions_of(played):
        api = HandlerApi(wire(log))
        api.wiring.clock.now = command.at
        remembering(api, stored)
        api.post(f"{command.path}?after={len(stored)}", command.body, headers=command.headers).refused(
            "match_not_found"
        )
    assert all(map(codec.erases, log.read(played.log[0].stream)))


def test_an_expired_match_takes_no_unread_move(api, clock):
    group = Group.gather(api, "timebomb", 2)
    clock.advance(days=3650)
    api.post(f"{group.path}/actions?after=2", {"type": "start"}, token=group.tokens["p1"]).refused("match_not_found")
    assert len(api.wiring.log.read(f"match#{group.id}")) == 2
