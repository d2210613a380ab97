from random import Random

import pytest

from chalicelib.wordgames.computer.associations import Associations, associations
from chalicelib.wordgames.computer.clues import GiversBoard, give_clue
from chalicelib.wordgames.computer.lexicon import Lexicon, lexicon_for
from chalicelib.wordgames.packs import pack_words
from chalicelib.wordgames.referee import judge
from chalicelib.wordgames.words import Word

LINES = ["pet=pets: cat dog | snake", "purr: cat", "bark: dog", "sunny: sun moon", "lunar: moon", "hiss: snake"]
FILLERS = [f"filler{number}" for number in range(10)]


def hints(agents, costs=None, lines=LINES, **more):
    """What twenty throws of the dice give, as each clue with the words that it means."""
    costs = dict.fromkeys(FILLERS, 0.2) | (costs or {})
    words = [word if isinstance(word, Word) else Word(word=word) for word in (*agents, *costs)]
    board = GiversBoard(
        dict(enumerate(words)), range(len(agents)), dict(enumerate(costs.values(), len(agents))), **more
    )
    given = (give_clue(Lexicon("en", Associations(lines), None), board, Random(seed)) for seed in range(20))
    return {" ".join([hint.word, *sorted(words[card].word for card in hint.intent)]) for hint in given}


def test_one_clue_for_two_agents_beats_a_clue_for_one():
    assert hints(["cat", "dog"]) == {"pet cat dog"}


def test_a_slight_pull_towards_a_bystander_is_risked_but_not_towards_the_assassin():
    lines = ["pet: cat dog | snake", "purr: cat", "bark: dog"]
    assert hints(["cat", "dog"], {"snake": 0.2}, lines) == {"pet cat dog"}
    assert hints(["cat", "dog"], {"snake": 30}, lines) == {"purr cat", "bark dog"}


def test_a_team_that_is_behind_counts_in_a_far_fetched_agent():
    lines, costs = (
        ["pet: cat dog | | snake", "hiss: snake viper", "coil: snake rope", "fang: snake wolf", "basket: cat ball"],
        {"ball": 1.1},
    )
    assert hints(["cat", "dog", "snake"], costs, lines) == {"pet cat dog"}
    assert hints(["cat", "dog", "snake"], costs, lines, daring=1) == {"pet cat dog snake"}


def test_the_last_clue_means_every_agent_however_far_behind():
    agents = ["cat", "dog", "moon", "quark", "sonnet", "haiku", "tundra"]
    assert hints(agents, daring=1) == {"pet cat dog"}
    assert hints(agents, daring=1, is_last=True) == {" ".join(["pet", *sorted(agents)])}


def test_a_clue_is_not_said_twice_in_any_spelling():
    assert hints(["cat", "dog"], said=["Pets"]) == {"purr cat", "bark dog"}


def test_a_clue_that_holds_a_board_word_is_left_unsaid_though_the_referee_allows_it():
    assert judge("sunny", [Word(word="sun")]) is None
    assert hints(["sun", "moon"]) == {"lunar moon sun"}
    assert hints(["ice", "smoke"], lines=["icy: ice", "smoky: smoke", "dry: | ice"]) == {"dry ice"}


def test_a_clue_is_judged_in_the_language_of_the_match():
    lines = ["cafe: café", "drink: | café"]
    assert judge("cafe", [Word(word="café")], "fr").rule == "board_word"
    assert hints(["café"], lines=lines, language="fr") == {"drink café"}


def test_the_notes_of_a_custom_word_are_obeyed():
    assert hints([Word(word="cat", forbidden=("pet", "purr")), "dog"]) == {"bark dog"}


@pytest.mark.parametrize(("kind", "note"), [("forbidden", "purrs"), ("parts", "purring"), ("readings", "PURR")])
def test_a_clue_that_a_note_bars_in_any_form_is_never_weighed(monkeypatch, kind, note):
    weighed, pull = set(), Lexicon.pull
    monkeypatch.setattr(Lexicon, "pull", lambda self, clue, word: weighed.add(clue) or pull(self, clue, word))
    cat = Word(word="cat", **{kind: (note,)})
    assert judge("purr", [cat]) and hints([cat]) == {"pet cat"}
    assert "pet" in weighed and "purr" not in weighed


def test_a_list_that_forbids_every_clue_still_gets_a_legal_one():
    cat = Word(word="cat", forbidden=tuple(Associations(LINES).words_of))
    assert {judge(hint.split()[0], [cat]) for hint in hints([cat])} == {None}


@pytest.mark.parametrize(
    ("language", "pool"),
    [
        ("ja", pack_words("ja")),
        ("en", pack_words("en")),
        ("ja", [f"ヌポ{number}" for number in range(25)]),
        ("en", [*"abcdefghijklmnopqrstuvwxyz", "🍎", "?"]),
    ],
)
def test_any_board_gets_a_listed_and_legal_clue_that_means_agents(language, pool):
    rng = Random(1)
    for agents in (9, 9, 9, 5, 2, 1):
        words = [Word(word=word) for word in rng.sample(pool, 25)]
        board = GiversBoard(dict(enumerate(words)), range(agents), dict.fromkeys(range(agents, 25), 1))
        hint = give_clue(lexicon_for([card.word for card in words]), board, rng)
        assert hint.word in associations(language).words_of and judge(hint.word, words) is None
        assert hint.intent and len(hint.intent) == len(set(hint.intent) & set(board.agents))
