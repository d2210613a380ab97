"""The builder around its sources, which are stood in for: nothing is downloaded."""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from chalicelib.local.cli import main
from chalicelib.local.vectors import NOTICE
from chalicelib.local.vectors.sources import Wheel
from chalicelib.local.vectors.wordnet import WordNet
from chalicelib.wordgames.computer.vectors import open_table
from tests.support.group import Group
from tests.support.processes import ROOT, need, serving, wait_for
from tests.support.vectors import space_of


@pytest.fixture
def sources(monkeypatch, vectors_folder):
    def stand_in(**spaces):
        for module, space in spaces.items():
            recipe = space and SimpleNamespace(space=space)
            monkeypatch.setitem(sys.modules, f"chalicelib.local.vectors.{module}", recipe)

    monkeypatch.setattr(signal, "signal", lambda number, handler: None)
    return stand_in


def fine(scratch):
    return space_of("cat pet", "猫")


def offline(scratch):
    (scratch / "half").touch()
    raise OSError("no route to the index")


def test_a_failed_download_spares_the_other_language_and_is_tried_again(sources, vectors_folder, capsys):
    sources(japanese=offline, english=fine)
    with pytest.raises(SystemExit, match="computers play on"):
        main(["build-vectors"])
    assert "Japanese failed: no route to the index" in capsys.readouterr().err
    assert {file.name for file in vectors_folder.iterdir()} == {"en-2.vectors", "NOTICE.txt"}

    with pytest.raises(SystemExit, match="102 MB"):
        main(["build-vectors", "--check"])
    sources(japanese=fine, english=offline)
    assert main(["build-vectors"]) == main(["build-vectors", "--check"]) == 0
    assert open_table("ja").meaning("猫") and open_table("en").meaning("cat").near == {"cat": 1, "pet": 0.8}


def test_an_interrupted_build_keeps_the_old_table_and_leaves_nothing_else(sources, vectors_folder):
    def interrupted(scratch):
        raise KeyboardInterrupt

    sources(english=fine)
    main(["build-vectors", "--language", "en"])
    sources(english=interrupted)
    with pytest.raises(SystemExit, match="stopped"):
        main(["build-vectors", "--language", "en", "--again"])
    assert open_table("en") and {file.name for file in vectors_folder.iterdir()} == {"en-2.vectors", "NOTICE.txt"}


@pytest.mark.parametrize(
    ("japanese", "english", "extra", "built"), [(None, fine, "vectors-ja", "en"), (fine, None, "vectors", "ja")]
)
def test_a_language_without_its_packages_says_what_to_install_and_spares_the_other(
    sources, capsys, japanese, english, extra, built
):
    sources(japanese=japanese, english=english)
    with pytest.raises(SystemExit, match="computers play on"):
        main(["build-vectors"])
    assert f"pip install '.[{extra}]'" in capsys.readouterr().err
    assert [language for language in ("ja", "en") if open_table(language)] == [built]


def test_a_running_server_takes_up_a_table_that_is_built_beside_it(sources, vectors_folder, tmp_path):
    with serving(tmp_path / "data") as api:
        group = Group.gather(api, "codenames", 1, language="en")
        assert "no word vectors" in group.act("p1", "add_computer")["computer_caveat"]["en"]
        sources(english=fine)
        main(["build-vectors", "--language", "en"])
        wait_for(lambda: "computer_caveat" not in group.view("p1"), "the server to take up the table")


@pytest.mark.parametrize(("python", "pinned"), [("3.13", [(1, 23)]), ("3.14", [])])
def test_intel_macs_are_asked_only_for_an_onnxruntime_that_has_a_wheel(python, pinned):
    mac = {"sys_platform": "darwin", "platform_machine": "x86_64", "python_full_version": f"{python}.0"}
    pins = map(Requirement, (ROOT / "requirements/vectors.txt").read_text().splitlines())
    asked = [pin for pin in pins if pin.name == "onnxruntime" and (not pin.marker or pin.marker.evaluate(mac))]
    assert [Version(only.version).release[:2] for pin in asked for only in pin.specifier] == pinned


