"""The files of docs/hosting.md. test_image.py builds the image, and no test starts the unit."""

import http.client
import json
import os
import re
import ssl
import subprocess
import sys
from contextlib import closing, contextmanager, suppress

import pytest
import yaml
from websockets.sync.client import connect

from chalicelib.local.cli import _parser
from chalicelib.settings import Settings
from tests.support.loopback import on_loopback
from tests.support.processes import ROOT, free_port, listening, need, serving, wait_for

DOCKERFILE, UNIT, CADDYFILE = (
    (ROOT / name).read_text() for name in ("Dockerfile", "hosting/naisho.service", "hosting/Caddyfile")
)
HEALTH_CHECK, COMMAND = map(json.loads, re.findall(r"CMD (\[.*\])", DOCKERFILE))
UNIT_VARIABLES = dict(pair.split("=") for pair in re.search(r"^Environment=(.*)", UNIT, re.MULTILINE)[1].split())
ON_LOOPBACK = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n"


def test_the_image_keeps_its_data_in_the_volume_that_compose_gives_it():
    flags = _parser().parse_args(COMMAND[1:])
    services = yaml.safe_load((ROOT / "hosting/compose.yaml").read_text())["services"]
    assert services["naisho"]["volumes"] == [f"data:{flags.data}"]
    assert services["caddy"]["environment"]["NAISHO_UPSTREAM"] == f"naisho:{flags.port}"
    # Whole private networks are trusted, which is safe only while the port is not published.
    assert Settings.read(services["naisho"]["environment"] | {"NAISHO_PUBLIC_URL": ""}).trusted_proxies
    assert "ports" not in services["naisho"]


def test_the_unit_keeps_its_data_where_it_may_write_and_listens_where_caddy_calls():
    flags = _parser().parse_args(re.search(r"ExecStart=\S+ (.*)", UNIT)[1].split())
    assert str(flags.data) == "/var/lib/" + re.search(r"StateDirectory=(.*)", UNIT)[1]
    assert f"NAISHO_UPSTREAM:{flags.host}:{flags.port}" in CADDYFILE


@pytest.mark.parametrize(("status", "code"), [(200, 0), (503, 1)])
def test_the_images_health_check_follows_readiness(status, code):
    with on_loopback(lambda asked: (status if asked.path == "/v1/ready" else 404, {}, b"")) as url:
        script = HEALTH_CHECK[-1].replace("127.0.0.1:8000", url.removeprefix("http://"))
        checked = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (checked.returncode, checked.stderr) == (code, b"")


class Site:
    """Caddy's side of the server, with a certificate from Caddy's own authority."""

    def __init__(self, port, authority):
        self.address, self.tls = f"127.0.0.1:{port}", ssl.create_default_context(cafile=authority)

    def call(self, method, path, body=None, source="127.0.0.1", headers=None):
        line = http.client.HTTPSConnection(self.address, context=self.tls, source_address=(source, 0), timeout=30)
        with closing(line):
            line.request(method, path, body and json.dumps(body), headers or {})
            response = line.getresponse()
            return response.status, json.loads(response.read() or "null")

    def answers(self):
        with suppress(ssl.SSLError):
            return self.call("GET", "/v1/ready")


@contextmanager
def behind_caddy(upstream, home):
    caddy, port = need("caddy", "install Caddy, for instance with `apt install caddy`"), free_port()
    (home / "Caddyfile").write_text(CADDYFILE.replace("{\n", "{\n" + ON_LOOPBACK, 1))
    variables = {"NAISHO_DOMAIN": f"127.0.0.1:{port}", "NAISHO_UPSTREAM": upstream.removeprefix("http://")}
    variables |= dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(home))
    with (
        (home / "caddy.log").open("w") as log,
        listening([caddy, "run", "--config", home / "Caddyfile"], port, env=os.environ | variables, stderr=log),
    ):
        site = Site(port, home / "caddy/pki/authorities/local/root.crt")
        wait_for(site.answers, "Caddy's certificate")
        yield site


@pytest.mark.skipif(sys.platform != "linux", reason="calls from several loopback addresses")
def test_behind_caddy_pushes_arrive_over_tls_and_each_client_has_its_own_quota(tmp_path):
    def create(source, **more):
        return site.call("POST", "/v1/matches", {"game": "timebomb", "name": "あき"}, source, **more)

    variables = UNIT_VARIABLES | {"NAISHO_CREATES_PER_HOUR": "1", "NAISHO_VECTORS": str(tmp_path)}
    with serving(tmp_path / "data", **variables) as server, behind_caddy(server.url, tmp_path) as site:
        _, ticket = create("127.0.0.2")
        assert create("127.0.0.2", headers={"X-Forwarded-For": "192.0.2.1"})[0] == 429
        assert create("127.0.0.3")[0] == 201

        _, live = site.call("GET", "/v1/live")
        assert live["url"] == f"wss://{site.address}/v1/live"
        with connect(live["url"], ssl=site.tls, proxy=None) as socket:
            socket.send(json.dumps({"watch": ticket["match_id"]}))
            assert json.loads(socket.recv(30))["version"] == 1
            site.call("POST", f"/v1/matches/{ticket['match_id']}/players", {"name": "ふゆ"})
            assert json.loads(socket.recv(30))["version"] == 2


def test_caddy_logs_a_failed_request_without_its_match_or_its_key(tmp_path):
    with (
        on_loopback(lambda asked: None if asked.method == "POST" else (200, {}, b"{}")) as url,
        behind_caddy(url, tmp_path) as site,
    ):
        assert site.call("POST", "/v1/matches/7K3M9QXA2B4D/players", headers={"Idempotency-Key": "7K3M" * 4})[0] == 502
    logged = (tmp_path / "caddy.log").read_text()
    assert ('"status":502' in logged, "7K3M" in logged) == (True, False)
