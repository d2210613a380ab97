"""The big screen fills a television, shows no secret, and needs nobody's touch."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.web.tables import earlier, next_lobby, room

pytestmark = pytest.mark.browser

TELEVISION = {"viewport": {"width": 1920, "height": 1080}, "has_touch": False, "locale": "ja"}

FAULTS = """() => {
  const faults = [];
  const texts = document.createTreeWalker(document.querySelector(".screen"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || parentElement.closest(".spoken") || !parentElement.checkVisibility()) continue;
    const { right, bottom } = parentElement.getBoundingClientRect();
    if (parseFloat(getComputedStyle(parentElement).fontSize) < 28) faults.push(`small: ${data}`);
    if (right > innerWidth || bottom > innerHeight) faults.push(`out of sight: ${data}`);
  }
  const { width, height } = document.querySelector(".screen").getBoundingClientRect();
  if (width !== innerWidth || height !== innerHeight) faults.push(`${width} by ${height}`);
  if ([...document.querySelectorAll("button, a, dialog")].some((each) => each.checkVisibility())) faults.push("a control");
  return faults;
}"""


CLIPPED = """(names) => names.filter((name) => {
  const range = new Range();
  range.selectNodeContents(name);
  const text = range.getBoundingClientRect();
  for (let box = name; box; box = box.parentElement) {
    const { right, bottom } = box.getBoundingClientRect();
    if (getComputedStyle(box).overflow !== "visible" && (text.right > right + 1 || text.bottom > bottom + 4)) return true;
  }
}).map((name) => name.textContent)"""


def shows(screen, selector):
    expect(screen.find(selector).first).to_be_visible()
    assert screen.page.evaluate(FAULTS) == []


def test_it_follows_the_room_through_both_games_in_the_browser_of_a_player(server, phone):
    room_id, group = room(server, "codenames", 8, turn_seconds=600)
    group.act("p1", "sit", team="red", role="spymaster")
    host = phone(**TELEVISION).enter(room_id, group, "p1")
    host.unfold("大画面")
    address = host.page.get_by_role("link", name="大画面で表示").get_attribute("href")
    assert address == f"#room={room_id}&screen"
    host.page.goto("about:blank")
    host.requests.clear()
    screen = host.open(address[1:])
    stored = screen.page.evaluate("JSON.stringify(localStorage)")
    shows(screen, ".beacon .qr")
    group.start()
    shows(screen, ".card")
    expect(screen.find(".card:is(.red, .blue, .assassin, .bystander)")).to_have_count(0)
    group.play_out(Random(0))
    shows(screen, ".standings")

    screen.expect_failure("ERR_INTERNET_DISCONNECTED")
    screen.page.context.set_offline(True)
    next_lobby(server, room_id, "n1").act("p1", "abort")
    group = next_lobby(server, room_id, *(f"やまだはなこ{number}" for number in range(8)))
    group.act("p1", "configure", game="timebomb")
    screen.page.context.set_offline(False)
    expect(screen.find(".marquee h2")).to_have_text("タイムボム")
    shows(screen, ".gathered li")
    for who in group.start().tokens:
        group.act(who, "claim", defuse=1, boom=True)
    expect(screen.find(".claim")).to_have_count(8)
    shows(screen, ".hand")
    group.play_out(Random(0))
    shows(screen, ".beacon .qr")
    assert not any("authorization" in request.headers for request in screen.requests)
    assert screen.page.evaluate("JSON.stringify(localStorage)") == stored


@pytest.mark.parametrize(("game", "count"), [("codenames", 24), ("timebomb", 8)])
def test_a_crowd_is_shown_whole_with_the_code_for_latecomers_and_what_to_do_when_time_is_up(server, phone, game, count):
    room_id, group = room(server, game, 1, turn_seconds=10)
    for number in range(1, count):
        group.join(f"さくら小学校三年二組のやまだ{number}")
    screen = phone(**TELEVISION).open(f"room={room_id}&screen")
    expect(screen.find(".gathered li")).to_have_count(count)
    assert screen.find(".gathered .nameplate").evaluate_all(CLIPPED) == []
    with earlier(server, minutes=1):
        group.start()
        screen.sees("どなたかのスマホで「時間切れ」を押すと")
        assert screen.find(".crews dd, .holder .nameplate, .latecomers b").evaluate_all(CLIPPED) == []
        assert screen.find(".latecomers b").text_content().replace("-", "") == room_id
    group.play_out(Random(0))
    expect(screen.find(".standings")).to_be_visible()
    assert screen.find(".nameplate").evaluate_all(CLIPPED) == []
