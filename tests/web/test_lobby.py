"""Getting in, setting up, and what the host looks after."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.web.tables import earlier

pytestmark = pytest.mark.browser


def test_the_language_follows_the_browser_until_it_is_switched(phone):
    player = phone(locale="ja-JP").open()
    expect(player.find("html")).to_have_attribute("lang", "ja")
    player.press("English")
    player.page.reload()
    expect(player.button("Open a room")).to_be_visible()
    expect(player.find("html")).to_have_attribute("lang", "en")


def test_the_host_sets_every_option_and_a_guest_sees_them(server, phone):
    group = Group.gather(server, "codenames", 2)
    host, guest = phone().sit(group, "p1"), phone().sit(group, "p2")
    host.unfold("Settings")
    for game in sorted(server.get("/v1/games").ok()["games"], key=lambda game: game["id"]):
        host.field("Game").select_option(game["title"])
        for option in game["options_schema"]["properties"]:
            expect(host.find(f"[name={option}]")).to_be_enabled()
    host.field("Game").select_option("Time Bomb")
    host.field("Add the Spy").check()
    host.field("Clock").select_option("90 seconds")
    expect(guest.field("Clock")).to_have_value("90")
    expect(guest.field("Add the Spy")).to_be_checked()
    expect(guest.field("Add the Spy")).to_be_disabled()

    host.expect_failure("409")
    host.press("Start with 2 players")
    host.sees(group.send("p1", "start").refused("not_enough_players")["detail"])


def test_one_who_is_removed_or_leaves_is_back_at_the_door(server, phone):
    group = Group.gather(server, "timebomb", 2)
    host, guest = phone().sit(group, "p1"), phone().sit(group, "p2")
    guest.expect_failure("401")
    host.press("More for n2")
    host.press("Remove")
    host.confirm("Remove")
    expect(host.find(".roster li")).to_have_count(1)
    guest.sees(group.look("p2").refused("token_revoked")["detail"])
    guest.sees("n1 invites you to")

    guest.join(guest.page.url, "again")
    expect(host.find(".roster")).to_contain_text("again")
    host.unfold("leaving")
    host.press("Leave")
    host.confirm("Leave")
    host.sees("again invites you to")
    guest.unfold("leaving")
    expect(guest.button("Abort the match")).to_be_visible()


def test_aborting_takes_a_second_deliberate_tap(server, phone):
    group = Group.gather(server, "timebomb", 3).start()
    host = phone(hurried=False).sit(group, "p1")
    host.unfold("Players and settings")
    # What the second tap of a double tap would meet, were the new button right under it.
    under_the_finger = """async (button) => {
      button.click();
      await null;
      return getComputedStyle(document.querySelector("dialog .primary")).pointerEvents;
    }"""
    assert host.button("Abort the match").evaluate(under_the_finger) == "none"
    host.confirm("Cancel")
    assert host.commands() == []
    host.press("Abort the match")
    host.confirm("Abort it")
    host.sees("Aborted")


def test_the_clock_counts_down_by_the_servers_time(server, phone):
    group = Group.gather(server, "timebomb", 3).start()
    host = phone()
    host.page.clock.install(time=datetime.now(UTC) + timedelta(hours=5))
    host.sit(group, "p1").unfold("Players and settings")
    host.field("Clock").select_option("10 minutes")
    expect(host.page.get_by_role("timer")).to_have_text(re.compile(r" 9:\d\d$"))


@pytest.mark.parametrize(("game", "forfeit"), [("timebomb", "cut at random"), ("codenames", "The turn will end")])
def test_once_the_time_is_up_a_player_is_told_what_calling_it_does_and_calls_it(server, phone, game, forfeit):
    with earlier(server, minutes=11):
        group = Group.gather(server, game, 4, turn_seconds=600).start()
    player = phone().sit(group, "p2")
    player.sees(forfeit)
    player.press("Call time")
    player.sees("n2 called time.")
    expect(player.page.get_by_role("timer")).to_be_visible()
    assert group.view()["step"] == 2


def test_a_request_for_your_own_seat_stays_in_the_way_until_it_is_answered(server, phone):
    group = Group.gather(server, "timebomb", 3).start()
    host, holder = phone().sit(group, "p1"), phone().sit(group, "p2")
    server.wiring.clock.behind = -timedelta(minutes=10)  # So that the host's wait outlasts any test.
    request = group.ask("n2", replaces="p2")
    expect(holder.page).to_have_title(re.compile("Your seat is asked for"))
    holder.sees("Another device asks for your seat")
    expect(host.button(re.compile(r"Let them in \(.* to go\)"))).to_be_disabled()
    holder.page.keyboard.press("Escape")
    holder.confirm("Keep my seat")
    expect(host.find(".request")).to_have_count(0)
    group.look(request).refused("token_revoked")


def test_one_whose_request_is_declined_is_told_so(server, phone):
    group = Group.gather(server, "timebomb", 3).start()
    request = group.ask("Late")
    late = phone().sit(group, request)
    late.expect_failure("401")
    group.act("p1", "decline", request=request)
    late.sees("Your seat request was declined.")
    late.page.reload()
    late.sees("Your seat request was declined.")


@pytest.mark.parametrize("game", ["codenames", "timebomb"])
def test_a_latecomer_is_let_in_now_or_with_the_rematch(server, phone, game):
    group = Group.gather(server, game, 4).start()
    host, late = phone().sit(group, "p1"), phone().open(f"match={group.id}")
    late.field("Your name").fill("Late")
    late.press("Ask to join")
    if game == "codenames":
        late.sees("n1, the host, can let you in at any time.")
        host.press("Let them in")
        late.sees("You: Red Operative")
    else:
        host.sees("They can join the next match.")
        group.act("p1", "abort")
        host.press("Next match")
        late.press("Join the next match")
        expect(late.find(".roster li").filter(has_text="Late")).to_contain_text("you")
