from pathlib import Path
from random import Random

import pytest

from chalicelib import settings
from chalicelib.games.codenames import CODENAMES
from chalicelib.wordgames.computer.caveat import FEW_CLUES, NO_CUSTOM_WORDS, caveat
from chalicelib.wordgames.computer.clues import Board, give_clue
from chalicelib.wordgames.computer.guesses import Heard, hunches
from chalicelib.wordgames.computer.lexicon import lexicon_for
from chalicelib.wordgames.computer.pieces import known_pieces
from chalicelib.wordgames.computer.vectors import table_path, vectors
from chalicelib.wordgames.stored import Word
from tests.support.vectors import install

pytestmark = pytest.mark.usefixtures("vectors_folder")

CARDS = ["quark", "sonnet", "haiku", "tundra"]


def surest(clue, cards=CARDS):
    return hunches(lexicon_for(cards), dict(enumerate(cards)), [Heard(clue, 1)], Random(0))[0]


def test_a_table_is_taken_up_and_replaced_without_a_restart():
    assert surest("boson").confidence == pytest.approx(1 / 4)
    install("en", "boson quark", "sonnet", "haiku", "tundra")
    assert surest("boson") == (0, pytest.approx(1, abs=0.01))
    install("en", "boson tundra", "sonnet", "haiku", "quark")
    assert surest("boson").card == 3


@pytest.mark.parametrize("typed", ["Permafrost", "permafrsot", "permmafrost", "the permafrost", "xyzzy-permafrost"])
def test_a_clue_is_understood_however_it_is_typed(typed):
    install("en", "permafrost tundra", "quark", "sonnet", "haiku")
    assert surest(typed) == (3, pytest.approx(1, abs=0.01))


def test_a_clue_borrows_the_associations_of_those_like_it():
    install("en", "pachyderm safari")
    assert surest("pachyderm", ["CLOCK", "PIANO", "ELEPHANT", "SPOON"]).card == 2


def test_custom_words_get_a_listed_clue_that_is_like_them():
    install("en", "music sonnet haiku", "quark atom", "tundra")
    board = Board({card: Word(word=word) for card, word in enumerate(CARDS)}, agents=[1, 2, 3], costs={0: 1})
    hint = give_clue(lexicon_for(CARDS), board, Random(0))
    assert (hint.word, sorted(hint.intent)) == ("music", [1, 2])


def test_katakana_is_looked_up_as_typed_and_then_as_hiragana():
    install("ja", "イカ 蛸", "いか 以上", "りんご 果実")
    table = vectors("ja")
    for typed, like in (("ｲｶ", "蛸"), ("いか", "以上"), ("リンゴ", "果実")):
        assert table.meaning(typed).likeness(table.meaning(like)) == pytest.approx(0.8, abs=0.01)


@pytest.mark.parametrize(
    ("word", "pieces"),
    [
        ("sunbeam", ["sun", "beam"]),
        ("beam of the sun", ["beam", "sun"]),
        ("sunbeamsun", []),
        ("冬の朝ごはん", ["冬", "朝ごはん"]),
    ],
)
def test_an_unknown_word_is_taken_apart(word, pieces):
    assert known_pieces(word, {"sun", "beam", "of", "冬", "の", "朝", "朝ごはん"}.__contains__) == pieces


@pytest.mark.parametrize("kept", [0, 100, 9000])
def test_a_damaged_table_counts_as_none(kept):
    install("en", "boson quark")
    table_path("en").write_bytes(table_path("en").read_bytes()[:kept])
    assert vectors("en") is None
    assert surest("boson").confidence == pytest.approx(1 / 4)


def test_players_are_told_what_is_missing_until_it_is_built():
    install("en", "boson quark")
    japanese, quarks = CODENAMES.options.defaults("ja"), (Word(word="quark"),)
    assert caveat(japanese) == FEW_CLUES
    assert caveat(japanese.model_copy(update={"extra_words": quarks})) == NO_CUSTOM_WORDS
    assert caveat(japanese.model_copy(update={"words": quarks})) is None
    assert caveat(CODENAMES.options.defaults("en")) is None


def test_the_folder_is_the_one_named_or_packaged_or_else_in_the_cache(monkeypatch, tmp_path):
    assert settings.vectors_folder({"XDG_CACHE_HOME": "/cache"}) == Path("/cache/naisho/vectors")
    assert settings.vectors_folder({"NAISHO_VECTORS": " "}) == Path.home() / ".cache/naisho/vectors"
    monkeypatch.setattr(settings, "PACKAGED_VECTORS", tmp_path)
    assert settings.vectors_folder({}) == tmp_path
    assert settings.vectors_folder({"NAISHO_VECTORS": "~/mine"}) == Path.home() / "mine"
