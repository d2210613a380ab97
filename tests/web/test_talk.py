"""Table talk on a phone, on the big screen and in the replay."""

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.web.tables import codenames, cut_safely, mover

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)> https://elsewhere.test"
LONGEST = "あ" * 100 + "W" * 100


def test_a_line_reaches_the_others_as_text_and_moves_nothing(phone, server):
    group = Group.gather(server, "timebomb", 5).start()
    speaker, listener = phone(locale="ja-JP").sit(group, "p1"), phone().sit(group, "p2")
    speaker.sees("リプレイのリンクを知っている人も読めます")

    def layout():
        return [listener.find(part).first.bounding_box() for part in (".banner", "button.wire", ".dock")]

    before = layout()
    speaker.press("信じて！")
    expect(listener.find(".banner .news")).to_have_text("n1: “信じて！”")
    for line in (MARKUP, LONGEST):
        speaker.field("ひとこと").fill(line)
        speaker.field("ひとこと").press("Enter")
        expect(listener.find(".talk-lines li").first).to_have_text(f"n1: “{line}”")
        expect(speaker.field("ひとこと")).to_have_value("")
    assert layout() == before and listener.find(".talk-lines :is(img, a)").count() == 0
    assert listener.page.evaluate("document.documentElement.scrollWidth") == 360


def test_what_is_typed_outlasts_a_move_and_a_refusal(phone, server):
    group = Group.gather(server, "timebomb", 5)
    player = phone().sit(group, "p2")
    player.unfold("Talk")
    player.field("Say something").fill(LONGEST + "!")
    cut_safely(group.start())
    expect(player.find(".play")).to_be_visible()
    player.expect_failure("422")
    player.press("Say")
    player.sees("the most is 200")
    expect(player.field("Say something")).to_have_value(LONGEST + "!")


def test_a_spymaster_and_a_spectator_read_but_have_no_form(phone, server):
    group, _ = codenames(server)
    spymaster = mover(group)
    operative = next(player["id"] for player in group.view()["players"] if player["seat"]["role"] == "operative")
    group.act(operative, "say", message="take your time")
    for reader in (phone().sit(group, spymaster), phone().open(f"match={group.id}&watch")):
        expect(reader.find(".talk-lines li")).to_contain_text("take your time")
        assert reader.find(".talk :is(form, button)").count() == 0


def test_the_big_screen_and_the_replay_show_talk_and_mark_a_bot(phone, server):
    group = Group.gather(server, "timebomb", 3)
    bot = server.post(f"{group.path}/players", {"name": "HAL", "bot": True}).ok(201)
    group.tokens["p4"] = bot["token"]
    television = phone(viewport={"width": 1280, "height": 720}).open(f"match={group.id}&screen")
    television.sees("🤖HAL")
    player = phone().sit(group, "p1")
    expect(player.find(".roster li").last.locator(".tag")).to_have_text("bot")
    group.start()
    versions = [group.act("p4", "say", message=line)["version"] for line in (LONGEST, MARKUP, *"1234")]
    expect(television.find(".talk-lines li")).to_have_text([f"🤖HAL: “{line}”" for line in "4321"])

    group.act("p1", "abort")
    player.page.goto("about:blank")
    player.open(f"replay={group.id}&at={versions[0]}")
    expect(player.find(".subtitles .prompt")).to_have_text(f"HAL: “{LONGEST}”")
    caption, banner = (player.find(part).bounding_box() for part in (".subtitles > div", ".subtitles"))
    assert caption["y"] + caption["height"] <= banner["y"] + banner["height"] and caption["width"] <= banner["width"]
