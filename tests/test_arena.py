import re
from random import Random

import pytest

from arena import stories, timebomb, words
from arena.intervals import mean, ratio, share
from arena.words import reader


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
    assert re.findall(r"[\d.]+%", row) == ["50.0%", "100.0%"]

    clues.write_text(turn % "PIANO" + turn % "banana")
    with pytest.raises(SystemExit, match="line 2"):
        list(words.report(matches=2, seed=0, clues=clues))


def test_a_readers_turn_ends_at_the_first_miss():
    def answer(number, *identities):
        state, _ = reader.board("ja", 0, number)
        key = ["agent" if identity == state.turn else identity for identity in state.key]
        return f"{number}：" + "、".join(state.words[key.index(identity)].word for identity in identities)

    sheet = re.sub(r" \d\n", " 2\n", "\n".join(reader.sheet("ja", 2, 0)))
    answers = f"{answer(1, 'agent', 'assassin')}\n\n{answer(2, 'bystander', 'agent')}"
    *_, row = reader.score("ja", 0, sheet, answers)
    assert re.findall(r"\| ([\d.]+%?) \(", row) == ["2.00", "50.0%", "0.50", "50.0%"]
    for seed, wrong, complaint in (
        (1, answers, "seed"),
        (0, "1: ?", "not on board 1"),
        (0, "", "no answer"),
        (0, "?", "line 1"),
    ):
        with pytest.raises(ValueError, match=complaint):
            list(reader.score("ja", seed, sheet, wrong))


def test_a_ratio_counts_each_match_once():
    assert ratio([[True] * 9, [False] * 9] * 50) == pytest.approx((0.5, 0.402, 0.598), abs=1e-4)


@pytest.mark.slow
def test_the_chances_come_true_among_computers():
    game, tables, _ = stories.ROWS["Time Bomb"]
    played = (stories.play(game, *tables[number % 5], Random(number)) for number in range(150))
    row = stories.row("Time Bomb", [list(stories.forecasts(game, commits)) for commits in played])
    won = [float(percent) / 100 for percent in re.findall(r"([\d.]+)%", row)]
    assert won == pytest.approx(stories.CALLS, abs=0.1)
