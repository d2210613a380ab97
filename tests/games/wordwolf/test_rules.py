from collections import Counter

import pytest

from chalicelib.games.wordwolf import (
    Answer,
    Answered,
    BallotClosed,
    ComebackBegan,
    RunoffBegan,
    SealedVote,
    SealedWords,
    Vote,
    WordWolfOutcome,
    groups,
)
from chalicelib.matches.features.clock import CallTime, ClockSet, TimeCalled
from chalicelib.matches.features.configure import Configure
from chalicelib.matches.features.lobby import Start, Started
from chalicelib.matches.features.play import TALK
from chalicelib.sdk import fold_word
from chalicelib.sdk.typed_text import tidy
from naisho.testing.scene import Scene, after
from tests.support.group import Group
from tests.support.room import Room

PLAYERS = ("p1", "p2", "p3", "p4", "p5")
CAUGHT = WordWolfOutcome(winner="citizens", reason="caught", winners=("p1", "p2", "p3", "p4"))
ESCAPED = WordWolfOutcome(winner="wolves", reason="escaped", winners=("p5",))


def talk(*votes, wolves=("p5",), **options):
    """Five players, of whom p5 is the wolf. Each vote is a target, from p1 onwards."""
    words = {"citizens_word": ("唐揚げ", "からあげ"), "wolves_word": ("とんかつ",)}
    deal = SealedWords(players=PLAYERS, wolves=wolves, language="ja", met=("唐揚げ",), **words)
    scene = Scene("wordwolf", 5, **options).given(Started(), deal, ClockSet(deadline=after(180)))
    return voting(scene, *votes)


def voting(scene, *votes):
    for player, target in zip(PLAYERS, votes, strict=False):
        scene.play(player, Vote(target=target))
    return scene


def comeback(**more):
    return talk("p5", "p5", "p5", "p5", "p1", **more)


def test_a_vote_is_sealed_and_may_be_changed():
    scene = talk("p2")
    assert scene.play("p1", Vote(target="p3")) == [SealedVote(player="p1", target="p3")]
    assert scene.view("p1")["secret"] == {"word": "唐揚げ", "vote": "p3"}
    assert (scene.view()["table"]["voted"], scene.view()["waiting_for"]) == (["p1"], ["p2", "p3", "p4", "p5"])


@pytest.mark.parametrize("target", ["p1", "p9"])
def test_a_vote_is_for_another_player(target):
    talk().when("p1", Vote(target=target)).then_refused("illegal_move")


def test_the_last_missing_vote_closes_the_ballot_and_an_accused_wolf_gets_a_minute():
    closed = BallotClosed(votes={"p1": "p5", "p2": "p5", "p3": "p1", "p4": "p2", "p5": "p3"}, most=("p5",))
    talk("p5", "p5", "p1", "p2").when("p5", Vote(target="p3")).then(
        SealedVote(player="p5", target="p3"), closed, ComebackBegan(wolf="p5"), ClockSet(deadline=after(60))
    )


def test_accusing_a_citizen_lets_the_wolves_escape():
    scene = talk("p2", "p1", "p1", "p1")
    assert scene.play("p5", Vote(target="p1"))[-1] == ESCAPED
    assert (scene.view()["table"]["accused"], scene.view()["table"]["phase"]) == ("p1", "talk")


def test_a_tie_is_run_off_once_among_the_tied_with_everybody_voting():
    scene = talk("p2", "p1", "p1", "p2")
    assert scene.play("p5", Vote(target="p3"))[2] == RunoffBegan(candidates=("p1", "p2"))
    assert scene.view()["waiting_for"] == list(PLAYERS)
    scene.when("p4", Vote(target="p3")).then_refused("illegal_move")
    assert voting(scene, "p2", "p1").play("p1", CallTime(), at=after(60))[-1] == ESCAPED


def test_calling_time_counts_the_votes_so_far_and_with_none_the_wolves_escape():
    assert talk("p5").play("p2", CallTime(), at=after(180))[2] == ComebackBegan(wolf="p5")
    talk().when("p2", CallTime(), at=after(180)).then(TimeCalled(by="p2"), BallotClosed(votes={}, most=()), ESCAPED)


@pytest.mark.parametrize("word", ["唐揚げ", "カラアゲ", "ｶﾗｱｹﾞ", "「からあげ」！", "から　あげ"])
def test_the_citizens_word_in_any_spelling_wins_it_for_the_wolves(word):
    won = WordWolfOutcome(winner="wolves", reason="comeback", winners=("p5",))
    comeback().when("p5", Answer(word=word)).then(Answered(by="p5", word=word), won)


