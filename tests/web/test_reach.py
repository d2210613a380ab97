"""The boards can be read on a small screen, and played by keyboard and by ear."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.web.tables import agents, codenames, cut_safely, mover, word

pytestmark = pytest.mark.browser

SCREENS = [{"width": 360, "height": 640}, {"width": 1280, "height": 720}]
LONG_WORDS = [
    "コンビニエンスストア",
    "国際連合教育科学文化機関",
    "ELECTROMAGNETISM",
    "Loch Ness Monster",
    "KINDERGARTEN",
]

LETTERING = """(cards) => cards.map((card) => {
  const [word, mark] = [".word", ".icon"].map((part) => card.querySelector(part));
  const [text, edge] = [word, card].map((each) => each.getBoundingClientRect());
  const clear = mark.getBoundingClientRect().bottom <= text.top + 1 && text.bottom <= edge.bottom;
  return [word.textContent, parseFloat(getComputedStyle(word).fontSize), clear];
})"""


def lies_above_the_dock(player, selector):
    board, dock = player.find(selector).bounding_box(), player.find(".dock").bounding_box()
    return board["y"] + board["height"] <= dock["y"]


@pytest.mark.parametrize("screen", SCREENS)
def test_eight_hands_fit_with_their_claims_and_whole_names(server, phone, screen):
    group = Group.gather(server, "timebomb", 1)
    for name in ("はなこ", "たろう", "じろう", "さぶろう", "しろう", "ごろう", "ろくろう"):
        group.join(f"やまだ{name}")
    for who in group.start().tokens:
        group.act(who, "claim", defuse=2, boom=True)
    player = phone(locale="ja", viewport=screen).sit(group, "p5")
    expect(player.find(".hand.own").get_by_text("あなた")).to_be_visible()
    assert player.find(".nameplate span").evaluate_all("all => all.every((it) => it.scrollWidth <= it.clientWidth)")
    assert lies_above_the_dock(player, ".hands")

    narrow = player.find(".hands .wire").first.bounding_box()["width"]
    for _ in range(8):
        cut_safely(group)
    expect(player.find(".hands .wire")).to_have_count(32)
    assert player.find(".hands .wire").first.bounding_box()["width"] > narrow * 1.2


@pytest.mark.parametrize("screen", SCREENS)
def test_eight_hands_fit_a_replay_from_one_seat_and_from_above(server, phone, screen):
    group = Group.gather(server, "timebomb", 8).start()
    for who in group.tokens:
        version = group.act(who, "claim", defuse=2, boom=True)["version"]
    group.act("p1", "abort")
    viewer = phone(locale="ja", viewport=screen)
    for seat, sight in [("all", ".hands .lie"), ("p2", ".secret")]:
        expect(viewer.open(f"replay={group.id}&at={version}&as={seat}").find(sight).first).to_be_visible()
        assert lies_above_the_dock(viewer, ".hands")


def test_the_wire_that_turns_over_is_whole_on_a_phone_held_sideways(server, phone):
    group = Group.gather(server, "timebomb", 8).start()
    player = phone(viewport={"width": 640, "height": 300}).sit(group, "p1")
    player.freeze()
    cut_safely(group)
    expect(player.find(".spotlight .wire")).to_be_in_viewport(ratio=1)
    assert player.find(".spotlight .wire").evaluate("""(card) => {
      const { x, bottom, width } = card.getBoundingClientRect();
      card.style.pointerEvents = "auto";
      return card.contains(document.elementFromPoint(x + width / 2, bottom - 2));
    }""")


@pytest.mark.parametrize("screen", SCREENS)
def test_long_words_fill_their_cards_clear_of_the_mark_and_the_dock(server, phone, screen):
    group, _ = codenames(server, extra_words=LONG_WORDS)
    spymaster = phone(locale="ja", viewport=screen).sit(group, mover(group))
    cards = spymaster.find(".card").evaluate_all(LETTERING)
    assert {text for text, _, _ in cards} >= set(LONG_WORDS)
    assert [(text, size, clear) for text, size, clear in cards if size < 11 or not clear] == []
    assert lies_above_the_dock(spymaster, ".grid")


LINES = """(word) => {
  const [lines, range] = [new Map(), new Range()];
  for (const text of word.childNodes)
    for (let at = 0; at < (text.length ?? 0); at += 1) {
      range.setStart(text, at), range.setEnd(text, at + 1);
      const { top } = range.getBoundingClientRect();
      lines.set(top, (lines.get(top) ?? "") + text.data[at]);
    }
  return [...lines.values()];
}"""


def test_japanese_breaks_only_between_words_and_the_keys_marks_can_be_told_apart(server, phone):
    lines = [
        ["アイスクリーム"],
        ["エレベーター"],
        ["チョコレート"],
        ["ジェット", "コースター"],
        ["ドラゴン", "クエスト"],
    ]
    group, _ = codenames(server, extra_words=list(map("".join, lines)))
    spymaster = phone(locale="ja").sit(group, mover(group))
    for parts in lines:
        card = spymaster.card("".join(parts))
        assert card.locator(".word").evaluate(LINES) == parts
        assert card.locator(".word").bounding_box()["width"] <= card.bounding_box()["width"]
    for mark in (".mark-red", ".mark-blue"):
        assert spymaster.find(f".card {mark} path").first.bounding_box()["width"] >= 12


def test_names_that_begin_alike_show_where_they_differ(server, phone):
    group = Group.gather(server, "timebomb", 3)
    for ending in ("たろう", "じろう"):
        group.join(f"さくら小学校三年二組のやまだ{ending}")
    player = phone(locale="ja").sit(group.start(), "p1")
    whole = "all => all.filter((it) => it.scrollWidth <= it.clientWidth).map((it) => it.textContent)"
    assert player.find(".nameplate span").evaluate_all(whole) == ["n1", "n2", "n3", "たろう", "じろう"]


def test_a_flag_or_a_family_is_one_letter_of_a_monogram(server, phone):
    group = Group.gather(server, "timebomb", 1)
    for name in ("🇯🇵 Aki", "👨‍👩‍👧 Ben"):
        group.join(name)
    expect(phone().sit(group, "p1").find(".monogram")).to_have_text(["n", "🇯🇵", "👨‍👩‍👧"])


def test_arrows_move_over_the_words_one_tab_reaches_guess_and_the_focus_comes_back(server, phone):
    group, key = codenames(server)
    agent = agents(group, key)[-1]
    group.act(mover(group), "clue", word="qzxv", count=2)
    operative = phone().sit(group, mover(group))
    operative.card(word(group, 0)).focus()
    for name in [*["ArrowDown"] * (agent // 5), *["ArrowRight"] * (agent % 5), "Enter", "Tab"]:
        operative.page.keyboard.press(name)
    expect(operative.button(f"Guess “{word(group, agent)}”")).to_be_focused()
    operative.page.keyboard.press("Enter")
    expect(operative.find(".card.covered")).to_be_focused()


def test_arrows_cross_from_hand_to_hand(server, phone):
    group = Group.gather(server, "timebomb", 6).start()
    player = phone().sit(group, "p1")
    player.button(re.compile("^n1’s wire 5")).focus()
    for name, wire in [("ArrowRight", "n2’s wire 1"), ("ArrowDown", "n4’s wire 1"), ("ArrowLeft", "n3’s wire 5")]:
        player.page.keyboard.press(name)
        expect(player.button(re.compile(f"^{wire}"))).to_be_focused()


@pytest.mark.parametrize("wanted", [True, False])
def test_a_turn_chimes_only_for_those_who_ask(server, phone, wanted):
    group, _ = codenames(server)
    [operative] = group.view()["table"]["teams"][group.view()["table"]["turn"]]["operatives"]
    player = phone().sit(group, operative)
    player.field("Play a sound").set_checked(wanted)
    player.page.reload()
    player.find(".banner").click()
    player.page.evaluate(
        "() => { window.notes = 0; OscillatorNode.prototype.start = function () { notes += 1 }; OscillatorNode.prototype.stop = () => {} }"
    )
    group.act(mover(group), "clue", word="qzxv", count=1)
    player.sees("Your turn")
    assert player.page.evaluate("notes") == (2 if wanted else 0)
