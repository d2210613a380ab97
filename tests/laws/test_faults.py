"""Whatever the store does, a client that retries by key has its command in the log exactly once."""

import json
from collections import Counter
from io import BytesIO
from itertools import count
from random import Random

import pytest
from botocore.awsrequest import AWSResponse
from botocore.exceptions import ConnectTimeoutError, ReadTimeoutError
from botocore.httpsession import URLLib3Session
from urllib3 import HTTPResponse

from chalicelib.matches.log import codec
from chalicelib.storage.memory import MemoryLog
from chalicelib.store import StoreUnavailable
from naisho.testing import logs
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.laws.evening import evening
from tests.laws.kit import one_table_of_each_game
from tests.laws.ledger import Ledger, key_hash
from tests.support.group import Group
from tests.support.logs import StagedLog

FAULTS = ["throttled", "time-out after the write", "lost reply", "write in flight", "write in flight for longer"]


class FaultyLog:
    """Fails at one call. Throttling and a time-out before the write are the same to the engine: nothing was done."""

    def arm(self, items, fault, at_call):
        self.store, self.struck, self._in_flight = logs.holding(items), False, None
        self._fault, self._calls_left = fault, at_call

    def read(self, stream, after=0):
        if self._strikes():
            raise StoreUnavailable
        items = self.store.read(stream, after)
        if self._fault == "write in flight":
            self.land()  # Just too late for the retry to see it.
        return items

    def append(self, item):
        if not self._strikes():
            return self.store.append(item)
        if self._fault.startswith("write in flight"):
            self._in_flight = item
        elif self._fault != "throttled":
            self.store.append(item)
        if self._fault == "lost reply":
            return False  # The SDK sent it again, and it met itself.
        raise StoreUnavailable

    def land(self):
        if self._in_flight:
            self.store.append(self._in_flight)

    def _strikes(self):
        self._calls_left -= 1
        self.struck |= self._calls_left == 0
        return self._calls_left == 0


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)


@one_table_of_each_game
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_at_any_store_call_of_any_command_leaves_it_in_the_log_exactly_once(table, fault, record_property):
    played, log, injected = evening(table), FaultyLog(), 0
    first, second = (HandlerApi(wire(log, seed)) for seed in "ab")
    for command in played.commands:
        for call in count(1):
            log.arm(command.before, fault, call)
            for api in (first, second):
                api.wiring.clock.now = command.at
                for match in (played.group, played.follow_up):
                    api.wiring.cache.forget(match.id)

            answer = first.post(command.path, command.body, headers=command.headers)
            if not log.struck:
                break
            injected += 1
            if answer.status >= 300:
                answer.refused("unavailable")
                answer = (first, second)[injected % 2].post(command.path, command.body, headers=command.headers)
            log.land()
            require_committed_once(command, answer, log.store, second)
    record_property("injected", injected)
    assert injected >= 2 * len(played.commands)


def require_committed_once(command, answer, store, api):
    assert answer.status < 300, answer.body
    view = answer.json.get("view", answer.json)
    streams = dict.fromkeys([*(item.stream for item in command.before), f"match#{view['match_id']}"])
    now = [item for stream in streams for item in store.read(stream)]
    before = {item.id for item in command.before}
    added = [commit["key_hash"] for commit in logs.commits(item for item in now if item.id not in before)]
    assert len(now) == len(before) + len(added)
    assert added == [key_hash(command.headers), *([None] if command.path.endswith("/rematch") else [])]
    if token := answer.json.get("token"):
        assert api.get(f"/v1/matches/{view['match_id']}", token=token).ok() == view


@one_table_of_each_game
def test_a_lost_reply_does_not_double_a_command_that_has_no_key(table):
    log = FaultyLog()
    for command in evening(table).commands[1:-2][:19]:
        log.arm(command.before, "lost reply", at_call=2)
        api = HandlerApi(wire(log, "a"))
        api.wiring.clock.now = command.at
        headers = {name: value for name, value in command.headers.items() if name != "Idempotency-Key"}
        assert api.post(command.path, command.body, headers=headers).status < 300
        assert log.struck
        assert len(log.store.read(command.before[0].stream)) == len(command.before) + 1


