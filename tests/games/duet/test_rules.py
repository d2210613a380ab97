import pytest

from chalicelib.games.duet import events
from chalicelib.games.duet.actions import Sit
from chalicelib.games.duet.events import DuetOutcome, KeyDone, TurnBegan
from chalicelib.matches.features.clock import CallTime, ClockSet, TimeCalled
from chalicelib.matches.features.lobby import Start
from chalicelib.wordgames.actions import Clue, Guess, Pass, Suggest
from naisho.testing.scene import Scene, after
from tests.games.duet.board import PLAYER, WORDS, A, B, board, cards, sudden_death, turn
from tests.support.group import Group

CLUE = Clue(word="qzxv", count=1)


def lost(reason):
    return DuetOutcome(winner="enemy", reason=reason, winners=())


def test_either_side_gives_the_first_clue_and_then_they_alternate():
    scene = board()
    assert scene.view()["waiting_for"] == [A, B]
    turn(scene, "b", cards(b="agent")[0])
    scene.when(B, Pass()).then_refused("not_your_turn")
    scene.when(A, CLUE).then_refused("wrong_phase")
    assert scene.play(A, Pass())[-1] == TurnBegan(giver="a", turns_left=8)
    scene.when(B, CLUE).then_refused("not_your_turn")


def test_a_side_guesses_once_before_it_passes_and_then_without_a_cap():
    scene = board()
    turn(scene, "a")
    scene.when(B, Pass()).then_refused("illegal_move")
    for card in cards(a="agent")[:8]:
        assert len(scene.play(B, Guess(word=WORDS[card]))) == 1
    scene.when(B, Guess(card=card)).then_refused("illegal_move")
    assert scene.view()["table"]["agents_left"] == 7


def test_a_bystander_ends_the_turn_and_bars_the_card_to_that_side_alone():
    scene, card = board(), cards(a="bystander", b="agent")[0]
    assert turn(scene, "a", card)[-1] == TurnBegan(giver="b", turns_left=8)
    turn(scene, "b", cards(b="bystander")[0])
    turn(scene, "a")
    scene.when(B, Guess(card=card)).then_refused("illegal_move")
    scene.when(B, Suggest(card=card)).then_refused("illegal_move")
    scene.play(B, Guess(card=cards(a="bystander")[-1]))
    turn(scene, "b", card)
    assert scene.view()["table"]["cards"][card] == {"word": WORDS[card], "found": True, "missed_by": ["b"]}


def test_the_referee_protects_a_card_until_it_is_barred_to_both():
    scene, card = board(), cards(a="bystander", b="bystander")[0]
    turn(scene, "a", card)
    scene.when(B, Clue(word=WORDS[card], count=1)).then_refused("invalid_clue")
    turn(scene, "b", card)
    assert len(scene.play(A, Clue(word=WORDS[card], count=1))) == 1


def test_the_givers_assassin_loses_even_if_it_is_the_guessers_agent():
    assert turn(board(), "a", *cards(a="assassin", b="agent"))[-1] == lost("assassin")


def test_a_key_that_is_done_ends_its_turn_and_leaves_every_clue_to_the_other_side():
    scene = board()
    assert turn(scene, "a", *cards(a="agent"))[1:] == [KeyDone(side="a"), TurnBegan(giver="b", turns_left=8)]
    assert turn(scene, "b", cards(a="bystander", b="bystander")[0])[-1] == TurnBegan(giver="b", turns_left=7)
    rest = [card for card in cards(b="agent") if card not in cards(a="agent")]
    assert turn(scene, "b", *rest)[-1] == DuetOutcome(winner="players", reason="agents_found", winners=(A, B))


def test_a_shared_agent_can_finish_the_guessers_own_key_without_ending_the_turn():
    scene, shared = board(), cards(a="agent", b="agent")[0]
    turn(scene, "a", *(card for card in cards(a="agent") if card != shared))
    scene.play(B, Pass())
    assert turn(scene, "b", shared)[1:] == [KeyDone(side="a")]


@pytest.mark.parametrize(("before", "left"), [(9, 8), (1, 1)])
def test_a_penalised_clue_stands_and_costs_a_turn_but_not_the_last(before, left):
    scene = board(clue_check="penalise").given(TurnBegan(giver="a", turns_left=before))
    scene.play(A, Clue(word=WORDS[0], count=1))
    table = scene.view()["table"]
    assert (table["phase"], table["turns_left"], table["clues"][0]["ruling"]) == ("guess", left, "penalised")


