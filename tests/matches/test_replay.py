from random import Random

import pytest

from tests.support.group import Group
from tests.web.tables import cut_safely


@pytest.fixture
def group(api):
    group = Group.gather(api, "timebomb", 4)
    group.act("p1", "kick", player="p4")
    group.start().act("p2", "claim", defuse=5, boom=False)
    group.play_out(Random(3))
    return group


def replay(group, query=""):
    return group.api.get(f"{group.path}/replay?{query}")


def test_the_replay_is_closed_until_the_match_is_over(api):
    replay(Group.gather(api, "timebomb", 2).start()).refused("match_not_over")


def test_only_the_all_seeing_replay_has_the_review_and_reveals_each_moment(group):
    everything, public = replay(group).ok(), replay(group, "as=public").ok()
    assert [(claim["player"], claim["truthful"]) for claim in everything["review"]["claims"]] == [("p2", False)]
    assert (everything["as"], everything["format"], public["review"]) == ("all", 1, None)
    for seen, spectated in zip(everything["frames"], public["frames"], strict=True):
        assert (seen["view"]["reveal"] is None) == (seen["view"]["status"] == "lobby")
        assert (spectated["view"]["reveal"] is None) == (seen["view"]["status"] != "finished")


def test_a_claim_is_reviewed_under_the_name_of_whoever_held_the_seat(api):
    group = Group.gather(api, "timebomb", 4).start()
    group.act("p2", "claim", defuse=5, boom=False)
    group.act("p2", "admit", request=(substitute := group.ask("Sub", replaces="p2")))
    group.act(substitute, "claim", defuse=0, boom=False)
    group.act("p1", "abort")
    claims = replay(group).ok()["review"]["claims"]
    assert [(claim["player"], claim["name"]) for claim in claims] == [("p2", "n2"), ("p2", "Sub")]


@pytest.mark.parametrize("cut_between", [False, True])
def test_an_untrue_claim_is_corrected_by_the_truth_only_before_the_next_cut(api, cut_between):
    group = Group.gather(api, "timebomb", 4).start()
    cutter = group.view()["waiting_for"][0]
    hand = group.view(cutter)["secret"]["hand"]
    group.act(cutter, "claim", defuse=5, boom=False)
    if cut_between:
        cut_safely(group)
    group.act(cutter, "claim", defuse=hand["defuse"], boom=bool(hand["boom"]))
    group.act(cutter, "claim", defuse=5, boom=False)
    group.act("p1", "abort")
    judged = [(claim["truthful"], claim["corrected"]) for claim in replay(group).ok()["review"]["claims"]]
    assert judged == [(False, not cut_between), (True, False), (False, False)]


def test_a_seat_is_a_spectator_before_it_is_taken_and_after_it_is_left(group):
    assert [frame["view"]["you"] for frame in group.frames("p4")[:6]] == [None, None, None, "p4", None, None]


@pytest.mark.parametrize("query", ["as=p9", "as=ota", "as=", "after=-1", "after=x", "limit=0", "limit=501"])
def test_a_bad_parameter_is_named(group, query):
    assert replay(group, query).refused("invalid_request")["errors"][0]["field"] == query.partition("=")[0]


def test_pages_follow_on_until_next_is_null(group):
    last = group.view()["version"]
    page = replay(group, "after=2&limit=3").ok()
    assert ([frame["version"] for frame in page["frames"]], page["next"]) == ([3, 4, 5], 5)
    assert replay(group, f"after={last - 3}&limit=3").ok()["next"] is None
    assert replay(group, f"after={10**30}").ok()["frames"] == []


def test_a_page_ends_before_it_passes_a_megabyte(api):
    group = Group.gather(api, "codenames", 1)
    for number in range(31):
        group.join(f"{number:😀>32}")
    for _ in range(200):
        group.act("p2", "sit", team="red")
    group.act("p1", "abort")
    answer = replay(group, "limit=500")
    assert 990_000 < len(answer.body) <= 1_000_000
    assert answer.json["next"] == len(answer.json["frames"])
    assert [frame["version"] for frame in group.frames()] == list(range(1, 234))


def test_the_story_is_the_frames_without_their_views(group):
    assert group.commits() == [{key: frame[key] for key in frame.keys() - {"view"}} for frame in group.frames()]


def test_a_rounds_last_cut_and_the_new_deal_are_two_events(group):
    assert ["wire_cut", "wires_dealt"] in [[event["type"] for event in commit["events"]] for commit in group.commits()]


def test_the_story_shows_a_word_list_as_its_count(api):
    group = Group.gather(api, "codenames", 1, extra_words="ひみつ\nないしょ\nナイショ")
    assert group.commits()[0]["events"][0]["options"]["extra_words"] == 2


def test_the_codenames_review_sets_what_was_meant_beside_what_was_picked(api):
    group = Group.gather(api, "codenames", 2).start()
    (giver,) = group.view()["waiting_for"]
    (operative,) = group.act(giver, "clue", word="qzxv", count=2, intent=[3, 7])["waiting_for"]
    team = group.view()["table"]["turn"]
    if group.act(operative, "guess", card=7)["status"] == "playing":
        group.act("p1", "abort")
    (clue,) = replay(group).ok()["review"]["clues"]
    given = {"version": 4, "team": team, "by": giver, "name": f"n{giver[1]}", "word": "qzxv", "count": 2}
    assert clue == given | {"intent": [3, 7], "guesses": [7], "ruling": None}


@pytest.mark.parametrize("game", ["codenames", "duet"])
def test_the_review_says_that_a_clue_was_a_foul_and_who_gave_it(api, game):
    group = Group.gather(api, game, 4, clue_check="penalise").start()
    giver, word = group.view()["waiting_for"][0], group.view()["table"]["cards"][0]["word"]
    group.act(giver, "clue", word=word, count=1)
    group.act(giver, "admit", request=(substitute := group.ask("Sub", replaces=giver)))
    group.act(substitute if giver == "p1" else "p1", "abort")
    (clue,) = replay(group).ok()["review"]["clues"]
    assert (clue["by"], clue["name"], clue["ruling"]) == (giver, f"n{giver[1]}", "penalised")
