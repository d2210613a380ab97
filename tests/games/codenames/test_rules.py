import pytest

from chalicelib.games.codenames.actions import Challenge, Concede, Cover, Stand
from chalicelib.games.codenames.events import (
    AgentCovered,
    ClueChallenged,
    ClueRuled,
    CodenamesOutcome,
    CoverDeclined,
    Crew,
    CrewsFormed,
    Passed,
    SealedBoard,
    SealedClue,
    SealedGuess,
    Suggested,
    TurnPassed,
)
from chalicelib.matches.features.clock import CallTime, ClockSet, TimeCalled
from chalicelib.matches.features.lobby import Started
from chalicelib.wordgames.actions import Clue, Guess, Pass, Suggest
from chalicelib.wordgames.words import Word
from naisho.testing.scene import NOON, Scene, after

RED_SPYMASTER, RED_OPERATIVE, BLUE_SPYMASTER, BLUE_OPERATIVE = "p1", "p2", "p3", "p4"
RED, BLUE, BYSTANDER, ASSASSIN = range(9), range(9, 17), 17, 24
KEY = ("red",) * 9 + ("blue",) * 8 + ("bystander",) * 7 + ("assassin",)
WORDS = ["りんご", *(f"qq{letter}zz" for letter in "abcdefghijklmnopqrstuvwx")]
CREWS = {
    "teams": (("p1", ["p2"]), ("p3", ["p4"])),
    "coop": (("p1", ["p2"]), (None, [])),
    "shared_spymaster": (("p1", ["p2"]), ("p1", ["p4"])),
    "shared_operative": (("p1", ["p2"]), ("p3", ["p2"])),
}


def dealt(mode="teams", **options):
    red, blue = (Crew(spymaster=spymaster, operatives=operatives) for spymaster, operatives in CREWS[mode])
    return Scene("codenames", 4, **options).given(
        Started(),
        CrewsFormed(mode=mode, crews={"red": red, "blue": blue}),
        SealedBoard(words=tuple(Word(word=word) for word in WORDS), key=KEY, afresh=False),
        TurnPassed(to="red", phase="clue"),
    )


def clue(count=2, left=3, word="animal", intent=None):
    return SealedClue(by=RED_SPYMASTER, team="red", word=word, count=count, guesses_left=left, intent=intent)


def guessed(card, left=2):
    return SealedGuess(by=RED_OPERATIVE, team="red", card=card, identity=KEY[card], guesses_left=left)


def covered(cards):
    return [AgentCovered(card=card, team=KEY[card]) for card in cards]


def turn(to, phase="clue"):
    return TurnPassed(to=to, phase=phase)


@pytest.fixture
def board():
    return dealt()


@pytest.fixture
def coop():
    return dealt("coop")


# Clues and guesses


@pytest.mark.parametrize(("count", "left"), [(1, 2), (9, 10), (0, None), ("unlimited", None)])
def test_a_clue_allows_its_count_and_one_more_unless_zero_or_unlimited(board, count, left):
    board.when(RED_SPYMASTER, Clue(word="animal", count=count))
    board.then(clue(count, left))


@pytest.mark.parametrize("player", [RED_OPERATIVE, BLUE_SPYMASTER])
def test_only_the_spymaster_whose_turn_it_is_gives_the_clue(board, player):
    board.when(player, Clue(word="animal", count=1))
    board.then_refused("not_your_turn")


@pytest.mark.parametrize(
    "action", [Guess(card=0), Pass(), Suggest(card=0), Challenge(), Concede(), Stand(), Cover(card=0)]
)
def test_nothing_comes_before_the_clue(board, action):
    board.when(RED_OPERATIVE, action)
    board.then_refused("wrong_phase")


def test_an_own_agent_lets_the_team_guess_again(board):
    board.given(clue())
    board.when(RED_OPERATIVE, Guess(card=RED[0]))
    board.then(guessed(RED[0]))


def test_the_last_allowed_guess_ends_the_turn(board):
    board.given(clue(1, 2), guessed(RED[0], left=1))
    board.when(RED_OPERATIVE, Guess(card=RED[1]))
    board.then(guessed(RED[1], left=0), turn("blue"))


@pytest.mark.parametrize("card", [BYSTANDER, BLUE[0]])
def test_a_bystander_or_their_agent_ends_the_turn(board, card):
    board.given(clue())
    board.when(RED_OPERATIVE, Guess(card=card))
    board.then(guessed(card), turn("blue"))


def test_the_assassin_loses_the_match(board):
    board.given(clue())
    board.when(RED_OPERATIVE, Guess(card=ASSASSIN))
    board.then(guessed(ASSASSIN), CodenamesOutcome(winner="blue", reason="assassin", winners=("p3", "p4")))


