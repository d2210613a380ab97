import re
from random import Random

import pytest

from arena import stories, timebomb, words
from arena.intervals import mean, ratio, share
from arena.words import reader
from arena.words.play import Table
from chalicelib.games.codenames import CODENAMES


def test_a_share_of_none_still_has_an_upper_bound():
    assert share([False] * 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)


def test_intervals_narrow_with_the_root_of_the_count():
    assert share([True, False] * 50) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert mean([0, 2] * 200) == pytest.approx((1, 0.9019, 1.0981), abs=1e-4)


@pytest.mark.slow
def test_the_time_bomb_contest_reports_on_every_rival(monkeypatch):
    monkeypatch.setattr(timebomb, "OTHER_TABLES", [(2, False)])
    rows = [line.split(" | ")[0].removeprefix("| ") for line in timebomb.report(matches=10, seed=0)]
    assert {*timebomb.RIVALS, "2", "Police wins among five computers"} <= set(rows)


def test_the_word_contest_scores_a_file_of_peoples_clues(tmp_path):
    turn = '{"board": ["PIANO", "BANANA", "ANCHOR"], "clue": "fruit", "meant": ["%s"]}\n'
    (clues := tmp_path / "clues.jsonl").write_text(turn % "PIANO" + turn % "BANANA")
    (row,) = (line for line in words.report(matches=2, seed=0, clues=clues) if line.startswith("| People"))
    assert re.findall(r"[\d.]+%", row) == ["50.0%"]

    clues.write_text(turn % "PIANO" + turn % "banana")
    with pytest.raises(SystemExit, match="line 2"):
        list(words.report(matches=2, seed=0, clues=clues))


def test_a_reader_plays_whole_matches_whose_turns_end_at_the_first_miss():
    tables = {number: Table(CODENAMES, {"language": "ja"}, str(number)) for number in (1, 2)}

    def answer(number, *identities):
        state = tables[number].state
        cards = [card for kind in identities for card in state.uncovered({"agent": state.turn}.get(kind, kind))[:1]]
        return f"{number}：" + "、".join(state.words[card].word for card in cards)

    assert [turn[:2] for turn in reader.sheet(tables)] == ["1.", "2."]
    reader.answer(tables, f"{answer(1, 'agent', 'assassin')}\n\n{answer(2, 'bystander', 'assassin')}")
    assert [turn[:2] for turn in reader.sheet(tables)] == ["2."]
    for wrong, complaint in (("2: ?", "not left on its board"), ("1: 猫", "no running match"), ("?", "line 1")):
        with pytest.raises(ValueError, match=complaint):
            reader.answer(tables, wrong)
    while list(reader.sheet(tables)):
        reader.answer(tables, answer(2, "agent"))
    *_, row = reader.score("ja", [tables[1], tables[2], tables[2]])
    _, _, turns, _, found, assassin, to_finish = row.strip("| ").split(" | ")
    assert (turns, found, assassin[:4], to_finish[:5]) == ("33", "0.94", "3.0%", "16.00")


def test_a_ratio_counts_each_match_once():
    assert ratio([[True] * 9, [False] * 9] * 50) == pytest.approx((0.5, 0.402, 0.598), abs=1e-4)


@pytest.mark.slow
def test_the_chances_come_true_among_computers():
    game, tables, _ = stories.ROWS["Time Bomb"]
    played = (stories.play(game, *tables[number % 5], Random(number)) for number in range(150))
    row = stories.row("Time Bomb", [list(stories.forecasts(game, commits)) for commits in played])
    intervals = [(float(low), float(high)) for low, high in re.findall(r"([\d.]+) to ([\d.]+)", row)]
    assert all(
        low <= 100 * call <= high < low + 40 for call, (low, high) in zip(stories.CALLS, intervals, strict=True)
    ), row
