"""The page lives on pushed views, and asks for itself only when the socket fails it."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.processes import wait_for

pytestmark = pytest.mark.browser


class Line:
    """Stands between a phone and the server's socket, and holds the phone's clock."""

    def __init__(self, player):
        self.page, self.watches, self.replies, self.alter = player.page, [], 0, lambda message: message
        self.page.clock.install()
        self.page.route_web_socket("**/v1/live", self._connect)

    def _connect(self, socket):
        def down(text):
            if message := self.alter(json.loads(text)):
                socket.send(json.dumps(message))
            self.replies += 1

        server = socket.connect_to_server()
        socket.on_message(lambda text: (self.watches.append(json.loads(text)), server.send(text)))
        server.on_message(down)

    def passed(self, count):
        # Playwright hands over events only during a call, such as this one for the title.
        wait_for(lambda: self.page.title() and self.replies >= count, "a message on the socket")


@pytest.fixture
def table(server, phone):
    group, player = Group.gather(server, "timebomb", 4).start(), phone(hurried=False)
    line = Line(player)
    player.sit(group, "p2")
    line.passed(1)
    player.requests.clear()
    return group, player, line


def claims(group, player, who):
    """Until the page tells of it."""
    group.act(who, "claim", defuse=1, boom=False)
    return lambda: expect(player.find("main")).to_contain_text(group.commits()[-1]["events"][0]["text"]["en"])


def asked(player):
    return [request.method for request in player.requests]


def test_a_move_is_one_request_and_watching_is_none(table):
    group, player, line = table
    player.press("Claim 1 defuse")
    line.passed(2)
    group.play_out(Random(0))
    expect(player.find(".turning-point")).to_be_visible()
    routes = [re.search(r"(\w+)(\?|$)", request.url)[1] for request in player.requests if "/v1/" in request.url]
    assert routes == ["actions", "analysis"]


def test_a_lost_push_is_made_up_for_after_a_quiet_spell(table):
    group, player, line = table
    line.alter = lambda message: len(line.watches) > 1 and message
    told = claims(group, player, "p1")
    line.passed(2)
    player.page.clock.fast_forward(92_000)
    told()
    assert line.watches == [{"watch": group.id, "after": 5, "token": group.tokens["p2"], "changes": True}] * 2


def test_a_socket_that_has_died_unseen_gives_way_to_polling(table):
    group, player, line = table
    line.alter = lambda message: None
    told = claims(group, player, "p1")
    player.page.clock.fast_forward(92_000)
    told()
    assert set(asked(player)) == {"GET"}


@pytest.mark.parametrize("kind", ["version only", "gap"])
def test_what_a_push_lacks_is_fetched(table, kind):
    group, player, line = table

    def alter(message):
        return message | {"view": None if kind == "version only" else message["view"] | {"commits": []}}

    line.alter = alter
    claims(group, player, "p1")()
    assert asked(player) == ["GET"]
