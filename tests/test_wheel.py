import os
import subprocess
import sys

import pytest

from tests.support.client import HttpApi
from tests.support.group import Group
from tests.support.processes import ROOT, free_port, listening


@pytest.mark.slow
@pytest.mark.package
def test_the_wheel_serves_everything_outside_the_checkout(tmp_path):
    def run(*arguments):
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, text=True)

    installed, port = tmp_path / "installed", free_port()
    environment = os.environ | {"PYTHONPATH": str(installed)}
    run("-m", "build", "--no-isolation", "--outdir", "dist", ROOT)  # An sdist, and from that the wheel.
    run("-m", "pip", "install", "--no-deps", "--no-index", "--target", installed, *(tmp_path / "dist").glob("*.whl"))
    assert run("-c", "import chalicelib; print(chalicelib.__file__)").startswith(str(installed))

    with listening([installed / "bin/naisho", "serve", "--port", str(port)], port, cwd=tmp_path, env=environment):
        api = HttpApi(f"http://127.0.0.1:{port}")
        for language in ("ja", "en"):
            assert len(Group.gather(api, "codenames", 2, language=language).start().view()["table"]["cards"]) == 25
        assert [api.get(path).status for path in ("/", "/docs")] == [200, 200]
        assert api.get("/openapi.yaml").body == (ROOT / "openapi.yaml").read_bytes()
