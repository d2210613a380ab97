"""Requests that schemathesis makes from the document, well-formed and not, sent into the handler."""

from collections import Counter
from itertools import cycle, product
from random import Random

import pytest
import schemathesis
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from requests import Request
from schemathesis import GenerationMode

from chalicelib.storage.memory import MemoryLog
from chalicelib.wiring import GAMES
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.openapi.contract import check_answer, operations, spec
from tests.support.group import Group

pytestmark = pytest.mark.fuzz

FUZZED = [(method, path) for method, path in operations() if path.startswith("/v1/matches")]
SCENES = list(product(GAMES, ["lobby", "playing", "over"]))
CALLERS = ["mover", "p1", "p2", "r1", "unknown token", "unknown match"]
ORIGIN = "http://naisho.test"


class WatchedLog(MemoryLog):
    appends = 0

    def append(self, item):
        self.appends += 1
        return super().append(item)


@pytest.fixture(scope="module")
def described():
    return schemathesis.openapi.from_dict(spec())


def match_at(api, game, status):
    group = Group.gather(api, game, 4)
    if status != "lobby":
        group.start().act(*group.next_move(Random(0)))
    if group.view()["outcome"]:
        return match_at(api, game, status)  # The first move ended it.
    group.ask("spare", replaces="p2")
    if status == "over":
        group.act("p1", "abort")
    return group


@pytest.mark.parametrize(("method", "path"), FUZZED)
def test_no_request_gets_a_500_and_a_refused_one_changes_nothing(described, method, path):
    log, matches, statuses = WatchedLog(), {}, Counter()
    # A wait's time passes at once.
    api, operation = HandlerApi(wire(log, hold=lambda journal, wait: True)), described[path][method]

    def send(case, scene, caller):
        group = matches[scene] = matches.get(scene) or match_at(api, *scene)
        request = as_sent(case, group, caller)
        before = log.appends
        answer = api.call(method, request.path_url, request.body, headers=dict(request.headers))

        assert answer.status < 500, answer.body
        assert answer.status < 400 or log.appends == before
        # A made-up id can turn the path into another, or into none.
        if not (caller == "unknown match" and answer.status in (404, 405)):
            check_answer(operations()[method, path], answer)
        if log.appends != before:
            del matches[scene]
        statuses[answer.status] += 1

    @seed(1)
    @settings(max_examples=120 if path.endswith("actions") else 20, suppress_health_check=list(HealthCheck))
    @given(cases=st.tuples(*map(operation.as_strategy, GenerationMode)), callers=st.permutations(CALLERS))
    def send_to_every_scene(cases, callers):
        for case, (scene, caller) in product(cases, zip(SCENES, cycle(callers))):
            send(case, scene, caller)

    send_to_every_scene()
    assert min(statuses) < 300 and max(statuses) >= 400, f"the fuzzing did not reach both outcomes: {statuses}"


def as_sent(case, group, caller):
    """The request as an HTTP library would put it on the wire, aimed at a real match and seat unless `caller` says not."""
    parts = case.as_transport_kwargs(base_url=ORIGIN)
    if caller != "unknown match":
        parts["url"] = ORIGIN + case.path.format(match_id=group.id)
    if not caller.startswith("unknown"):
        who = next(iter(group.view()["waiting_for"]), "p1") if caller == "mover" else caller
        parts["headers"] = {**parts["headers"], "Authorization": f"Bearer {group.tokens[who]}"}
    request = Request(**{name: parts.get(name) for name in ("method", "url", "params", "headers", "json", "data")})
    prepared = request.prepare()
    prepared.body = prepared.body.encode() if isinstance(prepared.body, str) else prepared.body
    return prepared