def test_a_wrong_answer_or_none_in_time_wins_it_for_the_citizens():
    assert comeback().play("p5", Answer(word="とんかつ"))[-1] == CAUGHT
    assert comeback().play("p1", CallTime(), at=after(60))[-1] == CAUGHT


def test_one_wolf_wins_or_loses_for_all_of_them():
    assert comeback(wolves=("p4", "p5")).play("p5", Answer(word="x"))[-1].winners == ("p1", "p2", "p3")
    assert comeback(wolves=("p4", "p5")).play("p5", Answer(word="唐揚げ"))[-1].winners == ("p4", "p5")


def test_only_the_accused_answers_and_only_in_the_comeback():
    talk().when("p5", Answer(word="x")).then_refused("wrong_phase")
    comeback().when("p1", Answer(word="x")).then_refused("not_your_turn")
    comeback().when("p1", Vote(target="p2")).then_refused("wrong_phase")


@pytest.mark.parametrize(("players", "wolves", "starts"), [(3, 1, True), (4, 2, False), (5, 2, True), (10, 5, False)])
def test_a_start_needs_more_citizens_than_wolves(players, wolves, starts):
    scene = Scene("wordwolf", players, wolves=wolves)
    if not starts:
        scene.when("p1", Start()).then_refused("not_enough_players")
        return
    scene.play("p1", Start())
    words = Counter(scene.view(player)["secret"]["word"] for player in scene.match.players)
    assert sorted(words.values()) == [wolves, players - wolves]


def test_a_new_clock_in_play_has_the_length_of_the_phase():
    change = Configure(options={"talk_seconds": 300})
    assert talk().play("p1", change)[-1] == ClockSet(deadline=after(300))
    assert comeback().play("p1", change)[-1] == ClockSet(deadline=after(60))
    assert comeback().play("p1", Configure(options={"talk_seconds": None}))[-1] == ClockSet(deadline=None)
    talk().when_asked(lambda match: match.setup.read_changes({"turn_seconds": 60})).then_refused("invalid_request")


def test_no_limit_bars_a_seats_first_vote_in_a_ballot(api, monkeypatch):
    monkeypatch.setattr(TALK, "most", 2)
    group = Group.gather(api, "wordwolf", 3).start()
    versions = [group.act("p1", "vote", target="p2")["version"] for _ in range(2)]
    assert versions == [5, 6]
    group.send("p1", "vote", target="p3").refused("limit_reached")
    assert "vote" not in {offer["type"] for offer in group.view("p1")["legal_actions"]}
    group.act("p2", "vote", target="p3")
    assert group.act("p3", "vote", target="p1")["table"]["phase"] == "runoff"
    assert group.act("p1", "vote", target="p3")["table"]["voted"] == ["p1"]


def test_a_room_meets_no_group_again_until_it_has_had_them_all(api, monkeypatch):
    few = dict(list(groups("ja").items())[:4])
    monkeypatch.setattr("chalicelib.games.wordwolf.groups", lambda language: few)
    group, met = Room(api, "wordwolf", "あき", "Ben", "ちか").group, []
    for _ in range(8):
        word = group.start().view("p1")["secret"]["word"]
        met += [name for name, words in few.items() if word in [spellings[0] for spellings in words]]
        group.act("p1", "abort")
        group = group.rematch()
    assert sorted(met[:4]) == sorted(met[4:]) == sorted(few)
    assert met[3] != met[4]


@pytest.mark.parametrize("language", ["ja", "en"])
def test_each_list_has_a_hundred_groups_of_three_to_six_words_that_stand_in_no_other(language):
    words = [word for group in groups(language).values() for word in group]
    assert len(groups(language)) >= 100
    assert {len(group) for group in groups(language).values()} <= {3, 4, 5, 6}
    assert [word for word, count in Counter(fold_word(word[0]) for word in words).items() if count > 1] == []
    assert [spelling for word in words for spelling in word if tidy(spelling) != spelling] == []
    for group in groups(language).values():
        spellings = [form for word in group for form in set(map(fold_word, word))]
        assert len(spellings) == len(set(spellings)), group


def test_every_japanese_word_can_be_answered_in_kana():
    def is_kana(spelling):
        return all("ぁ" <= char <= "ゖ" or char == "ー" for char in fold_word(spelling))

    assert [word for group in groups("ja").values() for word in group if not any(map(is_kana, word))] == []
