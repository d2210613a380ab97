"""A computer sees only its seat, and faults between its commits lose and double nothing."""

from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from chalicelib.matches.computer_run import Run
from chalicelib.matches.features import computers
from chalicelib.wiring import GAMES
from naisho.testing import logs
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from naisho.testing.secrecy import require_secrets_kept
from naisho.testing.world import World
from tests.laws.evening import evening_with_computers
from tests.laws.kit import kit, one_table_with_computers, tables
from tests.laws.ledger import key_hash
from tests.laws.test_faults import FaultyLog


def require_blind_computers(items, games=GAMES):
    """Counts their choices by type. Who is due must not even depend on what a spectator cannot know."""
    real, other, rng, tally = World(games), World(games), Random(0), Counter()
    for version in range(1, len(items)):
        if real.at(items[:version]).history.match.status != "playing":
            continue
        due = computers.due(real.history.match)
        assert computers.due(other.at(redealt(real.items, None, rng)).history.match) == due, "leak in who is due"
        if due:
            other.at(redealt(real.items, due, rng))
            truth, fiction = (choice(world, due, version) for world in (real, other))
            assert truth == fiction, f"leak in the choice of {due} at version {version}"
            tally[truth.type] += 1
    return tally


def redealt(items, seat, rng):
    commits = logs.commits(items)
    kit(commits[0]["events"][0]["game"]).redeal(logs.events(commits), seat, rng)
    return [logs.with_commit(item, commit) for item, commit in zip(items, commits, strict=True)]


def choice(world, seat, dice):
    sight = Run(world.wiring.journal, Random()).sight(world.history, seat)
    return computers.computer_of(world.history.match.game).choose(sight, Random(dice))


@one_table_with_computers
def test_dealt_again_and_with_the_same_dice_a_computer_chooses_the_same(table):
    assert (
        len(sum((require_blind_computers(evening_with_computers(table, seed).log) for seed in range(2)), Counter())) > 1
    )


def test_a_computer_that_is_shown_another_seats_hand_is_caught():
    game, table = GAMES["timebomb"], tables("timebomb")[0]
    peeking = replace(game, secret=lambda state, player: game.secret(state, "p1"))
    with pytest.raises(AssertionError, match="leak in the choice"):
        require_blind_computers(evening_with_computers(table).log, {**GAMES, game.id: peeking})


@pytest.mark.fuzz
@one_table_with_computers
def test_secrets_are_kept_in_a_room_with_computers(table):
    assert require_secrets_kept(table.subject, evening_with_computers(table).log)["comparisons"]


@one_table_with_computers
@pytest.mark.parametrize("fault", ["throttled", "time-out after the write", "lost reply", "write in flight"])
def test_after_a_fault_in_a_run_the_repeat_finishes_it_and_doubles_nothing(table, fault, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    played, log, struck = evening_with_computers(table), FaultyLog(), 0
    with_a_run = [
        command
        for command, following in zip(played.commands, played.commands[1:], strict=False)
        if len(following.before) > len(command.before) + 1 and command.path.endswith("/actions")
    ]
    for command in with_a_run[:3]:
        for call in count(2):
            log.arm(command.before, fault, call)
            api = HandlerApi(wire(log, call))
            api.wiring.clock.now = command.at
            answer = api.post(command.path, command.body, headers=command.headers)
            if not log.struck:
                break
            struck += 1
            if answer.status != 200:
                answer.refused("unavailable")
                api.post(command.path, command.body, headers=command.headers).ok()
            log.land()
            assert computers.due(api.wiring.journal.load(played.group.id).match) is None
            added = logs.commits(log.store.read(played.log[0].stream))[len(command.before) - 1 :]
            assert [commit["key_hash"] for commit in added].count(key_hash(command.headers)) == 1
            # Each was due when it moved, which a doubled move would not be.
            world, items = World(), log.store.read(played.log[0].stream)
            for version, commit in enumerate(added[1:], len(command.before)):
                assert computers.due(world.at(items[:version]).history.match) == commit["actor"]
    assert struck >= 4
