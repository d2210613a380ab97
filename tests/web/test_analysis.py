"""The story, the chart and the computer's analysis in a replay."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.group import Group

pytestmark = pytest.mark.browser


def finished(server, game, players):
    group = Group.gather(server, game, players).start()
    group.play_out(Random(1))
    return group, server.get(f"{group.path}/analysis").ok()


@pytest.mark.parametrize("players", [2, 5])
def test_every_seat_has_its_strip_and_every_cut_its_odds_and_its_moment(server, phone, players):
    group, analysis = finished(server, "timebomb", players)
    viewer = phone().open(f"replay={group.id}")
    viewer.unfold("Who looked suspect")
    expect(viewer.find(".suspicion").get_by_role("img")).to_have_count(max(players, 3))
    viewer.unfold("The odds of every cut")
    entries = viewer.find("details .odds .entry")
    expect(entries).to_have_count(len(analysis["cuts"]))
    expect(entries.filter(has_text="at random")).to_have_count(sum(cut["by"] == "ota" for cut in analysis["cuts"]))

    expect(entries.filter(has_text="luck")).to_have_count(sum(bool(cut["luck"]) for cut in analysis["cuts"]))

    first = analysis["cuts"][0]
    expect(entries.first).to_contain_text(f"Blind: defuse {first['blind']['defuse']:.0%}")
    entries.first.click()
    expect(viewer.page.get_by_role("slider")).to_have_value(str(first["version"]))


def test_a_match_that_was_aborted_before_any_cut_has_only_the_chart(server, phone):
    group = Group.gather(server, "timebomb", 5).start()
    group.act("p1", "abort")
    viewer = phone().open(f"replay={group.id}")
    expect(viewer.find(".suspicion b")).to_have_text(["40%"] * 5)
    expect(viewer.find(".odds")).to_have_count(0)


def test_the_replay_opens_without_the_analysis_which_can_be_asked_for_again(server, phone):
    group, analysis = finished(server, "codenames", 4)
    viewer = phone()
    viewer.expect_failure("503")
    viewer.page.route("**/analysis", lambda route: route.fulfill(status=503, json={}), times=1)
    viewer.open(f"replay={group.id}").sees("What the clues meant")
    viewer.press("Load the analysis")
    opinions = viewer.find(".second-opinion")
    expect(opinions).to_have_count(len(analysis["clues"]))
    expect(opinions.first).to_contain_text("“{word} {count}”".format(**analysis["clues"][0]["alternative"]))


@pytest.mark.parametrize(("game", "players"), [("timebomb", 5), ("duet", 2), ("wordwolf", 4)])
def test_the_result_has_the_turning_point_and_the_replay_and_its_file_the_whole_story(server, phone, game, players):
    group, analysis = finished(server, game, players)
    texts, turn = [moment["text"]["en"] for moment in analysis["story"]], analysis["turning_point"]
    viewer = phone().open(f"match={group.id}&token={group.tokens['p1']}")
    expect(viewer.find(".result .turning-point")).to_contain_text(turn["text"]["en"])
    viewer.page.get_by_role("link", name="See the replay").click()
    expect(viewer.find(".story .entry")).to_contain_text(texts)
    viewer.find(".story .entry").filter(has_text="Turning point").click()
    expect(viewer.page).to_have_url(f"{server.url}/replays/{group.id}?at={turn['version']}&as=all")
    assert sum(request.url.endswith("/analysis") for request in viewer.requests) == 1

    with viewer.page.expect_download() as saving:
        viewer.press("Download")
    reader = phone().open("replay")
    reader.find("input[type=file]").set_input_files(saving.value.path())
    expect(reader.find(".story .entry")).to_contain_text(texts)
    expect(reader.find(".chances [data-side]")).to_have_count(2 if analysis["chances"] else 0)
    assert not [request for request in reader.requests if "/matches/" in request.url]


def test_the_chart_is_the_slider_and_a_seats_viewpoint_is_not_spoiled_by_it(server, phone):
    group, analysis = finished(server, "codenames", 4)
    viewer = phone().open(f"replay={group.id}")
    expect(viewer.find(".chances .pin")).to_have_count(len(analysis["story"]))
    slider = viewer.page.get_by_role("slider")
    box = slider.bounding_box()
    slider.click(position={"x": box["width"] - 1, "y": box["height"] - 10})
    expect(viewer.find(".slider")).to_contain_text(f"{group.view()['outcome']['winner'].title()} 100%")
    viewer.field("Viewpoint").select_option("p1")
    expect(viewer.find(".chances")).to_have_count(0)
    expect(viewer.find(".slider")).not_to_contain_text("%")
