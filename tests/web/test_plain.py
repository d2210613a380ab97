"""A game without a drawing of its own is played, watched and replayed from the server's screens."""

import json
import re
from pathlib import Path
from string import Template

import pytest
from playwright.sync_api import expect

from chalicelib.api import site
from tests.support.group import Group
from tests.support.processes import serving
from tests.web import test_quality, test_screen
from tests.web.tables import earlier, mover, room
from tests.web.test_replay import offer

pytestmark = pytest.mark.browser

LOOK = re.compile("in secret$")


def uncover(player):
    player.press(LOOK)
    return player.find(".private")


def words_of(group):
    return {seat: group.view(seat)["secret"]["word"] for seat in group.tokens}


def catch_a_wolf(group):
    """Everybody votes for a wolf, who is returned."""
    words = words_of(group)
    wolf = min(words, key=lambda seat: list(words.values()).count(words[seat]))
    for seat in words:
        group.act(seat, "vote", target=wolf if seat != wolf else next(other for other in words if other != wolf))
    return wolf


@pytest.fixture
def no_drawings(monkeypatch):
    """The page is told that no game has a drawing, so that the other games' screens stand in for a stranger's."""
    served = site._site()
    page = Template(re.sub(r'"games": \[.*?\]', '"games": []', served.page.template))
    monkeypatch.setattr(site, "_site", lambda: served._replace(page=page))


@pytest.mark.smoke
def test_three_friends_play_word_wolf_and_the_caught_wolf_comes_back(phone):
    host = phone()
    invitation = host.create("Word Wolf", "Aki")
    phones = {"Aki": host} | {name: phone().join(invitation, name) for name in ("Ben", "Cho")}
    host.press("Start with 3 players")

    words = {}
    for name, player in phones.items():
        expect(player.button(LOOK)).to_be_visible()
        covered = player.find("body").text_content()
        words[name] = uncover(player).locator(".tile").first.text_content()
        assert not re.search(rf"\b{words[name]}\b", covered)
    [wolf] = [name for name, word in words.items() if list(words.values()).count(word) == 1]
    one, other = (name for name in phones if name != wolf)

    phones[one].press(other)
    phones[one].sees("your vote")
    phones[one].press(wolf)
    expect(phones[one].button(f"{wolf} your vote")).to_be_visible()
    phones[other].press(wolf)
    phones[wolf].sees("Votes 2/3")
    phones[wolf].press(one)

    phones[one].sees(f"{wolf}: 2")
    uncover(phones[wolf]).get_by_label("The citizens' word").fill(words[one].upper())
    phones[wolf].press("Answer")
    for player in phones.values():
        expect(player.find(".result h2")).to_have_text("The wolves win")
        expect(player.find(".parts .tile")).to_have_text([words[one], words[wolf]])
        expect(player.page.get_by_text("The wolf named the citizens' word.").filter(visible=True)).to_have_count(1)


def test_a_game_without_computers_is_not_offered_with_them(server, phone):
    host = phone().open()
    expect(host.find(".boxes")).to_contain_text("Word Wolf")
    expect(host.find(".solo")).to_contain_text("Time Bomb")
    expect(host.find(".solo")).not_to_contain_text("Word Wolf")
    group = Group.gather(server, "wordwolf", 3)
    host.sit(group, "p1")
    assert "a computer" not in host.find("main").text_content()
    host.press("Start with 3 players")
    expect(host.find(".parts")).to_be_visible()
    assert "a computer" not in host.find("main").text_content()


