"""Playing with computers: seating them, following their moves, and changing places with them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.group import Group

pytestmark = pytest.mark.browser


def with_computers(server, people, computers):
    group = Group.gather(server, "timebomb", people)
    for _ in range(computers):
        group.act("p1", "add_computer")
    return group.start()


def until_a_computer_holds_the_nipper(group):
    while (view := group.view("p1"))["table"]["nipper"] == "p1":
        group.act("p1", next(offer for offer in view["legal_actions"] if offer["type"] == "cut"))
    assert view["status"] == "playing"


@pytest.mark.smoke
def test_one_tap_starts_time_bomb_and_it_can_be_played_to_the_end_alone(phone):
    player = phone().open()
    sights = player.watch(lobby=".lobby")
    player.press("Play now: Time Bomb")
    expect(player.find(".holder strong")).to_have_text(["Guest", *[re.compile("^🤖")] * 4])
    assert sights() == [{"lobby": []}]
    player.unfold("Players and settings")
    expect(player.find(".roster li")).to_have_count(5)
    expect(player.button("More for Guest")).to_have_count(0)
    turn = player.find(".banner.yours:has(:text('pick a wire')), .nudge")
    while expect(turn.or_(player.find(".result")).first).to_be_visible() or turn.count():
        with player.page.expect_response("**/actions?*"):
            (player.button("Go on") if player.find(".nudge").count() else player.aim()).click()
        expect(player.find(".dock.sending")).to_have_count(0)
    expect(player.find(".standings tbody th").filter(has_text="🤖")).to_have_count(4)
    player.press("Next match")
    expect(player.find(".roster li").filter(has_text="computer")).to_have_count(4)


def test_their_moves_are_shown_one_by_one_hold_up_no_claim_and_can_be_skipped(server, phone):
    # The deal that is wanted is one whose run of cuts leaves the claim as it was meant.
    for _ in range(10):
        group = with_computers(server, 1, 7)
        until_a_computer_holds_the_nipper(group)
        player = phone().sit(group, "p1")
        player.sees("It is waiting for your claim.")
        cut = player.find(".hands .cut").count()
        player.freeze()
        with player.page.expect_response("**/actions?*") as run:
            player.press("Go on")
        after = run.value.json()
        if (
            after["status"] == "playing"
            and after["table"]["round"] == 1
            and "defuse" not in after["table"]["hands"]["p1"]
        ):
            break
    expect(player.find(".prompt")).to_have_text(re.compile("^🤖.* cuts .*…$"))
    expect(player.find(".hands .cut")).to_have_count(cut)
    with player.page.expect_response("**/actions?*") as claim:
        player.press("Claim 0 defuse")
    assert claim.value.json()["table"]["claims"]["p1"]["defuse"] == 0
    expect(player.button("Claim 0 defuse")).to_have_attribute("aria-pressed", "true")
    player.press("Skip")
    expect(player.find(".log li")).to_have_count(sum(len(commit["events"]) for commit in group.commits()))
    expect(player.button("Skip")).to_have_count(0)


def test_the_banner_has_room_for_its_words_beside_go_on_and_the_hosts_clock(server, phone):
    group = Group.gather(server, "timebomb", 1, turn_seconds=600)
    for number in range(3):
        group.act("p1", "add_computer", name=f"じゅんいちろう{number}")
    until_a_computer_holds_the_nipper(group.start())
    host = phone(locale="ja").sit(group, "p1")
    expect(host.button("進めて")).to_be_visible()
    assert host.find(".headline").evaluate("(words) => words.scrollHeight - words.clientHeight") <= 3
    host.press("制限時間を一時停止")
    expect(host.button("制限時間を再開")).to_be_visible()


def test_nothing_moves_under_the_thumb_when_a_computer_waits_or_a_long_cut_is_told(server, phone):
    group = Group.gather(server, "timebomb", 1)
    for number in range(3):
        group.act("p1", "add_computer", name=f"とても長い名前のコンピュータ{number}")
    until_a_computer_holds_the_nipper(group.start())
    player = phone(locale="ja", viewport={"width": 360, "height": 800}).sit(group, "p1")

    def places():
        return [player.find(part).bounding_box()["y"] for part in (".dial", ".claiming")]

    player.sees("あなたの宣言を待っています")
    before = places()
    player.freeze()
    player.press("進めて")
    player.sees("の導線を切る……")
    assert places() == before


def test_no_guess_is_offered_while_the_other_teams_turn_is_played_back(server, phone):
    group = Group.gather(server, "codenames", 1)
    group.act("p1", "sit", team="red", role="operative")
    for _ in range(3):
        group.act("p1", "add_computer")
    view = group.start().view("p1")
    player = phone().sit(group, "p1")
    player.freeze()
    key = group.api.wiring.journal.get(group.id).match.state.key
    miss = next(
        card for card, shown in enumerate(view["table"]["cards"]) if key[card] == "bystander" and not shown["identity"]
    )
    assert group.act("p1", "guess", card=miss)["waiting_for"] == ["p1"]
    player.sees("Skip")
    expect(player.find("button.card:not([aria-disabled])")).to_have_count(0)
    player.press("Skip")
    player.sees("Tap a card")


def test_a_claim_about_wires_that_computers_have_dealt_again_skips_nothing_and_is_asked_for_anew(server, phone):
    group = with_computers(server, 1, 7)
    until_a_computer_holds_the_nipper(group)
    player = phone().sit(group, "p1")
    player.sees("waiting for your claim")
    player.freeze()
    view = group.act("p1", "nudge")
    player.sees("Skip")
    player.expect_failure("409")
    while view["table"]["round"] == 1:
        view = group.act("p1", next(offer for offer in view["legal_actions"] if offer["type"] == "cut"))
    assert view["status"] == "playing"
    player.press("Claim 1 defuse")
    expect(player.button("Claim 1 defuse")).to_have_attribute("aria-pressed", "true")
    expect(player.find(".notice")).to_have_count(0)
    player.press("Skip")
    player.sees("Your wires changed before that claim")
    assert "p1" not in group.view()["table"]["claims"]


def test_a_computer_takes_ones_seat_and_gives_it_back(server, phone):
    group = Group.gather(server, "timebomb", 2)
    player = phone().join(f"{server.url}/#match={group.id}", "Chie")
    host = phone().sit(group.start(), "p1")
    player.unfold("Players and settings")
    player.press("More for Chie")
    player.press("Let a computer play")
    player.confirm("Let a computer play")
    expect(host.find(".holder strong").last).to_contain_text("🤖")
    player.press("Get it back")
    player.sees("n1, the host, can let you in at once.")
    host.press("Let them in")
    host.confirm("Let them in")
    expect(player.find(".hand.own")).to_contain_text("Chie")


def test_one_tap_starts_codenames_and_a_computers_clue_is_shown_before_its_guesses(phone):
    player = phone().open()
    sights = player.watch(prompt=".prompt", clue=".clue strong", covered=".card.covered")
    player.press("Play now: Codenames")
    player.sees("Your turn: find Red’s agents")
    player.find(".card:not(.covered)").first.click()
    player.press(re.compile("^Guess"))
    expect(player.find(".card.covered").first).to_be_visible()
    boards = [sight for sight in sights() if sight["prompt"]]
    first_guess = next(place for place, sight in enumerate(boards) if sight["covered"])
    assert len(boards[first_guess]["covered"]) == 1
    assert boards[first_guess - 1]["clue"]


def test_the_host_seats_a_computer_where_they_choose_and_removes_it(server, phone):
    group = Group.gather(server, "codenames", 1)
    host = phone().sit(group, "p1")
    host.unfold("Add one to a certain seat")
    host.press(re.compile("Blue Spymaster$"))
    host.unfold("Take a seat")
    expect(host.page.get_by_role("group", name="Blue").get_by_role("button", name="Spymaster")).to_contain_text("🤖")
    computer = group.view()["players"][1]
    assert computer["seat"] == {"team": "blue", "role": "spymaster"}
    group.act("p1", "sit", team="red", role="spymaster")
    expect(host.find(".seating:not(.companions) button")).to_have_text([re.compile("Operative$")] * 2)
    host.press(f"More for {computer['name']}")
    host.press("Remove")
    expect(host.find(".roster li")).to_have_count(1)
