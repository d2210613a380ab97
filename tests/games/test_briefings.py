"""Every player is told how they win and lose, by the briefing that is theirs."""

import pytest

from tests.support.group import Group


def aims(group, player):
    screen = group.api.get(f"{group.path}?screen=en", token=group.tokens[player]).ok()["screen"]
    return [part["text"] for part in screen["parts"] if part.get("text", "").startswith(("Win: ", "Loss: "))]


@pytest.mark.parametrize(
    ("spy", "bombers_win"), [(False, "or four rounds run out"), (True, "only if nobody is the Spy")]
)
def test_a_time_bomb_player_is_told_the_aim_of_their_own_role(api, spy, bombers_win):
    group = Group.gather(api, "timebomb", 8, spy=spy).start()
    expected = {"police": "Every Defuse wire is cut", "bomber": bombers_win, "spy": "win alone"}
    for player in group.tokens:
        wins, _ = aims(group, player)
        assert expected[group.view(player)["secret"]["role"]] in wins


@pytest.mark.parametrize("mode", ["teams", "coop", "shared_spymaster", "shared_operative"])
def test_only_somebody_who_serves_both_teams_is_told_that_they_cannot_win(api, mode):
    group = Group.gather(api, "codenames", 4, mode=mode).start()
    for player in group.view()["players"]:
        wins, _ = aims(group, player["id"])
        assert ("do not win" in wins) == (player["seat"]["team"] is None)


@pytest.mark.parametrize("game", ["duet", "wordwolf"])
def test_a_game_without_known_roles_tells_everybody_the_same_once_it_has_started(api, game):
    group = Group.gather(api, game, 3)
    assert aims(group, "p1") == []
    group.start()
    assert len(aims(group, "p1")) == 2
    assert aims(group, "p1") == aims(group, "p2") == aims(group, "p3")
