import pytest

from chalicelib.wordgames.words import card_named


@pytest.mark.parametrize(
    ("typed", "card"), [("maße", 0), ("MASSE", 1), ("strasse", 2), ("ﾘﾝｺﾞ", 3), ("mass", None), ("", None)]
)
def test_a_typed_word_names_the_card_that_is_spelt_so_or_else_one_that_folds_alike(typed, card):
    assert card_named(typed, ["Maße", "Masse", "Straße", "りんご"]) == card
