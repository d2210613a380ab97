from random import Random

import pytest

from chalicelib.games.duet.computer import clue_for, guess_for, other_key
from chalicelib.games.duet.events import TurnBegan
from chalicelib.games.duet.view import table
from chalicelib.matches.features import talk
from chalicelib.sdk import Limit
from chalicelib.wordgames.actions import Guess, Pass
from tests.games.duet.board import KEYS, WORDS, A, B, board, cards, turn
from tests.support.group import Group


def seated(api, people, computers, **options):
    group = Group.gather(api, "duet", len(people), **options)
    for player, side in zip(group.tokens, people, strict=True):
        group.act(player, "sit", side=side)
    for side in computers:
        group.act("p1", "add_computer", seat={"side": side})
    return group.start()


def offered(group, who):
    return {offer["type"] for offer in group.view(who)["legal_actions"]}


def test_it_leaves_the_first_clue_to_a_person_until_it_is_nudged(api):
    group = seated(api, "a", "ab")
    assert group.view()["table"]["clues"] == []
    assert [clue["side"] for clue in group.act("p1", "nudge")["table"]["clues"]] == ["b"]


def test_beside_a_person_it_suggests_and_only_that_person_may_nudge_it(api):
    group = seated(api, "ab", "b")
    suggested = group.act("p1", "clue", word="qzxv", count=1)["table"]["suggestions"]["p3"]
    assert "nudge" not in offered(group, "p1")
    assert group.act("p2", "nudge")["table"]["clues"][0]["guesses"] == [suggested]


def test_in_sudden_death_it_makes_one_guess_for_anybodys_nudge(api):
    group = seated(api, "a", "b", turns=6, turn_seconds=10)
    for _ in range(6):
        api.wiring.clock.advance(seconds=10)
        waiting = group.act("p1", "call_time")
    assert (waiting["table"]["phase"], waiting["table"]["last_guess"]) == ("sudden_death", None)
    moved = group.act("p1", "nudge")
    assert (moved["step"], moved["table"]["last_guess"]["side"]) == (waiting["step"] + 1, "b")


@pytest.mark.parametrize("language", ["ja", "en"])
def test_one_person_plays_to_the_end_and_each_clue_is_analysed(api, language):
    group = seated(api, "a", "b", language=language)
    view = group.act("p1", "nudge")
    while view["status"] == "playing":
        offer = next(offer for offer in view["legal_actions"] if offer["type"] in ("clue", "guess", "nudge"))
        view = group.act("p1", offer | ({"word": "qzxv", "count": 1} if "needs" in offer else {}))
    analysed = api.get(f"{group.path}/analysis").ok()["clues"]
    for clue, judged in zip(view["table"]["clues"], analysed, strict=True):
        assert {view["reveal"]["keys"][clue["side"]][card] for card in judged["alternative"]["intent"]} == {"agent"}


@pytest.mark.parametrize(("turns_left", "means_all"), [(3, False), (2, True), (1, True)])
def test_a_sides_last_clue_means_all_its_agents(turns_left, means_all):
    state = board().given(TurnBegan(giver="a", turns_left=turns_left)).match.state
    assert (len(clue_for(table(state), "a", KEYS["a"], state.words, Random(0)).intent) == 9) == means_all


def test_it_says_that_it_does_not_know_a_clue_until_its_lines_run_out(api, monkeypatch):
    def said():
        group = seated(api, "a", "b", language="en")
        assert group.act("p1", "clue", word="qzxv", count=2)["table"]["clues"][0]["guesses"]
        events = (event for commit in api.get(f"{group.path}/events").ok()["commits"] for event in commit["events"])
        return [(event["player"], event["message"]) for event in events if event["type"] == "said"]

    assert said() == [("p2", "I don't get “qzxv”, so I can only take a chance.")]
    monkeypatch.setattr(talk, "LINES", Limit(0, "None left.", "もうありません。"))
    assert said() == []


def test_it_counts_what_is_left_of_the_other_key():
    scene, shared = board(), cards(a="agent", b="agent")
    turn(scene, "a", shared[0])
    scene.play(B, Pass())
    turn(scene, "b", shared[1], cards(a="agent", b="bystander")[0])
    assert other_key(table(scene.match.state), "a", KEYS["a"])["agent"] == {
        "agent": 2 / 7,
        "bystander": 4 / 7,
        "assassin": 1 / 7,
    }


def test_it_guesses_one_of_its_own_assassins_on_a_plain_clue_but_never_a_second():
    [safe], [deadly] = cards(a="assassin", b="agent"), cards(a="assassin", b="assassin")
    scene = board([{safe: "BANANA", deadly: "PEACH"}.get(card, word) for card, word in enumerate(WORDS)])
    turn(scene, "b", word="fruit")
    assert guess_for(table(scene.match.state), "a", KEYS["a"], Random(0)) in (safe, deadly)
    scene.play(A, Guess(card=safe))
    scene.play(A, Pass())
    turn(scene, "a", cards(a="bystander")[0])
    turn(scene, "b", word="fruit")
    seen = table(scene.match.state)
    assert guess_for(seen, "a", None, Random(0)) == deadly
    assert guess_for(seen, "a", KEYS["a"], Random(0)) != deadly


def test_on_a_clue_that_it_does_not_know_it_keeps_off_its_own_assassins():
    scene = board()
    turn(scene, "b")
    blind = {guess_for(table(scene.match.state), "a", KEYS["a"], Random(seed)) for seed in range(50)}
    assert {KEYS["a"][card] for card in blind} == {"bystander"}
