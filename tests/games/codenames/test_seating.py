import pytest

from chalicelib.games.codenames.actions import Sit
from chalicelib.matches.features.handover import Admit
from chalicelib.matches.features.lobby import Leave, Start
from chalicelib.matches.features.seat_requests import request
from naisho.testing.scene import NOON, Scene, newcomer

SEEDS = range(12)


def lobby(*choices, players=4, **more):
    """Each choice is p1's, p2's and so on, as in "red spymaster", "red" or "operative"."""
    scene = Scene("codenames", players, **more)
    for number, choice in enumerate(choices, 1):
        team = next((word for word in choice.split() if word in ("red", "blue")), None)
        scene.play(f"p{number}", Sit(team=team, role=choice.removeprefix(team or "").strip() or None))
    return scene


def started(scene):
    scene.play("p1", Start())
    return scene.view()["table"]


def sizes(table):
    return sorted(len(side["operatives"]) for side in table["teams"].values())


def spymasters(table):
    return {side["spymaster"] for side in table["teams"].values()}


@pytest.mark.parametrize(("players", "mode"), [(2, "coop"), (3, "coop"), (4, "teams"), (32, "teams")])
def test_auto_is_coop_below_four_players(players, mode):
    assert started(lobby(players=players))["mode"] == mode


@pytest.mark.parametrize(("mode", "players"), [("teams", 3), ("shared_spymaster", 2), ("shared_operative", 2)])
def test_each_mode_needs_its_players(mode, players):
    lobby(players=players, mode=mode).when("p1", Start()).then_refused("not_enough_players")


@pytest.mark.parametrize("seed", SEEDS)
def test_choices_are_kept_and_the_rest_even_out_the_teams(seed):
    scene = lobby("red spymaster", "red", "red operative", "spymaster", players=6, seed=seed)
    teams = started(scene)["teams"]
    assert (teams["red"]["spymaster"], teams["red"]["operatives"]) == ("p1", ["p2", "p3"])
    assert (teams["blue"]["spymaster"], teams["blue"]["operatives"]) == ("p4", ["p5", "p6"])


def test_without_choices_anybody_may_get_any_seat_and_either_team_the_odd_player():
    tables = [started(lobby(players=5, seed=seed)) for seed in range(40)]
    assert {table["teams"]["red"]["spymaster"] for table in tables} == {"p1", "p2", "p3", "p4", "p5"}
    assert {len(table["teams"]["red"]["operatives"]) for table in tables} == {1, 2}


@pytest.mark.parametrize("seed", SEEDS)
def test_free_spymaster_seats_go_to_those_who_were_not_spymaster_last_time(seed):
    scene = lobby(memories={"codenames": {"spymasters": ("p1", "p3")}}, seed=seed)
    assert spymasters(started(scene)) == {"p2", "p4"}


@pytest.mark.parametrize(
    ("mode", "choices", "why"),
    [
        ("teams", ["spymaster"] * 3, "3 players chose to be spymaster"),
        ("shared_spymaster", ["red spymaster", "blue spymaster"], "2 players chose to be spymaster"),
        ("teams", ["operative"] * 3, "without a spymaster"),
        ("teams", ["red"] * 3, "without an operative"),
        ("coop", ["red", "blue"], "both colours"),
    ],
)
def test_choices_that_make_no_table_refuse_the_start_and_say_why(mode, choices, why):
    scene = lobby(*choices, mode=mode)
    assert why in scene.when("p1", Start()).then_refused("illegal_move").detail.en
    assert "start" not in scene.offered("p1")


def test_a_spymasters_seat_is_taken_until_its_player_leaves():
    scene = lobby("", "red spymaster")
    scene.when("p3", Sit(team="red", role="spymaster")).then_refused("illegal_move")
    scene.play("p2", Leave())
    scene.play("p3", Sit(team="red", role="spymaster"))
    assert [player["seat"] for player in scene.view()["players"]] == [None, {"team": "red", "role": "spymaster"}, None]


def test_seats_are_fixed_at_the_start():
    scene = lobby()
    started(scene)
    scene.when("p1", Sit(team="red")).then_refused("wrong_phase")


@pytest.mark.parametrize("seed", SEEDS)
def test_in_coop_the_players_team_starts_and_the_enemy_has_nobody(seed):
    table = started(lobby("blue", players=3, seed=seed))
    assert (table["turn"], table["teams"]["blue"]["left"]) == ("blue", 9)
    assert table["teams"]["red"] == {"spymaster": None, "operatives": [], "left": 8}


@pytest.mark.parametrize(("mode", "role"), [("shared_spymaster", "spymaster"), ("shared_operative", "operative")])
def test_whoever_serves_both_teams_has_no_team(mode, role):
    scene = lobby(f"red {role}", players=3, mode=mode)
    assert sizes(started(scene)) == [1, 1]
    assert scene.view()["players"][0]["seat"] == {"team": None, "role": role}


@pytest.mark.parametrize(
    ("mode", "choices", "team"),
    [("teams", [], "red"), ("teams", ["red"] * 3, "blue"), ("coop", ["blue"], "blue"), ("shared_operative", [], None)],
)
def test_a_latecomer_is_an_operative_where_one_is_most_needed(mode, choices, team):
    scene = lobby(*choices, players=4 + len(choices) // 3, mode=mode)
    started(scene)
    scene.given(*request(scene.match, newcomer("late"), None, NOON)).play("p1", Admit(request="r1"))
    assert scene.view()["players"][-1]["seat"] == {"team": team, "role": "operative"}
