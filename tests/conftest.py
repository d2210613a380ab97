import gc
import os
import shutil
import subprocess
import sys
import uuid

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from chalicelib.catalogue import Catalogue  # noqa: E402
from chalicelib.wiring import GAMES  # noqa: E402
from naisho.testing.client import HandlerApi  # noqa: E402
from naisho.testing.parts import StoppedClock, wire  # noqa: E402
from naisho.testing.subject import SCALE  # noqa: E402
from tests.support.processes import ROOT, free_port, listening, need_node_tool, serving  # noqa: E402

# No test may reach a real account, or follow the settings of whoever runs it.
for name in [name for name in os.environ if name.startswith(("AWS_", "NAISHO_"))]:
    del os.environ[name]
os.environ |= {
    "AWS_ACCESS_KEY_ID": "dummy",
    "AWS_SECRET_ACCESS_KEY": "dummy",
    "AWS_DEFAULT_REGION": "ap-northeast-1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "NAISHO_VECTORS": os.devnull,
}
# The many servers that tests start would each compile the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# With every test library loaded, Python's own pace of collecting costs up to a quarter of a test's time.
gc.set_threshold(20_000)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Fuzz and browser tests count as slow, and the laws' time limit grows with their scale."""
    for item in items:
        marks = {mark.name for mark in item.iter_markers()}
        if marks & {"fuzz", "browser"} and "smoke" not in marks:
            item.add_marker(pytest.mark.slow)
        if SCALE > 1 and item.path.is_relative_to(ROOT / "tests/laws"):
            item.add_marker(pytest.mark.timeout(float(config.getini("timeout")) * SCALE))


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI allows no skips: {report.longrepr}"
    return report


@pytest.fixture
def clock():
    return StoppedClock()


@pytest.fixture
def api(clock):
    """The Lambda handler, on a log in memory."""
    return HandlerApi(wire(clock=clock))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`naisho serve`, on the embedded store."""
    with serving(tmp_path_factory.mktemp("data")) as client:
        yield client


@pytest.fixture(scope="session")
def dynalite():
    """The address of a DynamoDB emulator that is stricter than moto."""
    port = free_port()
    command = [need_node_tool("dynalite"), "--host", "127.0.0.1", "--port", str(port), "--createTableMs", "0"]
    with listening(command, port):
        yield f"http://127.0.0.1:{port}"


@pytest.fixture
def open_log(request, tmp_path):
    """Opens an empty log on the store that it is asked for: `memory`, `sqlite`, `moto` or `dynalite`."""
    from chalicelib.storage.aws import client
    from chalicelib.storage.dynamodb import DynamoLog
    from chalicelib.wiring import memory_log, sqlite_log

    def opened(store):
        if store == "memory":
            return memory_log()
        if store == "sqlite":
            return sqlite_log(tmp_path)
        if store == "moto":
            from moto import mock_aws

            mock = mock_aws()
            mock.start()
            request.addfinalizer(mock.stop)
        endpoint = request.getfixturevalue("dynalite") if store == "dynalite" else None
        log = DynamoLog(client("dynamodb", endpoint_url=endpoint), f"naisho-{uuid.uuid4()}")
        log.create_table()
        return log

    return opened


@pytest.fixture
def vectors_folder(monkeypatch, tmp_path):
    """An empty NAISHO_VECTORS of the test's own."""
    monkeypatch.setenv("NAISHO_VECTORS", str(tmp_path / "word vectors?"))
    monkeypatch.setattr("chalicelib.wordgames.computer.vectors._in_use", {})
    (tmp_path / "word vectors?").mkdir()
    return tmp_path / "word vectors?"


@pytest.fixture(scope="session")
def forehead(tmp_path_factory):
    """A folder outside the checkout, into which pip has installed the example game."""
    folder = tmp_path_factory.mktemp("forehead")
    source = shutil.copytree(ROOT / "examples/forehead", folder / "source")
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--target", folder / "site", source], check=True)
    return folder / "site"


@pytest.fixture
def with_forehead(forehead, monkeypatch):
    """The games of a server beside which the example game is installed."""
    assert "forehead" not in [*GAMES]  # The usual catalogue searches now, and never again.
    monkeypatch.syspath_prepend(forehead)
    return Catalogue()