def test_a_wheel_is_used_only_if_it_is_the_expected_file(monkeypatch, tmp_path):
    with ZipFile(file := tmp_path / "model-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("model-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: model\nVersion: 1\n")
        wheel.writestr("model-1.dist-info/WHEEL", "Wheel-Version: 1.0\n")
        wheel.writestr("weights", "123")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    assert Wheel("model==1", 1, hashlib.sha256(file.read_bytes()).hexdigest()).fetch(tmp_path).read("weights") == b"123"
    with pytest.raises(OSError, match="SHA-256 differs"):
        Wheel("model==1", 1, "0" * 64).fetch(tmp_path)


def test_the_notice_names_every_source():
    recipes = "".join(file.read_text(encoding="utf-8") for file in NOTICE.parent.glob("*.py"))
    fetched = re.findall(r'(?:Wheel|HubModel)\("([^="]+)', recipes)
    assert len(fetched) == 5
    assert [name for name in fetched if name not in NOTICE.read_text(encoding="utf-8")] == []


def test_wordnet_ties_synonyms_kinds_compounds_and_the_words_of_a_definition():
    senses = [("dog hound", "it\\'s kept for guarding"), ("animal", ""), ("dog_sled", ""), ("house", "")]
    senses += [("doghouse", ""), ("guard", ""), ("piano", "")]
    dump = "\n".join(f"VALUES ('n#{n}',' {names} ',NULL,'{gloss}');" for n, (names, gloss) in enumerate(senses))
    words = ["dog", "dogs", "hound", "animal", "sled", "house", "doghouse", "guard", "piano"]
    ties = WordNet(dump, "VALUES ('@','n#0','n#1',NULL);").ties(words)
    assert ties["dog"].keys() == ties["dogs"].keys() == {"hound", "guard", "animal", "sled", "house"}
    assert (ties["sled"], ties["piano"]) == ({"dog": ties["dog"]["sled"]}, {})
    assert ties["guard"]["hound"] > ties["guard"]["dog"]
    assert WordNet(dump, "").ties(words, [("piano", "dogs"), ("piano", "qzxv")])["piano"].keys() == {"dog"}


def make_run(folder, cases, *flags, python=""):
    """With a stand-in for `naisho`, which is a shell's `case` on its arguments."""
    shutil.copy(ROOT / "Makefile", folder)
    (folder / "requirements").mkdir()
    (folder / "requirements/run.txt").touch()
    (bin := folder / ".venv/bin").mkdir(parents=True)
    (bin / "naisho").write_text(f'#!/bin/sh\ncase "$*" in {cases};; esac')
    (bin / "python").write_text(f"#!/bin/sh\n{python}")
    for program in bin.iterdir():
        program.chmod(0o755)
    command = [need("make", "install make"), "run", "ARGS=--port 1", *flags]
    environment = {"PATH": os.environ["PATH"]}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)


def test_make_run_downloads_nothing_for_a_server_that_cannot_start(tmp_path):
    run = make_run(tmp_path, "serve*|*check) exit 1;; *) touch built")
    assert (run.returncode, (tmp_path / "built").exists()) == (2, False)


def test_make_run_builds_with_the_japanese_packages_alone_if_the_rest_will_not_install(tmp_path):
    pip = 'case "$*" in *"-r requirements/vectors.txt") exit 1;; *vectors-ja*) touch installed;; esac'
    make_run(tmp_path, "serve*) ;; *check) exit 1;; *) cp installed built", python=pip)
    assert (tmp_path / "built").exists()


@pytest.mark.parametrize(("flags", "builds"), [([], True), (["VECTORS=no"], False)])
def test_make_run_serves_while_it_builds_and_outlives_a_failure(tmp_path, flags, builds):
    # Opening a pipe waits for its other end, so this ends only if the server and the build run side by side.
    os.mkfifo(tmp_path / "pipe")
    serve = "cat pipe" if builds else "true"
    cases = f'serve*check*) ;; serve*) {serve}; echo "$*";; *check) exit 1;; *) echo built >pipe; exit 1'
    run = make_run(tmp_path, cases, *flags)
    assert run.returncode == 0
    assert [line for line in run.stdout.splitlines() if " pip " not in line] == ["built"] * builds + ["serve --port 1"]
    assert ("VECTORS=no" in run.stderr, "going on without them" in run.stderr) == (builds, builds)
