"""An event is declared once, and the table sees only the fields of its public class."""

import pytest

from chalicelib.sdk import Event, Phrase, PlayerId, Witness


class Voted(Event, stored="test.voted", ends_step=True):
    sentence = Phrase("{player} voted in round {round}.", "{player}が{round}回目の投票をしました。")
    player: PlayerId
    round: int


class SealedVote(Voted, hidden=True):
    target: PlayerId


VOTE = SealedVote(player="p1", round=2, target="p2")


def test_a_hidden_event_is_stored_whole_under_its_parents_name_and_with_its_flags():
    assert VOTE.model_dump() == {"type": "test.voted", "player": "p1", "round": 2, "target": "p2"}
    assert VOTE.ends_step


def test_it_is_shown_as_its_parent_without_its_own_fields():
    assert VOTE.public() == Voted(player="p1", round=2)
    assert (VOTE.public().public_type, VOTE.public().facts) == ("voted", {"player": "p1", "round": 2})


def test_a_hidden_event_that_extends_none_is_not_shown():
    class Dealt(Event, stored="test.dealt", hidden=True):
        cards: tuple[int, ...]

    assert Dealt(cards=(1, 2)).public() is None


def test_extending_a_stored_event_without_saying_hidden_is_refused_at_once():
    with pytest.raises(TypeError, match="needs hidden=True"):

        class Careless(Voted):
            target: PlayerId


def test_a_sentence_names_players_and_keeps_their_names_as_text():
    witness = Witness({"p1": "{round}"}, None, Phrase("", ""))
    assert VOTE.public().tell(witness) == Phrase("{round} voted in round 2.", "{round}さんが2回目の投票をしました。")
