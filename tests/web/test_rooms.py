"""One link for the whole evening, and the next."""

import json
import re
from datetime import timedelta
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.processes import wait_for
from tests.web.tables import earlier, next_lobby, room

pytestmark = pytest.mark.browser


def finished(server, game="timebomb", players=3):
    room_id, group = room(server, game, players)
    group.start().play_out(Random(0))
    return room_id, group


def link(player, name):
    return player.page.get_by_role("link", name=name, exact=True)


def test_the_first_invitation_still_lets_a_new_phone_in_and_shows_the_score_sheet(server, phone):
    room_id, first = finished(server)
    second = next_lobby(server, room_id, "n3", "n2")
    second.act("p1", "configure", game="codenames")
    second.start().play_out(Random(0))
    sheet = server.get(f"/v1/rooms/{room_id}").ok()

    guest = phone().open(f"room={room_id}")
    guest.sees("Ready for the next match?")
    rows = guest.find(".standings tbody tr")
    expect(rows).to_have_text([re.compile(f"{row['name']}{row['wins']}{row['played']}$") for row in sheet["standings"]])
    guest.press("Codenames")
    expect(rows.locator("th")).to_have_text(["n2", "n3"])
    assert [each.get_attribute("href") for each in link(guest, "Replay").all()] == [
        f"replays/{m.id}" for m in (second, first)
    ]

    guest.join(guest.page.url, "New")
    expect(guest.find(".roster li")).to_have_text(["NNewyouhost"])
    guest.sees("Not here yet: n3, n2")
    expect(guest.field("Invitation link")).to_have_value(f"{server.url}/#room={room_id}")
    expect(guest.find(".qr")).to_have_attribute("src", f"v1/rooms/{room_id}/invitation.svg")


def test_nobody_is_dealt_in_without_a_tap_and_a_reader_of_the_replay_is_called(server, phone):
    room_id, group = finished(server)
    idle, reader = phone().enter(room_id, group, "p1"), phone().enter(room_id, group, "p2")
    link(reader, "See the replay").click()
    stranger = phone().open(f"replay={group.id}")
    expect(stranger.find(".transport")).to_be_visible()

    following = next_lobby(server, room_id, "n3")
    idle.sees("The next match is open. Waiting: n3")
    expect(idle.page).to_have_title(re.compile("Next match"))
    reader.press("Join")
    idle.sees("Waiting: n3, n2")
    assert room_id not in stranger.page.content() + "".join(request.url for request in stranger.requests)

    following.join("n4")
    following.start()
    idle.press("Go to the room")
    idle.sees("You are watching")


def test_the_host_hears_who_is_missing_and_one_who_finds_the_lobby_full_what_to_do(server, phone):
    room_id, group = room(server, "timebomb")
    group.start().ask("Late")
    group.play_out(Random(0))
    host = phone().enter(room_id, group, "p1")
    host.press("Next match")
    expect(host.find(".dock")).to_contain_text("Not here yet: n2, n3, Late")
    following = next_lobby(server, room_id, "n2", "n3", *"abcde")
    host.sees("No seat is left for: Late")
    late = phone().open(f"room={room_id}")
    late.sees("The table is full. You can join as soon as somebody leaves.")
    following.act("p2", "leave")
    host.sees("Not here yet: Late")
    expect(late.find(".aside")).to_have_count(0)


def test_a_spectator_follows_the_room_without_the_seat_that_the_device_holds(server, phone):
    room_id, group = room(server, "codenames", 4)
    spymaster = group.start().view()["waiting_for"][0]
    watcher = phone().enter(room_id, group, spymaster)
    watcher.sees("Words left")
    for address in (f"match={group.id}&watch", f"room={room_id}&watch"):
        watcher.page.goto("about:blank")
        watcher.requests.clear()
        watcher.open(address).sees("with no secrets on show")
        expect(watcher.find(".card.assassin")).to_have_count(0)
        assert not any("authorization" in request.headers for request in watcher.requests)
    group.act("p1", "abort")
    next_lobby(server, room_id, "Eve")
    expect(watcher.find(".roster strong")).to_have_text(["Eve"])


def test_a_room_that_answers_late_leaves_the_address_of_whoever_has_gone_elsewhere(server, phone):
    room_id, group = room(server, "timebomb", 1)
    guest, held = phone(), []
    guest.page.route(f"**/v1/rooms/{room_id}", lambda route: held.append(route))
    with guest.page.expect_request(f"**/v1/rooms/{room_id}"):
        guest.open(f"room={room_id}")
    link(guest, "naisho").click()
    guest.sees("Play now")
    with guest.page.expect_request(f"**/v1/matches/{group.id}?*"):
        held[0].continue_()
    assert guest.page.evaluate("location.hash") == ""


def test_a_bare_link_to_an_old_match_says_how_to_get_in(server, phone):
    room_id, group = finished(server)
    next_lobby(server, room_id, "n1")
    phone().open(f"match={group.id}").sees("ask a player for the room’s link or code")


