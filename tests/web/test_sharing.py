"""A replay at its own address, and in another site's frame."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.group import Group

pytestmark = pytest.mark.browser

COUNT_STORAGE = """window.touched = [];
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get: () => { touched.push(name); throw new Error("blocked"); } });
}"""


def finished(server):
    group = Group.gather(server, "timebomb", 4).start()
    group.play_out(Random(1))
    return group


@pytest.mark.parametrize("slash", ["", "/"])
def test_a_link_opens_its_moment_and_gives_itself_out_without_the_result(server, phone, slash):
    group, viewer = finished(server), phone(permissions=["clipboard-read", "clipboard-write"])
    viewer.page.goto(f"{server.url}/replays/{group.id}{slash}?at=5&as=p2")
    expect(viewer.page.get_by_role("slider")).to_have_value("5")
    expect(viewer.field("Viewpoint")).to_have_value("p2")
    viewer.press("Link to this moment")
    viewer.sees("Copied.")
    assert viewer.page.evaluate("navigator.clipboard.readText()") == f"{server.url}/replays/{group.id}?at=5&as=p2"
    expect(viewer.find(".result")).to_be_hidden()


def test_the_way_to_a_replay_and_back_keeps_a_seat_that_is_held_only_in_memory(server, phone):
    group, player = finished(server), phone()
    player.page.add_init_script(COUNT_STORAGE)
    player.open(f"match={group.id}&token={group.tokens['p1']}").page.get_by_role("link", name="See the replay").click()
    player.page.get_by_role("link", name="Back to the table").click()
    expect(player.button("Next match")).to_be_visible()
    player.page.go_back()
    expect(player.page.get_by_role("slider")).to_be_visible()
    player.page.go_back()
    expect(player.button("Next match")).to_be_visible()


def test_a_replays_link_can_be_pasted_as_a_code(server, phone):
    group, viewer = finished(server), phone().open()
    viewer.expect_failure("404")  # The code is first tried as a room's.
    viewer.find("input[name=code]").fill(f"見て！{server.url}/replays/{group.id}?at=5&as=p2。")
    viewer.find("input[name=code]").press("Enter")
    expect(viewer.field("Viewpoint")).to_have_value("p2")


def test_somebody_who_was_replaced_finds_their_seat_under_their_name(server, phone):
    group = Group.gather(server, "timebomb", 4).start()
    group.act("p2", "add_computer", replaces="p2", name="Robo")
    group.act("p1", "abort")
    viewer = phone().open(f"replay={group.id}")
    viewer.field("Viewpoint").select_option(label="As n2 → 🤖Robo")
    expect(viewer.field("Viewpoint")).to_have_value("p2")


def test_a_frame_shows_the_board_alone_ignores_the_fragment_and_touches_no_storage(server, phone):
    group, playing, reader = finished(server), Group.gather(server, "timebomb", 4).start(), phone()
    source = f"{server.url}/replays/{group.id}?embed&at=5#match={playing.id}&token={playing.tokens['p1']}"
    reader.page.add_init_script(COUNT_STORAGE)
    reader.page.route(
        "**/blog",
        lambda route: route.fulfill(content_type="text/html", body=f'<iframe src="{source}" height=600></iframe>'),
    )
    reader.page.goto(f"{server.url}/blog")
    frame = reader.page.frames[1]
    frame.get_by_role("button", name="Forward").click()
    expect(frame.get_by_role("slider")).to_have_value("6")
    frame.evaluate("location.hash = ''")
    expect(frame.locator(".chances svg")).to_be_visible()
    expect(frame.locator(".masthead, .afterword")).to_have_count(0)
    assert frame.evaluate("touched") == []
    assert not [request for request in reader.requests if f"matches/{playing.id}" in request.url]
