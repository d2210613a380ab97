"""Every screen fits a phone and passes axe-core, names stay text, and the first load is small."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.web.tables import earlier, next_lobby, room

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>"
NAMES = ["W" * 32, "あ" * 32, MARKUP, "👨‍👩‍👧" * 6, "e", "f", "g"]
WORDS = ["W" * 32, "語" * 32, MARKUP]

FAULTS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  const faults = violations.filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push(`scrolls sideways to ${page.scrollWidth}`);
  if (document.querySelector("img[src=x]")) faults.push("a name became markup");
  return faults;
}"""


def crowd(server, game, **options):
    group = Group.gather(server, game, 1, turn_seconds=600, **options)
    for name in NAMES:
        group.join(name)
    return group


def screens(server, player):
    """Takes a phone through every screen, with the longest names and words that there can be."""

    def at(place, selector):
        player.page.evaluate("place => location.hash = place", place)
        expect(player.find(selector).first).to_be_visible()
        player.find("details").evaluate_all("all => all.forEach(each => each.open = true)")

    def seat(who, selector):
        at(f"match={group.id}&token={group.tokens[who]}", selector)

    group = crowd(server, "timebomb")
    yield at(f"match={group.id}", ".door")
    for who in group.start().tokens:
        group.act(who, "claim", defuse=4, boom=True)
    seat(cutter := group.view()["waiting_for"][0], ".hands")
    player.aim()
    yield player.find(".envelope").click()
    group.ask("M" * 32, replaces=cutter)
    yield expect(player.find("dialog")).to_be_visible()
    group.play_out(Random(0))
    yield seat("p1", ".result")
    yield at(f"replay={group.id}&at=17", "details:has(.suspicion)")

    with earlier(server, minutes=2):
        group = crowd(server, "timebomb").start()
    yield at(f"match={group.id}", ".known")
    seat(next(who for who in ("p2", "p3") if who not in group.view()["waiting_for"]), ".hands")
    player.find(".banner [aria-haspopup]").click()
    yield expect(player.find("dialog .choice").first).to_be_visible()

    group = crowd(server, "codenames", extra_words=WORDS)
    group.act("p2", "sit", team="red", role="spymaster")
    group.ask("M" * 32, replaces="p3")
    yield seat("p1", ".lobby")
    yield seat(spymaster := group.start().view()["waiting_for"][0], ".giving")
    group.act(spymaster, "clue", word="Q" * 32, count=2, intent=list(range(25)))
    for operative in group.view()["waiting_for"]:
        group.act(operative, "suggest", card=4)
    yield seat(operative, ".chosen .pointing")
    group.play_out(Random(0))
    yield at(f"replay={group.id}&at=999", ".second-opinion")

    group = crowd(server, "duet", extra_words=WORDS)
    giver, guesser = (side["players"][0] for side in group.start().view()["table"]["sides"].values())
    key = group.act(giver, "clue", word="Q" * 32, count=2)["secret"]["key"]
    for identity in ("agent", "bystander"):
        group.act(guesser, "guess", card=key.index(identity))
    yield seat(guesser, ".barred.own")
    group.play_out(Random(0))
    yield at(f"replay={group.id}&at=999", ".duet .badge.assassin")

    room_id, group = room(server, "timebomb", 1)
    for name in NAMES[:4]:
        group.join(name)
    group.start().play_out(Random(0))
    yield at(f"room={room_id}", ".standings")
    group = next_lobby(server, room_id, NAMES[0])
    group.act("p1", "add_computer", name="ロ" * 32)
    seat("p1", ".lobby")
    yield at(f"room={room_id}", ".lobby:has(.standings)")
    yield at("", ".recent")
    yield at("replay", ".interlude h1")


@pytest.mark.parametrize(("locale", "scheme"), [("ja", "light"), ("en", "dark")])
def test_every_screen_fits_360_pixels_and_axe_finds_nothing_serious(server, phone, locale, scheme):
    player = phone(locale=locale, color_scheme=scheme).open()
    player.load_axe()
    assert [fault for _ in screens(server, player) for fault in player.page.evaluate(FAULTS)] == []


def test_a_cut_can_be_made_by_keyboard_alone(server, phone):
    group = Group.gather(server, "timebomb", 3).start()
    player = phone().sit(group, group.view()["waiting_for"][0])
    for wanted in ("button.wire:not([aria-disabled]):focus", ".dock .primary:focus"):
        for _ in range(30):
            player.page.keyboard.press("Tab")
            if player.find(wanted).count():
                break
        player.page.keyboard.press("Enter")
    expect(player.find(".hands .cut")).to_have_count(1)


@pytest.mark.parametrize(("wish", "moves"), [("reduce", False), ("no-preference", True)])
def test_nothing_moves_for_those_who_wish_it(server, phone, wish, moves):
    group = Group.gather(server, "timebomb", 3).start()
    player = phone(reduced_motion=wish).sit(group, "p1")
    names = player.find("main *").evaluate_all("all => all.map(each => getComputedStyle(each).animationName)")
    assert bool(set(names) - {"none", "arm"}) == moves


@pytest.mark.parametrize("page", ["home", "invitation", "seat"])
def test_the_first_load_is_small_and_the_second_fetches_no_file(server, phone, page):
    group = Group.gather(server, "codenames", 4)
    place = "" if page == "home" else f"match={group.id}"
    if page == "seat":
        place += f"&token={group.start().tokens['p1']}"
    guest = phone()
    transfers = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
        .map(({ name, transferSize }) => [name, transferSize])"""

    def load():
        guest.page.goto("about:blank")
        expect(guest.open(place).find(".front, .door, .play")).to_be_visible()
        guest.page.wait_for_load_state("networkidle")
        return {url: size for url, size in guest.page.evaluate(transfers) if size}

    first = load()
    assert len(guest.requests) < 10, "with the socket, that is more than ten"
    second = load()
    print(f"{page}: {len(first)} requests, {sum(first.values())} bytes")  # For docs/web.md.
    assert any(url.endswith("/rest.js") for url in first) == (page == "seat")
    assert sum(first.values()) < (200_000 if page == "seat" else 70_000)
    assert not any("/web/" in url for url in second)
