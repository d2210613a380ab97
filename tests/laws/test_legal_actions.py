"""`legal_actions` is exact: each listed action is accepted, and each other well-formed one refused."""

import pytest

from chalicelib.matches.features.clock import CONFIGURES
from chalicelib.matches.features.play import MOVES, TALK
from naisho.testing.offers import require_exact_offers
from tests.laws.evening import evening, evening_with_computers
from tests.laws.kit import FURTHER_EVENINGS, one_table_of_each_game, one_table_with_computers


@one_table_of_each_game
def test_legal_actions_are_exactly_those_that_are_accepted(table):
    codes = require_exact_offers(table.subject, evening(table).log)
    assert {"host_only", "wrong_phase", "not_your_turn", "illegal_move"} <= codes


@one_table_of_each_game
def test_legal_actions_stay_exact_once_the_limits_are_reached(table, monkeypatch):
    log = evening(table).log[:25]
    for limit, most in {MOVES: 3, TALK: 1, CONFIGURES: 1}.items():
        monkeypatch.setattr(limit, "most", most)
    assert "limit_reached" in require_exact_offers(table.subject, log)


@pytest.mark.slow
@one_table_with_computers
def test_legal_actions_are_exact_beside_computers(table):
    assert require_exact_offers(table.subject, evening_with_computers(table).log)


@pytest.mark.fuzz
@pytest.mark.parametrize(("table", "seed"), FURTHER_EVENINGS, ids=str)
def test_legal_actions_are_exact_at_every_table(table, seed):
    assert require_exact_offers(table.subject, evening(table, seed).log)
