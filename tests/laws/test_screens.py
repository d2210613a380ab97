"""A screen reaches every move of its reader, offers nothing else, and keeps what is theirs alone in private parts."""

import pytest

from chalicelib.sdk import Screen, Text
from naisho.testing.screens import require_whole_screens
from tests.laws.evening import evening
from tests.laws.kit import every_table, one_table_of_each_game, table_of


@one_table_of_each_game
def test_a_screen_reaches_every_move_and_marks_every_secret(table):
    assert require_whole_screens(table.subject, evening(table).log)


@pytest.mark.slow
@every_table
def test_screens_are_whole_at_every_table(table):
    assert require_whole_screens(table.subject, evening(table, 1).log)


def test_a_secret_that_is_not_in_a_private_part_is_caught():
    table = table_of("wordwolf", "four")

    def screen(view):
        return Screen("Talk", [Text(view.secret.word if view.secret else "…")])

    with pytest.raises(AssertionError, match="a secret is not in a private part"):
        require_whole_screens(table.subject.planted(screen=screen), evening(table).log)
