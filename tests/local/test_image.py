"""The Dockerfile, built and started by buildah with no registry: this machine's own files stand in for the base image."""

import json
import os
import re
import shutil
import subprocess
import sys
from random import Random

import pytest

from tests.support.client import HttpApi
from tests.support.group import Group
from tests.support.processes import ROOT, background_job, free_port, need, wait_for
from tests.support.vectors import install

pytestmark = [pytest.mark.slow, pytest.mark.package]

DOCKERFILE = (ROOT / "Dockerfile").read_text()
BASE = re.search(r"^FROM (\S+)", DOCKERFILE, re.MULTILINE)[1]
LENT = sorted({"/usr", sys.base_prefix})
# pip finds the server's wheels and no index, so the vectors' download fails.
STAND_IN = f"""
FROM scratch
COPY . /
ENV PATH={sys.base_prefix}/bin:/usr/sbin:/usr/bin PIP_NO_INDEX=1 PIP_FIND_LINKS=/wheels PIP_COMPILE=0
"""
CACHE = re.search(r"--mount=type=cache\S+", DOCKERFILE)[0]
EARLIER_DOWNLOAD = f"""
FROM {BASE}
COPY . /tables
RUN {CACHE} cp /tables/* /cache
"""
GAVE_UP = re.compile("^Word vectors: going on without them", re.MULTILINE)


class Buildah:
    """All that it stores is in one folder. Its containers see this machine's programs, and cannot change them."""

    def __init__(self, folder):
        self.folder = folder
        program = need("buildah", "install it, for instance with `apt install buildah`")
        self.command = [program, "--storage-driver=vfs", f"--root={folder}/images", f"--runroot={folder}/run"]
        self.variables = os.environ | {"BUILDAH_ISOLATION": "chroot", "TMPDIR": str(folder)}
        self.volumes = [f"--volume={path}:{path}:ro" for path in LENT]

    def __call__(self, *arguments):
        run = subprocess.run(
            [*self.command, *arguments], env=self.variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        assert run.returncode == 0, run.stdout
        return run.stdout

    def build(self, dockerfile, context, *flags):
        (self.folder / "Dockerfile").write_text(dockerfile)
        recipe = ["--pull-never", "--format=docker", f"--file={self.folder}/Dockerfile"]
        return self("build", *recipe, *self.volumes, *flags, context)

    def container(self, image):
        return self("from", "--pull-never", image).split()[-1]

    def running(self, container, *command):
        """The command that runs another in a container."""
        return [*self.command, "run", *self.volumes, container, "--", *command]


@pytest.fixture(scope="module")
def buildah(tmp_path_factory):
    buildah, root = Buildah(tmp_path_factory.mktemp("buildah")), tmp_path_factory.mktemp("base")
    for folder in ("/etc", "/opt", "/tmp", *LENT):
        (root / folder[1:]).mkdir(parents=True, exist_ok=True)
    for folder in ("bin", "lib", "lib64", "sbin"):
        (root / folder).symlink_to(f"usr/{folder}")
    (root / "etc/passwd").write_text("root:x:0:0::/root:/bin/sh\n")
    (root / "etc/group").write_text("root:x:0:\n")
    wanted = ["--requirement", ROOT / "requirements/run.txt", "hatchling"]
    subprocess.run([sys.executable, "-m", "pip", "download", "--quiet", "--dest", root / "wheels", *wanted], check=True)
    buildah.build(STAND_IN, root, f"--tag=docker.io/library/{BASE}")
    yield buildah
    buildah("rm", "--all")
    buildah("rmi", "--all", "--force")


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A clone that has been used, and so holds secrets."""
    folder = tmp_path_factory.mktemp("clone")
    ignored = shutil.ignore_patterns(".venv", "node_modules", ".git", ".*_cache", ".hypothesis", "build", ".naisho")
    shutil.copytree(ROOT, folder, ignore=ignored, dirs_exist_ok=True)
    (folder / "hosting/.env").write_text("NAISHO_CREATE_PASSPHRASE=secret")
    return folder


@pytest.fixture(scope="module")
def first_build(buildah, clone):
    """What it printed. The image is named `naisho`."""
    return buildah.build(DOCKERFILE, clone, "--tag=naisho")


def test_the_image_serves_a_match_as_its_own_user_and_passes_its_health_check(buildah, first_build):
    config = json.loads(buildah("inspect", "--type=image", "naisho"))["Docker"]["config"]
    port = free_port()
    # The container shares this machine's network, so it is given a port on loopback.
    serve = buildah.running(buildah.container("naisho"), *config["Cmd"], "--host", "127.0.0.1", "--port", str(port))
    health_check = [part.replace(":8000", f":{port}") for part in config["Healthcheck"]["Test"][1:]]
    beside = buildah.container("naisho")
    assert buildah("run", *buildah.volumes, beside, "python", "-c", "import os; print(os.getuid())") == "10001\n"

    def healthy():
        assert server.poll() is None
        check = subprocess.run(buildah.running(beside, *health_check), env=buildah.variables, capture_output=True)
        return check.returncode == 0

    with background_job(serve, env=buildah.variables, stdout=subprocess.DEVNULL) as server:
        wait_for(healthy, "the health check", 120)
        api = HttpApi(f"http://127.0.0.1:{port}")
        assert [api.get(page).status for page in ("/", "/openapi.yaml")] == [200, 200]
        assert Group.gather(api, "codenames", 4).start().play_out(Random(1))["status"] == "finished"
        server.terminate()
        server.wait(60)
    with pytest.raises(ConnectionError):
        api.get("/v1/health")


def test_no_secret_of_the_clone_gets_into_the_build(buildah, clone):
    copied = buildah.build(f"FROM {BASE}\nCOPY . /source\nRUN find /source", clone).split()
    assert ("/source/pyproject.toml" in copied, "/source/hosting/.env" in copied) == (True, False)


def test_a_failed_download_fails_no_image(first_build):
    assert GAVE_UP.search(first_build)


@pytest.mark.parametrize("vectors", ["yes", "no"])
def test_vectors_that_were_built_outlive_a_change_of_code_unless_they_are_declined(
    buildah, clone, first_build, vectors_folder, vectors
):
    for language in ("en", "ja"):
        install(language, "boson quark")
    buildah.build(EARLIER_DOWNLOAD, shutil.copytree(vectors_folder, buildah.folder / f"tables-{vectors}"))
    with (clone / "chalicelib/__init__.py").open("a") as code:
        code.write("CHANGED = True\n")

    assert not GAVE_UP.search(buildah.build(DOCKERFILE, clone, f"--build-arg=VECTORS={vectors}", "--tag=changed"))
    check = buildah.running(buildah.container("changed"), "naisho", "build-vectors", "--check")
    checked = subprocess.run(check, env=buildah.variables, capture_output=True, text=True)
    assert (checked.returncode, "need a download" in checked.stderr) == {"yes": (0, False), "no": (1, True)}[vectors]
