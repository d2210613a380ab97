"""Links, reloads and bad networks lose nothing."""

import http.client
import json
import re
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.loopback import on_loopback
from tests.support.processes import wait_for
from tests.web.phone import LAN_HOST

pytestmark = pytest.mark.browser


@pytest.fixture
def staged(server):
    """The server under /api, as API Gateway has it. The socket stays at the server's port: another origin."""

    def pass_on(received):
        if not received.path.startswith("/api"):
            return 403, {}, b""
        headers = {name: value for name, value in received.headers.items() if name != "Host"}
        with closing(http.client.HTTPConnection(urlsplit(server.url).netloc)) as upstream:
            upstream.request(received.method, received.path.removeprefix("/api") or "/", received.body or None, headers)
            answer = upstream.getresponse()
            return answer.status, {name.title(): value for name, value in answer.getheaders()}, answer.read()

    with on_loopback(pass_on) as url:
        yield f"{url}/api"


def lose_answers(player, pattern):
    """Commands reach the server, and their answers do not come back."""
    player.expect_failure("ERR_FAILED")
    player.page.route(pattern, lambda route: (route.fetch(), route.abort()))


def without_a_socket(route):
    page = route.fetch()
    route.fulfill(response=page, body=re.sub('(name="socket" content=")[^"]+', r"\1", page.text()))


def keys(player):
    return [command.headers["idempotency-key"] for command in player.commands()]


def test_the_page_works_under_a_stage_prefix_even_without_its_slash(server, staged, phone):
    group = Group.gather(server, "timebomb", 2)
    host, pushes = phone(staged), []
    host.page.on("websocket", lambda opened: opened.on("framereceived", lambda push: pushes.append(json.loads(push))))
    with host.page.expect_websocket() as socket:
        host.page.goto(f"{staged}#match={group.id}&token={group.tokens['p1']}")
    assert urlsplit(socket.value.url).netloc == urlsplit(server.url).netloc
    expect(host.field("Invitation link")).to_have_value(f"{staged}/#match={group.id}")
    host.sees("only on this computer")
    expect(host.find(".qr")).to_have_js_property("complete", True)
    group.join("n3")
    # Playwright hands over events only during a call, such as this one for the title.
    wait_for(lambda: host.page.title() and any(push["version"] == 3 for push in pushes), "the push")
    host.press("Start with 3 players")
    expect(host.find(".hand")).to_have_count(3)
    assert [request.url for request in host.requests if not request.url.startswith(staged)] == []


def test_plain_http_in_somebodys_home_needs_no_secure_context(server, phone):
    host = phone(server.url.replace("127.0.0.1", LAN_HOST))
    with host.page.expect_websocket() as socket:
        invitation = host.create("Time Bomb", "Aki")
    assert host.page.evaluate("isSecureContext") is False
    assert urlsplit(invitation).hostname == urlsplit(socket.value.url).hostname == LAN_HOST
    expect(host.find(".invitation")).not_to_contain_text("only on this computer")
    host.press("Share")
    host.sees("Copied.")
    host.open().field("Code or link").press("ControlOrMeta+v")
    expect(host.field("Code or link")).to_have_value(invitation)


def test_a_token_leaves_the_address_and_a_bad_one_costs_no_seat(server, phone):
    group = Group.gather(server, "timebomb", 3).start()
    player = phone().sit(group, "p2")
    assert player.page.url == f"{server.url}/#match={group.id}"
    player.expect_failure("401")
    player.open(f"match={group.id}&token=cut.short")
    player.sees(server.get(group.path, token="cut.short").refused("token_invalid")["detail"])
    player.page.reload()
    expect(player.find(".hand.own")).to_contain_text("n2")


def test_a_command_is_sent_again_with_its_key_even_after_a_reload(server, phone):
    group = Group.gather(server, "timebomb", 3).start()
    player, before = phone().sit(group, "p1"), group.view()["version"]
    lose_answers(player, "**/actions?*")
    with player.page.expect_event("requestfailed"):
        player.press("Claim 1 defuse")
    player.page.goto("about:blank")
    player.page.unroute_all(behavior="ignoreErrors")
    with player.page.expect_response("**/actions?*") as answer:
        player.open(f"match={group.id}")
    assert answer.value.json()["version"] == before + 1
    assert len(keys(player)) > 1 and len(set(keys(player))) == 1


def test_a_join_whose_answer_is_lost_still_gives_its_one_seat(server, phone):
    group = Group.gather(server, "timebomb", 1)
    guest = phone().open(f"match={group.id}")
    lose_answers(guest, "**/players")
    guest.field("Your name").fill("Ben")
    with guest.page.expect_event("requestfailed"):
        guest.press("Join")
    guest.page.goto("about:blank")
    guest.page.unroute_all(behavior="ignoreErrors")
    guest.open(f"match={group.id}")
    expect(guest.find(".roster li")).to_contain_text(["n1", "Benyou"])
    assert len(group.view()["players"]) == 2


def test_a_busy_server_is_asked_again_and_a_stale_move_is_explained(server, phone):
    group = Group.gather(server, "timebomb", 3).start()
    who = group.view()["waiting_for"][0]
    player = phone(locale="ja").sit(group, who)
    player.expect_failure("503", "409")
    player.page.route("**/actions?*", lambda route: route.fulfill(status=503, json={"code": "unavailable"}))
    player.find("button.wire:not([aria-disabled])").first.click()
    player.find(".dock .primary").click()
    player.sees("再接続しています")

    cut = player.commands()[0].post_data_json
    group.act(who, cut | {"card": 1})
    player.page.unroute_all(behavior="ignoreErrors")
    player.sees(group.send(who, cut, headers={"Accept-Language": "ja"}).refused("stale_step")["detail"])
    assert len(group.view()["table"]["cuts"]) == 1


def test_without_a_socket_the_page_polls_and_catches_up_after_a_dropped_connection(server, phone):
    group = Group.gather(server, "timebomb", 2)
    player = phone()
    player.expect_failure("ERR_INTERNET_DISCONNECTED")
    player.page.route(f"{server.url}/", without_a_socket)
    player.sit(group, "p2").page.context.set_offline(True)
    player.sees("Reconnecting")
    group.join("n3")
    group.start()
    player.page.context.set_offline(False)
    expect(player.find(".hand")).to_have_count(3)
    expect(player.find(".offline")).to_be_empty()


def test_a_browser_that_blocks_storage_can_still_play(phone):
    host = phone()
    host.page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }")
    host.create("Time Bomb", "Aki")
    expect(host.find(".roster")).to_contain_text("you")
