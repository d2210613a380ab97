"""A game without a drawing of its own is played, watched and replayed from the server's screens."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

LOOK = re.compile("in secret$")


def uncover(player):
    player.press(LOOK)
    return player.find(".private")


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
