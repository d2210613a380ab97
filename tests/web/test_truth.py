"""What the table, the result and the review say is true, and is enough."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.web.tables import agents, codenames, earlier, mover, word

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(("spy", "goal"), [(False, "or four rounds run out"), (True, "only if nobody is the Spy")])
def test_a_bombers_card_knows_of_the_spy(server, phone, spy, goal):
    group = Group.gather(server, "timebomb", 8, spy=spy).start()
    bomber = next(player for player in group.tokens if group.view(player)["secret"]["role"] == "bomber")
    player = phone().sit(group, bomber)
    player.press("My role")
    expect(player.find(".secret")).to_contain_text(goal)
    expect(player.page.get_by_text("1 of these was dealt to nobody")).to_have_count(int(spy))


def test_a_lie_is_its_tellers_and_is_marked_at_its_moment_for_the_all_seeing_alone(server, phone):
    group = Group.gather(server, "timebomb", 4).start()
    lie = group.act("p2", "claim", defuse=5, boom=False)["version"]
    request = group.ask("Sub", replaces="p2")
    group.act("p2", "admit", request=request)
    group.tokens["p2"] = group.tokens[request]
    group.play_out(Random(1))
    viewer = phone(viewport={"width": 1280, "height": 720}).open(f"replay={group.id}&at={lie - 1}")
    expect(viewer.find(".unmasked li").filter(has_text="1 lie")).to_contain_text("n2")
    expect(viewer.find(".unmasked li").filter(has_text="Sub")).not_to_contain_text("lie")
    expect(viewer.find(".hands .lie")).to_have_count(0)
    viewer.press("Forward")
    expect(viewer.find(".hand:has(.lie)")).to_contain_text("n2")
    expect(viewer.find(".entry[aria-current]")).to_contain_text("n2")

    viewer.field("Viewpoint").select_option("p1")
    expect(viewer.find(".hands .lie")).to_have_count(0)
    for spoiler in (".result", ".unmasked"):
        expect(viewer.find(spoiler)).to_be_hidden()
    viewer.unfold("Show the result")
    expect(viewer.find(".unmasked")).to_be_visible()


def test_a_claim_says_what_it_counts_shows_its_age_and_is_no_lie_once_corrected(server, phone):
    group = Group.gather(server, "timebomb", 8).start()
    hands = {seat: group.view(seat)["secret"]["hand"] for seat in group.tokens if seat != mover(group)}
    who = next(seat for seat, hand in hands.items() if not hand["boom"] and not hand["defuse"])
    player = phone().sit(group, who)
    player.sees("Face-down defuse wires?")
    player.press("BOOM")
    player.press("Claim 0 defuse + BOOM")
    player.press("BOOM")
    player.sees("Tap a number to take BOOM back.")
    player.press("Claim 0 defuse")
    expect(player.find(".own .claim")).to_have_text("says 0 defuse")
    group.act(mover(group), "cut", target=who, card=0)
    expect(player.find(".own .claim")).to_have_text("says earlier 0 defuse")
    player.sees("Defuse wires still face down?")
    group.act("p1", "abort")
    player.open(f"replay={group.id}")
    expect(player.find(".entry .stamp")).to_have_text(["corrected", "true"])
    expect(player.find(".unmasked .lie")).to_have_count(0)


def test_duets_key_fades_while_its_side_guesses(server, phone):
    group = Group.gather(server, "duet", 2).start()
    player = phone().sit(group, "p1")
    colours = "cards => new Set(cards.map((card) => getComputedStyle(card).backgroundColor)).size"
    assert player.find(".card").evaluate_all(colours) == 3
    group.act("p2", "clue", word="qzxv", count=1)
    player.sees("Theirs decides")
    assert player.find(".card").evaluate_all(colours) == 1


def test_a_cut_forced_by_the_clock_is_not_the_absent_players(server, phone):
    with earlier(server, minutes=1):
        group = Group.gather(server, "timebomb", 4, turn_seconds=10).start()
    player = phone().sit(group, "p1")
    sights = player.watch(said=".prompt")
    group.act("p2", "call_time")
    expect(player.find(".hands .cut")).to_have_count(1)
    assert {"said": ["Time is up, so chance decides…"]} in sights()
    group.play_out(Random(1))
    player.open(f"replay={group.id}")
    expect(player.find(".path button").first).to_contain_text("by the clock")
    expect(player.find(".path button").filter(has_text="by the clock")).to_have_count(1)


def test_the_review_stamps_a_foul_and_the_assassin_and_only_a_clean_turn_as_understood(server, phone):
    group, key = codenames(server, clue_check="penalise")

    def turn(*then):
        agent = next(card for card in agents(group, key) if not group.view()["table"]["cards"][card]["identity"])
        group.act(mover(group), "clue", word="qzxv", count=1, intent=[agent])
        for card in (agent, *map(key.index, then)):
            group.act(mover(group), "guess", card=card)

    group.act(mover(group), "clue", word=word(group, 0), count=1, intent=[0])
    group.act(mover(group), "cover", card=None)
    turn()
    group.act(mover(group), "pass")
    turn("bystander")
    turn("assassin")
    viewer = phone().open(f"replay={group.id}")
    expect(viewer.find(".entry .stamp")).to_have_text(["foul", "understood", "1 of 1", "assassin"])
    expect(viewer.find(".result")).not_to_be_in_viewport()
    viewer.press("Review ↓")
    expect(viewer.find(".result")).to_be_in_viewport()


def test_the_result_tells_a_loser_so_and_shows_the_deciding_cut(server, phone):
    group = Group.gather(server, "timebomb", 5).start()
    end = group.play_out(Random(1))
    last = end["table"]["cuts"][-1]
    loser = next(player for player in group.tokens if player not in end["outcome"]["winners"])
    group.call_rematch("p1").ok(201)
    player = phone().sit(group, loser)
    player.sees("You lost")
    expect(player.find(".last-move").first).to_contain_text(re.compile(f"n{last['by'][1]}.*n{last['target'][1]}"))
    expect(player.find(".aimed")).to_have_accessible_name(re.compile(f"n{last['target'][1]}’s wire {last['card'] + 1}"))


def test_whoever_served_both_teams_neither_won_nor_lost(server, phone):
    group, _ = codenames(server, 3, mode="shared_spymaster")
    spymaster = mover(group)
    group.play_out(Random(1))
    player = phone().sit(group, spymaster)
    expect(player.find(".result")).to_be_visible()
    expect(player.find(".seal")).to_have_count(0)


def test_the_rules_follow_the_options_and_their_labels_the_language(server, phone):
    group = Group.gather(server, "timebomb", 4)
    host = phone().sit(group, "p1")
    expect(host.find(".rules")).not_to_contain_text(re.compile("Spy|Ota-san"))
    host.unfold("Settings")
    host.field("Add the Spy").check()
    expect(host.find(".rules li").filter(has_text="four rounds")).to_contain_text("the Spy wins alone")
    host.press("日本語")
    expect(host.field("スパイを入れる")).to_be_checked()


def test_the_host_changes_the_referee_in_play_and_nothing_that_is_dealt(server, phone):
    group, _ = codenames(server)
    host = phone().sit(group, "p1")
    host.unfold("Players and settings")
    expect(host.find("[name=mode]")).to_have_count(0)
    host.find("[name=clue_check]").select_option("penalise")
    expect(host.find(".rules")).to_contain_text("The referee penalises")


def test_a_co_op_win_names_both_scores(server, phone):
    group, key = codenames(server, 2)
    group.act(mover(group), "clue", word="qzxv", count=9)
    for card in agents(group, key):
        group.act(mover(group), "guess", card=card)
    expect(phone().sit(group, "p1").find(".result")).to_contain_text(
        re.compile("left: 8.*English.*Covered: 0.*Japanese")
    )


def test_ota_san_gives_way_to_a_player_of_his_name(server, phone):
    group = Group.gather(server, "timebomb", 1)
    group.join("オオタ")
    player = phone(locale="ja").sit(group.start(), "p1")
    expect(player.find(".holder strong")).to_have_text(["n1", "オオタ", "🤖オオタさん"])


def test_an_error_names_the_field_as_the_player_knows_it(server, phone):
    group, _ = codenames(server)
    spymaster = phone(locale="ja").sit(group, mover(group))
    spymaster.expect_failure("422")
    spymaster.field("ヒントの言葉").fill("あ" * 33)
    spymaster.press("伝える")
    expect(spymaster.find(".faults")).to_have_text("ヒント：33文字あります。32文字以内にしてください。")
