import re
import shutil
import subprocess

import pytest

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
SOURCE = ROOT / "examples/typescript"


def run(*command, cwd=ROOT, **more):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300, **more)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


@pytest.fixture
def project(tmp_path):
    for source in (SOURCE / "play.ts", SOURCE / "tsconfig.json", ROOT / "package.json"):
        shutil.copy(source, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    return tmp_path


@pytest.mark.slow
def test_a_generated_client_type_checks_and_plays_both_games(server, project):
    (project / "openapi.yaml").write_bytes(server.get("/openapi.yaml").body)
    run(need_node_tool("openapi-typescript"), "openapi.yaml", "-o", "naisho.ts", cwd=project)
    run(need_node_tool("tsc"), cwd=project)
    told = run("node", "play.js", server.url, cwd=project)

    played = re.findall(r"^(\w+) (\w{12}): (\w+) won", told, re.MULTILINE)
    assert [game for game, _, _ in played] == ["timebomb", "codenames"]
    for _, match_id, winner in played:
        assert server.get(f"/v1/matches/{match_id}").ok()["outcome"]["winner"] == winner
    assert "refused: board_word" in told


def test_the_client_needs_no_escape_from_its_types():
    need_node_tool("tsc")
    source = (SOURCE / "play.ts").read_text()
    assert "@ts-" not in source
    found = run("node", "--input-type=commonjs", "-e", LIST_ESCAPES, input=source + "let planted: any = 1 as number;")
    assert found.splitlines() == ["any", "1 as number"]