def test_a_room_changes_to_it_sets_its_clock_and_a_guest_changes_language(server, phone):
    room_id, group = room(server, "timebomb", 3)
    host, guest = phone().enter(room_id, group, "p1"), phone().enter(room_id, group, "p2")
    host.find("[name=game]").select_option("Word Wolf")
    lengths = host.find("[name=talk_seconds] option")
    expect(lengths).to_have_count(9)
    assert lengths.all_text_contents()[:2] + lengths.all_text_contents()[-1:] == [
        "No limit",
        "30 seconds",
        "30 minutes",
    ]
    host.unfold("Settings")
    host.find("[name=talk_seconds]").select_option("2 minutes")
    expect(guest.find("[name=talk_seconds]")).to_have_value("120")
    guest.unfold("How to play")
    guest.sees("An accused wolf has one try")

    with earlier(server, minutes=3):
        host.press("Start with 3 players")
        guest.sees("Votes 0/3")
        guest.press("日本語")
        guest.sees("投票 0/3")
        guest.page.wait_for_load_state("networkidle")
        group.act("p3", "vote", target="p1")
        guest.sees("投票 1/3")

    guest.requests.clear()
    group.act("p1", "vote", target="p3")
    guest.sees("投票 2/3")
    assert guest.requests == [], "a push brings its screen"
    host.press("Call time")
    expect(guest.find(".prompt")).to_have_text("決選投票")


def test_the_cover_closes_by_itself_but_not_on_somebody_who_is_typing(server, phone):
    group = Group.gather(server, "wordwolf", 3).start()
    wolf = phone(hurried=False)
    wolf.page.clock.install()
    uncover(wolf.sit(group, catch_a_wolf(group))).get_by_label("The citizens' word").fill("x" * 33)
    wolf.page.clock.run_for(9000)
    wolf.expect_failure("422")
    wolf.press("Answer")
    expect(wolf.find(".notice")).to_contain_text("The citizens' word: ")
    wolf.page.clock.run_for(9000)
    expect(wolf.find(".private")).to_have_count(0)
    wolf.page.reload()
    expect(uncover(wolf).get_by_label("The citizens' word")).to_have_value("x" * 33)


def test_a_viewpoint_that_arrives_late_does_not_replace_the_one_chosen_since(server, phone):
    group = Group.gather(server, "wordwolf", 3, language="en").start()
    group.act(catch_a_wolf(group), "answer", word="qzxv")
    viewer, held, slow = phone().open(f"replay={group.id}"), [], re.compile(r"/replay\?.*as=p1")
    viewpoint = viewer.field("Viewpoint")
    viewer.page.route(slow, lambda route: held.append(route))
    with viewer.page.expect_request(slow):
        viewpoint.select_option("p1")
    viewpoint.select_option("public")
    viewer.page.wait_for_url(re.compile("as=public$"))
    held[0].continue_()
    viewer.page.wait_for_function("performance.getEntriesByType('resource').some(({name}) => name.includes('as=p1'))")
    viewer.press("Forward")
    expect(viewpoint).to_have_value("public")


def test_a_change_of_language_while_a_replay_loads_reaches_its_screens(server, phone):
    group = Group.gather(server, "wordwolf", 3, language="en").start()
    group.act(catch_a_wolf(group), "answer", word="qzxv")
    viewer, held, english = phone(), [], re.compile(r"/replay\?.*screen=en")
    viewer.page.route(english, lambda route: held.append(route))
    with viewer.page.expect_request(english):
        viewer.open(f"replay={group.id}")
    viewer.press("日本語")
    held[0].continue_()
    viewer.sees("投票 0/3")


def test_a_downloaded_replay_keeps_the_screens_of_every_viewpoint(server, phone):
    group = Group.gather(server, "wordwolf", 3, language="en").start()
    words = words_of(group)
    group.act(catch_a_wolf(group), "answer", word="qzxv")

    def viewpoints(viewer):
        for label, shown in [("As n1", [words["p1"]]), ("As n2", [words["p2"]]), ("Spectator", [])]:
            viewer.field("Viewpoint").select_option(label)
            expect(viewer.find(".tile:not([data-tone=plain])")).to_have_text(shown)
        viewer.field("Viewpoint").select_option("All-seeing")
        expect(viewer.find(".tile:not([data-tone=plain])")).to_have_count(2)

    viewer = phone().open(f"replay={group.id}")
    viewer.press("日本語")
    viewer.sees("投票 0/3")
    viewer.press("English")
    viewer.sees("Votes 0/3")
    with viewer.page.expect_download() as download:
        viewer.press("Download")
    viewpoints(viewer)
    assert "did not load" not in viewer.find("main").text_content()
    saved = json.loads(Path(download.value.path()).read_text())

    # The file needs neither its match nor its game to be on this server.
    reader = phone().open("replay")
    offer(reader, json.dumps(server.get(f"{group.path}/replay").ok()).encode())
    reader.sees("lacks the screens")
    offer(reader, json.dumps(saved | {"screens": {"p1": [{"parts": 7}] * 9}}).encode())
    reader.sees("damaged")
    offer(reader, json.dumps(saved | {"game": "unheard_of"}).encode())
    viewpoints(reader)
    assert not any("/matches/" in request.url for request in reader.requests)


