import os
import subprocess
import sys
import zipfile
from importlib.util import cache_from_source
from pathlib import Path

import pytest

from chalicelib.settings import PACKAGED_VECTORS
from infra import package, slim
from infra.failure import Failure
from tests.support.processes import ROOT
from tests.support.vectors import install

ENDPOINTS = """
import botocore.session
session = botocore.session.get_session()

def stop(request, **more):
    raise InterruptedError(request.url, request.headers["Authorization"].split(b"/")[2:4])

for region in ("ap-northeast-1", "us-east-1", "ap-southeast-7", "cn-north-1", "us-gov-west-1"):
    for service, call in (("dynamodb", "describe_limits"), ("secretsmanager", "list_secrets")):
        client = session.create_client(service, region)
        client.meta.events.register("before-send", stop)
        try:
            getattr(client, call)()
        except InterruptedError as stopped:
            print(*stopped.args)
"""


def files_under(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.package
def test_the_zip_has_nothing_that_only_the_local_server_or_the_tests_use(task):
    names = files_under(task)
    assert {"app.py", "chalice/app.py", "chalicelib/storage/memory.py", "chalicelib/web/index.html"} <= names
    unwanted = (
        "chalicelib/local",
        "tests",
        "infra",
        "tools",
        "naisho/testing",
        "uvicorn",
        "chalice/cli",
        "botocore/data/s3",
    )
    assert [name for name in names if name.startswith(unwanted)] == []
    assert [name for name in names if name.startswith("chalicelib") and ("sqlite" in name or "keyfile" in name)] == []


@pytest.mark.package
def test_every_module_has_bytecode_that_is_used_unchecked_and_names_no_build_folder(task):
    for module in task.rglob("*.py"):
        bytecode = Path(cache_from_source(module)).read_bytes()
        assert bytecode[4:8] == b"\1\0\0\0"
        assert f"/var/task/{module.relative_to(task)}".encode() in bytecode


@pytest.mark.package
def test_every_module_of_ours_imports_with_the_zip_alone(task):
    modules = [".".join(path.relative_to(task).with_suffix("").parts) for path in task.glob("chalicelib/**/*.py")]
    imports = "\n".join(f"import {module.removesuffix('.__init__')}" for module in modules)
    subprocess.run([sys.executable, "-E", "-S", "-B", "-c", imports], cwd=task, check=True)


@pytest.mark.package
def test_the_trimmed_botocore_addresses_and_signs_as_the_whole_one_does(task):
    def requests(*flags, **where):
        return subprocess.check_output([sys.executable, "-B", *flags, "-c", ENDPOINTS], text=True, **where)

    whole = requests()
    assert whole.count("https://") == 10
    assert requests("-E", "-S", cwd=task) == whole


def test_the_same_sources_give_the_same_zip_whenever_and_wherever_they_were_written(tmp_path):
    for place, names, mode in (("here", "ab", 0o600), ("elsewhere", "ba", 0o755)):
        (folder := tmp_path / place).mkdir()
        for name in names:
            (module := folder / f"{name}.py").write_text("wire = input() in {'defuse', 'boom', 'silence'}")
            module.chmod(mode)
            os.utime(module, (mode * 1e6, mode * 1e6))
        slim.precompile(folder)
        slim.write_zip(folder, tmp_path / f"{place}.zip")
    assert (tmp_path / "here.zip").read_bytes() == (tmp_path / "elsewhere.zip").read_bytes()
    with zipfile.ZipFile(tmp_path / "here.zip") as archive:
        assert [entry.external_attr >> 16 for entry in archive.infolist()] == [0o100644] * 4


def test_stray_files_in_the_checkout_are_not_packaged(tmp_path, monkeypatch):
    wanted = {"app.py", "requirements.txt", ".chalice/config.json", "chalicelib/api/app.py"}
    strays = {"chalicelib/__pycache__/wiring.cpython-310.pyc", "chalicelib/.env", "chalicelib/local/cli.py", "notes.md"}
    for name in wanted | strays | {"openapi.yaml"}:
        (file := tmp_path / "checkout" / name).parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    monkeypatch.setattr(package, "ROOT", tmp_path / "checkout")
    package.copy_project(tmp_path / "copy")
    assert files_under(tmp_path / "copy") == wanted | {"chalicelib/api/openapi.yaml"}


def test_the_tables_that_are_built_are_packaged_where_the_function_looks(tmp_path, vectors_folder, capsys):
    install("en", "boson quark")
    (vectors_folder / "ja-0.vectors").touch()
    (tmp_path / "task/chalicelib").mkdir(parents=True)
    package.add_vectors(tmp_path / "task")
    assert files_under(tmp_path / "task") == {
        f"{PACKAGED_VECTORS.relative_to(ROOT)}/{name}" for name in ("en-2.vectors", "NOTICE.txt")
    }
    assert "No word vectors for 'ja'" in capsys.readouterr().out


def test_a_dependency_that_was_left_out_stops_the_packaging(tmp_path):
    with pytest.raises(Failure, match=r"no wheel of .*pydantic-core==.* for Lambda's python3"):
        package.require_pins(tmp_path)


def test_the_app_loads_with_no_settings_and_leaves_garbage_collection_on():
    check = "import gc, app; print(gc.isenabled(), gc.get_freeze_count() > 0)"
    assert subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True) == "True True\n"
