"""Word Wolf has no chat code of its own: its commands come from its actions, and its board from its screen."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.chat.chats import LineGroup, SlackChannel
from tests.chat.play import FRIENDS

FOUR = FRIENDS[:4]


def dealt(chat, friends=FOUR):
    """Each friend's secret screen, the citizens' word and the wolf."""
    chat.gather("ワードウルフ", *friends).start()
    web = chat.on_the_web(*friends)
    words = {friend: web.view(friend)["secret"]["word"] for friend in friends}
    common = Counter(words.values()).most_common(1)[0][0]
    return {friend: chat.secret(friend) for friend in friends}, common, next(f for f in friends if words[f] != common)


def ballot(screens, voter, wolf):
    target = next(friend for friend in screens if friend != wolf) if voter == wolf else wolf
    return next(tap for tap in screens[voter].offers("投票") if tap.words == f"投票 {target}")


def test_ballots_are_cast_beside_the_secret_and_the_group_sees_none_until_the_last(chat):
    screens, word, wolf = dealt(chat)
    assert not chat.board.offers("投票")
    *early, last = FOUR
    for voter in early:  # Every button was drawn before the first vote.
        chat.tap(voter, ballot(screens, voter, wolf))
    assert chat.view()["table"]["voted"] == ["p1", "p2", "p3"]
    assert "票（" not in chat.say("あき", "盤面").text and word not in str(chat.transcript)

    chat.tap(last, ballot(screens, last, wolf))
    assert f"{wolf}　3票" in chat.say("あき", "結果").text
    chat.say(wolf, f"回答 {word}", **({"direct": True} if isinstance(chat, LineGroup) else {}))
    assert chat.view()["outcome"]["reason"] == "comeback"


def test_on_line_the_group_has_a_button_for_the_result_and_the_last_voter_is_told_of_it(line):
    screens, _, wolf = dealt(line)
    (result,) = [tap for tap in line.board.buttons if tap.original["label"] == "結果を見る"]
    answers = [line.tap(voter, ballot(screens, voter, wolf)) for voter in FOUR]
    assert ["グループで「結果を見る」" in answer.text for answer in answers] == [False, False, False, True]
    assert answers[0].offers("投票"), "a vote can be changed from the answer to it"
    assert f"{wolf}さんはウルフでした！" in line.tap("Ben", result).text


def test_a_vote_that_is_typed_before_the_group_does_not_count(line):
    dealt(line)
    assert "1対1" in line.say("あき", "投票 Ben").text
    assert line.say("あき", "投票どうしよう") is None
    assert line.view()["table"]["voted"] == []


def test_on_slack_a_vote_is_one_line_that_names_no_target(slack):
    dealt(slack)
    assert slack.say("あき", "vote ben").text == "あきさんが投票しました。"
    assert slack.on_the_web("あき").view("あき")["secret"]["vote"] == "p2"
    assert slack.say("あき", "投票 あき").private


def test_the_clock_command_sets_the_time_to_talk(chat):
    chat.gather("wordwolf", *FOUR).say("あき", "clock 5 min")
    assert chat.view()["options"]["talk_seconds"] == 300


@pytest.mark.parametrize("store", ["sqlite", pytest.param("dynalite", marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", [LineGroup, SlackChannel])
def test_twelve_votes_that_are_tapped_at_one_moment_all_land(open_chat, open_log, kind, store):
    chat, friends = open_chat(kind, log=open_log(store)), [*FRIENDS, "いお", "Jo", "けい", "Lu"]
    screens, _, wolf = dealt(chat, friends)
    taps = {voter: ballot(screens, voter, wolf) for voter in friends}
    if kind is LineGroup:
        events = [chat.typed(voter, tap.does, direct=True) for voter, tap in taps.items()]
    else:
        events = [chat.tapped(voter, tap) for voter, tap in taps.items()]
    with ThreadPoolExecutor(12) as pool:
        assert {answer.status for answer in pool.map(chat.post, events)} == {200}
    assert [len(votes) for votes in chat.view()["table"]["ballots"]] == [12]
