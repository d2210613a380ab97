"""Secret choices that are made at once count the same in any order. The law of secrets re-deals an open ballot."""

import pytest

from chalicelib.games.wordwolf import BallotClosed
from chalicelib.wiring import GAMES
from naisho.testing import logs, secrecy
from naisho.testing.ballots import require_any_order
from tests.laws.evening import evening
from tests.laws.kit import every_table, table_of

WORDWOLF, FOUR = GAMES["wordwolf"], table_of("wordwolf", "four")


@every_table
def test_the_order_of_ballots_changes_no_outcome(table):
    assert bool(require_any_order(table.subject, evening(table).log)) == (table.game == "wordwolf")


def test_a_tie_that_goes_to_the_earliest_vote_is_caught():
    def decide(state, context, player, action):
        first = (next(iter(state.votes.values()), player),)
        events = WORDWOLF.decide(state, context, player, action)
        return [e.model_copy(update={"most": first}) if isinstance(e, BallotClosed) else e for e in events]

    with pytest.raises(AssertionError, match="the order matters"):
        require_any_order(FOUR.subject.planted(decide=decide), evening(FOUR).log)


def test_a_table_that_tells_who_is_ahead_in_an_open_ballot_is_caught():
    def table(state):
        ahead = sorted(state.candidates, key=list(state.votes.values()).count)
        return WORDWOLF.table(state).model_copy(update={"candidates": tuple(ahead)})

    log = evening(FOUR).log
    with pytest.raises(AssertionError, match="leak in the view"):
        secrecy.require_secrets_kept(FOUR.subject.planted(table=table), log, logs.first_version_with("voted", log))
