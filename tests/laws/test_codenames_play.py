"""Random play of every mode of Codenames, under every way of checking clues."""

from itertools import product
from typing import get_args

import pytest

from chalicelib.games.codenames.events import Mode
from chalicelib.matches.views.view import view
from chalicelib.wordgames.words import ClueCheck
from naisho.testing import logs
from naisho.testing.subject import Table
from tests.laws.evening import Evening
from tests.laws.kit import SCALE, SUBJECTS

WAYS = list(product([*get_args(Mode), "auto"], get_args(ClueCheck))) * SCALE


@pytest.mark.parametrize(("seed", "mode", "clue_check"), [(seed, *way) for seed, way in enumerate(WAYS)])
def test_random_play_ends_and_no_seat_that_has_seen_the_key_guesses(seed, mode, clue_check):
    options = {"mode": mode, "clue_check": clue_check, "language": ["ja", "en"][seed % 2], "turn_seconds": 60}
    fewest = {"teams": 4, "coop": 2, "auto": 2}.get(mode, 3)
    played = (
        Evening(Table(SUBJECTS["codenames"], "pack", fewest + seed % 4, options), seed)
        .gather()
        .play(second_thoughts=seed // 15 % 4)
    )
    group = played.group
    assert group.view()["status"] == "finished"

    guessers = {e["by"] for e in logs.events(logs.commits(played.log)) if e["type"] == "codenames.card_guessed"}
    saw_the_key = {
        seat
        for _, _, then, _ in played.wiring.journal.moments(played.wiring.journal.load(group.id))
        for seat in then.players
        if view(then, seat, acting=False).secret
    }
    assert saw_the_key
    assert not saw_the_key & guessers
