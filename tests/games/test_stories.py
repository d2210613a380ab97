"""What each game tells of a match, word for word."""

from random import Random

import pytest

from chalicelib.games import wordwolf
from chalicelib.games.timebomb.events import SealedRoles, SealedWires
from chalicelib.matches.features.clock import TimeCalled
from chalicelib.matches.views.analysis import story
from chalicelib.sdk import Context, Hindsight
from chalicelib.sdk.models import by_type
from chalicelib.wiring import GAMES
from chalicelib.wordgames.words import Word

NAMES = {"p1": "Aki", "p2": "Ben", "p3": "Cleo", "p4": "Dan"}
WORDS = tuple(Word(word=f"q{letter}") for letter in "abcdefghijklmnopqrstuvwxy")


class Played:
    """A match on the rules alone, from a given deal. Each move is one version."""

    def __init__(self, game, *deal):
        self.game, self.events, self.state = GAMES[game], [], GAMES[game].initial
        self.context = Context(tuple(NAMES), self.game.options(), {}, Random(0))
        self._add(deal)

    def move(self, player, kind, **fields):
        action = by_type(self.game.actions)[kind](**fields)
        return self._add(self.game.decide(self.state, self.context, player, action))

    def call_time(self):
        return self._add(self.game.call_time(self.state, self.context), TimeCalled(by="p1"))

    def turn(self, giver, guesser, count, *cards, intent=None, passes=False):
        self.move(giver, "clue", word="animal", count=count, intent=intent)
        for card in cards:
            self.move(guesser, "guess", card=card)
        return self.move(guesser, "pass") if passes else self

    def told(self, language="en", name_at=lambda version, player: NAMES[player]):
        """The story, with a star before its turning point."""
        moments, turn = story(self.game.story(Hindsight(self.events, name_at)))
        return ["*" * (moment == turn) + getattr(moment.text, language) for moment in moments]

    def _add(self, events, *before):
        version = self.events[-1][0] + 1 if self.events else 1
        self.events += [(version, event) for event in (*before, *events)]
        for event in events:
            self.state = self.game.evolve(self.state, event)
        return self


def time_bomb(nipper="p1"):
    roles = {"p1": "police", "p2": "bomber", "p3": "police", "p4": "bomber"}
    rest = ("silence",) * 4
    hands = {"p1": ("defuse", *rest), "p2": ("boom", *rest), "p3": ("defuse",) * 3 + rest[:2], "p4": ("silence", *rest)}
    deal = SealedWires(round=1, cuts=4, nipper=nipper, hands=hands)
    return Played("timebomb", SealedRoles(roles=roles, unused=(), to_defuse=4), deal)


def test_a_lie_is_joined_to_the_cut_that_followed_it_under_the_names_of_the_time():
    match = time_bomb().move("p2", "claim", defuse=2, boom=False).move("p1", "cut", target="p2", card=0)
    assert match.told() == [
        "*In round 1, Ben (Bomber) held BOOM but claimed “2 defuse”. Aki (Time Police) cut there, and the bomb went off."
    ]
    assert match.told(
        "ja", lambda version, player: {"p1": "あき", "p2": "ふゆ" if version < 3 else "{ロボ}"}[player]
    ) == [
        "*ラウンド1、ふゆさん（ボマー団）はBOOMを持ちながら「解除2枚」と宣言。そこをあきさん（タイムポリス）が切って、爆発しました。"
    ]


def test_a_lie_that_won_the_nipper_is_told_and_none_is_said_to_fool_a_bomber():
    match = time_bomb().move("p4", "claim", defuse=1, boom=False).move("p2", "claim", defuse=1, boom=False)
    assert match.move("p1", "cut", target="p4", card=0).move("p4", "cut", target="p2", card=0).told() == [
        "In round 1, Dan (Bomber) claimed “1 defuse” while holding none, and Aki cut there and got Silence. "
        "That handed Dan the nipper.",
        "*In round 1, Dan (Bomber) cut BOOM in the hand of Ben (Bomber).",
    ]


def test_losing_the_nipper_for_good_outweighs_the_boom_that_follows():
    match = time_bomb().move("p1", "cut", target="p4", card=0).move("p4", "cut", target="p2", card=1)
    match.context.rng.sample = lambda wires, count: ["silence", "boom", *(w for w in wires if w != "boom")][:count]
    match.move("p2", "cut", target="p4", card=1).move("p4", "cut", target="p2", card=2)
    told = match.move("p2", "cut", target="p4", card=3).move("p4", "cut", target="p2", card=0).told()
    assert told[0].startswith("*In round 1, Aki cut a Silence") and told[0].endswith("the Time Police never cut again.")
    assert told[-1] == "In round 2, Dan (Bomber) cut BOOM in the hand of Ben (Bomber)."


