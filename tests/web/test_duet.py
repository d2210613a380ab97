"""Duet's board: one's own key, what is barred to whom, and the turns, all without colour."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.web.tables import word

pytestmark = pytest.mark.browser


def duet(server, **options):
    """A started match with p1 on side a, and the cards by what they are on both keys."""
    group = Group.gather(server, "duet", 2, language="en", **options)
    group.act("p1", "sit", side="a")
    pairs = list(zip(*(group.view(player)["secret"]["key"] for player in group.start().tokens), strict=True))
    return group, {pair: [card for card in range(25) if pairs[card] == pair] for pair in pairs}


def guess(player, text):
    player.card(text).click()
    player.press(f"Guess “{text}”")


def test_two_phones_see_their_own_keys_and_whom_a_card_is_barred_to(server, phone):
    group, cards = duet(server)
    aki, ben, screen = phone().sit(group, "p1"), phone().sit(group, "p2"), phone().open(f"match={group.id}&screen")
    for player in (aki, ben):
        expect(player.find(".card > .mark-agent")).to_have_count(9)
        expect(player.find(".card > .mark-assassin")).to_have_count(3)

    aki.field("Your clue").fill("qzxv 2")
    aki.press("Give")
    guess(ben, text := word(group, cards["bystander", "agent"][0]))
    expect(ben.card(text)).to_have_accessible_name(f"{text} (agent, barred to you)")
    expect(aki.card(text)).to_have_accessible_name(f"{text} (barred to them)")
    expect(screen.find(".card .barred")).to_have_text("B")
    expect(screen.find(".card > .icon")).to_have_count(0)
    expect(aki.find(".score .side b")).to_have_text(["8", "15"])

    ben.field("Your clue").fill("qzxw 1")
    ben.press("Give")
    guess(aki, text)
    expect(ben.card(text)).to_have_accessible_name(f"{text} (agent, covered)")
    expect(ben.find(".score .side b")).to_have_text(["8", "14"])


@pytest.mark.smoke
def test_sudden_death_has_no_pass_and_the_review_judges_each_clue_by_its_givers_key(server, phone):
    group, cards = duet(server, turns=6)
    for card, (giver, guesser) in zip(cards["bystander", "bystander"], [("p1", "p2"), ("p2", "p1")] * 3, strict=False):
        group.act(giver, "clue", word="qzxv", count=1, intent=cards["agent", "assassin"])
        group.act(guesser, "guess", card=card)
    player = phone().sit(group, "p1")
    player.sees("Sudden death: any miss loses")
    expect(player.button("Pass")).to_have_count(0)
    guess(player, word(group, cards["agent", "assassin"][0]))
    player.sees("Mission failed")
    expect(player.find(".card .badge.agent")).to_have_count(18)

    player.open(f"replay={group.id}")
    meant = player.find("dl.crews > div:first-child .tag")
    expect(meant).to_have_text([re.compile(r"\(agent\)"), re.compile(r"\(assassin\)")] * 3)


def test_play_now_seats_one_computer_which_starts_if_it_is_told_to(server, phone):
    player = phone().open()
    player.press("Play now: Codenames Duet")
    player.press("Go on")
    player.sees("find the other side’s agents")
