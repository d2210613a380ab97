"""Secret choices that are made at once count the same in any order. The law of secrets re-deals an open ballot."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from chalicelib.games.wordwolf import BallotClosed
from chalicelib.sdk import Action
from chalicelib.wiring import GAMES
from tests.laws import logs, secrecy
from tests.laws.evening import evening
from tests.laws.kit import Table, every_table
from tests.laws.positions import positions

WORDWOLF, FOUR = GAMES["wordwolf"], Table("wordwolf", "four")


def require_any_order(items, games=GAMES):
    """Wherever several seats have a secret choice to make, they make it in each order. Counts those ballots."""
    rng, ballots = Random(0), 0
    for position in positions(items, games):
        choices = {seat: _secret_choices(position.match, seat) for seat in position.match.waiting_for}
        if len(choices) > 1 and all(choices.values()):
            chosen = [(seat, rng.choice(offered)) for seat, offered in choices.items()]
            first, *others = (_result(position, order) for order in permutations(chosen))
            assert all(other == first for other in others), f"the order matters at version {position.match.version}"
            ballots += 1
    return ballots


def _secret_choices(match, seat):
    offers = match.game.offers(match.table, match.secret(seat), seat) if match.started else ()
    return [offer for offer in offers if isinstance(offer, Action) and offer.is_private]


def _result(position, commands):
    for command in commands:
        position = position.after(command, Random(0))
    match = position.match
    return match.table.model_dump_json(), [match.secret(seat) for seat in match.players], match.ending


@every_table
def test_the_order_of_ballots_changes_no_outcome(table):
    assert bool(require_any_order(evening(table).log)) == (table.game == "wordwolf")


def test_a_tie_that_goes_to_the_earliest_vote_is_caught():
    def decide(state, context, player, action):
        first = (next(iter(state.votes.values()), player),)
        events = WORDWOLF.decide(state, context, player, action)
        return [e.model_copy(update={"most": first}) if isinstance(e, BallotClosed) else e for e in events]

    with pytest.raises(AssertionError, match="the order matters"):
        require_any_order(evening(FOUR).log, {"wordwolf": replace(WORDWOLF, decide=decide)})


def test_a_table_that_tells_who_is_ahead_in_an_open_ballot_is_caught():
    def table(state):
        ahead = sorted(state.candidates, key=list(state.votes.values()).count)
        return WORDWOLF.table(state).model_copy(update={"candidates": tuple(ahead)})

    log = evening(FOUR).log
    with pytest.raises(AssertionError, match="leak in the view"):
        secrecy.require_secrets_kept(
            log, {"wordwolf": replace(WORDWOLF, table=table)}, logs.first_version_with("voted", log)
        )
