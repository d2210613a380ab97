"""Whoever is there gets the match going, or a new one, in three taps and one wait. And the lobby stays calm."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.web.phone import LAN_HOST
from tests.web.tables import earlier, mover, next_lobby, past_the_guard, room

pytestmark = pytest.mark.browser


def sent(player):
    return [request.post_data_json["type"] for request in player.commands() if "/actions" in request.url]


def names(group):
    return [player["name"] for player in group.view()["players"]]


def test_a_guest_gives_the_seats_of_those_who_have_gone_to_computers_unless_they_answer(server, phone):
    with earlier(server, minutes=2):
        group = Group.gather(server, "timebomb", 4).start()
    awaited = mover(group)
    asker, there = [seat for seat in ("p2", "p3", "p4") if seat != awaited][:2]
    guest, present = phone().sit(group, asker), phone().sit(group, there)
    guest.press("Away?")
    with past_the_guard(server, group, "seat_requested"):
        guest.expect_failure("409")
        guest.confirm("Let a computer play")
    expect(present.find(".holder strong").filter(has_text="🤖")).to_have_count(1)
    assert [player["id"] for player in group.view()["players"] if player["computer"]] == [awaited]

    guest.unfold("Players and settings")
    guest.press(f"More for n{there[1]}")
    guest.press("Let a computer play")
    guest.confirm("Let a computer play")
    present.sees(f"n{asker[1]} wants a computer to play your seat.")
    present.confirm("Keep my seat")
    expect(guest.find(".request")).to_have_count(0)


def test_where_no_computer_plays_a_guest_gets_a_new_match(server, phone):
    with earlier(server, minutes=2):
        room_id, group = room(server, "wordwolf", talk_seconds=None)
        group.start().act("p2", "vote", target="p1")
    voted, thinking = phone().enter(room_id, group, "p2"), phone().sit(group, "p3")
    voted.expect_failure("409")
    voted.press("Away?")
    expect(thinking.button("Away?")).to_have_count(0)
    with past_the_guard(server, group, "host_bid"):
        voted.confirm("Abort, to start a new match")
    voted.sees("Whoever taps first is the next host.")
    voted.press("Next match")
    expect(voted.find(".dock")).to_contain_text("Not here yet: n1, n3")


def test_a_new_device_gets_its_seat_by_itself_when_both_phones_have_died(server, phone):
    room_id, group = room(server, "duet", 2)
    group.start()
    spare = phone().open(f"room={room_id}")
    spare.expect_failure("409")
    spare.press("n2")
    with past_the_guard(server, group, "seat_requested"):
        spare.press("That is me: get my seat back")
    spare.sees("n2 is back in their seat.")
    group.look("p2").refused("token_revoked")


def test_a_guest_who_takes_over_a_lobby_starts_without_its_host(server, phone):
    with earlier(server, minutes=2):
        group = Group.gather(server, "timebomb", 3)
    guest = phone().sit(group, "p2")
    guest.expect_failure("409")
    guest.press("Host away?")
    with past_the_guard(server, group, "host_bid"):
        guest.confirm("Ask to be host")
    guest.sees("Away, and left out: n1")
    guest.press("Start with 2 players")
    expect(guest.find(".play")).to_be_visible()
    assert names(group) == ["n2", "n3"]


def test_a_week_later_old_and_new_devices_come_back_and_the_absent_are_not_dealt_in(server, phone):
    with earlier(server, days=7):
        room_id, group = room(server, "timebomb")
    new = phone().open(f"room={room_id}")
    new.sees("Come in, and host")
    new.press("n2")
    new.press("Join")
    new.sees("Away, and left out: n1, n3")
    old = phone().sit(group, "p3")
    new.press("Start with 2 players")
    expect(old.find(".play")).to_be_visible()
    assert (names(group), sent(old)) == (["n2", "n3"], ["here"])


def test_a_tap_says_that_a_player_is_here_and_time_alone_does_not(server, phone):
    group = Group.gather(server, "timebomb", 2)
    guest = phone()
    guest.page.clock.install()
    guest.sit(group, "p2").unfold("Settings")
    guest.page.clock.fast_forward("11:00")
    assert sent(guest) == []
    # A response would set the page's clock right, so the tap comes in the same instant as the jump.
    with guest.page.expect_request("**/actions?*"):
        guest.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 660_000; document.body.click() }")
    assert sent(guest) == ["here"]


def test_a_player_takes_the_name_that_the_room_knows(server, phone):
    room_id, group = room(server, "timebomb", 1)
    group.join("フユ")
    group.start().play_out(Random(0))
    following = next_lobby(server, room_id, "n1", "ふゆ")
    player = phone().enter(room_id, following, "p2")
    player.press("More for ふゆ")
    player.press("フユ")
    expect(player.find(".roster strong")).to_have_text(["n1", "フユ"])
    player.press("More for フユ")
    player.field("New name").fill("Fuyu")
    player.press("Rename")
    expect(player.find(".roster strong")).to_have_text(["n1", "Fuyu"])


def test_a_locked_lobby_asks_the_host_about_a_stranger(server, phone):
    room_id, group = room(server, "timebomb", 2)
    host, stranger = phone().enter(room_id, group, "p1"), phone().open(f"room={room_id}")
    stranger.expect_failure("403")
    host.unfold("Lock")
    host.field("Lock the table").check()
    stranger.sees("The host has locked this table.")
    stranger.field("Your name").fill("Eve")
    stranger.press("Join")
    stranger.sees("n1, the host, can let you in.")
    host.press("Let them in")
    expect(stranger.find(".roster li").filter(has_text="Eve")).to_contain_text("you")


def test_the_lobbys_first_screen_has_the_people_the_invitation_the_game_and_start(server, phone):
    group = Group.gather(server, "codenames", 4)
    host = phone(server.url.replace("127.0.0.1", LAN_HOST), locale="ja").sit(group, "p1")
    dock = host.find(".dock").bounding_box()
    for part in (host.field("ゲーム"), host.find(".qr"), host.button("招待を送る"), host.find(".roster li").last):
        box = part.bounding_box()
        assert box["y"] + box["height"] <= dock["y"]
    expect(host.button(re.compile("スタート"))).to_be_in_viewport(ratio=1)
    assert host.page.evaluate("document.documentElement.scrollHeight") < 2 * 640
    expect(host.find(".chair, .rules").filter(visible=True)).to_have_count(0)