def test_calling_time_before_the_first_clue_uses_a_turn_and_leaves_the_clue_to_either_side():
    scene = board(turn_seconds=60).given(ClockSet(deadline=after(60)))
    scene.when(A, CallTime(), at=after(60)).then(
        TimeCalled(by=A), TurnBegan(giver=None, turns_left=8), ClockSet(deadline=after(120))
    )


def test_the_last_turn_leads_to_sudden_death_which_has_only_guesses():
    scene = board().given(TurnBegan(giver="a", turns_left=1))
    assert turn(scene, "a", cards(a="bystander")[0])[-1] == TurnBegan(giver=None, turns_left=0)
    for action in (CLUE, Pass(), Suggest(card=None)):
        scene.when(B, action).then_refused("wrong_phase")
    for side, card in (("a", cards(b="agent")[0]), ("b", cards(a="agent")[1]), ("b", cards(a="agent")[2])):
        scene.play(PLAYER[side], Guess(card=card))
    table = scene.view()["table"]
    assert (table["agents_left"], len(table["clues"][0]["guesses"]), table["last_guess"]["card"]) == (12, 1, card)


@pytest.mark.parametrize(("identity", "reason"), [("bystander", "time"), ("assassin", "assassin")])
def test_any_miss_in_sudden_death_loses(identity, reason):
    assert sudden_death().play(A, Guess(card=cards(b=identity)[0]))[-1] == lost(reason)


def test_in_sudden_death_each_guess_restarts_the_clock_and_running_out_loses():
    scene = sudden_death(turn_seconds=60)
    assert scene.play(A, Guess(card=cards(b="agent")[0]), at=after(5))[-1] == ClockSet(deadline=after(65))
    scene.when(B, CallTime(), at=after(65)).then(TimeCalled(by=B), lost("time"))


@pytest.mark.parametrize(
    ("last", "told"), [(Guess(card=cards("bystander", "bystander")[0]), "A bystander"), (CallTime(), "Time ran out")]
)
def test_a_miss_in_sudden_death_is_told_from_the_clock_even_after_a_miss_on_the_same_card(last, told):
    scene = board(turn_seconds=60).given(TurnBegan(giver="a", turns_left=1))
    turn(scene, "a", cards("bystander", "bystander")[0])
    scene.play(A, last, at=after(600))
    assert scene.view()["verdict"]["reason"]["en"].startswith(told)


def test_in_sudden_death_nobody_guesses_on_a_key_that_is_done():
    scene = sudden_death()
    for card in cards(a="agent"):
        scene.play(B, Guess(card=card))
    assert scene.view()["waiting_for"] == [A]
    scene.when(B, Guess(card=24)).then_refused("not_your_turn")


@pytest.mark.parametrize("seed", range(5))
def test_choices_are_kept_and_the_rest_even_the_sides_out(seed):
    scene = Scene("duet", 6, seed)
    for player in ("p1", "p2", "p3"):
        scene.play(player, Sit(side="b"))
    assert scene.play("p1", Start())[1] == events.SidesFormed(a=("p4", "p5", "p6"), b=("p1", "p2", "p3"))


def test_an_empty_side_refuses_the_start():
    scene = Scene("duet", 2)
    for player in (A, B):
        scene.play(player, Sit(side="a"))
    scene.when(A, Start()).then_refused("illegal_move")


def test_latecomers_join_the_smaller_side_and_see_its_key(api):
    group = Group.gather(api, "duet", 2).start()
    for side in "ab":
        request = group.ask(f"late {side}")
        first, _ = group.act("p1", "admit", request=request)["table"]["sides"][side]["players"]
        assert group.view(request)["secret"] == group.view(first)["secret"]


def test_duet_and_codenames_deal_none_of_each_others_words(api):
    group, dealt = Group.gather(api, "codenames", 2, words=[f"word{number}" for number in range(100)]), set()
    for game in ("codenames", "duet", "codenames", "duet"):
        group.act("p1", "configure", game=game, keep_options=True)
        dealt |= {card["word"] for card in group.act("p1", "start")["table"]["cards"]}
        group.act("p1", "abort")
        group = group.rematch()
    assert len(dealt) == 100