def test_a_seat_that_a_rematch_carried_is_found_even_after_the_start(server, phone):
    room_id, group = finished(server)
    player = phone().enter(room_id, group, "p2")
    group.rematch().start()
    player.press("Go to the room")
    expect(player.find(".hand.own")).to_contain_text("n2")


def test_the_next_match_is_heard_of_while_an_older_look_at_the_room_is_on_its_way(server, phone):
    room_id, group = finished(server)
    player, looks = phone(), []
    player.sit(group, "p2").page.goto("about:blank")
    player.page.route("**/v1/rooms/*", lambda route: looks.append((route, route.fetch())))

    def look(number):
        # Playwright hands over events only during a call, such as this one for the title.
        wait_for(lambda: player.page.title() is not None and len(looks) > number, "a look at the room")
        route, answer = looks[number]
        return lambda: route.fulfill(response=answer)

    player.open(f"room={room_id}")
    look(0)()
    older = look(1)
    group.rematch()
    newer = look(2)
    older()
    player.page.wait_for_timeout(200)
    newer()
    player.sees("The next match is open. Waiting: n1")


def test_a_room_whose_match_is_erased_opens_a_new_lobby(server, phone):
    room_id, group = finished(server)
    server.wiring.service.journal.erase(group.id)
    guest, other = phone(), phone()
    for each in (guest, other):
        each.expect_failure("404")
    other.open(f"room={room_id}").sees("Ready for the next match?")
    guest.join(f"{server.url}/#room={room_id}", "New")
    other.sees("New invites you to")


def test_a_match_left_half_played_can_be_abandoned_after_an_hour(server, phone):
    server.wiring.clock.behind = timedelta(minutes=61)
    stale, fresh = room(server, "timebomb"), room(server, "timebomb")
    stale[1].start()
    server.wiring.clock.behind = timedelta(minutes=50)
    fresh[1].start()
    server.wiring.clock.behind = timedelta()
    guest = phone().open(f"room={fresh[0]}")
    guest.sees("You are watching")
    expect(guest.button("Start a new match")).to_have_count(0)
    guest.open(f"room={stale[0]}").sees("Nobody has moved for over an hour")
    guest.field("Your name").first.fill("New")
    guest.press("Start a new match")
    guest.confirm("Start a new match")
    expect(guest.find(".roster strong")).to_have_text(["New"])


def test_a_near_expiry_is_told_at_the_table_and_in_the_replay(server, phone):
    with earlier(server, days=362, hours=12):
        _, group = finished(server)
    player = phone().sit(group, "p1")
    player.sees("This match expires in 2 days")
    expect(player.open(f"replay={group.id}").find(".transport")).to_be_visible()
    player.sees("This match expires in 2 days")
    player.sit(Group.gather(server, "timebomb", 1), "p1").sees("Invite your friends")
    expect(player.page.get_by_text("expires")).to_have_count(0)


def test_codes_of_either_kind_and_links_are_read_as_people_type_and_paste_them(server, phone):
    room_id, _ = room(server, "timebomb", 1)
    group = Group.gather(server, "timebomb", 1)
    guest = phone(locale="ja").open()
    guest.expect_failure("404")
    code = guest.field("コードかリンク")
    code.fill("0000-0000-0000")
    guest.press("参加する")
    expect(guest.find(".faults")).to_contain_text("見つかりません")
    expect(code).to_have_value("0000-0000-0000")

    for typed, address in [
        (f" {group.id[:4]}-{group.id[4:8]} {group.id[8:]}".lower(), f"match={group.id}"),
        (f"{room_id[:4]}ー{room_id[4:]}。".lower(), f"room={room_id}"),
        (f"ここだよ（{server.url}/#room={room_id}）。", f"room={room_id}"),
        (f"{server.url}/#match={group.id}。", f"match={group.id}"),
    ]:
        guest.open()
        code.fill(typed)
        guest.press("参加する")
        guest.sees("n1さんからのお誘い")
        expect(guest.page).to_have_url(f"{server.url}/#{address}")
    guest.open(f"room={room_id}。")
    expect(guest.page).to_have_url(f"{server.url}/#room={room_id}")


def test_home_lists_a_room_once_beside_the_seats_that_the_released_app_stored(server, phone):
    old = Group.gather(server, "timebomb", 3).start()
    seen = {"game": "timebomb", "status": "playing", "names": ["n1", "n2", "n3"], "at": 0}
    player = phone().open()
    stored = json.dumps([{"id": old.id, "tokens": [old.tokens["p2"]], "seen": seen}])
    player.page.evaluate("stored => localStorage.setItem('naisho.visits', stored)", stored)
    invitation = player.create("Codenames", "🇯🇵Aki")
    expect(player.find(".monogram")).to_have_text("🇯🇵")
    player.unfold("leaving")
    player.press("Abort the match")
    player.confirm("Abort it")
    player.press("Next match")
    player.sees("Invite your friends")

    rooms, matches = (
        player.open().find("section").filter(has_text=title) for title in ("Your rooms", "Recent matches")
    )
    expect(rooms.locator(".visit")).to_have_attribute("href", f"#{invitation.split('#')[1]}")
    matches.get_by_role("link", name="Resume").click()
    expect(player.find(".hand.own")).to_contain_text("n2")