@pytest.mark.parametrize(("agents", "winner", "winners"), [(RED, "red", ("p1", "p2")), (BLUE, "blue", ("p3", "p4"))])
def test_a_team_wins_with_its_last_agent_whoever_guessed_it(board, agents, winner, winners):
    board.given(*covered(agents[1:]), clue())
    board.when(RED_OPERATIVE, Guess(card=agents[0]))
    board.then(guessed(agents[0]), CodenamesOutcome(winner=winner, reason="agents_found", winners=winners))


def test_a_card_can_be_guessed_by_its_word_in_any_kana(board):
    board.given(clue())
    board.when(RED_OPERATIVE, Guess(word="ﾘﾝｺﾞ"))
    board.then(guessed(0))


@pytest.mark.parametrize("action", [Guess(card=0), Guess(word="りんご"), Guess(word="みかん"), Suggest(card=0)])
def test_only_an_uncovered_card_of_the_board_can_be_named(board, action):
    board.given(clue(), guessed(0))
    board.when(RED_OPERATIVE, action)
    board.then_refused("illegal_move")


@pytest.mark.parametrize("action", [Guess(card=0), Suggest(card=0)])
@pytest.mark.parametrize("player", [RED_SPYMASTER, BLUE_SPYMASTER, BLUE_OPERATIVE])
def test_only_the_teams_operatives_guess_or_suggest(board, player, action):
    board.given(clue())
    board.when(player, action)
    board.then_refused("not_your_turn")


def test_a_guess_is_due_before_a_pass(board):
    board.given(clue())
    board.when(RED_OPERATIVE, Pass()).then_refused("illegal_move")
    board.given(guessed(RED[0]))
    board.when(RED_OPERATIVE, Pass()).then(Passed(by=RED_OPERATIVE), turn("blue"))


@pytest.mark.parametrize(
    ("player", "action"),
    [(RED_OPERATIVE, Guess(card=0)), (BLUE_SPYMASTER, Challenge()), (RED_OPERATIVE, Suggest(card=None))],
)
def test_a_suggestion_clears_with_a_move_or_when_withdrawn(board, player, action):
    board.given(clue(), Suggested(player=RED_OPERATIVE, card=3))
    assert board.view()["table"]["suggestions"] == {RED_OPERATIVE: 3}
    board.play(player, action)
    assert board.view()["table"]["suggestions"] == {}


def test_an_intent_is_recorded_and_shown_to_nobody(board):
    assert board.play(RED_SPYMASTER, Clue(word="animal", count=2, intent=[7, 24, 7])) == [clue(intent=(7, 24))]
    assert board.view(RED_SPYMASTER) == dealt().given(clue(), actor=RED_SPYMASTER).view(RED_SPYMASTER)


# The referee, the challenge and the penalty


def test_by_default_a_foul_is_refused_with_its_rule(board):
    board.when(RED_SPYMASTER, Clue(word="リンゴ", count=2))
    assert board.then_refused("invalid_clue").members["rule"] == "board_word"


def test_a_covered_word_is_a_fair_clue(board):
    board.given(*covered([0]))
    board.when(RED_SPYMASTER, Clue(word="りんご", count=2))
    board.then(clue(word="りんご"))


def test_penalise_shows_the_clue_and_lets_the_other_side_cover():
    board = dealt(clue_check="penalise").when(RED_SPYMASTER, Clue(word="りんご", count=2))
    ruled = ClueRuled(ruling="penalised", rule="board_word", board_word="りんご")
    board.then(clue(word="りんご"), ruled, turn("blue", "cover"))


def test_relaxed_lets_a_run_of_kana_pass_and_refuses_other_fouls():
    dealt(clue_check="relaxed").when(RED_SPYMASTER, Clue(word="りん", count=2)).then(clue(word="りん"))
    dealt(clue_check="relaxed").when(RED_SPYMASTER, Clue(word="りんご", count=2)).then_refused("invalid_clue")


def test_with_the_check_off_any_clue_goes():
    board = dealt(clue_check="off").when(RED_SPYMASTER, Clue(word="りんご", count=2))
    board.then(clue(word="りんご"))


def test_only_the_opposing_spymaster_challenges(board):
    board.given(clue())
    board.when(BLUE_OPERATIVE, Challenge()).then_refused("not_your_turn")
    board.when(BLUE_SPYMASTER, Challenge()).then(ClueChallenged(by=BLUE_SPYMASTER))


@pytest.mark.parametrize("since", [guessed(0), ClueRuled(ruling="stood"), ClueChallenged(by=BLUE_SPYMASTER)])
def test_a_clue_is_challenged_once_and_before_its_first_guess(board, since):
    board.given(clue(), since)
    board.when(BLUE_SPYMASTER, Challenge())
    board.then_refused("wrong_phase")


