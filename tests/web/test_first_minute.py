"""A match opens with one card, which says who you are, how you win and lose, and what to do first."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.group import Group

pytestmark = pytest.mark.browser


def test_play_now_opens_with_the_role_once_and_more_briefly_the_next_time(phone):
    player = phone(locale="ja", briefed=False).open()
    player.press("いますぐ遊ぶ：タイムボム")
    expect(player.find(".briefing dt")).to_have_text(["勝ち", "負け", "まず"])
    expect(player.button("わかった")).to_be_in_viewport(ratio=1)
    player.sees("おたがいの導線を切って爆弾を解除")
    player.sees("「秘」の封筒")
    role, aim = player.find(".part strong").text_content(), player.find(".briefing dd").first.text_content()
    player.press("わかった")
    player.page.reload()
    player.press("役職と手札")
    expect(player.find(".secret .role")).to_have_text(f"{role}勝ち：{aim}")

    player.open().press("いますぐ遊ぶ：タイムボム")
    expect(player.find(".briefing dt")).to_have_text(["勝ち"])


@pytest.mark.parametrize("game", ["timebomb", "wordwolf"])
def test_among_friends_the_card_is_sealed_until_it_is_pressed(server, phone, game):
    group = Group.gather(server, game, 4)
    player = phone(locale="ja", briefed=False).sit(group, "p2")
    secret = group.start().view("p2")["secret"]
    told = secret.get("word") or {"police": "タイムポリス", "bomber": "ボマー団"}[secret["role"]]
    player.sees("ほかの人に画面が見えないように")
    expect(player.find(".briefing")).not_to_contain_text(told)
    player.press("自分のひみつを見る")
    expect(player.find(".briefing strong").get_by_text(told, exact=True)).to_be_visible()
    expect(player.button("わかった")).to_be_in_viewport(ratio=1)


def test_the_computers_first_moves_wait_behind_the_card(phone):
    player = phone(briefed=False).open()
    player.press("Play now: Codenames")
    expect(player.find(".part")).to_contain_text("Red Operative")
    player.page.wait_for_timeout(1000)  # Unpaused, a hurried turn would be over by now.
    expect(player.button("Skip")).to_be_attached()
    expect(player.find(".card.covered")).to_have_count(0)
    player.press("Got it")
    player.sees("Your turn: find Red’s agents")


def test_play_now_offers_the_spymasters_chair(phone):
    player = phone(locale="ja", briefed=False).open()
    player.press("コードネーム（スパイマスター役）")
    expect(player.find(".part")).to_contain_text("赤チームのスパイマスター")
    player.press("わかった")
    expect(player.field("ヒントの言葉")).to_be_visible()
    expect(player.find(".crews dd")).to_have_text(["ゲスト", *[re.compile("^🤖")] * 3])


def test_a_person_who_picks_a_computers_chair_in_the_next_lobby_swaps_with_it_and_can_start(phone):
    player = phone().open()
    player.press("Play now: Codenames")
    player.unfold("Players and settings")
    player.press(re.compile("^Abort"))
    player.confirm(re.compile("^Abort"))
    player.press("Next match")
    expect(player.find(".lobby")).to_be_visible()
    player.find("details").evaluate_all("all => all.forEach(each => each.open = true)")
    chair = player.page.get_by_role("group", name="Red").get_by_role("button", name=re.compile("^Spymaster"))
    expect(chair).to_contain_text("🤖")
    chair.click()
    expect(chair).to_have_text("SpymasterGuest")
    player.press("Start with 4 players")
    expect(player.field("Your clue")).to_be_visible()
