import fcntl
import json
import os
import zipfile
from contextlib import contextmanager
from functools import cache

import pytest
from botocore.loaders import create_loader

from tests.infra.make import make

shared_loader = cache(create_loader)


@contextmanager
def in_turn(tmp_path_factory):
    """Yields a folder that all of a run's workers share, to one of them at a time."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with (shared / "build.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield shared


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """What `make package` writes, made once, with no credentials and no region."""
    with in_turn(tmp_path_factory) as shared:
        if not (shared / "build").exists():
            make("package", BUILD=shared / "build")
    return shared / "build"


@pytest.fixture(scope="session")
def emulator_installed(tmp_path_factory):
    with in_turn(tmp_path_factory):
        make(".venv/emulator.installed")


@pytest.fixture(scope="session")
def template(build):
    return json.loads((build / "template.json").read_text())


@pytest.fixture(scope="session")
def task(build, tmp_path_factory):
    """The zip, unpacked as it is in /var/task."""
    folder = tmp_path_factory.mktemp("task")
    with zipfile.ZipFile(build / "deployment.zip") as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def moto(monkeypatch):
    from moto import mock_aws

    # Each command makes a session of its own, which would spend most of a test parsing AWS's models again.
    monkeypatch.setattr("botocore.session.create_loader", shared_loader)
    with mock_aws():
        yield