@pytest.mark.parametrize("mode", ["coop", "shared_spymaster"])
def test_a_lone_spymaster_has_no_challenge(mode):
    dealt(mode).given(clue()).when(RED_SPYMASTER, Challenge()).then_refused("wrong_phase")


def test_guessing_waits_for_the_giver_to_concede_or_stand(board):
    board.given(clue(), ClueChallenged(by=BLUE_SPYMASTER))
    board.when(RED_OPERATIVE, Guess(card=0)).then_refused("wrong_phase")
    board.when(BLUE_SPYMASTER, Concede()).then_refused("not_your_turn")
    board.when(RED_SPYMASTER, Concede()).then(ClueRuled(ruling="conceded"), turn("blue", "cover"))
    board.when(RED_SPYMASTER, Stand()).then(ClueRuled(ruling="stood"))


def test_a_penalty_lets_a_spymaster_cover_an_own_agent_or_decline(board):
    board.given(turn("blue", "cover"))
    board.when(BLUE_SPYMASTER, Cover(card=RED[0])).then_refused("illegal_move")
    board.when(BLUE_SPYMASTER, Cover(card=BLUE[0])).then(*covered(BLUE[:1]), turn("blue"))
    board.when(BLUE_SPYMASTER, Cover(card=None)).then(CoverDeclined(team="blue"), turn("blue"))


def test_a_penalty_cover_can_win(board):
    board.given(*covered(BLUE[1:]), turn("blue", "cover"))
    board.when(BLUE_SPYMASTER, Cover(card=BLUE[0]))
    board.then(*covered(BLUE[:1]), CodenamesOutcome(winner="blue", reason="agents_found", winners=("p3", "p4")))


# Modes


def test_in_coop_the_enemys_turn_is_a_cover_that_cannot_be_declined(coop):
    coop.given(clue())
    assert coop.play(RED_OPERATIVE, Guess(card=BYSTANDER))[-1] == turn("blue", "cover")
    coop.when(RED_SPYMASTER, Cover(card=None)).then_refused("illegal_move")
    coop.when(RED_SPYMASTER, Cover(card=BLUE[0])).then(*covered(BLUE[:1]), turn("red"))


def test_a_coop_win_is_scored_both_ways(coop):
    coop.given(*covered(RED[1:]), *covered(BLUE[:3]), clue())
    coop.when(RED_OPERATIVE, Guess(card=RED[0]))
    coop.then(
        guessed(RED[0]),
        CodenamesOutcome(winner="red", reason="agents_found", winners=("p1", "p2"), score=3, enemy_left=5),
    )


def test_coop_is_lost_with_the_last_enemy_agent(coop):
    coop.given(*covered(BLUE[1:]), turn("blue", "cover"))
    coop.when(RED_SPYMASTER, Cover(card=BLUE[0]))
    coop.then(*covered(BLUE[:1]), CodenamesOutcome(winner="blue", reason="agents_found", winners=()))


@pytest.mark.parametrize(("mode", "winners"), [("shared_spymaster", ("p4",)), ("shared_operative", ("p3",))])
def test_whoever_serves_both_teams_never_wins(mode, winners):
    board = dealt(mode).given(clue()).when(RED_OPERATIVE, Guess(card=ASSASSIN))
    board.then(guessed(ASSASSIN), CodenamesOutcome(winner="blue", reason="assassin", winners=winners))


# Time


@pytest.mark.parametrize(
    ("since", "follows"),
    [
        ([], [turn("blue")]),
        ([clue()], [turn("blue")]),
        ([clue(), ClueChallenged(by=BLUE_SPYMASTER)], [ClueRuled(ruling="stood")]),
        ([turn("blue", "cover")], [CoverDeclined(team="blue"), turn("blue")]),
    ],
    ids=["clue", "guess", "challenge", "cover"],
)
def test_calling_time_moves_each_phase_on_and_restarts_the_clock(since, follows):
    board = dealt(turn_seconds=60).given(*since, ClockSet(deadline=NOON))
    board.when(BLUE_OPERATIVE, CallTime())
    board.then(TimeCalled(by=BLUE_OPERATIVE), *follows, ClockSet(deadline=after(60)))


def test_calling_time_in_coop_covers_a_random_enemy_agent(coop):
    coop.given(turn("blue", "cover"), ClockSet(deadline=NOON))
    _, cover, onward = coop.play(RED_OPERATIVE, CallTime())
    assert (cover.card in BLUE, onward) == (True, turn("red"))


def test_a_clue_restarts_the_clock_and_a_right_guess_does_not():
    board = dealt(turn_seconds=60)
    assert board.play(RED_SPYMASTER, Clue(word="animal", count=2)) == [clue(), ClockSet(deadline=after(60))]
    board.when(RED_OPERATIVE, Guess(card=RED[0]), at=after(30)).then(guessed(RED[0]))
