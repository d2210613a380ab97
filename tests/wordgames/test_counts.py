import pytest

from chalicelib.sdk import Refusal
from chalicelib.sdk.reading import read
from chalicelib.wordgames.actions import NO_COUNT, Clue


def clue(word, **more):
    given = read(Clue, {"type": "clue", "word": word, **more})
    return given.word, given.count


@pytest.mark.parametrize(
    "typed",
    [
        "動物 3",
        "動物3",
        "動物三つ",
        "動物\u3000③",
        "動物③",
        "動物・3",
        "動物は3枚",
        "「動物」で3",
        "動物みっつ",
        "動物 三",
        "動物×3",
        "動物（３枚）",
        "動物で3枚です！",
        "3 動物",
        "３\u3000動物",
        "3枚 動物",
        "三つ、動物",
        "3 「動物」",
    ],
)
def test_a_japanese_count_is_read_from_the_word(typed):
    assert clue(typed) == ("動物", 3)


@pytest.mark.parametrize(
    ("typed", "word", "count"),
    [
        *((typed, "Cat", 3) for typed in ("Cat 3", "Cat (3)", "Cat for THREE", "Cat x3", "Cat: 3 cards", "3 Cat")),
        *((typed, "動物", "unlimited") for typed in ("動物 ∞", "動物無制限", "∞ 動物")),
        ("動物 0", "動物", 0),
        ("Windows 7 2", "Windows 7", 2),
        ("7 Wonders 2", "7 Wonders", 2),
        ("2 Apollo 13", "Apollo 13", 2),
        ("box 2", "box", 2),
        ("동물 2", "동물", 2),
        ("x" * 32 + " 2", "x" * 32, 2),
    ],
)
def test_a_count_is_read_before_the_cards_that_are_meant_are_counted(typed, word, count):
    assert clue(typed) == clue(typed, intent=[4]) == (word, count)


@pytest.mark.parametrize("typed", ["動物", "R2D2", "Apollo 13", "統一", "anyone", "3月", "3", "1,000 miles", "café2x"])
def test_a_word_with_no_count_takes_it_from_the_cards_that_are_meant_or_is_refused(typed):
    assert clue(typed, intent=[4, 7, 4]) == (typed, 2)
    for more in ({}, {"intent": []}):
        with pytest.raises(Refusal) as refused:
            clue(typed, **more)
        assert (refused.value.code, *refused.value.faults) == ("invalid_request", ("count", NO_COUNT))


def test_more_than_nine_cards_are_a_clue_for_nine():
    assert clue("動物", intent=list(range(12))) == ("動物", 9)


@pytest.mark.parametrize("typed", ["ドラクエ3", "動物　③", "3 animals"])
def test_a_word_stays_as_typed_beside_a_count(typed):
    assert clue(typed, count=2) == (typed, 2)
