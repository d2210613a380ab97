from collections import Counter
from itertools import permutations, product
from math import prod
from random import Random

import pytest

from arena.timebomb.match import play
from arena.timebomb.players import COMPUTER, LIAR, RANDOM
from chalicelib.games.timebomb import rules, view
from chalicelib.games.timebomb.actions import Claim, Cut, TimeBombOptions
from chalicelib.games.timebomb.computer import claim, deals
from chalicelib.games.timebomb.computer.beliefs import ROLES, beliefs, suspicion
from chalicelib.games.timebomb.computer.cutting import cut
from chalicelib.games.timebomb.events import SealedRoles, SealedWires
from chalicelib.games.timebomb.state import State, evolve
from chalicelib.matches.features.clock import TimeCalled
from chalicelib.sdk import Context

WIRES = {"D": "defuse", "B": "boom", "s": "silence"}
FIVE = {"p1": "police", "p2": "bomber", "p3": "police", "p4": "bomber", "p5": "police"}


class Bomb:
    """Five seats with the wires laid out by hand, played through the rules."""

    def __init__(self, hands="sssss DDsss DDsss Dssss Bssss", nipper="p1"):
        self.state, self.told = State(), []
        self.given(SealedRoles(roles=FIVE, unused=(), to_defuse=5)).deal(hands, nipper)

    def given(self, *events):
        for event in events:
            self.state = evolve(self.state, event)
            self.told.append(event.public())
        return self

    def deal(self, hands, nipper="p1"):
        dealt = {seat: tuple(map(WIRES.get, hand)) for seat, hand in zip(FIVE, hands.split(), strict=True)}
        return self.given(SealedWires(round=self.state.round + 1, cuts=5, nipper=nipper, hands=dealt))

    def act(self, seat, action):
        context = Context(tuple(FIVE), TimeBombOptions(spy=False, turn_seconds=None), {}, Random(0))
        return self.given(*rules.decide(self.state, context, seat, action))

    def says(self, **claims):
        for seat, words in claims.items():
            self.act(seat, Claim(defuse=words.count("D"), boom="B" in words))
        return self

    def cuts(self, target, card):
        return self.act(self.state.nipper, Cut(target=target, card=card))

    def seen_by(self, seat):
        return seat, view.table(self.state), view.secret(self.state, seat), self.told

    def tally(self, choose, seat):
        return Counter(choose(*self.seen_by(seat), Random(seed)) for seed in range(100))

    def targets(self, seat):
        return Counter(action.target for action in self.tally(cut, seat).elements())

    @property
    def suspicion(self):
        return suspicion(view.table(self.state), self.told)


def test_the_sums_over_deals_agree_with_listing_every_deal():
    rng, held = Random(0), list(product((0, 1), range(3)))
    hands = [{role: [rng.random() for _ in held] for role in ROLES} for _ in range(5)]
    casts = {cast: rng.random() for cast in sorted(set(permutations(["police"] * 3 + ["bomber", "spy"])))}
    fits, holdings = Counter(), [[0] * len(held) for _ in hands]
    for deal in product(range(len(held)), repeat=len(hands)):
        if [sum(column) for column in zip(*(held[hand] for hand in deal), strict=True)] == [1, 2]:
            for cast, chance in casts.items():
                weight = prod(seat[role][hand] for seat, role, hand in zip(hands, cast, deal, strict=True))
                fits[cast] += weight
                for place, hand in enumerate(deal):
                    holdings[place][hand] += chance * weight
    assert deals.fits(hands, casts) == pytest.approx(fits)
    assert deals.holdings(hands, casts) == [pytest.approx(seat) for seat in holdings]


def test_before_any_claim_the_odds_are_those_of_the_cards():
    belief = beliefs(*Bomb().seen_by("p2"))["p4"]
    assert (belief.defuse, belief.boom, belief.roles["bomber"]) == pytest.approx((3 / 20, 1 / 20, 1 / 4))


def test_claims_that_add_up_are_believed():
    seen = beliefs(*Bomb().says(p1="", p2="DD", p3="DD", p4="D", p5="B").seen_by("p1"))
    assert seen["p3"].defuse > 0.3 and seen["p5"].defuse < 0.1
    assert seen["p5"].boom > 0.12 and seen["p3"].boom < 0.03


