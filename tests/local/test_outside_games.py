"""A game from outside that is broken, or clashes, stops the start with its name and the cause."""

import os
import subprocess
import sys

import pytest

from chalicelib.catalogue import BUILT_IN, BadGame, Catalogue, check_game
from chalicelib.wiring import GAMES
from tests.support.processes import NAISHO, ROOT

SOURCE = (ROOT / "examples/forehead/forehead.py").read_text()


def install(folder, source, package="party", game="forehead"):
    (folder / f"{package}.py").write_text(source)
    (info := folder / f"{package}-1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {package}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[naisho.games]\n{game} = {package}:FOREHEAD\n")


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    for module in tmp_path.glob("*.py"):
        sys.modules.pop(module.stem, None)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("import naisho\n", "import nasiho\n", "ModuleNotFoundError: No module named 'nasiho'"),
        ("FOREHEAD = ", "GAME = ", "has no attribute 'FOREHEAD'"),
        ("FOREHEAD = naisho.Game(", "FOREHEAD = dict(", "names a dict, and not a Game"),
        ("    screen=screen,\n", "", "missing 1 required keyword-only argument: 'screen'"),
        ('id="forehead"', 'id="brow"', "must be its entry point's name"),
        ("max_players=5", "max_players=500", "1 to 32 players"),
        ("おでこカード", "ワードウルフ", "wordwolf has the same title"),
        ("forehead.called", "match.started", 'Called needs a name such as stored="forehead.something"'),
        (" | Ended,", ",", "exactly one Outcome"),
        ("Dealt", "Started", "every match has an event called Started"),
        ("    sentence = ", '    """It has none."""  # ', "Dealt needs a `sentence`"),
        ("Fold", "Leave", "every match has an action called Leave"),
        ("(state: State) -> Table:", "(state):", "`table` must be a function with a return annotation"),
        (
            "FOREHEAD = naisho.Game(",
            "class Bare(naisho.Options):\n    fast: bool = False\nFOREHEAD = naisho.Game(options=Bare,",
            "option `fast` needs a default and an Option",
        ),
    ],
)
def test_a_broken_game_is_named_with_the_cause(site, right, wrong, cause):
    assert right in SOURCE
    install(site, SOURCE.replace(right, wrong))
    with pytest.raises(BadGame, match=f"^the game 'forehead' of the package party cannot be used: .*{cause}"):
        Catalogue().check()


def test_two_packages_cannot_have_one_game(site):
    install(site, SOURCE)
    Catalogue().check()
    install(site, SOURCE, package="rival")
    with pytest.raises(BadGame, match="package rival cannot be used: party already has a game with that id"):
        Catalogue().check()


def test_the_server_does_not_start_and_says_why_in_a_line(tmp_path):
    install(tmp_path, SOURCE, game="duet")
    command = [NAISHO, "serve", "--check", "--port", "0", "--data", tmp_path / "data"]
    run = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)
    said = "naisho: the game 'duet' of the package party cannot be used: naisho already has a game with that id\n"
    assert (run.returncode, run.stderr) == (1, said)


@pytest.mark.parametrize("game", BUILT_IN)
def test_our_own_games_are_held_to_the_same(game):
    check_game(game, GAMES[game], [GAMES[other] for other in BUILT_IN if other != game])
    with pytest.raises(ValueError, match="has the same title"):
        check_game(game, GAMES[game], [GAMES[game]])
