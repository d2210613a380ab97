"""The web app's sources pass their type checker and linter."""

import re
import subprocess

from tests.support.processes import ROOT, need_node_tool


def passes(*command):
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_sources_fit_the_types_that_are_generated_from_the_api():
    need_node_tool("tsc")
    passes("npm", "run", "--no-update-notifier", "check")


def test_the_linter_finds_nothing():
    passes(need_node_tool("biome"), "ci", "--error-on-warnings", "--colors=off")


def test_no_pattern_looks_behind():
    """Before 16.4, Safari cannot load a script with one."""
    scripts = (ROOT / "chalicelib/web").rglob("*.js")
    assert [script.name for script in scripts if re.search(r"\(\?<[=!]", script.read_text())] == []
