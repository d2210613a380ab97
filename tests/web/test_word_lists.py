"""The lobby's word lists: a match is played with the words that its host sees."""

import pytest
from playwright.sync_api import expect

from tests.support.group import Group

pytestmark = pytest.mark.browser

WORDS = [f"w{number}" for number in range(25)]


def editing(phone, group, title="Words to mix in"):
    host = phone().sit(group, "p1")
    host.unfold("Settings")
    host.unfold(title)
    return host, host.find(".words").filter(has_text=title)


def stored(group, option="extra_words"):
    return group.api.get(f"{group.path}/options", token=group.tokens["p1"]).ok()["options"][option]


def dealt(host, group):
    expect(host.find(".play")).to_be_visible()
    return {card["word"] for card in group.view()["table"]["cards"]}


def test_a_file_is_read_in_each_encoding_and_faults_name_their_row(server, phone):
    group = Group.gather(server, "codenames", 2)
    host, mixed = editing(phone, group)
    host.expect_failure("422")

    def upload(content):
        mixed.get_by_label("From a file").set_input_files({"name": "w.csv", "mimeType": "text/csv", "buffer": content})

    words = ["表計算", "ソフト", "りんご", "髙橋", "能力", "構造", "予定"]
    for count, encoding in enumerate(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932"], 2):
        upload("\r\n".join(words[:count]).encode(encoding))
        expect(mixed.get_by_role("status")).to_have_text(f"{count} words")
        expect(mixed.get_by_role("textbox")).to_have_value("\n".join(words[:count]))

    upload(b"PK\x03\x04\x00\x00\xff\xfe\x81")
    expect(mixed.get_by_role("alert")).to_contain_text("holds no text")
    upload(b"a\n" * 300_000)
    expect(mixed.get_by_role("alert")).to_contain_text("too long")
    faulty = f"apple\npear\n{'x' * 33}"
    refusal = group.send("p1", "configure", options={"extra_words": faulty}).refused("invalid_request")
    mixed.get_by_role("textbox").fill(faulty)
    mixed.get_by_role("button", name="Use these words").click()
    expect(mixed.get_by_role("alert")).to_have_text(refusal["errors"][0]["message"])
    expect(mixed.get_by_role("alert")).to_contain_text("3")
    assert group.view()["options"]["extra_words"] == len(words)

    mixed.get_by_role("button", name="Remove", exact=True).click()
    expect(mixed.get_by_role("status")).to_have_text("none")


def test_start_plays_with_the_words_that_were_pasted_even_after_a_reload(server, phone):
    group = Group.gather(server, "codenames", 2)
    host, own = editing(phone, group, "Your own pack")
    own.get_by_role("textbox").fill("\n".join(WORDS))
    host.page.reload()
    host.press("Start with 2 players")
    assert dealt(host, group) == set(WORDS)


@pytest.mark.parametrize(
    ("text", "why"), [("fox\nowl", "the list has 2"), ('fox\n"owl', "Row 2"), ("id,word", "No word was found")]
)
def test_start_says_why_a_list_cannot_be_used_and_keeps_it(server, phone, text, why):
    group = Group.gather(server, "codenames", 2)
    host, own = editing(phone, group, "Your own pack")
    host.expect_failure("422")
    own.get_by_role("textbox").fill(text)
    host.unfold("Your own pack")
    host.unfold("Settings")
    host.button("Start with 2 players").evaluate("start => [start.click(), start.click()]")
    expect(host.find(".notice")).to_contain_text(why)
    expect(own.get_by_role("alert")).to_contain_text(why)
    expect(own.get_by_role("textbox")).to_have_value(text)
    assert group.view()["status"] == "lobby"


def test_the_host_sees_what_was_dropped_or_looks_stray_and_mends_it(server, phone):
    group = Group.gather(server, "codenames", 2)
    host, mixed = editing(phone, group)
    mixed.get_by_role("textbox").fill("【Animals】\nfox\n-owl\nbat\n=elk\nFox\n<img src=x>")
    host.press("Start with 2 players")
    expect(host.page.get_by_role("alertdialog")).to_contain_text("“-owl”, “=elk”")
    host.confirm("Cancel")
    expect(mixed.locator(".dropped li")).to_have_text(["【Animals】 (heading)", "Fox (repeat)"])
    for label in ("Make it “owl”", "Remove =elk", "Remove bat", "Bring back bat", "Remove fox"):
        host.press(label)
    host.press("Start with 2 players")
    assert {"owl", "bat"} <= dealt(host, group)
    assert stored(group) == [{"word": "owl"}, {"word": "bat"}, {"word": "<img src=x>"}]


def test_the_host_chooses_a_column(server, phone):
    group = Group.gather(server, "codenames", 2)
    host, mixed = editing(phone, group)
    mixed.get_by_role("textbox").fill("fox,きつね\nowl,ふくろう")
    expect(mixed.get_by_role("alert").locator("p")).to_have_count(1)
    host.field("Column with the words").select_option(label="Column 2: きつね, ふくろう")
    host.press("Use these words")
    expect(mixed.get_by_role("status")).to_have_text("2 words")
    assert stored(group) == [{"word": "きつね"}, {"word": "ふくろう"}]


def test_the_host_chooses_a_group_and_takes_every_field(server, phone):
    group = Group.gather(server, "codenames", 2)
    host, mixed = editing(phone, group)
    mixed.get_by_role("textbox").fill('{"sea": [{"q": "wave", "a": "波"}], "hill": [{"q": "rock", "a": "岩"}]}')
    host.field("Group with the words").select_option(label="hill: rock, 岩")
    host.field("Column with the words").select_option(label="All of them")
    host.press("Use these words")
    expect(mixed.get_by_role("status")).to_have_text("2 words")
    assert stored(group) == [{"word": "rock"}, {"word": "岩"}]


def test_another_device_shows_the_stored_list_and_edits_it_without_losing_anything(server, phone):
    noted = {"word": "蜘蛛", "readings": ["くも"]}
    awkward = ["word", "Paris, Texas", "&amp;", '12" single']
    group = Group.gather(server, "codenames", 2, extra_words=[*awkward, noted, *WORDS, *(f"x{n}" for n in range(60))])
    host, mixed = editing(phone, group)
    expect(host.button("Remove Paris, Texas")).to_be_visible()
    host.field("Find a word").fill("X59")
    host.press("Remove x59")
    box = mixed.get_by_role("textbox")
    box.fill(box.input_value() + "\nfox")
    host.press("Use these words")
    expect(mixed.get_by_role("status")).to_have_text("90 words")
    assert stored(group)[:5] == [*({"word": word} for word in awkward), noted]
    assert stored(group)[-2:] == [{"word": "x58"}, {"word": "fox"}]

    group.act("p1", "configure", options={"extra_words": ["owl"]})
    expect(box).to_have_value("owl")
    expect(phone().sit(group, "p2").find(".lobby")).not_to_contain_text("owl")