def test_a_seat_that_was_caught_lying_is_still_suspect_after_the_next_deal():
    bomb = Bomb().says(p2="").cuts("p2", 0).deal("ssss Dsss DDss Dsss Bsss")
    assert bomb.suspicion["p2"] > 0.75
    assert bomb.says(p2="D", p3="D").targets("p1")["p2"] == 0


def test_a_new_claim_does_not_wipe_out_a_lie_that_was_caught():
    assert Bomb().says(p2="").cuts("p2", 0).says(p2="D").suspicion["p2"] > 0.75


def test_a_corrected_claim_counts_and_costs_a_little_trust():
    once, corrected = Bomb().says(p3="DD"), Bomb().says(p3="").says(p3="DD")
    assert once.suspicion["p3"] < corrected.suspicion["p3"] < 0.75
    assert beliefs(*corrected.seen_by("p1"))["p3"].defuse > 0.25


def test_repeating_a_claim_less_what_was_cut_is_no_evidence():
    bomb = Bomb().says(p3="DD").cuts("p3", 0)
    before = bomb.suspicion
    assert bomb.says(p3="D").says(p3="D").suspicion == before


def test_cutting_a_seat_that_warned_of_boom_is_suspect_unless_the_clock_did_it():
    chosen, timed_out = Bomb().says(p5="B"), Bomb().says(p5="B")
    timed_out.told.append(TimeCalled(by="p1"))
    assert chosen.cuts("p5", 1).suspicion["p1"] > 0.7
    assert timed_out.cuts("p5", 1).suspicion["p1"] < 0.45


def test_claims_that_cannot_all_be_true_leave_the_count_of_wires_right():
    seen = beliefs(*Bomb().says(**dict.fromkeys(FIVE, "DDDDB")).seen_by("p1")).values()
    assert [sum(5 * belief.defuse for belief in seen), sum(5 * belief.boom for belief in seen)] == pytest.approx([5, 1])


def test_the_police_cut_for_defuse_wires_and_bombers_for_boom():
    bomb = Bomb("sssss sssss DDDss DDsss Bssss").says(p1="", p2="", p3="DDD", p4="DD", p5="B")
    assert bomb.targets("p1")["p5"] == 0
    for hands in ("ssss ssss DDDs DDss Bsss", "sss sss DDD DDs Bss", "ss sD DD DD Bs"):
        bomb.deal(hands)
    bomb.says(p1="", p2="D", p3="DD", p4="DD", p5="B")
    assert set(bomb.targets("p1")) <= {"p3", "p4"}
    assert bomb.targets("p2")["p5"] > 90


def test_the_police_tell_the_truth_and_a_bomber_only_sometimes():
    bomb, truth = Bomb(), Claim(defuse=2, boom=False)
    assert bomb.tally(claim, "p3") == {truth: 100}
    said = bomb.tally(claim, "p2")
    assert 30 < said[truth] < 80 and len(said) > 3


@pytest.mark.parametrize("seat", ["p1", "p2"])
def test_a_computer_that_takes_over_a_seat_without_wires_claims_none(seat):
    bomb = Bomb("s s DDD DD Bs", nipper="p3").says(p3="B").cuts("p1", 0).cuts("p2", 0)
    assert bomb.tally(claim, seat) == {Claim(defuse=0, boom=False): 100}
    assert "p1" not in bomb.targets("p2")


@pytest.mark.parametrize(
    ("players", "spy"), [(2, False), (3, False), (4, True), (5, False), (6, True), (7, False), (8, True)]
)
def test_it_plays_legally_beside_nonsense_and_the_same_dice_give_the_same_match(players, spy):
    def match():
        return play(lambda seat, role: RANDOM if seat == "p1" else COMPUTER, Random(players), players, spy)

    assert match().story == match().story


def test_its_police_and_its_bombers_both_beat_simple_liars_in_their_place():
    def police_wins(police, bombers):
        matches = (play(lambda seat, role: police if role == "police" else bombers, Random(n)) for n in range(60))
        return sum(match.winner == "police" for match in matches)

    assert police_wins(LIAR, COMPUTER) < 8 and police_wins(COMPUTER, LIAR) > 16
