from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from unittest.mock import Mock

import pytest

from chalicelib.matches.log.cache import MIN_MATCHES, MatchCache
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group


def test_the_least_recently_used_match_is_forgotten_first_and_still_opens(log):
    cache = MatchCache(max_bytes=1000)
    api = HandlerApi(wire(log, cache=cache))
    first, second, *_ = (Group.gather(api, "timebomb", 1) for _ in range(MIN_MATCHES))
    first.view()
    third = Group.gather(api, "timebomb", 1)
    assert [cache.get(group.id) is not None for group in (first, second, third)] == [True, False, True]
    assert second.view("p1")["you"] == "p1"


def test_ten_matches_larger_than_the_bound_stay_warm_and_push_out_no_other(log):
    cache = MatchCache(max_bytes=1000)
    api = HandlerApi(wire(log, cache=cache))
    small = Group.gather(api, "timebomb", 1)
    large = [Group.gather(api, "codenames", 1, words=[f"w{number}" for number in range(300)]) for _ in range(10)]
    assert all(cache.get(group.id) for group in (small, *large))


def test_a_warm_instance_sees_what_another_committed(api, log):
    group = Group.gather(api, "timebomb", 2)
    group.through(HandlerApi(wire(log))).act("p1", "kick", player="p2")
    group.look("p2").refused("token_revoked")


def over(api):
    group = Group.gather(api, "timebomb", 4).start()
    group.act("p1", "abort")
    return group


@pytest.fixture
def analysed(api, monkeypatch):
    """Counts the analyses that are worked out."""
    service = type(api.wiring.service)
    monkeypatch.setattr(service, "analysis", counted := Mock(wraps=api.wiring.service.analysis))
    return counted


def test_an_analysis_is_worked_out_once_for_readers_who_ask_together_or_later(api, analysed):
    group, together = over(api), Barrier(8)

    def read(_):
        together.wait()
        return api.get(f"{group.path}/analysis").ok()

    with ThreadPoolExecutor(together.parties) as readers:
        answers = list(readers.map(read, range(together.parties)))
    group.rematch()
    assert answers == [api.get(f"{group.path}/analysis").ok()] * together.parties
    assert analysed.call_count == 1


def test_a_reader_waits_for_the_analysis_that_another_has_begun(api):
    group, cache, waiting = over(api), api.wiring.cache, []

    def work_out():
        waiting.append(other.submit(cache.analysis, group.id, lambda: "second"))
        with pytest.raises(TimeoutError):
            waiting[0].result(0.05)
        return "first"

    with ThreadPoolExecutor(1) as other:
        assert cache.analysis(group.id, work_out) == waiting[0].result() == "first"


def test_a_refusal_to_analyse_is_not_remembered(api):
    group = Group.gather(api, "timebomb", 4).start()
    api.get(f"{group.path}/analysis").refused("match_not_over")
    group.act("p1", "abort")
    api.get(f"{group.path}/analysis").ok()


@pytest.mark.parametrize("end", ["erased", "expired"])
def test_no_analysis_outlives_its_match(api, log, clock, end):
    group = over(api)
    api.get(f"{group.path}/analysis").ok()
    if end == "erased":
        wire(log).journal.erase(group.id)
    else:
        clock.now += api.wiring.settings.retention
    api.get(f"{group.path}/analysis").refused("match_not_found")


def test_analyses_count_towards_the_bound(log):
    cache = MatchCache(max_bytes=100_000)
    groups = [Group.gather(api, "timebomb", 1) for api in [HandlerApi(wire(log, cache=cache))] * (MIN_MATCHES + 1)]
    for group in groups:
        cache.analysis(group.id, lambda: "x" * 5000)
    assert sum(cache.get(group.id) is not None for group in groups) == MIN_MATCHES