@one_table_of_each_game
def test_an_erasure_that_is_cut_short_at_any_call_can_be_finished(table):
    class Failing(MemoryLog):
        calls_left = 0

        def newest(self, stream):
            self.calls_left -= 1
            if self.calls_left == 0:
                raise StoreUnavailable
            return super().newest(stream)

        def overwrite_before(self, stub):
            super().overwrite_before(stub._replace(version=stub.version // 2))
            self.newest(stub.stream)
            super().overwrite_before(stub)

    items = evening(table).log
    for call in (1, 2, 3):
        api = HandlerApi(wire(logs.holding(items, Failing())))
        api.wiring.log.calls_left = call
        with pytest.raises(StoreUnavailable):
            api.wiring.journal.erase(logs.match_id(items))
        assert api.get(logs.path(items)).status == (200 if call == 1 else 404)
        api.wiring.journal.erase(logs.match_id(items))
        assert [codec.erases(item) for item in api.wiring.log.read(items[0].stream)] == [True] * (len(items) + 1)


def bad_weather(client, rng):
    """Faults below boto3's own retries, on the way to the emulator. Returns their counts."""
    met, session = Counter(), URLLib3Session()

    def before_send(request, **_):
        fault = rng.choice(["throttled", "server error", "time-out before", "time-out after", *[None] * 5])
        met[fault] += 1
        if fault == "time-out before":
            raise ConnectTimeoutError(endpoint_url=request.url)
        if fault == "time-out after":
            assert session.send(request).content
            raise ReadTimeoutError(endpoint_url=request.url)
        if fault:
            status, code = (400, "ThrottlingException") if fault == "throttled" else (500, "InternalServerError")
            body = HTTPResponse(BytesIO(json.dumps({"__type": code}).encode()), preload_content=False)
            return AWSResponse(request.url, status, {}, body)
        return None

    def short_pages(params, **_):
        met["later page"] += "ExclusiveStartKey" in params
        params.setdefault("Limit", 3)

    client.meta.events.register("before-send.dynamodb", before_send, unique_id="bad weather")
    client.meta.events.register("before-parameter-build.dynamodb.Query", short_pages)
    return met


@pytest.mark.slow
@one_table_of_each_game
def test_through_boto3_with_throttling_time_outs_and_short_pages_no_command_is_lost_or_doubled(table, open_log):
    log, rng = open_log("dynalite"), Random(0)
    met = bad_weather(log._client, rng)
    instances = [HandlerApi(wire(log, seed)) for seed in range(3)]
    ledger = Ledger(lambda: rng.choice(instances))
    group = Group.gather(ledger, table.game, table.players, **table.options).start()
    group.play_out(rng)
    group.rematch()

    log._client.meta.events.unregister("before-send.dynamodb", unique_id="bad weather")
    ledger.audit(log)
    assert ledger.failures
    assert len(+met) == 6, met


@pytest.mark.parametrize(("fault", "verdict"), [("drop", "and lost"), ("double", "in the log twice")])
def test_the_audit_catches_a_store_that_drops_or_doubles_a_write(fault, verdict):
    api = HandlerApi(wire(StagedLog()))
    ledger = Ledger(lambda: api)
    group = Group.gather(ledger, "timebomb", 2)
    ledger.audit(api.wiring.log)
    faults = {
        "drop": lambda append, item: True,
        "double": lambda append, item: append(item) and append(item._replace(version=item.version + 1)),
    }
    api.wiring.log.intercept(faults[fault])
    group.start()
    with pytest.raises(AssertionError, match=verdict):
        ledger.audit(api.wiring.log)
