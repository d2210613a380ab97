"""`legal_actions` is exact: each listed action is accepted, and each other well-formed one refused."""

import pytest

from chalicelib.matches.features.clock import CONFIGURES
from chalicelib.matches.features.play import MOVES, TALK
from chalicelib.matches.features.seat_requests import GUARD
from tests.laws import logs
from tests.laws.attempts import attempts, listing
from tests.laws.evening import evening, evening_with_computers
from tests.laws.kit import FURTHER_EVENINGS, one_table_of_each_game, one_table_with_computers
from tests.laws.world import ACCEPTED, NO_CHANGE, World


def require_exact_offers(items):
    """Returns the codes of the refusals. `call_time` and `here` are never listed, so they are left out."""
    codes, world = set(), World()
    for version in range(1, len(items) + 1):
        seats = logs.seats(world.at(items[:version]).items)
        # No `admit` is early.
        world.wiring.clock.now = max(
            world.wiring.clock.now + GUARD, world.history.match.deadline or world.wiring.clock.now
        )
        for holder in (holder for holder in seats if seats[holder] in world.history.match.people):
            view, kept = world.get("", holder).ok(), []
            for action in attempts(view):
                if action["type"] in ("call_time", "here"):
                    continue
                offer, answer = listing(action, view), world.answer(holder, action)
                where = f"{action} of {view['you']} at version {version}"
                if answer == ACCEPTED:
                    assert offer, f"{where} is accepted, but not listed"
                    kept.append(offer)
                elif answer == NO_CHANGE:
                    assert (action["type"], offer) == ("nudge", None), f"{where} records nothing"
                else:
                    # What fills in a prompt can still be wrong: a foul clue, a claim of too many cards.
                    excused = offer and "needs" in offer and answer.code in ("invalid_clue", "illegal_move")
                    assert not offer or excused, f"{where} is listed, but refused as {answer.code}"
                    codes.add(answer.code)
            for offer in view["legal_actions"]:
                assert offer in kept, f"nothing like {offer} of {view['you']} is accepted at version {version}"
                assert "needs" in offer or world.answer(holder, offer) == ACCEPTED, f"{offer} cannot be posted as it is"
    return codes


@one_table_of_each_game
def test_legal_actions_are_exactly_those_that_are_accepted(table):
    codes = require_exact_offers(evening(table).log)
    assert {"host_only", "wrong_phase", "not_your_turn", "illegal_move"} <= codes


@one_table_of_each_game
def test_legal_actions_stay_exact_once_the_limits_are_reached(table, monkeypatch):
    log = evening(table).log[:25]
    for limit, most in {MOVES: 3, TALK: 1, CONFIGURES: 1}.items():
        monkeypatch.setattr(limit, "most", most)
    assert "limit_reached" in require_exact_offers(log)


@pytest.mark.slow
@one_table_with_computers
def test_legal_actions_are_exact_beside_computers(table):
    assert require_exact_offers(evening_with_computers(table).log)


@pytest.mark.fuzz
@pytest.mark.parametrize(("table", "seed"), FURTHER_EVENINGS, ids=str)
def test_legal_actions_are_exact_at_every_table(table, seed):
    assert require_exact_offers(evening(table, seed).log)
