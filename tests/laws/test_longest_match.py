"""The longest legal match fits DynamoDB's and Lambda's limits."""

import json

import pytest

from chalicelib.matches.features import follow_up
from chalicelib.matches.log.codec import Commit, encode
from chalicelib.matches.views.story import PAGE_BYTES
from chalicelib.store import MAX_DATA_BYTES
from naisho.testing import logs
from tests.laws.longest import longest_match
from tests.laws.work import function_calls, peak_bytes

pytestmark = pytest.mark.fuzz

LAMBDA_ANSWER_BYTES = 6_000_000
SMALLEST_FUNCTION_BYTES = 1024 * 2**20


@pytest.fixture(scope="module")
def longest():
    return longest_match()


def test_every_commit_fits_an_item(longest):
    items, _ = longest
    assert len(items) > 50_000
    assert max(len(item.data.encode()) for item in items) < MAX_DATA_BYTES


def test_its_rematch_fits_an_item_even_with_a_full_memory_of_words_that_json_must_escape(longest):
    _, group = longest
    match = group.api.wiring.journal.load(group.id).match
    match = match._replace(origin=match.origin._replace(memories={"codenames": {"words": ('"' * 32,) * 10_000}}))
    first = Commit(
        at=match.rematch.at,
        step=0,
        events=tuple(follow_up.with_everybody(match, match.rematch, {f"{n:016}": 9999 for n in range(100)})),
    )
    assert 300_000 < len(encode("match#", 1, None, first).data.encode()) < MAX_DATA_BYTES


def test_its_largest_pages_fit_an_answer(longest):
    items, group = longest
    for route in ("events", "replay"):
        for after in (0, len(items) - 500):
            answer = group.api.get(f"{group.path}/{route}?after={after}&limit=500")
            assert answer.status == 200
            assert len(answer.body) <= PAGE_BYTES
            # Lambda's answer holds the body as a JSON string.
            assert len(json.dumps(answer.body.decode())) < LAMBDA_ANSWER_BYTES


def test_a_cold_read_takes_work_and_memory_in_proportion_to_the_log(longest):
    items, group = longest

    def cold_read(commits):
        api = logs.instance(items[:commits])
        return lambda: api.get(group.path).ok()

    assert function_calls(cold_read(4000)) < 2.2 * function_calls(cold_read(2000))
    # Tracing is slow, so a fifth of the log stands for the whole.
    assert 5 * peak_bytes(cold_read(len(items) // 5)) < SMALLEST_FUNCTION_BYTES / 4
