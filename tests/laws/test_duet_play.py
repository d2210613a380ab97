"""Random play never finishes a key of Duet, so here two players who make no mistake are held to the laws."""

import pytest

from chalicelib.games.duet.events import OTHER
from naisho.testing.secrecy import require_secrets_kept
from tests.laws.evening import Evening
from tests.laws.kit import table_of


def won_evening():
    played = Evening(table_of("duet", "two"), "won").gather()
    group = played.group
    sides = group.view()["table"]["sides"]
    for side, other in OTHER.items():
        [giver], [guesser] = sides[side]["players"], sides[other]["players"]
        view = group.act(giver, "clue", word="qzxv", count="unlimited")
        for card, identity in enumerate(view["secret"]["key"]):
            if identity == "agent" and not view["table"]["cards"][card]["found"]:
                group.act(guesser, "guess", card=card)
    return played.rematch()


@pytest.mark.slow
def test_secrets_are_kept_up_to_a_win():
    played = won_evening()
    assert played.group.view()["outcome"]["winner"] == "players"
    assert require_secrets_kept(played.table.subject, played.log)["comparisons"]
