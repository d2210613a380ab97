"""The tutorial's game, installed outside the checkout as its reader would install it."""

import json
import os
import re
import shutil
import subprocess
import sys
from random import Random

import pytest
import yaml
from jsonschema_rs import is_valid
from openapi_spec_validator import validate

import naisho
from chalicelib.catalogue import BUILT_IN, PACKAGED
from infra import package
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group
from tests.support.processes import ROOT
from tests.support.room import Room

EXAMPLE, TUTORIAL = ROOT / "examples/forehead", (ROOT / "docs/adding-a-game.md").read_text()


def test_the_tutorial_is_the_example_whole():
    *game, tests = re.findall(r"```python\n(.*?)```", TUTORIAL, re.DOTALL)
    assert "\n\n".join(game) == (EXAMPLE / "forehead.py").read_text()
    assert tests == (EXAMPLE / "test_forehead.py").read_text()
    assert (EXAMPLE / "pyproject.toml").read_text() in TUTORIAL


def test_the_tutorial_names_all_that_is_public():
    assert [name for name in naisho.__all__ if not re.search(rf"\b{name}\b", TUTORIAL)] == []


def run_its_tests(folder, *arguments):
    shutil.copy(EXAMPLE / "test_forehead.py", folder)
    return subprocess.run([sys.executable, "-m", "pytest", *arguments], cwd=folder, capture_output=True, text=True)


@pytest.mark.slow
def test_it_obeys_the_laws(forehead, tmp_path):
    shutil.copy(forehead / "forehead.py", tmp_path)
    assert "15 passed" in run_its_tests(tmp_path).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        (" if other != player}", "}", "leak in the view of p"),
        ("private=not view.reveal", "private=False", "a secret is not in a private part"),
        ("said[view.table.calls.get(player)]", "said[view.table.calls[player]]", "forehead.py:"),
    ],
    ids=["own card", "uncovered", "crash"],
)
def test_the_laws_name_a_fault_that_is_planted_in_it(forehead, tmp_path, right, wrong, complaint):
    source = (forehead / "forehead.py").read_text()
    assert right in source
    (tmp_path / "forehead.py").write_text(source.replace(right, wrong))
    run = run_its_tests(tmp_path, "-x", "-k", "2 and (secrets or screens)")
    assert (run.returncode, complaint in run.stdout) == (1, True), run.stdout


def test_it_is_listed_and_played_to_its_replay(with_forehead):
    api = HandlerApi(wire(games=with_forehead))
    *own, listed = api.get("/v1/games").ok()["games"]
    assert ([game["id"] for game in own], listed["id"], listed["computers"]) == ([*BUILT_IN], "forehead", False)
    group = Group.gather(api, "forehead", 3).start()
    assert group.play_out(Random(0))["status"] == "finished"
    assert group.frames("p1")[-2]["view"]["secret"]["cards"].keys() == {"p2", "p3"}
    assert api.get(f"{group.path}/analysis").ok()["story"] == []


@pytest.mark.slow
def test_the_servers_own_document_describes_it(with_forehead):
    api = HandlerApi(wire(games=with_forehead))
    document = yaml.safe_load(api.get("/openapi.yaml").body)
    validate(document)
    group = Group.gather(api, "forehead", 2).start()
    view = api.get(f"{group.path}?after=0", token=group.tokens["p1"]).ok()

    def fits(name, value):
        return is_valid({"$ref": f"#/components/schemas/{name}", "components": document["components"]}, value)

    assert (
        fits("View", view)
        and fits("Action", view["legal_actions"][0])
        and fits("NewMatch", {"game": "forehead", "name": "a"})
    )
    assert not fits("View", view | {"secret": {"cards": {"p2": "ace"}}})
    group.play_out(Random(0))
    assert fits("Replay", api.get(f"{group.path}/replay").ok()) and fits(
        "Analysis", api.get(f"{group.path}/analysis").ok()
    )
    assert HandlerApi(wire()).get("/openapi.yaml").body == (ROOT / "openapi.yaml").read_bytes()


def test_its_matches_say_so_while_it_is_not_installed_and_open_again_afterwards(with_forehead):
    api = HandlerApi(wire(games=with_forehead))
    room, changed = Room(api, "forehead", "あき", "Ben"), Group.gather(api, "timebomb", 2)
    room.group.start()
    changed.act("p1", "configure", game="forehead")
    before = [room.group.view("p1"), changed.view("p1")]

    without = HandlerApi(wire(api.wiring.log))
    for group in (room.group.through(without), changed.through(without)):
        for answer in (group.look("p1"), group.send("p1", "abort"), without.get(f"{group.path}/events")):
            assert "“forehead”" in answer.refused("game_not_installed")["detail"]
    without.post(f"{room.path}/players", {"name": "ちか"}).refused("game_not_installed")
    assert without.get(room.path).ok()["match_id"] == room.group.id

    again = HandlerApi(wire(api.wiring.log, games=with_forehead))
    assert [group.through(again).view("p1") for group in (room.group, changed)] == before


def test_the_lambda_package_finds_it_without_searching(with_forehead, tmp_path, monkeypatch):
    monkeypatch.setattr(package, "GAMES", with_forehead)
    package.copy_project(tmp_path)
    package.add_installed_games(tmp_path)
    assert json.loads((tmp_path / "chalicelib" / PACKAGED.name).read_text())[0][0] == "forehead"
    probe = (
        "from chalicelib.wiring import GAMES; import naisho; print(*GAMES, GAMES['forehead'].title.ja, naisho.__file__)"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "vendor")}
    said = subprocess.check_output([sys.executable, "-c", probe], cwd=tmp_path, env=environment, text=True)
    assert said.split() == [*BUILT_IN, "forehead", "おでこカード", str(tmp_path / "vendor/naisho/__init__.py")]
