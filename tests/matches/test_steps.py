"""What happened ends a step, and not what was asked."""

import pytest

from tests.support.group import Group


@pytest.fixture
def group(api):
    return Group.gather(api, "timebomb", 4, turn_seconds=60).start()


def test_an_event_that_ends_the_step_restarts_the_clock_whatever_action_caused_it(group, clock, monkeypatch):
    monkeypatch.setattr("chalicelib.games.timebomb.events.SealedClaim.ends_step", True)
    clock.advance(seconds=5)
    view = group.act("p1", "claim", defuse=0, boom=False)
    assert (view["step"], view["deadline"]) == (2, "2030-01-01T00:01:05Z")


def test_actions_whose_events_leave_the_step_all_land_at_that_step(group, monkeypatch):
    monkeypatch.setattr("chalicelib.games.timebomb.events.SealedCut.ends_step", False)
    for _ in range(2):
        (nipper,) = group.view()["waiting_for"]
        hands = group.api.wiring.journal.load(group.id).match.state.hands
        cuts = (offer for offer in group.view(nipper)["legal_actions"] if offer["type"] == "cut")
        view = group.act(nipper, next(cut for cut in cuts if hands[cut["target"]][cut["card"]] == "silence"))
    assert (view["step"], len(view["table"]["cuts"]), view["deadline"]) == (1, 2, "2030-01-01T00:01:00Z")
