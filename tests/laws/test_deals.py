"""Deals are uniform."""

from collections import Counter, defaultdict
from math import sqrt
from random import Random, SystemRandom

import pytest

from chalicelib.matches import decide as rules
from chalicelib.matches.features.lobby import Start
from chalicelib.matches.log.codec import Commit
from chalicelib.matches.log.history import folded_in
from chalicelib.matches.views.view import view
from chalicelib.settings import Settings
from chalicelib.wiring import Wiring, memory_log
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.laws.kit import SCALE, every_table, kit, one_table_of_each_game
from tests.support.group import Group

TOLERANCE = 5
"""In standard deviations. Fair dice stray that far in about one count of a million."""


def worst_deviation(table, deals, rng):
    """Of all the counts of how often a draw had an outcome, the one that is furthest from what is due."""
    wiring = wire()
    lobby = wiring.journal.load(Group.gather(HandlerApi(wiring), table.game, table.players, **table.options).id)
    counts, odds, now = defaultdict(Counter), {}, wiring.clock()
    for _ in range(deals):
        start = Commit(at=now, step=1, events=rules.decide(lobby.match, "p1", Start(), now, rng))
        dealt = view(folded_in(lobby.match, start), None, all_seeing=True)
        for name, outcome, odds[name] in kit(table.game).lots(dealt.model_dump()):
            assert odds[name][outcome], f"{name} cannot be {outcome}"
            counts[name][outcome] += 1

    def deviation(name, outcome):
        draws, chance = counts[name].total(), odds[name][outcome] / sum(odds[name].values())
        return abs(counts[name][outcome] - draws * chance) / sqrt(draws * chance * (1 - chance)), name, outcome

    return max(deviation(name, outcome) for name in odds for outcome in odds[name] if odds[name][outcome])


@one_table_of_each_game
def test_every_outcome_of_a_deal_is_as_likely_as_the_rules_say(table):
    worst = worst_deviation(table, 1000, Random(0))
    assert worst[0] < TOLERANCE, worst


@pytest.mark.fuzz
@every_table
def test_deals_are_uniform_at_every_table(table, record_property):
    worst = worst_deviation(table, 1000 * SCALE, Random(1))
    record_property("worst", worst)
    assert worst[0] < TOLERANCE, worst


class OffByOne(Random):
    """The classic slip in a shuffle: the last card is never drawn first."""

    def _randbelow(self, beyond):
        return super()._randbelow(max(beyond - 1, 1))


@one_table_of_each_game
def test_a_shuffle_that_is_off_by_one_is_caught(table):
    assert worst_deviation(table, 300, OffByOne(0))[0] > TOLERANCE


def test_chance_comes_from_the_operating_system():
    assert type(Wiring(Settings(), memory_log()).rng) is SystemRandom
