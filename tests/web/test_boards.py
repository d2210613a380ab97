"""What each game's board shows and hides, and what a tap on it does."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.web.tables import codenames, cut_safely, mover, word

pytestmark = pytest.mark.browser


def test_a_role_is_not_in_the_page_until_it_is_pressed(server, phone):
    group = Group.gather(server, "timebomb", 4).start()
    role = {"police": "Time Police", "bomber": "Bomber"}[group.view("p1")["secret"]["role"]]
    player = phone().sit(group, "p1")
    expect(player.find(".play")).not_to_contain_text(re.compile("Time Police|Bomber|Silence"))
    player.press("My role")
    expect(player.find(".secret")).to_contain_text(role)
    player.press("Hide")
    expect(player.find(".secret")).to_have_count(0)


def test_taps_on_wires_cut_nothing_and_a_claim_is_one_tap(server, phone):
    group = Group.gather(server, "timebomb", 8).start()
    player = phone().sit(group, who := mover(group))
    wires = player.find("button.wire:not([aria-disabled])")
    wires.last.dblclick()
    wires.first.tap()
    player.press("Cancel")
    player.press("Claim 2 defuse")
    expect(player.button("Claim 2 defuse")).to_have_attribute("aria-pressed", "true")
    assert [command.post_data_json["type"] for command in player.commands()] == ["claim"]
    assert group.view()["table"]["claims"] == {who: {"defuse": 2, "boom": False}}


def test_a_rounds_last_cut_is_held_back_then_seen_before_the_new_deal(server, phone):
    group = Group.gather(server, "timebomb", 8).start()

    for _ in range(7):
        cut_safely(group)
    player = phone().sit(group, "p1")
    expect(player.find(".news")).to_contain_text("cut")
    sights = player.watch(said=".prompt", cut=".hands .cut", wires=".hands .wire")
    cut_safely(group)
    expect(player.find(".news")).to_contain_text("Round 2")
    seen = [(sight["said"][0], len(sight["cut"]), len(sight["wires"])) for sight in sights()]
    suspense, turned, dealt = [sight for sight in dict.fromkeys(seen) if "turn" not in sight[0]]
    assert suspense[0].endswith("wire…") and suspense[1:] == (7, 40)
    assert re.search("wire .: (Silence|Defuse)", turned[0]) and turned[1:] == (8, 40)
    assert dealt == ("Round 2 began, with 4 new wires each.", 0, 32)


def test_an_operatives_page_holds_nothing_about_an_uncovered_card(server, phone):
    group, key = codenames(server)
    group.act(mover(group), "clue", word="qzxv", count=1, intent=[0, 1])
    operative, answers = phone(), []
    operative.page.on("response", lambda response: "/v1/matches/" in response.url and answers.append(response))
    operative.sit(group, mover(group)).sees("'s clue")

    # Without its word, every card is the same, whatever lies under it.
    cards = operative.find(".card").evaluate_all(
        "cards => cards.map(card => [card.querySelector('.word').innerHTML, card.outerHTML])"
    )
    assert len(cards) == len(key)
    assert (
        len({re.sub(r"(measure|lines|squeeze): [\d.]+| short", "", html.replace(text, "")) for text, html in cards})
        == 1
    )
    operative.find(".rules").evaluate("rules => rules.remove()")
    held = [operative.page.content(), operative.page.evaluate("JSON.stringify([localStorage, sessionStorage])")]
    held += [json.dumps(answer.json()) for answer in answers]
    assert len(held) >= 3
    assert not any(re.search(r'"key"|intent|assassin|bystander', text) for text in held)


def test_a_tap_suggests_and_only_the_second_control_guesses(server, phone):
    group, key = codenames(server)
    agent = key.index(group.view()["table"]["turn"])
    group.act(mover(group), "clue", word="qzxv", count=2)
    operative = phone().sit(group, who := mover(group))
    operative.card(word(group, key.index("assassin"))).dblclick()
    operative.card(word(group, agent)).tap()
    expect(operative.card(word(group, agent))).to_have_accessible_name(re.compile("suggested by"))
    table = group.view()["table"]
    assert (table["suggestions"], table["clues"][0]["guesses"]) == ({who: agent}, [])

    operative.press(f"Guess “{word(group, agent)}”")
    operative.press("Pass")
    operative.confirm("Pass")
    operative.sees("passed")
    assert group.view()["table"]["clues"][0]["guesses"] == [agent]


def test_a_refused_clue_is_explained_and_kept_through_a_reload(server, phone):
    group, _ = codenames(server)
    refusal = group.send(mover(group), "clue", word=word(group, 3), count=1).refused("invalid_clue")
    spymaster = phone().sit(group, mover(group))
    spymaster.expect_failure("422")
    spymaster.card(word(group, 7)).click()
    spymaster.field("Your clue").fill(word(group, 3))
    spymaster.press("Give")
    spymaster.sees(refusal["detail"])
    spymaster.page.reload()
    expect(spymaster.field("Your clue")).to_have_value(word(group, 3))
    expect(spymaster.card(word(group, 7))).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("covers", [True, False])
def test_a_conceded_clue_lets_the_rival_cover_an_agent_or_not(server, phone, covers):
    group, key = codenames(server)
    giver, other = mover(group), {"red": "blue", "blue": "red"}[group.view()["table"]["turn"]]
    rival = group.view()["table"]["teams"][other]["spymaster"]
    group.act(giver, "clue", word="qzxv", count=1)
    group.act(rival, "challenge")
    player = phone().sit(group, giver)
    player.press("Concede")
    player.confirm("Concede")
    player.sees("conceded")

    player.sit(group, rival)
    if covers:
        player.card(word(group, key.index(other))).click()
        player.press(f"Cover “{word(group, key.index(other))}”")
    else:
        player.press("Skip")
        player.confirm("Skip")
    expect(player.field("Your clue")).to_be_visible()
    assert group.view()["table"]["teams"][other]["left"] == 8 - covers


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("timebomb", 2, {}), ("codenames", 2, {}), ("codenames", 3, {"mode": "shared_operative"})],
)
def test_a_seat_follows_a_small_table_to_its_end(server, phone, game, players, options):
    group = Group.gather(server, game, players, **options)
    player = phone(locale="ja").sit(group, "p2")
    group.start().play_out(Random(0))
    expect(player.find(".result")).to_be_visible()
    expect(player.find("main")).not_to_contain_text(re.compile(r"undefined|null|NaN|object|\bota\b"))
