"""What is sent is what the player chose, on a bad network and in the middle of an animation too."""

import re

import pytest
from playwright.sync_api import expect

from chalicelib.wordgames.actions import NO_COUNT
from tests.support.group import Group
from tests.web.tables import agents, codenames, cut_safely, mover, word

pytestmark = pytest.mark.browser

ACTIONS = re.compile("/actions")


def bystander(group):
    return next(player for player in group.tokens if player != mover(group))


def test_a_cut_on_its_way_locks_the_board_and_says_so_even_after_a_reload(server, phone):
    group = Group.gather(server, "timebomb", 4).start()
    player = phone().sit(group, mover(group))
    player.expect_failure("ERR_FAILED")
    player.page.route(ACTIONS, lambda route: route.abort())
    label = player.aim().text_content()
    player.press(label)
    for _ in ("at once", "after a reload"):
        expect(player.find(".dock")).to_contain_text(f"{label}On its way")
        expect(player.find("button.wire:not([aria-disabled])")).to_have_count(0)
        expect(player.button("Cancel")).to_have_count(0)
        expect(player.find(".wire.aimed")).to_have_count(1)
        player.page.reload()
    player.page.unroute_all(behavior="ignoreErrors")
    expect(player.find(".hands .cut")).to_have_count(1)
    assert len({command.post_data for command in player.commands()}) == 1


def test_a_guess_that_hangs_locks_the_board_at_once(server, phone):
    group, key = codenames(server)
    group.act(mover(group), "clue", word="qzxv", count=2)
    group.act(mover(group), "suggest", card=(agent := agents(group, key)[0]))
    operative, held = phone().sit(group, mover(group)), []
    operative.page.route(ACTIONS, lambda route: held.append(route))
    operative.press(f"Guess “{word(group, agent)}”")
    operative.sees("On its way")
    expect(operative.find("button.card:not([aria-disabled])")).to_have_count(0)
    held.pop().continue_()
    expect(operative.button("Pass")).to_be_enabled()


def test_boom_stays_pressed_through_a_cut_and_a_claim_does_not_wait_for_its_animation(server, phone):
    group = Group.gather(server, "timebomb", 8).start()
    player = phone().sit(group, who := bystander(group))
    player.press("BOOM")
    player.freeze()
    cut_safely(group, sparing=who)
    expect(player.find(".spotlight .down")).to_be_visible()
    with player.page.expect_response(ACTIONS):
        player.press("Claim 1 defuse + BOOM")
    expect(player.button("Claim 1 defuse + BOOM")).to_have_attribute("aria-pressed", "true")
    assert group.view()["table"]["claims"] == {who: {"defuse": 1, "boom": True}}


def cut_while_claiming(player, labels, cut):
    held = []
    player.expect_failure("409")
    player.page.route(ACTIONS, lambda route: route.continue_() if held else held.append(route))
    for label in labels:
        player.press(label)
    cut()
    held[0].continue_()


@pytest.mark.parametrize("taps", [[1], [1, 2]])
def test_a_claim_that_crosses_a_cut_is_not_lost(server, phone, taps):
    group = Group.gather(server, "timebomb", 8).start()
    player = phone().sit(group, who := bystander(group))
    cut_while_claiming(player, [f"Claim {n} defuse" for n in taps], lambda: cut_safely(group, sparing=who))
    expect(player.find(".own .claim")).to_contain_text(f"{taps[-1]} defuse")
    claims = [event for commit in group.commits() for event in commit["events"] if event["type"] == "claimed"]
    assert [claim["defuse"] for claim in claims] == taps


def test_a_claim_that_a_cut_of_ones_own_wire_overtakes_is_asked_for_anew(server, phone):
    group = Group.gather(server, "timebomb", 8).start()
    who = next(seat for seat in group.tokens if seat != mover(group) and not group.view(seat)["secret"]["hand"]["boom"])
    player = phone().sit(group, who)
    cut_while_claiming(player, ["Claim 5 defuse"], lambda: group.act(mover(group), "cut", target=who, card=0))
    player.sees("Look again")
    assert group.view()["table"]["claims"] == {}


def test_a_new_deal_lets_go_of_boom_and_asks_for_a_new_look(server, phone):
    group = Group.gather(server, "timebomb", 8).start()
    for _ in range(7):
        cut_safely(group)
    player = phone().sit(group, bystander(group))
    player.press("BOOM")
    cut_safely(group)
    player.sees("look, then claim again")
    expect(player.button("BOOM")).to_have_attribute("aria-pressed", "false")


def test_a_card_can_be_picked_while_the_last_one_turns_over(server, phone):
    group, key = codenames(server)
    first, second, *_ = agents(group, key)
    group.act(mover(group), "clue", word="qzxv", count=2)
    operative = phone().sit(group, mover(group))
    operative.freeze()
    group.act(mover(group), "guess", card=first)
    expect(operative.find(".trembling")).to_be_visible()
    expect(operative.find(".dock button")).to_have_count(0)
    operative.card(word(group, second)).tap()
    expect(operative.button(f"Guess “{word(group, second)}”")).to_be_enabled()


@pytest.mark.parametrize(
    ("typed", "chosen", "tapped", "given"),
    [("動物三つ", None, 1, ("動物", 3)), ("ドラクエ3", "2", 0, ("ドラクエ3", 2)), ("R2D2", None, 2, ("R2D2", 2))],
)
def test_a_count_is_chosen_or_typed_or_tapped_and_never_assumed(server, phone, typed, chosen, tapped, given):
    group, _ = codenames(server, clue_check="off")
    spymaster = phone().sit(group, mover(group))
    spymaster.expect_failure("422")
    spymaster.field("Your clue").fill("animal")
    spymaster.press("Give")
    expect(spymaster.find(".giving .faults")).to_have_text(NO_COUNT.en)
    expect(spymaster.field("Your clue")).to_be_focused()

    spymaster.field("Your clue").fill(typed)
    if chosen:
        spymaster.field("How many cards").select_option(label=chosen)
    for card in range(tapped):
        spymaster.card(word(group, card)).tap()
    spymaster.press("Give")
    expect(spymaster.find(".said").first).to_contain_text(given[0])
    clue = group.view()["table"]["clue"]
    assert (clue["word"], clue["count"]) == given


def test_a_chosen_count_stays_when_cards_are_tapped(server, phone):
    group, _ = codenames(server)
    spymaster = phone().sit(group, mover(group))
    for card, (label, count) in enumerate([("∞", "unlimited"), ("0", "0"), ("5", "5")]):
        spymaster.field("How many cards").select_option(label=label)
        spymaster.card(word(group, card)).tap()
        expect(spymaster.find(".chosen")).to_have_count(card + 1)
        expect(spymaster.field("How many cards")).to_have_value(count)
