from collections import Counter

import pytest

from chalicelib.games.timebomb.actions import Claim, Cut
from chalicelib.games.timebomb.events import SealedClaim, SealedCut, SealedRoles, SealedWires, TimeBombOutcome
from chalicelib.matches.features.clock import CallTime, ClockSet
from chalicelib.matches.features.lobby import Start, Started
from naisho.testing.scene import NOON, Scene

WIRES = {"D": "defuse", "B": "boom", "s": "silence"}
THREE = {"p1": "police", "p2": "bomber", "p3": "police"}
WITH_OTA = {"p1": "police", "p2": "police", "ota": "bomber"}


def table(roles, *hands, round=1, cuts_left=3, to_defuse=3, nipper="p1", seed=0):
    dealt = {seat: tuple(WIRES[letter] for letter in hand) for seat, hand in zip(roles, hands, strict=True)}
    return Scene("timebomb", len(roles.keys() - {"ota"}), seed).given(
        Started(),
        SealedRoles(roles=roles, unused=(), to_defuse=to_defuse),
        SealedWires(round=round, cuts=cuts_left, nipper=nipper, hands=dealt),
    )


def cut(by, target, card, wire, round=1):
    return SealedCut(round=round, by=by, target=target, card=card, wire=wire, nipper=target)


@pytest.fixture
def bomb():
    return table(THREE, "DDsss", "sBsss", "sssDs")


@pytest.mark.parametrize("spy", [False, True])
@pytest.mark.parametrize(
    ("players", "police", "bombers", "defuse", "silence"),
    [
        (2, 2, 2, 3, 11),
        (3, 2, 2, 3, 11),
        (4, 3, 2, 4, 15),
        (5, 3, 2, 5, 19),
        (6, 4, 2, 6, 23),
        (7, 5, 3, 7, 27),
        (8, 5, 3, 8, 31),
    ],
)
def test_the_deal_follows_the_card_table(players, police, bombers, defuse, silence, spy):
    lobby = Scene("timebomb", players, spy=spy)
    if spy and players < 4:
        lobby.when("p1", Start()).then_refused("not_enough_players")
        return
    _, roles, wires = lobby.play("p1", Start())
    assert Counter([*roles.roles.values(), *roles.unused]) == +Counter(police=police, bomber=bombers, spy=int(spy))
    assert Counter(sum(wires.hands.values(), ())) == Counter(defuse=defuse, boom=1, silence=silence)
    assert {len(hand) for hand in wires.hands.values()} == {5}
    assert (roles.to_defuse, wires.cuts) == (defuse, max(players, 3))


def test_the_player_who_is_cut_takes_the_nipper(bomb):
    bomb.when("p1", Cut(target="p3", card=0))
    bomb.then(cut("p1", "p3", 0, "silence"))


def test_cutting_straight_back_is_allowed(bomb):
    bomb.given(cut("p1", "p3", 0, "silence"))
    bomb.when("p3", Cut(target="p1", card=0))
    bomb.then(cut("p3", "p1", 0, "defuse"))


def test_only_the_nippers_holder_cuts(bomb):
    bomb.when("p2", Cut(target="p3", card=0))
    bomb.then_refused("not_your_turn")


@pytest.mark.parametrize(("target", "card"), [("p1", 0), ("p4", 0), ("ota", 0), ("p2", 5), ("p3", 0)])
def test_a_cut_needs_a_face_down_wire_of_another_seat(bomb, target, card):
    bomb.given(cut("p1", "p3", 0, "silence"), cut("p3", "p1", 4, "silence"))
    bomb.when("p1", Cut(target=target, card=card))
    bomb.then_refused("illegal_move")


def test_boom_wins_for_the_bombers(bomb):
    bomb.when("p1", Cut(target="p2", card=1))
    bomb.then(cut("p1", "p2", 1, "boom"), TimeBombOutcome(winner="bomber", reason="boom", winners=("p2",)))


def test_the_last_defuse_wire_wins_for_the_police():
    bomb = table(THREE, "sssss", "sBsss", "sssDs", to_defuse=1)
    bomb.when("p1", Cut(target="p3", card=3))
    bomb.then(cut("p1", "p3", 3, "defuse"), TimeBombOutcome(winner="police", reason="defused", winners=("p1", "p3")))


def test_the_police_win_on_the_very_last_cut():
    bomb = table(THREE, "ss", "sB", "Ds", round=4, cuts_left=1, to_defuse=1)
    bomb.when("p1", Cut(target="p3", card=0))
    bomb.then(
        cut("p1", "p3", 0, "defuse", round=4), TimeBombOutcome(winner="police", reason="defused", winners=("p1", "p3"))
    )