def test_a_cut_by_the_clock_is_nobodys_choice_and_answers_no_claim():
    match = time_bomb().move("p2", "claim", defuse=2, boom=False)
    match.context.rng.choice = lambda wires: ("p2", 0)
    assert match.call_time().told() == [
        "*In round 1, Aki (Time Police) cut BOOM at random in the hand of Ben (Bomber)."
    ]


def test_defuse_wires_in_a_row_are_one_moment():
    match = time_bomb().move("p1", "cut", target="p3", card=0).move("p3", "cut", target="p1", card=0)
    match.move("p1", "cut", target="p3", card=1).move("p3", "cut", target="p4", card=0)
    while match.events[-1][1].type != "timebomb.ended":
        match.call_time()
    assert "In round 1, Aki and Cleo cut 3 Defuse wires in a row. That left 1 Defuse wire to go." in match.told()


def codenames():
    events = by_type(GAMES["codenames"].events)
    crews = {"red": {"spymaster": "p1", "operatives": ["p2"]}, "blue": {"spymaster": "p3", "operatives": ["p4"]}}
    key = ("red",) * 9 + ("blue",) * 8 + ("bystander",) * 7 + ("assassin",)
    return Played(
        "codenames",
        events["codenames.teams_formed"](mode="teams", crews=crews),
        events["codenames.board_dealt"](words=WORDS, key=key, afresh=False),
        events["codenames.turn_passed"](to="red", phase="clue"),
    )


def test_a_clue_that_led_to_the_assassin_says_what_it_meant():
    assert codenames().turn("p1", "p2", 2, 0, 24, intent=[0, 1]).told() == [
        "*On Aki's clue “animal” 2 for Red, meant for “qa” and “qb”, Ben found “qa”, but then guessed “qy”, the "
        "assassin. With that, Blue won."
    ]


def test_a_clue_gets_no_credit_for_a_card_that_it_did_not_mean():
    match = codenames().turn("p1", "p2", 2, 0, 1, 2, intent=[0, 1]).turn("p3", "p4", 1, 24)
    assert "Ben found “qa”, “qb” and “qc” (the clue did not mean “qc”)." in match.told()[0]


def test_a_great_clue_turns_a_match_and_a_foul_is_told():
    match = codenames().move("p1", "clue", word="animal", count=1).move("p3", "challenge").move("p1", "concede")
    match.move("p3", "cover", card=None).turn("p3", "p4", 7, *range(9, 16), passes=True)
    assert match.turn("p1", "p2", 1, 17).turn("p3", "p4", 1, 16).told() == [
        "*Aki's clue “animal” 1 for Red was a foul, which cost the turn. That left Red with 9 to find, and Blue with 8.",
        "On Cleo's clue “animal” 7 for Blue, Dan found “qj”, “qk”, “ql”, “qm”, “qn”, “qo” and “qp”. "
        "That left Blue with 1 to find, and Red with 9.",
        "On Cleo's clue “animal” 1 for Blue, Dan found “qq”. With that, Blue won.",
    ]


def test_duet_tells_a_miss_and_the_end_in_sudden_death():
    events = by_type(GAMES["duet"].events)
    key = ("agent",) * 2 + ("bystander",) * 23
    match = Played(
        "duet",
        events["duet.sides_formed"](a=["p1"], b=["p2"]),
        events["duet.board_dealt"](words=WORDS, keys={"a": key, "b": key}, afresh=False),
        events["duet.turn_began"](giver=None, turns_left=1),
    )
    assert match.turn("p1", "p2", 2, 5, intent=[0, 1]).call_time().told() == [
        "*On Aki's clue “animal” 2, meant for “qa” and “qb”, Ben guessed “qf”, a bystander. "
        "It went to sudden death, with 2 agents to go.",
        "Time ran out in sudden death. The mission failed with 2 agents still to find.",
    ]


@pytest.mark.parametrize(
    ("targets", "answer", "told"),
    [
        (
            "2412",
            None,
            ["*Ben, a citizen, got 2 of 4 votes. Dan had the odd word, “soba”, and got away by one vote."],
        ),
        ("2122", None, ["*Ben, a citizen, got 3 of 4 votes. Dan had the odd word, “soba”, and got away."]),
        (
            "4412",
            "ramen",
            ["*Dan, a wolf with “soba”, was caught with 2 of 4 votes.", "Dan tried “ramen”, but it was “udon”."],
        ),
        (
            "4412",
            "Udon",
            [
                "Dan, a wolf with “soba”, was caught with 2 of 4 votes.",
                "*Dan guessed “udon”, so the wolves won.",
            ],
        ),
    ],
)
def test_word_wolf_tells_the_vote_and_the_answer(targets, answer, told):
    words = {"citizens_word": ["udon"], "wolves_word": ["soba"]}
    match = Played(
        "wordwolf", wordwolf.SealedWords(players=NAMES.keys(), wolves=["p4"], language="en", met=(), **words)
    )
    for voter, target in zip(NAMES, targets, strict=True):
        match.move(voter, "vote", target=f"p{target}")
    assert (match.move("p4", "answer", word=answer) if answer else match).told() == told
