"""What only a game from outside asks of the page: no options, an enum, long labels, and a tile that opens a form."""

import re
from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import pytest
from playwright.sync_api import expect

from chalicelib.sdk import Grid, Option, Options, Phrase, Row, Screen, Tile
from chalicelib.wiring import GAMES
from tests.support.group import Group
from tests.web.tables import earlier
from tests.web.test_plain import catch_a_wolf, words_of

pytestmark = pytest.mark.browser

WOLF = GAMES["wordwolf"]
LINES = "(all) => all.map((text) => { const range = new Range(); range.selectNode(text.firstChild); return range.getClientRects().length })"


class Pace(StrEnum):
    SLOW = "slow"
    FAST = "fast"


PACES = {"slow": Phrase("Slow", "ゆっくり"), "fast": Phrase("Fast", "はやい")}


class Paced(WOLF.options):
    pace: Annotated[Pace, Option(Phrase("Pace", "速さ"), Phrase("At first.", "はじめの速さです。"), PACES)] = Pace.SLOW
    later: Annotated[Pace | None, Option(Phrase("Later", "後半"), Phrase("Then.", "後半の速さです。"), PACES)] = None


class Unclocked(WOLF.options):
    talk_seconds: Annotated[None, Option(Phrase("Talk", "話し合い"), Phrase("Untimed.", "時間は計りません。"))] = None


def tiles(view):
    answer = next((entry for entry in view.offers if entry["type"] == "answer"), None)
    short = [Row([Tile("3"), Tile("4"), Tile("答える", action=answer)], "あなたの入札"), Row([Tile("5")], "残り")]
    long = [Row([Tile("1")] * 5, "あなたにとっての価値"), Row([Tile("2")], "残り")]
    return Screen("Tiles", [Grid(short), Grid(long), Grid([Row([Tile("6", caption="じゅんいちろう")] * 3)])])


@pytest.fixture(scope="module")
def games():
    return {
        "wordwolf": WOLF,
        "bare": replace(WOLF, id="bare", options=Options, check_start=lambda *_: None),
        "paced": replace(WOLF, id="paced", options=Paced),
        "unclocked": replace(WOLF, id="unclocked", options=Unclocked),
        "tiled": replace(WOLF, id="tiled", screen=tiles),
    }


def test_a_lobby_has_settings_only_if_its_game_has_options_and_an_enum_is_a_choice(server, phone):
    group = Group.gather(server, "bare", 1)
    host = phone().sit(group, "p1")
    expect(host.find("summary").filter(has_text=re.compile("How to play|Settings"))).to_have_text(["How to play"])
    group.act("p1", "configure", game="paced")
    host.unfold("Settings")
    expect(host.find("[name=later] option")).to_have_text(["None", "Slow", "Fast"])
    for option in ("pace", "later"):
        with host.page.expect_response(re.compile("/actions")):
            host.find(f"[name={option}]").select_option("Fast")
        assert group.view()["options"][option] == "fast"
    [fault] = group.send("p1", "configure", options={"pace": "odd"}).refused("invalid_request")["errors"]
    assert fault["message"] == "It must be one of: 'slow', 'fast'."


@pytest.mark.parametrize(("game", "has_a_clock"), [("wordwolf", True), ("unclocked", False)])
def test_the_way_on_speaks_of_a_clock_only_in_a_game_that_has_one(server, phone, game, has_a_clock):
    with earlier(server, minutes=1):
        group = Group.gather(server, game, 3).start()
    group.act("p1", "vote", target="p2")
    host = phone().sit(group, "p1")
    host.press("Away?")
    expect(host.button("Abort, to start a new match")).to_be_visible()
    assert ("clock" in host.find("dialog").text_content()) == has_a_clock


def test_no_label_breaks_and_a_tile_opens_its_form(server, phone):
    group = Group.gather(server, "tiled", 3).start()
    words, caught = words_of(group), catch_a_wolf(group)
    wolf = phone(locale="ja").sit(group, caught)
    expect(wolf.button("答える")).to_have_attribute("aria-expanded", "false")
    assert wolf.find(".tile-row .label, .tile small").evaluate_all(LINES) == [1] * 7
    expect(wolf.find(".filling")).to_have_count(0)
    wolf.press("答える")
    wolf.find(".filling input").fill(next(word for word in words.values() if word != words[caught]))
    wolf.find(".filling button").click()
    expect(wolf.find(".result h2")).to_have_text("ウルフの勝ち")


def test_a_step_of_a_replay_tells_its_whole_commit_and_the_viewpoint_shows_a_whole_name(server, phone):
    group = Group.gather(server, "wordwolf", 2)
    group.join("さくら")
    wolf = catch_a_wolf(group.start())
    counted = group.commits()[-1]
    group.act(wolf, "answer", word="qzxv")
    viewer = phone(locale="ja").open(f"replay={group.id}&at={counted['version'] - 1}&as=p3")
    expect(viewer.find(".parts")).to_be_visible()
    viewer.freeze()
    viewer.press("1つ進む")
    assert len(counted["events"]) > 1
    expect(viewer.find(".prompt")).to_have_text("".join(event["text"]["ja"] for event in counted["events"]))
    needed, given = viewer.field("視点").evaluate("""(select) => {
      const given = select.offsetWidth;
      Object.assign(select.style, { flex: "none", width: "auto" });
      return [select.offsetWidth, given];
    }""")
    assert needed <= given