@pytest.mark.parametrize(("fourth", "winner", "winners"), [("police", "bomber", ("p2",)), ("spy", "spy", ("p4",))])
def test_when_time_runs_out_the_spy_wins_if_dealt_and_else_the_bombers(fourth, winner, winners):
    bomb = table(THREE | {"p4": fourth}, "ss", "sB", "Ds", "ss", round=4, cuts_left=1)
    bomb.when("p1", Cut(target="p3", card=1))
    bomb.then(cut("p1", "p3", 1, "silence", round=4), TimeBombOutcome(winner=winner, reason="timeout", winners=winners))


def test_after_a_round_the_uncut_wires_are_dealt_again_and_the_last_cut_keeps_the_nipper(bomb):
    bomb.given(cut("p1", "p3", 3, "defuse"), cut("p3", "p1", 4, "silence"))
    _, deal = bomb.play("p1", Cut(target="p2", card=0))
    assert (deal.round, deal.cuts, deal.nipper) == (2, 3, "p2")
    assert [len(hand) for hand in deal.hands.values()] == [4, 4, 4]
    assert Counter(sum(deal.hands.values(), ())) == Counter(defuse=2, boom=1, silence=9)


def test_a_human_starts_against_ota_san():
    starters = {Scene("timebomb", 2, seed).play("p1", Start())[-1].nipper for seed in range(20)}
    assert starters == {"p1", "p2"}


def test_ota_san_cuts_at_once_in_the_same_commit():
    ours, his = table(WITH_OTA, "sssss", "sssss", "sBDDD").play("p1", Cut(target="ota", card=0))
    assert ours == cut("p1", "ota", 0, "silence")
    assert (his.by, his.target in ("p1", "p2")) == ("ota", True)


def test_ota_san_opens_the_next_round_if_he_was_cut_last():
    bomb = table(WITH_OTA, "sss", "sss", "ssss", cuts_left=1)
    _, deal, his = bomb.play("p1", Cut(target="ota", card=0))
    assert (deal.nipper, his.by, his.round) == ("ota", "ota", 2)


def test_ota_san_is_never_among_the_winners():
    bomb = table(WITH_OTA, "DDDss", "Bssss", "sssss")
    bomb.when("p1", Cut(target="p2", card=0))
    bomb.then(cut("p1", "p2", 0, "boom"), TimeBombOutcome(winner="bomber", reason="boom", winners=()))


@pytest.mark.parametrize(("defuse", "boom", "truthful"), [(1, False, True), (2, False, False), (1, True, False)])
def test_a_claim_is_judged_against_the_cards_face_down_at_that_moment(bomb, defuse, boom, truthful):
    held = ("defuse", "silence", "silence", "silence")
    bomb.given(cut("p3", "p1", 0, "defuse"))
    bomb.when("p1", Claim(defuse=defuse, boom=boom))
    bomb.then(SealedClaim(round=1, player="p1", defuse=defuse, boom=boom, truthful=truthful, held=held))


def test_a_claim_cannot_name_more_cards_than_lie_face_down(bomb):
    bomb.given(cut("p1", "p2", 0, "silence"))
    bomb.when("p2", Claim(defuse=4, boom=True))
    bomb.then_refused("illegal_move")


def test_the_newest_claim_stands_until_a_new_deal():
    bomb = table(THREE, "DDs", "sBs", "sssD", cuts_left=1)
    bomb.play("p2", Claim(defuse=0, boom=True))
    bomb.play("p2", Claim(defuse=2, boom=False))
    assert bomb.view()["table"]["claims"] == {"p2": {"defuse": 2, "boom": False}}
    bomb.play("p1", Cut(target="p3", card=0))
    assert bomb.view()["table"]["claims"] == {}


def test_a_claim_is_outdated_by_a_cut_of_its_own_wires_until_it_is_made_again():
    bomb = table(THREE, "DDs", "sBs", "sssD")
    for player in ("p2", "p3"):
        bomb.play(player, Claim(defuse=1, boom=False))
    bomb.play("p1", Cut(target="p3", card=0))
    assert bomb.view()["table"]["outdated_claims"] == ["p3"]
    bomb.play("p3", Claim(defuse=1, boom=False))
    assert bomb.view()["table"]["outdated_claims"] == []


def test_calling_time_makes_a_random_cut_for_the_holder():
    def timed_out(seed):
        bomb = table(THREE, "DDD", "ss", "ss", seed=seed).given(ClockSet(deadline=NOON))
        _, made = bomb.play("p3", CallTime())
        return made.by, made.target, made.card

    assert set(map(timed_out, range(30))) == {("p1", seat, card) for seat in ("p2", "p3") for card in (0, 1)}


def test_a_player_knows_what_they_hold_and_not_where(bomb):
    bomb.given(cut("p3", "p1", 0, "defuse"))
    assert bomb.view("p1")["secret"] == {"role": "police", "hand": {"defuse": 1, "boom": 0, "silence": 3}}
    assert bomb.view("p1")["table"]["hands"]["p1"] == ["defuse", None, None, None, None]
