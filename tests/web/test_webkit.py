"""A match of each game in WebKit, in the phone's layout and in Japanese: one seat by real clicks, the rest by the API."""

from random import Random

import pytest

from tests.support.group import Group
from tests.support.processes import wait_for
from tests.web.phone import HURRY
from tests.web.tables import agents, mover, word
from tests.web.webkit import webkit

pytestmark = pytest.mark.browser

NOTE_FAULTS = """window.faults = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (event) => faults.push(String(event.message ?? event.reason ?? event.violatedDirective)));"""
OVERFLOW = "return document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with webkit(tmp_path_factory.mktemp("webkit")) as opened:
        opened.call("window/rect", width=360, height=720)  # Its toolbar keeps it at about 450.
        yield opened


@pytest.fixture
def safari(browser, server, request):
    server.wiring.rng.seed(request.node.name)
    browser.call("url", url=server.url)
    browser.run("""localStorage.clear(); localStorage["naisho.language"] = '"ja"'""")
    browser.call("refresh")
    browser.run(HURRY + NOTE_FAULTS)
    yield browser
    assert browser.run("return faults") == []


def join(safari, group):
    safari.run("location.hash = arguments[0]", f"match={group.id}")
    safari.type(".door input[name=name]", "あき")
    safari.tap("button", "参加する")
    safari.find(".roster", "あき")
    return group.view()["players"][-1]["id"]


def move(safari, group, selector, text):
    step = group.view()["step"]
    safari.tap(selector, text)
    wait_for(lambda: group.view()["step"] > step, "the move")


def watch_the_replay(safari, board):
    safari.tap("a", "リプレイを見る")
    safari.tap("button", "1つ進む")
    safari.find(board)
    safari.find(".afterword .entry")
    assert safari.run(OVERFLOW) == 0


def test_time_bomb(server, safari):
    group, rng = Group.gather(server, "timebomb", 2), Random(0)
    own = join(safari, group)
    group.start()
    safari.tap("button", "自分のひみつを見る")
    safari.tap("button", "わかった")
    safari.tap(".envelope")
    safari.tap(".peek .secret")
    safari.tap("button", "BOOM")
    safari.tap("button", "解除1＋BOOMと宣言")
    safari.find(".hand.own .claim.loud", "解除1")
    assert safari.run(OVERFLOW) == 0
    while group.view()["status"] == "playing":
        if mover(group) == own:
            safari.find(".banner.yours")
            safari.tap("button.wire")
            move(safari, group, ".dock button", "を切る")
        else:
            cuts = [offer for offer in group.view(mover(group))["legal_actions"] if offer.get("target") == own]
            group.act(mover(group), rng.choice(cuts))
    end = group.view()
    assert own in [cut["by"] for cut in end["table"]["cuts"]]
    safari.find(".seal", "あなたの勝ち" if own in end["outcome"]["winners"] else "あなたの負け")
    watch_the_replay(safari, ".hands")


@pytest.mark.parametrize("role", ["spymaster", "operative"])
def test_codenames(server, safari, role):
    group = Group.gather(server, "codenames", 1, language="ja", clue_check="off")
    group.act("p1", "sit", role="operative" if role == "spymaster" else "spymaster")
    join(safari, group)
    group.start()
    safari.tap("button", "わかった")
    if role == "spymaster":
        safari.type("input[name=clue]", "動物　０")
        safari.tap("button.card")
        move(safari, group, "button", "伝える")
        assert group.view()["table"]["clue"] == {"word": "動物", "count": 0, "guesses_left": None}
        for card in safari.run(
            "return [...document.querySelectorAll('.card')].flatMap((card, place) => card.matches(arguments[0]) ? place : [])",
            f".{group.view()['table']['turn']}",
        ):
            group.act("p1", "guess", card=card)
    else:
        key = group.act("p1", "clue", word="動物", count=9)["secret"]["key"]
        for card in agents(group, key):
            safari.tap(f"button.card:nth-child({card + 1})")
            move(safari, group, ".dock button", f"「{word(group, card)}」と回答")
    safari.find(".seal", "あなたの勝ち")
    assert safari.run(OVERFLOW) == 0
    watch_the_replay(safari, ".grid")
