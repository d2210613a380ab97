"""Whole matches, played only by clicking, with a phone for each player."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.phone import whose_turn

pytestmark = pytest.mark.browser


def gather(phone, game, *names):
    host = phone()
    invitation = host.create(game, names[0])
    return invitation, [host, *(phone().join(invitation, name) for name in names[1:])]


def move(phones, mover, button):
    """Clicks, and waits until every phone has shown what came of it."""
    with mover.page.expect_response("**/actions?*") as answer:
        button.click()
    assert answer.value.ok
    commits = mover.page.request.get(answer.value.url.split("/actions")[0] + "/events").json()["commits"]
    told = sum(len(commit["events"]) for commit in commits)
    for each in phones:
        expect(each.find(".log li")).to_have_count(told)


def test_time_bomb_with_a_recovered_seat_then_a_rematch_and_the_replay(phone):
    invitation, phones = gather(phone, "Time Bomb", "Aki", "Ben", "Chie")
    aki, ben, chie = phones
    aki.press("Start with 3 players")
    ben.press("BOOM")
    ben.press("Claim 4 defuse + BOOM")  # There are only three defuse wires.
    expect(aki.find(".hand").filter(has_text="Ben")).to_contain_text("4 defuse + BOOM")

    chie.press("My role")
    secret = chie.find(".secret").text_content()
    spare = phone()
    spare.page.goto(invitation)
    spare.unfold("Take over a seat")
    spare.page.get_by_role("radio", name="Chie").check()
    spare.press("Ask for this seat")
    spare.sees("You have asked for a seat")
    chie.confirm("Hand it over")
    chie.sees("You are watching")
    spare.press("My role")
    expect(spare.find(".secret")).to_have_text(secret)
    spare.press("Hide")

    phones = [aki, ben, spare]
    while cutter := whose_turn(phones):
        move(phones, cutter, cutter.aim())
    verdict = aki.find(".result h2").text_content()
    assert verdict in ("The Time Police win", "The Bombers win")
    winners = aki.field("Winners").get_by_role("listitem").all_text_contents()

    ben.press("Next match")
    for follower in (aki, spare):
        follower.press("Join the next match")
    ben.field("Game").select_option("Codenames")
    expect(spare.page.get_by_role("heading", level=1)).to_have_text("Codenames")
    expect(spare.find(".roster li")).to_have_count(3)
    assert sorted(spare.find(".roster li").filter(has_text="1 win").locator("strong").all_text_contents()) == winners

    aki.page.get_by_role("link", name="naisho").click()
    aki.page.get_by_role("link", name="Resume").click()
    aki.unfold("Scores and replays")
    aki.page.get_by_role("link", name="Replay", exact=True).click()
    expect(aki.find(".entry").filter(has_text="Ben").filter(has_text="held")).to_contain_text(
        re.compile("4 defuse \\+ BOOM.*held.*lie")
    )
    aki.press("Play")
    expect(aki.find(".banner")).to_contain_text("The next match is open.")
    expect(aki.find(".banner")).to_contain_text(verdict)
    expect(aki.button("Play")).to_be_visible()


@pytest.mark.smoke
def test_codenames_from_the_choice_of_seats_to_the_review(phone):
    _, phones = gather(phone, "Codenames", "Aki", "Ben", "Chie", "Dai")
    seats = [(team, role) for team in ("Red", "Blue") for role in ("Spymaster", "Operative")]
    for player, (team, role) in zip(phones, seats, strict=True):
        player.unfold("Take a seat")
        player.page.get_by_role("group", name=team).get_by_role("button", name=role).click()
        expect(phones[0].find(".roster")).to_contain_text(f"{team} {role}")
    phones[0].press("Start with 4 players")

    spymaster = whose_turn(phones)
    team = "red" if spymaster is phones[0] else "blue"
    operative, rival = phones[phones.index(spymaster) + 1], phones[2 - phones.index(spymaster)]
    words = spymaster.page.get_by_role("list", name=f"{team} agent").locator("li")
    agents = [text.split(" (")[0] for text in words.all_text_contents()]
    for word in agents[:2]:
        spymaster.card(word).click()
    spymaster.sees("The count is 2")
    spymaster.field("Your clue").fill("qzxv")
    spymaster.field("How many cards").select_option("∞")
    spymaster.press("Give")

    rival.press("Challenge")
    rival.confirm("Challenge")
    spymaster.press("Stand by it")
    assassin = spymaster.page.get_by_role("list", name="assassin").text_content().split(" (")[0]
    for word in agents[:3]:
        operative.card(word).click()
        expect(spymaster.card(word)).to_have_accessible_name(re.compile("suggested by"))
        operative.press(f"Guess “{word}”")
        expect(operative.find(".covered").filter(has_text=f"{word}({team} agent, covered)").first).to_be_visible()
    operative.card(assassin).click()
    operative.press(f"Guess “{assassin}”")

    rival.sees("You won")
    expect(operative.find(".result h2")).to_have_text("Blue wins" if team == "red" else "Red wins")
    expect(operative.find(".seal")).to_contain_text("You lost")
    rival.page.get_by_role("link", name="See the replay").click()
    meant, picked = rival.find(".entries dd").nth(0), rival.find(".entries dd").nth(1)
    expect(meant.locator(".tag")).to_contain_text(agents[:2])
    expect(meant.locator(".tag")).to_have_count(2)
    expect(picked.locator(".tag")).to_contain_text([*agents[:3], assassin])
