from random import Random

from chalicelib.wordgames.computer.associations import Associations
from chalicelib.wordgames.computer.guesses import HeardClue, choose_guess, hunches
from chalicelib.wordgames.computer.lexicon import Lexicon

LINES = [
    "pet: cat | dog",
    "fruit: apple | pear plum",
    "sky: sun moon",
    "night: moon | owl",
    "bright: sun",
    "unlock: lock",
    "orchard: apple | | key",
]
LEXICON = Lexicon("en", Associations(LINES), None)
BOARD = ["cat", "dog", "apple", "pear", "plum", "sun", "moon", "owl", "key", "lock", *(f"filler{n}" for n in range(15))]


def turn(word, count, earlier=(), theirs=(), daring=0, seed=0):
    """The guesses until it passes, if each turns out to be an agent."""
    covered, found = {agent for clue in earlier for agent in clue.found}, ()
    while True:
        cards = {card: word for card, word in enumerate(BOARD) if word not in (*covered, *found)}
        ranked = hunches(LEXICON, cards, [*earlier, HeardClue(word, count, found)], Random(seed), theirs)
        if (card := choose_guess(ranked, may_pass=bool(found), daring=daring)) is None:
            return list(found)
        found += (BOARD[card],)


def test_it_guesses_the_surest_first_and_stops_at_the_count():
    assert (turn("pets", 2), turn("Pet", 1)) == (["cat", "dog"], ["cat"])


def test_it_passes_when_the_rest_of_a_clue_is_a_mystery():
    assert turn("bright", 3) == ["sun", "moon"]
    assert turn("unlock", 3) == ["lock"]


def test_it_goes_on_to_the_count_while_a_card_fits_at_all():
    assert all(len(turn("fruit", 2, seed=seed)) == 2 for seed in range(5))
    assert turn("orchard", 2) == ["apple", "key"]


def test_it_must_guess_once_on_a_clue_that_it_does_not_know():
    turns = [turn("xyzzy", 3, seed=seed) for seed in range(5)]
    assert {len(guesses) for guesses in turns} == {1} and len({guess for (guess,) in turns}) > 1


def test_it_returns_to_what_is_left_of_an_earlier_clue():
    assert turn("bright", 1, [HeardClue("pet", 2, ("cat",))]) == ["sun", "dog"]
    assert turn("bright", 1, [HeardClue("pet", 1, ("cat",))]) == ["sun"]


def test_an_agent_found_later_settles_the_clue_that_it_fits():
    earlier = [HeardClue("fruit", 1), HeardClue("bright", 1, ("sun", "apple")), HeardClue("night", 1, ("moon",))]
    assert turn("pet", 1, earlier) == ["cat"]


def test_unlimited_takes_all_that_plainly_fit_and_the_leftovers():
    assert sorted(turn("sky", "unlimited", [HeardClue("pet", 2, ("cat",))])) == ["dog", "moon", "sun"]


def test_zero_warns_off_its_word_now_and_later():
    assert turn("night", 0, [HeardClue("sky", 1)]) == ["sun"]
    assert all(turn("sky", 1, [HeardClue("bright", 0)], seed=seed) == ["moon"] for seed in range(5))
    assert not any({"sun", "moon"} & set(turn("sky", 0, seed=seed)) for seed in range(30))


def test_a_card_that_fits_the_opponents_clue_comes_second():
    assert all(turn("sky", 1, theirs=["night"], seed=seed) == ["sun"] for seed in range(5))


def test_it_takes_a_long_shot_only_when_time_is_short():
    earlier = [HeardClue("sky", 1)]
    assert turn("pet", 1, [HeardClue("xyzzy", 1)], daring=1) == turn("pet", 1, earlier) == ["cat"]
    assert turn("pet", 1, earlier, daring=1) in (["cat", "sun"], ["cat", "moon"])
