"""`make package`: writes deployment.zip and template.json. It needs pip's index, and no AWS credentials."""

import argparse
import inspect
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib import import_module
from importlib.metadata import distributions, requires, version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from packaging.requirements import Requirement

from chalicelib.catalogue import PACKAGED, BadGame
from chalicelib.local.vectors import NOTICE
from chalicelib.sdk import Language
from chalicelib.settings import PACKAGED_VECTORS
from chalicelib.wiring import GAMES
from chalicelib.wordgames.computer.vectors import open_table, table_path
from infra import slim
from infra.failure import Failure, failures_told
from infra.template import RUNTIME, overlay

ROOT = Path(__file__).parents[1]
BUILD = ROOT / "build"
STRAYS = shutil.ignore_patterns("__pycache__", "*.pyc", ".*", "*~")
LOCAL_ONLY = (
    "chalicelib/local",
    "chalicelib/storage/keyfile.py",
    "chalicelib/storage/sqlite.py",
    "chalicelib/storage/sqlite_connection.py",
    "chalicelib/storage/sqlite_file.py",
)


def package(out: Path) -> None:
    with TemporaryDirectory() as scratch:
        project, packaged, task = (Path(scratch, name) for name in ("project", "packaged", "task"))
        copy_project(project)
        add_installed_games(project)
        _run_chalice(project, packaged)
        with zipfile.ZipFile(packaged / "deployment.zip") as archive:
            archive.extractall(task)
        require_pins(task)
        slim.trim_botocore(task / "botocore/data")
        slim.precompile(task)
        add_vectors(task)
        slim.write_zip(task, packaged / "deployment.zip")

        out.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(packaged / "deployment.zip", out / "deployment.zip")
        shutil.copyfile(packaged / "sam.json", out / "template.json")


def copy_project(target: Path) -> None:
    """Chalice ships whatever lies under chalicelib, so it is given a copy with nothing else in it."""

    def left_out(folder: str, names: list[str]) -> list[str]:
        strays = STRAYS(folder, names)
        return [name for name in names if name in strays or Path(folder, name) in map(ROOT.joinpath, LOCAL_ONLY)]

    shutil.copytree(ROOT / "chalicelib", target / "chalicelib", ignore=left_out)
    (target / ".chalice").mkdir()
    for name in ("app.py", "requirements.txt", ".chalice/config.json"):
        shutil.copyfile(ROOT / name, target / name)
    shutil.copyfile(ROOT / "openapi.yaml", target / "chalicelib/api/openapi.yaml")


def add_installed_games(project: Path) -> None:
    """Ships the module or package of each game from outside, with what it requires, and the kit that it imports."""
    try:
        GAMES.check()
    except BadGame as bad:
        raise Failure(str(bad)) from None
    vendor = project / "vendor"
    (vendor / "naisho").mkdir(parents=True)
    shutil.copy(ROOT / "naisho/__init__.py", vendor / "naisho")
    (project / "chalicelib" / PACKAGED.name).write_text(json.dumps(GAMES.installed))
    for game in GAMES.installed:
        print(f"Adding the game {game.id!r} of the package {game.package}")
        source = Path(inspect.getfile(import_module(re.split("[.:]", game.target)[0])))
        if source.name == "__init__.py":
            shutil.copytree(source.parent, vendor / source.parent.name, ignore=STRAYS, dirs_exist_ok=True)
        else:
            shutil.copy(source, vendor)
        with (project / "requirements.txt").open("a") as pins:
            pins.writelines(f"{name}=={version(name)}\n" for name in _required_by(game.package))


def _required_by(package: str) -> list[str]:
    needs = map(Requirement, requires(package) or ())
    return [need.name for need in needs if need.name != "naisho" and (not need.marker or need.marker.evaluate())]


def add_vectors(task: Path) -> None:
    folder = task / "chalicelib" / PACKAGED_VECTORS.name
    for language in get_args(Language):
        if open_table(language):
            folder.mkdir(exist_ok=True)
            for file in (table_path(language), NOTICE):
                shutil.copyfile(file, folder / file.name)
        else:
            print(f"No word vectors for {language!r}: computers will not understand every clue. See `make vectors`")


def require_pins(task: Path) -> None:
    """Chalice only warns of a dependency that has no wheel for Lambda, and packages the rest."""
    shipped = {f"{found.name}=={found.version}".lower().replace("_", "-") for found in distributions(path=[str(task)])}
    pinned = set(re.findall(r"^[\w.-]+==\S+$", (ROOT / "requirements.txt").read_text(), re.MULTILINE))
    if missing := sorted(pinned - shipped):
        raise Failure(f"found no wheel of {', '.join(missing)} for Lambda's {RUNTIME}. Package with another Python")


def _run_chalice(project: Path, out: Path) -> None:
    merged = project / "overlay.json"
    merged.write_text(json.dumps(overlay()))
    # The result must not depend on whose profile or region is set. Chalice only wants some region to be named.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("AWS_")}
    environment |= {"AWS_DEFAULT_REGION": "us-east-1", "AWS_EC2_METADATA_DISABLED": "true"}
    chalice = [sys.executable, "-B", "-c", "import sys, chalice.cli; sys.exit(chalice.cli.main())"]
    run = subprocess.run(
        [*chalice, "package", "--merge-template", str(merged), str(out)],
        cwd=project,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if run.returncode:
        raise Failure(f"Chalice could not package the app:\n{run.stdout.strip()}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="make package", description=__doc__)
    parser.add_argument("--out", type=Path, default=BUILD, metavar="DIR", help="where to write them (build)")
    out = parser.parse_args().out
    print(f"Packaging for {RUNTIME}...", flush=True)
    with failures_told():
        package(out)
    print(f"Wrote template.json and deployment.zip ({(out / 'deployment.zip').stat().st_size / 1e6:.1f} MB) to {out}")


if __name__ == "__main__":
    main()
