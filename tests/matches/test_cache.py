from chalicelib.matches.log.cache import MatchCache
from tests.support.client import HandlerApi
from tests.support.group import Group
from tests.support.parts import wire


def test_the_least_recently_used_match_is_forgotten_first_and_still_opens(log):
    cache = MatchCache(max_bytes=1000)
    api = HandlerApi(wire(log, cache=cache))
    first, second = (Group.gather(api, "timebomb", 1) for _ in range(2))
    first.view()
    third = Group.gather(api, "timebomb", 1)
    assert [cache.get(group.id) is not None for group in (first, second, third)] == [True, False, True]
    assert second.view("p1")["you"] == "p1"


def test_a_match_larger_than_the_bound_stays_warm_and_pushes_out_no_other(log):
    cache = MatchCache(max_bytes=1000)
    api = HandlerApi(wire(log, cache=cache))
    small = Group.gather(api, "timebomb", 1)
    large = Group.gather(api, "codenames", 1, words=[f"w{number}" for number in range(300)])
    assert cache.get(small.id) and cache.get(large.id)


def test_a_warm_instance_sees_what_another_committed(api, log):
    group = Group.gather(api, "timebomb", 2)
    group.through(HandlerApi(wire(log))).act("p1", "kick", player="p2")
    group.look("p2").refused("token_revoked")
