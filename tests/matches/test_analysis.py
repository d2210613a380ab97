import re
from itertools import pairwise
from random import Random

import pytest

from chalicelib.matches.views.analysis import story
from chalicelib.sdk import Game, Highlight, Phrase
from chalicelib.wiring import GAMES
from naisho.testing import logs
from tests.laws.recordings import NAMES, items_of
from tests.support.group import Group


def analysis(group, **more):
    return group.api.get(f"{group.path}/analysis", **more)


@pytest.mark.parametrize("name", [name for name in NAMES if "erased" not in name])
def test_every_recorded_match_has_a_story_and_a_chart_that_ends_at_its_winner(name):
    items = items_of(name)
    group = Group(logs.instance(items), logs.match_id(items), {})
    told, outcome, commits = analysis(group).ok(), group.view()["outcome"], group.commits()
    assert bool(told["story"]) == bool(outcome)
    if outcome is None:
        return
    end = next(c["version"] for c in commits if any("outcome" in event for event in c["events"]))
    versions = [moment["version"] for moment in told["story"]]
    assert 1 <= len(versions) <= 5 and versions == sorted(versions)
    assert told["turning_point"] in told["story"]
    for moment in told["story"]:
        assert moment["text"]["ja"].count("。") in (1, 2)
        assert not re.search(r"[%{}]|None|  ", moment["text"]["en"] + moment["text"]["ja"])
    if GAMES[told["game"]].chances:
        moves = [c["version"] for before, c in pairwise(commits) if c["step"] != before["step"]]
        assert [point["version"] for point in told["chances"]] == [version for version in moves if version <= end]
        assert all(sum(point["sides"].values()) == pytest.approx(1, abs=1e-3) for point in told["chances"])
        assert 0 < told["chances"][0]["sides"][outcome["winner"]] < told["chances"][-1]["sides"][outcome["winner"]] == 1


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_an_aborted_match_has_no_story(api, game, started):
    group = Group.gather(api, game, 4)
    (group.start() if started else group).act("p1", "abort")
    told = analysis(group).ok()
    assert (told["story"], told["turning_point"]) == ([], None)
    assert len(told["chances"]) == (started and GAMES[game].chances is not None)


def test_a_game_that_gives_no_story_still_has_an_analysis(api, monkeypatch):
    monkeypatch.setitem(vars(GAMES["wordwolf"]), "story", Game.story)
    group = Group.gather(api, "wordwolf", 3).start()
    group.play_out(Random(0))
    assert analysis(group).ok() == {"game": "wordwolf", "chances": [], "story": [], "turning_point": None}


def test_only_a_private_cache_may_keep_it_and_must_ask_again(api):
    group = Group.gather(api, "timebomb", 3).start()
    group.play_out(Random(0))
    first = analysis(group)
    assert first.headers["Cache-Control"] == "private, no-cache"
    again = {"If-None-Match": first.headers["ETag"]}
    assert analysis(group, headers=again).status == 304
    api.wiring.journal.erase(group.id)
    analysis(group, headers=again).refused("match_not_found")


@pytest.mark.parametrize(
    ("weights", "chosen", "turn"),
    [
        ([0.3, -0.5, 0.2, 0.1, 0.25, 0.15, 0], [0, 1, 2, 4, 6], 0),
        ([0.01, 0.2, 1], [1, 2], 2),
        ([0.5, 0.5], [0, 1], 1),
    ],
)
def test_the_story_has_the_ending_and_what_weighed_most_either_way(weights, chosen, turn):
    moments, turning_point = story(Highlight(at, Phrase(str(at), ""), weight) for at, weight in enumerate(weights))
    assert ([moment.version for moment in moments], turning_point.version) == (chosen, turn)


def test_the_same_sentence_is_not_told_twice():
    moments, _ = story(Highlight(at, Phrase(text, text), 0.5) for at, text in enumerate("aab"))
    assert [moment.text.en for moment in moments] == ["a", "b"]
