"""The replay viewer."""

import json
import lzma
import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.group import Group

pytestmark = pytest.mark.browser

START = 5
"""The version at which four players begin."""


@pytest.fixture(scope="module")
def played(server):
    server.wiring.rng.seed("played")
    groups = {game: Group.gather(server, game, 4).start() for game in ("timebomb", "codenames", "duet")}
    groups["timebomb"].act("p2", "claim", defuse=5, boom=False)
    for group in groups.values():
        group.play_out(Random(1))
    return groups


def offer(viewer, content):
    viewer.field("Choose a file").set_input_files({"name": "r.json", "mimeType": "application/json", "buffer": content})


def test_it_steps_and_scrubs_by_key_and_touch_and_every_moment_has_its_link(server, phone, played):
    group = played["timebomb"]
    viewer = phone().open(f"replay={group.id}")
    moment = viewer.page.get_by_role("slider")
    expect(moment).to_have_value(str(START))
    for key, version in [("End", moment.get_attribute("max")), ("Home", 1), ("ArrowRight", 2), ("ArrowLeft", 1)]:
        viewer.page.keyboard.press(key)
        expect(moment).to_have_value(str(version))
    moment.fill(str(START))
    viewer.button("Forward").tap()
    viewer.field("Viewpoint").select_option("As n3")
    expect(viewer.page).to_have_url(f"{server.url}/#replay={group.id}&at={START + 1}&as=p3")

    viewer.page.reload()
    expect(viewer.find(".prompt")).to_have_text("n2 claims 5 defuse.")
    expect(viewer.find(".hand.own")).to_contain_text("n3")


def test_a_step_plays_its_events_over_the_previous_frame(phone, played):
    viewer = phone().open(f"replay={played['timebomb'].id}&at={START + 1}&as=public")
    expect(viewer.find(".hand")).to_have_count(4)
    sights = viewer.watch(said=".prompt", cut=".hands .cut")
    viewer.press("Forward")
    expect(viewer.find(".hands .cut")).to_have_count(1)
    suspense, turned = [sight for sight in sights() if " cut" in sight["said"][0]][:2]
    assert suspense["said"][0].endswith("…") and suspense["cut"] == []
    assert len(turned["cut"]) == 1


@pytest.fixture(scope="module")
def with_ota(server):
    """A match of two, and a frame of it in which a player cuts, Ota-san cuts, and the wires are dealt again."""
    server.wiring.rng.seed("Ota-san")
    for seed in range(50):
        group = Group.gather(server, "timebomb", 2).start()
        group.play_out(Random(seed))
        for frame in group.frames():
            if [event["type"] for event in frame["events"]] == ["wire_cut", "wire_cut", "wires_dealt"]:
                return group, frame
    raise AssertionError("no match had such a commit")


def test_two_cuts_and_a_deal_in_one_commit_have_a_stop_and_a_link_each(server, phone, with_ota):
    group, frame = with_ota
    link = f"replay={group.id}&at={frame['version']}"
    viewer = phone().open(f"{link}&as=p1")
    for event, part, face_up in zip(frame["events"], ["", ".2", ".3"], [2, 3, 0], strict=True):
        expect(viewer.page).to_have_url(f"{server.url}/#{link}{part}&as=p1")
        viewer.page.reload()
        expect(viewer.find(".prompt")).to_have_text(event["text"]["en"])
        expect(viewer.find(".hands .cut")).to_have_count(face_up)
        held = sum(map(int, viewer.find(".held b").all_inner_texts()))
        assert held == viewer.find(".hand.own .down").count()
        viewer.press("Forward")


def test_the_review_leads_to_each_cut_by_itself(phone, with_ota):
    group, _ = with_ota
    cuts = [event for commit in group.commits() for event in commit["events"] if event["type"] == "wire_cut"]
    viewer = phone().open(f"replay={group.id}")
    viewer.unfold("The odds of every cut")
    for links in (viewer.find(".path button"), viewer.find("details .odds .entry")):
        for place, cut in enumerate(cuts):
            links.nth(place).click()
            expect(viewer.find(".prompt")).to_contain_text(cut["text"]["en"])
            expect(viewer.find(".hands .cut")).to_have_count(place % 3 + 1)
            expect(links.and_(viewer.find("[aria-current]"))).to_have_count(1)


def test_a_seats_envelope_says_how_it_wins_in_a_replay_that_is_opened_by_its_link(phone, played):
    viewer = phone().open(f"replay={played['timebomb'].id}&as=p1")
    expect(viewer.find(".panel.secret .role small")).to_contain_text("Win: ")


