"""One request gives a view and what led to it, told in words."""

from copy import deepcopy

import pytest

from naisho.testing.logs import instance
from tests.laws import recordings
from tests.support.group import Group


def told(group, language="en"):
    commits = group.api.get(f"{group.path}/events").ok()["commits"]
    return [event["text"][language] for commit in commits for event in commit["events"]]


def test_a_view_has_commits_only_when_asked_for_them(api):
    group = Group.gather(api, "timebomb", 3)
    update = api.get(f"{group.path}?after=1", token=group.tokens["p2"]).ok()
    assert update.pop("commits") == api.get(f"{group.path}/events?after=1").ok()["commits"]
    assert update == group.view("p2")
    assert api.get(f"{group.path}?after=99").ok()["commits"] == []


def test_an_action_answers_with_its_commit_and_a_bad_after_stops_it(api):
    group = Group.gather(api, "timebomb", 3)
    start, token = {"type": "start"}, group.tokens["p1"]
    assert api.post(f"{group.path}/actions?after=-1", start, token=token).refused("invalid_request")
    update = api.post(f"{group.path}/actions?after=3", start, token=token).ok()
    assert [(commit["version"], commit["step"]) for commit in update["commits"]] == [(4, 1)]


def test_a_sentence_keeps_the_names_of_its_moment_and_takes_them_as_text(api):
    group = Group.gather(api, "timebomb", 1)
    guest = api.post(f"{group.path}/players", {"name": "{who}"}).ok(201)
    asked = api.post(f"{group.path}/requests", {"name": "あき", "replaces": "p2"}).ok(201)
    api.post(f"{group.path}/actions", {"type": "admit", "request": asked["request_id"]}, token=guest["token"]).ok()
    group.act("p1", "kick", player="p2")
    assert told(group, "ja")[1:] == [
        "{who}さんが参加しました。",
        "あきさんが{who}さんとの交代を希望しました。",
        "あきさんが{who}さんの席を引き継ぎました。",
        "ホストがあきさんを外しました。",
    ]


def test_a_cut_by_the_clock_is_not_told_as_the_players_own(api):
    group = Group.gather(api, "timebomb", 4, turn_seconds=10)
    group.act("p1", "start")
    api.wiring.clock.advance(seconds=10)
    group.act("p1", "call_time")
    assert any("ran out of time" in sentence and "at random" in sentence for sentence in told(group))


def test_a_prompt_gives_its_bounds_and_may_be_posted_back_with_them(api):
    group = Group.gather(api, "timebomb", 3)
    (prompt,) = (offer for offer in group.act("p1", "start")["legal_actions"] if offer["type"] == "claim")
    assert prompt["fields"]["defuse"] == {"type": "integer", "minimum": 0, "maximum": 5}
    claim, key = {"type": "claim", "step": 1, "defuse": 1, "boom": False}, {"Idempotency-Key": "one key for both"}
    for body in (prompt | claim, claim):
        assert api.post(f"{group.path}/actions", body, token=group.tokens["p1"], headers=key).ok()["version"] == 5


def test_the_rules_follow_the_options(api):
    games = {game["id"]: game for game in api.get("/v1/games", headers={"Accept-Language": "ja"}).ok()["games"]}
    timebomb = games["timebomb"]
    assert not any("Spy" in paragraph for paragraph in timebomb["rules"]["en"])
    assert [rule["when"] for rule in timebomb["rulebook"] if "Spy" in rule["text"]["en"]] == [{"spy": [True]}]
    for game in games.values():
        for option in game["options_schema"]["properties"].values():
            assert not option["title"].isascii() and not option["description"].isascii()
            choices = {choice for part in option.get("anyOf", [option]) for choice in part.get("enum", [])}
            assert choices <= option.get("x-labels", {}).keys()


@pytest.mark.parametrize("name", [name for name in recordings.NAMES if "erased" not in name])
def test_a_replay_file_without_words_gets_those_of_its_match(name):
    api, recorded = instance(recordings.items_of(name)), recordings.answers_of(name)[0]
    then, now = recorded["answer"]["body"]["frames"], api.get(recorded["request"]["path"]).ok()["frames"]
    captions, then = [], [{"events": frame["events"], "view": frame["view"]} for frame in then]
    for start in range(0, len(then), 20):
        batch = api.post("/v1/captions", {"frames": then[max(start - 1, 0) : start + 20]}).ok()["frames"]
        captions += batch[1:] if start else batch
    assert captions == [
        {"texts": [event["text"] for event in frame["events"]], "verdict": frame["view"]["verdict"]} for frame in now
    ]
    assert all(text["en"] and not text["ja"].isascii() for caption in captions for text in caption["texts"])


@pytest.mark.parametrize(
    "damage", [{"game": "chess"}, {"players": [1]}, {"table": {"round": 1}}, {"table": None, "outcome": 3}]
)
def test_a_damaged_frame_is_named(api, damage):
    frame = recordings.answers_of("codenames-teams-2")[0]["answer"]["body"]["frames"][-2]
    problem = api.post("/v1/captions", {"frames": [{"events": frame["events"], "view": frame["view"] | damage}]})
    assert problem.refused("invalid_request")["errors"][0]["field"] == "frames.0"


def test_the_largest_commit_gets_its_captions(api):
    group = Group.gather(api, "codenames", 32).start()
    for number in range(96):
        group.ask(f"r{number}", replaces=f"p{number // 3 + 1}")
    group.act("p1", "abort")
    follow_up = Group(api, (ticket := group.call_rematch("p1").ok(201))["match_id"], {"p1": ticket["token"]})
    follow_up.act("p1", "abort")
    first = follow_up.frames()[0]
    (caption,) = api.post("/v1/captions", {"frames": [{"events": first["events"], "view": first["view"]}]}).ok()[
        "frames"
    ]
    assert len(caption["texts"]) == 97 and caption["texts"] == [event["text"] for event in first["events"]]


@pytest.mark.parametrize("excess", ["players", "requests", "word"])
def test_a_frame_that_no_match_could_have_is_refused(api, excess):
    view = deepcopy(recordings.answers_of("codenames-teams-2")[0]["answer"]["body"]["frames"][-2]["view"])
    frame = {"events": [{"type": "card_suggested", "player": "p1", "card": 0}] * 64, "view": view}
    api.post("/v1/captions", {"frames": [frame]}).ok()
    if excess == "word":
        view["table"]["cards"][0]["word"] = "a" * 100_000
    else:
        view[excess] = [{"id": f"p{number}", "name": "a"} for number in range(800)]
    assert api.post("/v1/captions", {"frames": [frame]}).refused("invalid_request")["errors"][0]["field"] == "frames.0"
