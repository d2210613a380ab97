"""Nobody can obtain anything that depends on what they may not know."""

import pytest

from naisho.testing.blindness import require_blind_rules
from naisho.testing.independence import require_independence
from naisho.testing.secrecy import IDLE, require_every_secret_dealt_again, require_secrets_kept
from tests.laws.evening import evening
from tests.laws.kit import SCALE, every_game, every_table, tables


@every_game
def test_dealing_again_what_a_viewer_cannot_know_changes_nothing_that_they_can_obtain(game):
    """A sample of the next test, which is slow."""
    table = tables(game)[0]
    assert not require_every_secret_dealt_again(table.subject, evening(table).log, stride=6, every=3)[IDLE]


@pytest.mark.fuzz
@every_table
@pytest.mark.parametrize("seed", range(SCALE))
def test_secrets_are_kept_at_every_table(table, seed, record_property):
    tally = require_secrets_kept(table.subject, evening(table, seed).log)
    record_property("tally", {name: tally[name] for name in ("re-deals", "comparisons")})
    assert tally["comparisons"] > tally["re-deals"] > tally[IDLE] == 0


@pytest.mark.fuzz
@every_table
@pytest.mark.parametrize("seed", range(SCALE))
def test_the_same_command_with_the_same_dice_looks_the_same_in_another_deal(table, seed, record_property):
    tally = require_blind_rules(table.subject, evening(table, seed).log)
    record_property("tally", dict(tally))
    assert tally.keys() > {"start", "call_time"}


@pytest.mark.fuzz
@every_table
def test_what_chance_shows_says_nothing_of_what_it_hides(table, record_property):
    pairs = require_independence(table.subject, evening(table).log)
    record_property("pairs", pairs)
    assert pairs, "not even the deal used the dice"
    assert all(pairs), "a re-deal changed nothing"