def test_each_viewpoint_shows_what_it_saw_and_no_more(phone, played):
    group = played["codenames"]
    red = group.view()["table"]["teams"]["red"]
    viewer = phone().open(f"replay={group.id}")
    for seat, assassins in [("public", 0), (red["spymaster"], 1), (red["operatives"][0], 0), ("all", 1)]:
        viewer.field("Viewpoint").select_option(seat)
        expect(viewer.find(".grid").get_by_text("(assassin")).to_have_count(assassins)


def test_the_review_shows_boom_the_nippers_path_and_each_lie_at_its_moment(phone, played):
    group = played["timebomb"]
    first = group.frames()[START - 1]["view"]
    [holder] = [seat for seat, wires in first["reveal"]["hands"].items() if "boom" in wires]
    cuts = [cut for cut in group.view()["table"]["cuts"] if cut["round"] == 1]
    viewer = phone().open(f"replay={group.id}")
    panel = viewer.find(".timebomb .panel").filter(has_text="BOOM lay").first
    expect(panel).to_contain_text(f"BOOM lay with n{holder[1]}")
    expect(panel.locator(".path li")).to_contain_text(
        [f"n{seat[1]}" for seat in (cuts[0]["by"], *(cut["target"] for cut in cuts))]
    )
    held = first["reveal"]["hands"]["p2"].count("defuse")
    panel.get_by_role("button", name=re.compile(f"n2.*5 defuse.*held {held} defuse.*lie")).click()
    expect(viewer.find(".prompt")).to_have_text("n2 claims 5 defuse.")
    expect(viewer.find(".dial")).to_be_in_viewport()


@pytest.mark.parametrize("clipboard", [True, False])
def test_the_result_is_copied_with_its_link_or_offered_for_copying(server, phone, played, clipboard):
    group = played["codenames"]
    viewer = phone(permissions=["clipboard-read", "clipboard-write"])
    if not clipboard:
        viewer.page.add_init_script("delete Navigator.prototype.clipboard; document.execCommand = () => false")
    viewer.open(f"replay={group.id}").press("Copy the result")
    if clipboard:
        viewer.sees("Copied.")
        text = viewer.page.evaluate("navigator.clipboard.readText()")
    else:
        text = viewer.page.get_by_role("textbox").input_value()
    lines = text.splitlines()
    assert lines[0] == f"Codenames: {group.view()['outcome']['winner'].title()} wins"
    assert lines[-1] == f"{server.url}/replays/{group.id}"
    assert sum("qzxv" in line for line in lines) == len(group.view()["table"]["clues"])


@pytest.mark.parametrize("game", ["timebomb", "codenames", "duet"])
@pytest.mark.parametrize("has_changes", [True, False], ids=["this release", "the second release"])
def test_a_downloaded_file_shows_every_viewpoint_as_its_link_does_without_the_server(phone, played, game, has_changes):
    group = played[game]
    online, offline = phone().open(f"replay={group.id}"), phone().open("replay")
    with online.page.expect_download() as download:
        online.press("Download")
    content = download.value.path().read_bytes()
    replay = json.loads(content)
    assert replay["frames"] == group.frames(changes=True)

    offer(offline, content if has_changes else json.dumps(replay | {"frames": group.frames()}).encode())
    for viewer in (online, offline):
        viewer.button("Back").focus()
        viewer.page.keyboard.press("End")
        viewer.press("Back")
    for seat in ("public", *group.tokens, "all"):
        for viewer in (online, offline):
            viewer.field("Viewpoint").select_option(seat)
        online.page.wait_for_url(re.compile(f"as={seat}$"))
        assert offline.find(".banner + *").aria_snapshot() == online.find(".banner + *").aria_snapshot()
        assert offline.find(".banner").inner_text() == online.find(".banner").inner_text()
    assert [request.url for request in offline.requests if "/v1/" in request.url] == []


def released(name):
    """A replay as an earlier release downloaded it. None has `changes`, and the first release's have no `text`."""
    return json.loads(lzma.decompress((Path(__file__).parent / f"released/{name}.json.xz").read_bytes()))


@pytest.mark.parametrize(
    ("game", "version", "caption", "verdict"),
    [
        ("timebomb", 8, "stand-in took over n2's seat.", "The Bombers win"),
        ("codenames", 6, "A foul", "Red wins"),
    ],
)
def test_a_file_from_the_first_release_opens_with_its_captions(phone, game, version, caption, verdict):
    viewer = phone().open("replay")
    offer(viewer, json.dumps(released(game)).encode())
    viewer.page.get_by_role("slider").fill(str(version))
    expect(viewer.find(".prompt")).to_contain_text(caption)
    expect(viewer.find(".result h2")).to_have_text(verdict)
    [sent] = viewer.commands()
    assert not re.search("reveal|secret|match_id", sent.post_data)


