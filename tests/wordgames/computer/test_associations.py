from collections import Counter

import pytest

from chalicelib.sdk import fold, fold_word
from chalicelib.sdk.typed_text import tidy
from chalicelib.wordgames.computer.associations import Associations, associations, lines_of
from chalicelib.wordgames.packs import pack_words
from chalicelib.wordgames.referee import judge

both_languages = pytest.mark.parametrize("language", ["ja", "en"])


def entries(language):
    return [line.split(":") for line in lines_of(language) if line and not line.startswith("#")]


def test_a_line_gives_a_clue_its_spellings_and_three_strengths():
    listed = Associations(["# Sweets", "", "ice_lolly=Popsicle: ice_cream | ice stick | sun", "パフェ: | アイス"])
    assert listed.words_of == {
        "ice lolly": {"ice cream": 1, "ice": 0.6, "stick": 0.6, "sun": 0.3},
        "パフェ": {"あいす": 0.6},
    }
    assert listed.clues_of["ice"] == {"ice lolly": 0.6}
    assert [listed.listed(typed) for typed in ("POPSICLE", "ﾊﾟﾌｪ", "ice")] == ["ice lolly", "パフェ", None]


@both_languages
def test_the_list_says_who_labelled_it_and_has_thousands_of_clues(language):
    assert lines_of(language)[0].startswith("# Model-labelled")
    assert len(associations(language).words_of) > 2000


@both_languages
def test_a_line_names_pack_words_once_each_in_three_strengths_at_most(language):
    pack = {fold_word(word).replace(" ", "_") for word in pack_words(language)}

    def is_sound(tail):
        words = fold_word(tail).replace("|", " ").split()
        return words and tail.count("|") <= 2 and len(words) == len(pack.intersection(words))

    assert [head for head, tail in entries(language) if not is_sound(tail)] == []


@both_languages
def test_no_spelling_is_listed_twice(language):
    spellings = Counter(fold(spelling) for head, _ in entries(language) for spelling in head.split("="))
    assert [spelling for spelling, times in spellings.items() if times > 1] == []


@both_languages
def test_every_clue_may_be_said(language):
    assert [clue for clue in associations(language).words_of if tidy(clue) != clue or judge(clue, [])] == []


@both_languages
def test_every_pack_word_has_several_good_clues(language):
    clues_of = associations(language).clues_of
    good = {word: sum(it > 0.5 for it in clues_of.get(fold_word(word), {}).values()) for word in pack_words(language)}
    assert [word for word, clues in good.items() if clues < 5] == []
