"""A file that does not arrive never leaves a blank page."""

import pytest
from playwright.sync_api import expect

from tests.support.group import Group

pytestmark = pytest.mark.browser


def visits(player):
    return sum(request.is_navigation_request() for request in player.requests)


def refuse(player, pattern, status=503, times=None):
    player.expect_failure(str(status), "Refused to apply style")
    player.page.route(pattern, lambda route: route.fulfill(status=status, json={}), times=times)


def test_files_that_fail_once_are_fetched_again_and_cost_no_seat(server, phone):
    group = Group.gather(server, "timebomb", 3).start()
    player = phone()
    refuse(player, "**/web/*/style.css", times=1)
    refuse(player, "**/front.js", times=1)
    refuse(player, "**/rest.js", status=404, times=1)
    expect(player.sit(group, "p2").find(".hand.own")).to_contain_text("n2")
    styled = player.find("link[rel=stylesheet]").evaluate_all("all => all.map(link => link.sheet.cssRules.length > 0)")
    assert set(styled) == {True}


def test_scripts_that_are_ready_before_the_pages_body_wait_for_it(server, phone):
    def stalling(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("<body>", '<body><script src="late.js"></script>'))

    def late(route):
        player.page.wait_for_timeout(1500)
        route.fulfill(body="", content_type="text/javascript")

    player = phone()
    player.page.route(f"{server.url}/", stalling)
    player.page.route("**/late.js", late)
    expect(player.open().button("Play now: Codenames Duet")).to_be_visible()


@pytest.mark.parametrize("file", ["front.js", "rest.js"])
def test_after_three_reloads_the_page_says_so_and_offers_another(server, phone, file):
    group = Group.gather(server, "timebomb", 2)
    player = phone()
    refuse(player, f"**/web/*/{file}")
    player.open(f"match={group.id}&token={group.tokens['p2']}").sees("did not load")
    assert visits(player) == 4

    player.page.unroute_all(behavior="ignoreErrors")
    player.page.get_by_role("button", name="Try again").click()
    expect(player.find(".roster li")).to_contain_text(["n1", "n2you"])


def test_a_page_is_not_reloaded_while_the_server_would_refuse_it(server, phone):
    group = Group.gather(server, "timebomb", 1)
    guest = phone().open(f"match={group.id}")
    guest.sees("n1 invites you to")
    refuse(guest, "**/rest.js")
    refuse(guest, f"{server.url}/")
    guest.page.get_by_role("link", name="Just watch").click()
    guest.sees("did not load")
    assert visits(guest) == 1
