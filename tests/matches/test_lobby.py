import pytest

from chalicelib.games.codenames.actions import Sit
from chalicelib.games.timebomb.actions import Claim, Cut
from chalicelib.matches.features.clock import CallTime, ClockSet
from chalicelib.matches.features.configure import Configure, Configured
from chalicelib.matches.features.hosting import Abort, Aborted, HostChanged
from chalicelib.matches.features.lobby import Kick, Leave, Start, join
from chalicelib.matches.features.seats import Left
from naisho.testing.scene import NOON, Scene, after, joined, newcomer

WORDS = [f"w{number}" for number in range(25)]


@pytest.fixture
def lobby():
    return Scene("timebomb", 3)


@pytest.fixture
def playing(lobby):
    lobby.play("p1", Start())
    return lobby


def joining(name):
    return lambda match: join(match, newcomer(name), NOON)


def test_a_player_id_is_never_reused(lobby):
    lobby.given(Left(player="p3", kicked=True))
    lobby.when_asked(joining("あき"))
    lobby.then(joined("p4", "あき"))


@pytest.mark.parametrize("name", ["AKI", "ａｋｉ", "a\u200bki", "aki\ufe0f"])
def test_a_name_is_taken_in_any_case_or_width(lobby, name):
    lobby.given(joined("p4", "Aki"))
    lobby.when_asked(joining(name))
    lobby.then_refused("name_taken")


@pytest.mark.parametrize(("game", "most"), [("timebomb", 8), ("codenames", 32)])
def test_a_full_lobby_takes_nobody(game, most):
    Scene(game, most).when_asked(joining("late")).then_refused("match_full")


def test_nobody_joins_after_the_start(playing):
    playing.when_asked(joining("late")).then_refused("wrong_phase")


def test_a_leaving_host_passes_the_role_to_the_longest_seated(lobby):
    lobby.when("p1", Leave())
    lobby.then(Left(player="p1", kicked=False), HostChanged(player="p2"))


def test_the_last_to_leave_aborts_the_match():
    Scene("timebomb", 1).when("p1", Leave()).then(Left(player="p1", kicked=False), Aborted())


def test_the_host_kicks_other_players_only(lobby):
    lobby.when("p1", Kick(player="p2")).then(Left(player="p2", kicked=True))
    lobby.when("p1", Kick(player="p1")).then_refused("illegal_move")
    lobby.when("p1", Kick(player="p9")).then_refused("illegal_move")


@pytest.mark.parametrize("action", [Start(), Kick(player="p3"), Abort(), Configure(options={})])
def test_host_only_comes_before_wrong_phase(lobby, action):
    lobby.given(Aborted())
    lobby.when("p2", action).then_refused("host_only")
    lobby.when("p1", action).then_refused("wrong_phase")


@pytest.mark.parametrize("action", [Start(), Leave(), Kick(player="p3")])
def test_the_lobbys_actions_end_with_the_start(playing, action):
    playing.when("p1", action).then_refused("wrong_phase")


@pytest.mark.parametrize("action", [Cut(target="p2", card=0), Claim(defuse=0, boom=False), CallTime(), Sit()])
def test_neither_play_nor_another_games_action_belongs_in_the_lobby(lobby, action):
    lobby.when("p1", action).then_refused("wrong_phase")


def test_one_player_cannot_start():
    alone = Scene("timebomb", 1)
    alone.when("p1", Start()).then_refused("not_enough_players")
    assert alone.offered("p1") == {"leave", "configure", "abort", "add_computer", "say", "rename", "lock"}


def test_options_are_laid_over_the_present_ones_and_a_word_list_is_not_stored_again():
    lobby = Scene("codenames", 2, words=WORDS)
    assert lobby.play("p1", Configure(options={"mode": "coop"})) == [
        Configured(game="codenames", options={"mode": "coop"})
    ]
    assert (lobby.view()["options"]["mode"], lobby.view()["options"]["words"]) == ("coop", 25)
    lobby.play("p1", Configure(game="codenames", options={"words": None}))
    assert (lobby.view()["options"]["mode"], lobby.view()["options"]["words"]) == ("coop", None)


def test_a_new_game_starts_from_its_defaults_and_clears_the_seats():
    lobby = Scene("codenames", 2, turn_seconds=60)
    lobby.play("p2", Sit(team="red"))
    lobby.play("p1", Configure(game="timebomb", options={"spy": True}))
    assert lobby.view()["options"] == {"spy": True, "turn_seconds": None}
    lobby.play("p1", Configure(game="codenames"))
    assert [player["seat"] for player in lobby.view()["players"]] == [None, None]


def test_a_new_game_must_have_room_for_everybody():
    Scene("codenames", 9).when("p1", Configure(game="timebomb")).then_refused("match_full")


@pytest.mark.parametrize("change", [Configure(game="codenames"), Configure(options={"spy": True, "turn_seconds": 60})])
def test_in_play_nothing_but_the_clock_may_change(playing, change):
    playing.when("p1", change).then_refused("illegal_move")


@pytest.mark.parametrize(("seconds", "deadline"), [(60, after(65)), (None, None)])
def test_changing_the_clock_in_play_restarts_it(playing, seconds, deadline):
    playing.when("p1", Configure(options={"turn_seconds": seconds}), at=after(5))
    playing.then(Configured(game="timebomb", options={"turn_seconds": seconds}), ClockSet(deadline=deadline))


def test_time_cannot_be_called_without_a_clock(playing):
    playing.when("p2", CallTime()).then_refused("wrong_phase")


def test_time_can_be_called_from_the_deadline_on_and_the_cut_restarts_the_clock():
    bomb = Scene("timebomb", 8, seed=1, turn_seconds=60)
    assert bomb.play("p1", Start())[-1] == ClockSet(deadline=after(60))
    bomb.when("p2", CallTime(), at=after(59.999)).then_refused("too_soon")
    assert bomb.play("p2", CallTime(), at=after(60))[-1] == ClockSet(deadline=after(120))


def test_talk_leaves_the_clock_and_the_end_stops_it():
    bomb = Scene("timebomb", 3, turn_seconds=60)
    bomb.play("p1", Start())
    bomb.play("p2", Claim(defuse=0, boom=False), at=after(30))
    assert bomb.match.deadline == after(60)
    bomb.play("p1", Abort())
    assert bomb.match.deadline is None