def test_twelve_long_names_fit_a_phone_and_the_big_screen(server, phone):
    room_id, group = room(server, "wordwolf", 1, wolves=3)
    for name in [*test_quality.NAMES, *(f"やまだはなこ{number}" for number in range(4))]:
        group.join(name)
    group.start()
    player = phone(color_scheme="dark").enter(room_id, group, "p1")
    player.load_axe()
    screen = phone(**test_screen.TELEVISION).open(f"room={room_id}&screen")
    uncover(player).locator("button").first.click()
    screen.sees("投票 1/12")
    assert player.page.evaluate(test_quality.FAULTS) == screen.page.evaluate(test_screen.FAULTS) == []
    assert not any(word in screen.find("body").text_content() for word in words_of(group).values())

    # Two ties among all twelve make the longest screen that there can be.
    seats = list(group.tokens)
    for _ in range(2):
        for seat, target in zip(seats, seats[1:] + seats[:1], strict=True):
            group.act(seat, "vote", target=target)
    screen.sees("決選投票の結果")
    assert screen.find(".parts :is(.line, strong)").evaluate_all(test_screen.CLIPPED) == []
    expect(player.find(".result")).to_be_visible()
    assert player.page.evaluate(test_quality.FAULTS) == []


def test_seats_are_chosen_and_a_form_takes_a_text_and_a_choice(server, phone, no_drawings):
    group = Group.gather(server, "codenames", 4, language="en")
    player = phone().sit(group, "p2")
    player.unfold("Seats")
    player.find(".parts").get_by_role("button", name=re.compile("red.*spymaster", re.IGNORECASE)).click()
    expect(player.find(".parts")).to_contain_text(re.compile(r"n2 \(red.*spymaster\)", re.IGNORECASE))
    player = phone().sit(group, mover(group.start()))
    form = player.find(".filling")
    form.get_by_role("textbox").fill("qzxv")
    form.get_by_role("combobox").select_option("2")
    form.get_by_role("button").click()
    expect(form).to_have_count(0)
    [clue] = group.view()["table"]["clues"]
    assert (clue["word"], clue["count"]) == ("qzxv", 2)


def test_a_game_with_computers_is_played_at_once_and_a_form_takes_a_tick(phone, no_drawings):
    player = phone().open()
    player.press("Play now: Time Bomb")
    form = player.find(".filling")
    form.get_by_role("checkbox").check()
    form.get_by_role("combobox").select_option("1")
    with player.page.expect_response(re.compile("/actions")) as sent:
        form.get_by_role("button").click()
    assert sent.value.ok and {"defuse": 1, "boom": True}.items() <= sent.value.request.post_data_json.items()
    with player.page.expect_response(re.compile("/actions")) as sent:
        player.find("button.tile:not([aria-disabled])").first.click()
    assert sent.value.ok and sent.value.request.post_data_json["type"] == "cut"


def test_an_installed_game_is_on_the_home_page_and_plays(phone, forehead, tmp_path):
    with serving(tmp_path, PYTHONPATH=str(forehead)) as server:
        aki = phone(server.url)
        ben = phone(server.url).join(aki.create("Forehead", "Aki"), "Ben")
        aki.press("Start with 2 players")
        expect(uncover(aki).locator(".tile")).to_have_text([re.compile(r"^\?"), re.compile(r"^\d")])
        aki.press("Bet")
        ben.press("Fold")
        for player in (aki, ben):
            expect(player.find(".result h2")).to_have_text("Cards up")
            player.page.goto("about:blank")