@pytest.mark.parametrize("name", ["timebomb", "timebomb-second-release"])
def test_a_file_without_changes_steps_through_every_commit_with_a_seats_secret(phone, name):
    replay, viewer = released(name), phone().open("replay")
    offer(viewer, json.dumps(replay).encode())
    viewer.field("Viewpoint").select_option("p1")
    _, *views, _ = [frame["view"] for frame in replay["frames"] if frame["view"]["table"]]
    for view in views:
        viewer.press("Forward")
        expect(viewer.page.get_by_role("slider")).to_have_value(str(view["version"]))
        expect(viewer.find(".news")).to_contain_text("turn")
        wires = [wire for hand in view["table"]["hands"].values() for wire in hand]
        expect(viewer.find(".hands .down")).to_have_count(wires.count(None))
        assert sum(map(int, viewer.find(".held b").all_inner_texts())) == view["table"]["hands"]["p1"].count(None)


def test_a_long_file_without_captions_gets_the_servers_own_in_batches(server, phone):
    group = Group.gather(server, "codenames", 4).start()
    group.act(group.view()["waiting_for"][0], "clue", word="qzxv", count=1)
    [operative] = group.view()["waiting_for"]
    for turn in range(150):
        group.act(operative, "suggest", card=turn % 25)
    group.act("p1", "abort")
    replay, bare = server.get(f"{group.path}/replay").ok() | {"frames": group.frames(), "next": None}, group.frames()
    for frame in bare:
        del frame["view"]["verdict"]
        for event in frame["events"]:
            del event["text"]
    viewer = phone().open("replay")
    offer(viewer, json.dumps(replay | {"frames": bare}).encode())
    with viewer.page.expect_download() as download:
        viewer.press("Download")
    assert json.loads(download.value.path().read_bytes()) == replay
    assert len(viewer.commands()) > 1


def test_a_wrong_file_gets_a_clear_message(server, phone, played):
    replay = server.get(f"{played['timebomb'].path}/replay").ok()
    *frames, last = replay["frames"]
    viewer = phone().open("replay")
    viewer.expect_failure("422")
    for wrong, message in [
        (b"\x89PNG\r\n", "not a naisho replay"),
        (replay | {"format": 2}, "another version"),
        (b"null", "not a naisho replay"),
        (replay | {"game": "../table"}, "another version"),
        (replay | {"frames": []}, "damaged"),
        (replay | {"as": "public"}, "only part"),
        (replay | {"frames": [*frames, last | {"view": last["view"] | {"table": {"round": 1}}}]}, "damaged"),
        (replay | {"next": 3}, "only part"),
        (released("timebomb") | {"frames": [last | {"events": [{"type": "?"}]}]}, "damaged"),
        (replay | {"format": 0}, "another version"),
        (replay | {"players": None}, "damaged"),
    ]:
        offer(viewer, wrong if isinstance(wrong, bytes) else json.dumps(wrong).encode())
        expect(viewer.find(".faults")).to_contain_text(message)


def test_whatever_a_file_holds_is_drawn_as_text(server, phone, played):
    replay = server.get(f"{played['timebomb'].path}/replay").ok()
    replay["players"][0]["name"] = {"selector": "marquee", "props": {}, "children": ["n1"]}
    viewer = phone().open("replay")
    offer(viewer, json.dumps(replay).encode())
    viewer.sees("Who was who")
    expect(viewer.find("marquee")).to_have_count(0)


def test_a_lobby_that_changed_its_game_and_was_closed_has_a_replay_too(server, phone):
    group = Group.gather(server, "codenames", 2)
    group.act("p2", "sit", team="red", role=None)
    group.act("p2", "leave")
    group.act("p1", "configure", game="timebomb")
    group.act("p1", "abort")
    viewer = phone().open(f"replay={group.id}&at=3")
    viewer.press("Forward")
    viewer.sees("n2 left.")
    viewer.press("Play")
    viewer.sees("The match was aborted.")


def test_a_match_in_play_has_no_replay_yet(server, phone):
    group = Group.gather(server, "timebomb", 2).start()
    viewer = phone()
    viewer.expect_failure("403")
    viewer.open(f"replay={group.id}").sees(server.get(f"{group.path}/replay").refused("match_not_over")["detail"])
