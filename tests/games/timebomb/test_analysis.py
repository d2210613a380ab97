from random import Random

import pytest

from arena.timebomb.match import play
from arena.timebomb.players import COMPUTER
from chalicelib.games.timebomb.computer.analysis import CHARTED_CLAIMS, WireOdds, analysis, luck
from chalicelib.games.timebomb.events import SealedClaim, SealedCut
from chalicelib.games.timebomb.state import State, evolve
from naisho.testing import logs
from naisho.testing.parts import wire
from tests.laws.games.timebomb import redeal
from tests.laws.recordings import items_of

RECORDED = ["timebomb-spy-3", "timebomb-three-3", "timebomb-two-5"]


def recorded(name):
    items = items_of(name)
    journal = wire(logs.holding(items)).journal
    moments = journal.moments(journal.load(logs.match_id(items)))
    return [(moment.after.version, event) for moment in moments for event in moment.commit.events]


def played(seed, players=5):
    return play(lambda seat, role: COMPUTER, Random(seed), players).story


def before_each_cut(story):
    state = State()
    for version, event in story:
        if isinstance(event, SealedCut):
            yield version, event, state
        if event.type.startswith("timebomb."):
            state = evolve(state, event)


@pytest.mark.parametrize("name", RECORDED)
def test_each_recorded_cut_has_exact_blind_odds_and_judgements_that_add_up(name):
    story = recorded(name)
    cuts = analysis(story).cuts
    assert cuts
    for shown, (version, cut, state) in zip(cuts, before_each_cut(story), strict=True):
        assert (shown.version, shown.by, shown.target, shown.wire) == (version, cut.by, cut.target, cut.wire)
        assert list(shown.seats) == [seat for seat in state.hands if seat != cut.by]
        unseen = state.hands if cut.by == "ota" else shown.seats
        wires = [wire for seat in unseen for wire in state.face_down(seat).values()]
        for kind in ("defuse", "boom"):
            assert getattr(shown.blind, kind) == pytest.approx(wires.count(kind) / len(wires))
            judged = sum(getattr(odds, kind) * len(state.face_down(seat)) for seat, odds in shown.seats.items())
            assert cut.by == "ota" or judged == pytest.approx(wires.count(kind), abs=1e-4)


def test_only_the_cut_that_follows_a_call_of_time_is_timed_out():
    story = recorded("timebomb-three-3")
    called = [version for version, event in story if event.type == "match.time_called"]
    assert called
    assert [cut.version for cut in analysis(story).cuts if cut.timed_out] == called


def test_ota_san_shares_a_version_with_the_cut_that_handed_him_the_nipper():
    cuts = analysis(recorded("timebomb-two-5")).cuts
    his = [place for place, cut in enumerate(cuts) if cut.by == "ota"]
    assert his and all(cuts[place].version == cuts[place - 1].version for place in his)


@pytest.mark.parametrize("players", [2, 5])
def test_nothing_that_the_cutter_could_not_know_changes_the_odds(players):
    story = played(1, players)
    whole = analysis(story)
    for place, (_, cut, _) in enumerate(before_each_cut(story)):
        so_far = story[: next(at for at, (_, event) in enumerate(story) if event is cut) + 1]
        raw = [event.model_dump(mode="json") for _, event in so_far]
        redeal(raw[:-1], None if cut.by == "ota" else cut.by, Random(place))
        again = [(version, type(event)(**fields)) for (version, event), fields in zip(so_far, raw, strict=True)]
        assert again != so_far
        assert analysis(again).cuts[-1] == whole.cuts[place]


def test_suspicion_starts_even_and_always_adds_up_to_the_bombers():
    story = played(2)
    chart = analysis(story).suspicion
    assert (chart[0].version, set(chart[0].seats.values())) == (1, {0.4})
    assert [point.version for point in chart] == sorted({point.version for point in chart})
    assert chart[-1].version == story[-1][0]
    assert [sum(point.seats.values()) for point in chart] == pytest.approx([2] * len(chart), abs=1e-4)


def test_endless_talk_adds_only_a_few_points_to_the_chart():
    deal = [(version, event) for version, event in played(0) if version == 1]
    talk = [SealedClaim(round=1, player="p1", defuse=n % 4, boom=False, truthful=False, held=()) for n in range(50)]
    assert len(analysis([*deal, *enumerate(talk, 2)]).suspicion) == 1 + CHARTED_CLAIMS


def test_a_match_that_was_aborted_in_its_lobby_has_nothing_to_show():
    lobby = [(version, event) for version, event in recorded("timebomb-two-5") if version < 3]
    shown = analysis(lobby)
    assert (shown.cuts, shown.suspicion) == ([], [])


def test_luck_is_judged_for_the_cutters_side_against_the_other_seats():
    rich, poor, armed = seats = [WireOdds(defuse=d, boom=b) for d, b in ((0.6, 0.02), (0.15, 0.1), (0, 0.5))]
    cases = {
        ("police", "silence", rich): "unlucky",
        ("police", "boom", rich): "unlucky",
        ("police", "defuse", rich): None,
        ("police", "defuse", poor): "lucky",
        ("police", "boom", poor): None,
        ("bomber", "silence", armed): "unlucky",
        ("bomber", "boom", armed): None,
        ("bomber", "boom", rich): "lucky",
        ("spy", "defuse", poor): "unlucky",
    }
    assert {case: luck(*case, seats) for case in cases} == cases
