"""Nobody can obtain anything that depends on what they may not know."""

from typing import get_type_hints

import pytest

from chalicelib.wiring import GAMES
from tests.laws.blindness import require_blind_rules
from tests.laws.evening import evening
from tests.laws.independence import require_independence
from tests.laws.kit import SCALE, every_game, every_table, tables
from tests.laws.secrecy import require_secrets_kept


@every_game
def test_dealing_again_what_a_viewer_cannot_know_changes_nothing_that_they_can_obtain(game):
    """A sample of the next test, which is slow."""
    tally = require_secrets_kept(evening(tables(game)[0]).log, stride=6, every=3)
    shapes = {
        part: get_type_hints(shows)["return"] for part in ("reveal", "review") if (shows := getattr(GAMES[game], part))
    }
    hidden = {f"{part}.{field}" for part, shape in shapes.items() for field in shape.model_fields}
    assert hidden <= tally.keys(), "the re-deal never changed these"


@pytest.mark.fuzz
@every_table
@pytest.mark.parametrize("seed", range(SCALE))
def test_secrets_are_kept_at_every_table(table, seed, record_property):
    tally = require_secrets_kept(evening(table, seed).log)
    record_property("tally", {name: tally[name] for name in ("re-deals", "comparisons")})
    assert tally["comparisons"] > tally["re-deals"] > 0


@pytest.mark.fuzz
@every_table
@pytest.mark.parametrize("seed", range(SCALE))
def test_the_same_command_with_the_same_dice_looks_the_same_in_another_deal(table, seed, record_property):
    tally = require_blind_rules(evening(table, seed).log)
    record_property("tally", dict(tally))
    assert tally.keys() > {"start", "call_time"}


@pytest.mark.fuzz
@every_table
def test_what_chance_shows_says_nothing_of_what_it_hides(table, record_property):
    pairs = require_independence(evening(table).log)
    record_property("pairs", pairs)
    assert pairs, "not even the deal used the dice"
