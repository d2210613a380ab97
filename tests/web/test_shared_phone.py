"""Several players share one phone, beside others on theirs. Each keeps their own secret, name and score."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.web.tables import room
from tests.web.test_quality import FAULTS

pytestmark = pytest.mark.browser

ROLES = {"police": "タイムポリス", "bomber": "ボマー団"}
CHILDREN = ["ふゆ", "なつ"]


def with_children(player, group):
    """Adds them on the phone, and lets the test look through their seats too."""
    player.unfold("この端末で遊ぶ人を追加")
    for name in CHILDREN:
        player.field("その人の名前").fill(name)
        player.press("追加")
        expect(player.button(f"{name}さんをこの端末から外す")).to_be_visible()
    for seat in player.page.evaluate("JSON.parse(localStorage['naisho.visits'])[0].companions"):
        group.tokens[seat["id"]] = seat["token"]
    return player


def take(player, name):
    player.press(f"{name}です")
    player.sees(f"{name}さんの画面")


def test_time_bomb_goes_from_hand_to_hand_and_everybody_comes_to_the_next_match(server, phone):
    room_id, group = room(server, "timebomb", 2)
    player = with_children(phone(locale="ja").enter(room_id, group, "p1"), group)
    local = {"p1": "n1", "p3": "ふゆ", "p4": "なつ"}
    group.start()
    for number, (seat, name) in enumerate(local.items()):
        player.sees(f"{name}さんに渡してください")
        expect(player.find(".envelope, .own, button.wire")).to_have_count(0)
        take(player, name)
        expect(player.find(".secret")).to_have_count(0)
        player.press("役職と手札")
        secret = group.view(seat)["secret"]
        expect(player.find(".role strong")).to_have_text(ROLES[secret["role"]])
        expect(player.find(".held b")).to_have_text([str(count) for count in secret["hand"].values()])
        player.press(f"解除{number}と宣言")
        expect(player.find(".own .claim")).to_be_visible()
        player.press("おわり・次の人へ")
    assert {seat: claim["defuse"] for seat, claim in group.view()["table"]["claims"].items()} == {
        "p1": 0,
        "p3": 1,
        "p4": 2,
    }

    if (cutter := group.view()["table"]["nipper"]) != "p3":
        group.act(cutter, "cut", target="p3", card=0)
    player.sees("ふゆさんに渡してください")
    take(player, "ふゆ")
    player.button(re.compile("^なつさんの1番")).click()
    player.press("なつさんの1番を切る")
    player.sees("なつさんに渡してください")
    assert group.view()["table"]["cuts"][-1]["by"] == "p3"

    group.play_out(Random(0))
    expect(player.find(".standings tbody th")).to_have_count(4)
    expect(player.find(".seal")).to_have_count(0)
    player.press("次の試合へ")
    expect(player.find(".roster strong")).to_have_text(["n1", *CHILDREN])
    player.unfold("この端末で遊ぶ人を追加")
    player.press("ふゆさんをこの端末から外す")
    expect(player.find(".roster strong")).to_have_text(["n1", "なつ"])


def test_word_wolf_shows_a_word_and_takes_a_vote_only_for_whoever_pressed_their_name(server, phone):
    group = Group.gather(server, "wordwolf", 1)
    player = with_children(phone(locale="ja", briefed=False).sit(group, "p1"), group)
    words = {seat: group.view(seat)["secret"]["word"] for seat in group.start().tokens}
    for seat, name, suspect in [("p1", "n1", "ふゆ"), ("p2", "ふゆ", "なつ"), ("p3", "なつ", "ふゆ")]:
        player.sees(f"{name}さんに渡してください")
        assert not any(word in player.page.content() for word in words.values())
        player.press(f"{name}です")
        player.press("自分のひみつを見る")
        expect(player.find(".briefing .tile")).to_have_text(words[seat])
        expect(player.find(".briefing dt")).to_have_count(3)
        player.press("わかった")
        player.press("こっそり見て、選ぶ")
        player.press(suspect)
    player.sees("ふゆ　2票")
    assert group.view()["table"]["ballots"] == [{"p1": "p2", "p2": "p3", "p3": "p2"}]


def test_in_a_word_game_the_phone_goes_straight_to_whoever_is_to_play(server, phone):
    group = Group.gather(server, "codenames", 2)
    player = with_children(phone(locale="ja").sit(group, "p1"), group)
    group.act("p3", "sit", team="red", role="spymaster")
    group.act("p4", "sit", team="blue", role="spymaster")
    first = {"red": "ふゆ", "blue": "なつ"}[group.start().view()["table"]["turn"]]
    expect(player.find(".passing p")).to_contain_text(f"{first}さんに渡してください出番です。")


def test_a_reload_goes_back_to_the_public_board_and_sends_an_unanswered_claim_as_its_own_tellers(server, phone):
    group = Group.gather(server, "timebomb", 1)
    player = with_children(phone(locale="ja").sit(group, "p1"), group)
    group.start()
    take(player, "なつ")
    player.expect_failure("ERR_FAILED")
    player.page.route(re.compile("/actions"), lambda route: route.abort())
    player.press("解除1と宣言")
    player.page.reload()
    player.sees("n1さんに渡してください")
    player.page.unroute_all(behavior="ignoreErrors")
    expect(player.find(".claim")).to_have_count(1)
    assert list(group.view()["table"]["claims"]) == ["p3"]


def test_companions_follow_a_rematch_and_stay_when_the_phones_first_player_leaves(server, phone):
    group = Group.gather(server, "timebomb", 2)
    player = with_children(phone(locale="ja").sit(group, "p2"), group)
    group.start().act("p1", "abort")
    player.press("次の試合へ")
    player.sees("この端末で遊ぶ人を追加（2人）")
    player.unfold("退出")
    player.press("退出")
    player.confirm("退出する")
    expect(player.find(".roster li").filter(has_text="あなた")).to_contain_text("ふゆ")
    player.sees("この端末で遊ぶ人を追加（1人）")


def test_a_companion_can_host_and_can_keep_a_seat_that_somebody_asks_for(server, phone):
    group = Group.gather(server, "timebomb", 2)
    player = with_children(phone(locale="ja").sit(group, "p2"), group)
    group.act("p1", "make_host", player="p3")
    player.press("4人でスタート")
    player.sees("n2さんに渡してください")
    group.ask("だれか", replaces="p4")
    player.sees("なつさんに渡してください")
    player.press("なつです")
    player.confirm("渡さない")
    expect(player.find("dialog")).to_have_count(0)
    assert (group.view()["requests"], group.commits()[-1]["actor"]) == ([], "p4")


@pytest.mark.parametrize(("locale", "scheme"), [("ja", "light"), ("en", "dark")])
def test_passing_the_phone_and_the_opening_card_fit_the_longest_name_and_pass_axe(server, phone, locale, scheme):
    group = Group.gather(server, "timebomb", 3, spy=True)
    player = phone(locale=locale, color_scheme=scheme, briefed=False).sit(group, "p1")
    player.load_axe()
    player.find(".companions summary").click()
    player.find("[name=companion]").fill("W" * 32)
    player.page.keyboard.press("Enter")
    expect(player.find(".roster li")).to_have_count(4)
    faults = player.page.evaluate(FAULTS)
    group.start()
    for control in (".passing button:last-child", ".briefing .primary", ".briefing .primary", ".holding button"):
        expect(player.find(control)).to_be_in_viewport(ratio=1)
        faults += player.page.evaluate(FAULTS)
        player.find(control).click()
    assert faults == []
