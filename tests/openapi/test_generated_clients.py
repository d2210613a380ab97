import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from chalicelib.wiring import GAMES
from tests.support.processes import ROOT, need_node_tool

LIST_ESCAPES = """
const ts = require("typescript");
const kinds = ["AsExpression", "TypeAssertionExpression", "NonNullExpression", "AnyKeyword"];
const visit = (node) => {
  if (kinds.some((kind) => node.kind === ts.SyntaxKind[kind])) console.log(node.getText());
  ts.forEachChild(node, visit);
};
visit(ts.createSourceFile("play.ts", require("fs").readFileSync(0, "utf8"), ts.ScriptTarget.Latest, true));
"""
# Where a value fits no member of a union, this generator hands over the raw dict in place of a model.
PLAY_WITHOUT_RAW_VALUES = """
import random, sys, attrs, play

def require_models(value, where):
    assert not isinstance(value, dict), where
    for entry in value if isinstance(value, list) else ():
        require_models(entry, where)
    for field in attrs.fields(type(value)) if attrs.has(type(value)) else ():
        if field.name != "additional_properties" and (type(value).__name__, field.name) != ("Change", "value"):
            require_models(getattr(value, field.name), f"{where}.{field.name}")

accepted = play.accepted
play.accepted = lambda answer, *kinds: require_models(answer, type(answer).__name__) or accepted(answer, *kinds)
random.seed(0)
play.main(sys.argv[1])
"""
SOURCE = ROOT / "examples/typescript"


def run(*command, cwd=ROOT, **more):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300, **more)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def project(tmp_path):
    for source in (SOURCE / "play.ts", SOURCE / "tsconfig.json", ROOT / "package.json"):
        shutil.copy(source, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    return tmp_path


def require_every_game_played(told, server):
    played = re.findall(r"^(\w+) (\w{12}): (\w+) won", told, re.MULTILINE)
    assert sorted(game for game, _, _ in played) == sorted(GAMES)
    for _, match_id, winner in played:
        assert server.get(f"/v1/matches/{match_id}").ok()["outcome"]["winner"] == winner


@pytest.mark.slow
def test_a_python_client_type_checks_and_plays_every_game(server, tmp_path):
    source = shutil.copy(ROOT / "examples/python/play.py", tmp_path)
    assert not re.search(r"type: ignore|\bcast\b|\bAny\b", Path(source).read_text())
    (tmp_path / "config.yaml").write_text("post_hooks: []")
    generate = ["generate", "--path", ROOT / "openapi.yaml", "--meta", "none", "--output-path", "naisho_client"]
    command = [sys.executable, "-m", "openapi_python_client", *generate, "--config", "config.yaml"]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, timeout=300)
    run(sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "play.py", cwd=tmp_path)
    require_every_game_played(run(sys.executable, "-c", PLAY_WITHOUT_RAW_VALUES, server.url, cwd=tmp_path), server)


@pytest.mark.slow
def test_a_typescript_client_type_checks_and_plays_every_game(server, project):
    (project / "openapi.yaml").write_bytes(server.get("/openapi.yaml").body)
    run(need_node_tool("openapi-typescript"), "openapi.yaml", "-o", "naisho.ts", cwd=project)
    run(need_node_tool("tsc"), cwd=project)
    told = run("node", "play.js", server.url, cwd=project)
    require_every_game_played(told, server)
    assert "refused: board_word" in told


def test_the_typescript_client_needs_no_escape_from_its_types():
    need_node_tool("tsc")
    source = (SOURCE / "play.ts").read_text()
    assert "@ts-" not in source
    found = run("node", "--input-type=commonjs", "-e", LIST_ESCAPES, input=source + "let planted: any = 1 as number;")
    assert found.splitlines() == ["any", "1 as number"]
