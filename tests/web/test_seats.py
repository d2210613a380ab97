"""People go away, come back and arrive late, and the others can go on."""

import re
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.web.tables import earlier, past_the_guard

pytestmark = pytest.mark.browser


def test_a_host_who_is_there_keeps_the_role_and_one_who_is_away_loses_it(server, phone):
    group = Group.gather(server, "timebomb", 3).start()
    host, guest = phone().sit(group, "p1"), phone().sit(group, "p2")
    guest.unfold("Players and settings")
    guest.press("More for n1")

    def bid():
        guest.press("Host away?")
        guest.confirm("Ask to be host")

    server.wiring.clock.behind = -timedelta(minutes=10)
    bid()
    guest.sees("You become the host unless n1 answers.")
    host.sees("n2 asks to be host")
    host.press("Stay host")
    with past_the_guard(server, group, "host_bid"):
        bid()
    expect(guest.button("Abort the match")).to_be_visible()

    guest.press("More for n3")
    guest.press("Make host")
    guest.confirm("Make host")
    expect(guest.find(".roster li").filter(has_text="n3")).to_contain_text("host")


def test_the_clock_outlives_a_change_of_game_and_a_pause_keeps_the_time_left(server, phone):
    group = Group.gather(server, "codenames", 3, turn_seconds=600)
    host, guest = phone().sit(group, "p1"), phone().sit(group, "p2")
    host.field("Game").select_option("Time Bomb")
    expect(guest.page.get_by_role("heading", level=1)).to_have_text("Time Bomb")
    with earlier(server, minutes=4):
        group.start()
    host.press("Pause the clock")
    expect(guest.page.get_by_role("timer")).to_have_text(re.compile(r" (6:00|5:\d\d)paused$"))
    expect(guest.button("Resume the clock")).to_have_count(0)
    host.press("Resume the clock")
    expect(guest.page.get_by_role("timer")).to_have_text(re.compile(r" 5:\d\d$"))
    assert datetime.fromisoformat(group.view()["deadline"]) - datetime.now(UTC) <= timedelta(minutes=6)


@pytest.mark.parametrize("started", [False, True])
def test_ones_own_name_leads_to_ones_seat_and_the_request_can_be_withdrawn(server, phone, started):
    group = Group.gather(server, "timebomb", 3)
    back = phone().open(f"match={(group.start() if started else group).id}")
    back.expect_failure("409")
    back.field("Your name").first.fill("Ｎ2")
    back.press("Ask to join" if started else "Join")
    back.press("That is me: get my seat back")
    back.sees("n2’s device can hand it over at once. If nobody answers, you get it after 30 seconds.")
    assert [request["replaces"] for request in group.view()["requests"]] == ["p2"]
    back.press("Withdraw")
    back.sees("You are watching" if started else "n1 invites you to")
    assert group.view()["requests"] == []


def test_a_latecomer_at_a_full_table_is_promised_nothing_and_everybody_is_told(server, phone):
    group = Group.gather(server, "timebomb", 8).start()
    host, late = phone().sit(group, "p1"), phone().sit(group, group.ask("Late"))
    late.sees("The table is full")
    host.sees("The table is full")
    group.act("p1", "abort")
    host.press("Next match")
    host.sees("No seat was left for: Late")


def test_one_who_is_removed_from_the_rematch_is_not_offered_it_again(server, phone):
    group = Group.gather(server, "timebomb", 3).start()
    group.play_out(Random(0))
    follower, dawdler = phone().sit(group, "p2"), phone().sit(group, "p3")
    following = group.rematch()
    follower.press("Join the next match")
    follower.sees("Invite your friends")
    for player, seat in [(follower, "p2"), (dawdler, "p3")]:
        player.expect_failure("401")
        following.act("p1", "kick", player=seat)
    follower.sees("The host removed you")
    follower.open(f"match={group.id}")
    dawdler.press("Join the next match")
    for player in (follower, dawdler):
        expect(player.find(".result")).to_contain_text("The host removed you")
        expect(player.button("Join the next match")).to_have_count(0)


def test_somebody_who_plays_alone_lets_their_own_new_device_in(server, phone):
    group = Group.gather(server, "timebomb", 1)
    for _ in range(2):
        group.act("p1", "add_computer")
    spare = phone().open(f"match={group.start().id}")
    spare.unfold("Take over a seat")
    spare.page.get_by_role("radio", name="n1").check()
    with past_the_guard(server, group, "seat_requested"):
        spare.press("Ask for this seat")
    expect(spare.find(".hand.own")).to_contain_text("n1")
