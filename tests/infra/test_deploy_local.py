"""`make deploy-local`, played in a browser at the address that it prints."""

import re
import socket
import subprocess
from contextlib import contextmanager
from itertools import takewhile

import pytest
from playwright.sync_api import expect

from infra.deploy_local import deploy_local
from infra.failure import Failure
from tests.infra.make import make_call
from tests.support.loopback import on_loopback
from tests.support.processes import free_port
from tests.web.conftest import chromium  # noqa: F401
from tests.web.phone import Phone, whose_turn


@contextmanager
def deployed_locally(build, port, **users_variables):
    """Yields what it printed until it was ready."""
    call = make_call("deploy-local", BUILD=build, ARGS=f"--port {port}")
    call["env"] |= users_variables
    with subprocess.Popen(**call) as process:
        try:
            yield "".join(takewhile(lambda line: "Ctrl-C" not in line, process.stdout))
        finally:
            process.terminate()


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.package
def test_friends_play_at_the_address_whatever_account_is_set_and_stopping_it_frees_the_port(
    build,
    emulator_installed,
    chromium,  # noqa: F811
):
    port, strays, pushed = free_port(), [], []
    with (
        on_loopback(strays.append) as account,
        deployed_locally(build, port, AWS_PROFILE="work", AWS_ENDPOINT_URL_STS=account) as printed,
    ):
        site = re.search(r"^Site +(\S+)/$", printed, re.MULTILINE)[1]
        phones = aki, *guests = [Phone(chromium, site) for _ in range(3)]
        aki.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: pushed.append(text)))
        invitation = aki.create("Time Bomb", "あき")
        for number, guest in enumerate(guests):
            guest.join(invitation, f"Guest {number}")
        aki.press("Start with 3 players")
        while cutter := whose_turn(phones):
            with cutter.page.expect_response("**/actions?*") as answer:
                cutter.aim().click()
            commits = cutter.page.request.get(answer.value.url.split("/actions")[0] + "/events").json()["commits"]
            for phone in phones:
                expect(phone.find(".log li")).to_have_count(sum(len(commit["events"]) for commit in commits))
        assert any('"view"' in text for text in pushed)
        assert [complaint for phone in phones for complaint in phone.complaints()] == []
    assert strays == []
    with socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.1", port)) != 0


def test_a_port_that_is_taken_is_told(tmp_path):
    (tmp_path / "template.json").write_text("{}")
    (tmp_path / "deployment.zip").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(Failure, match=r"port \d+ is in use.*--port"):
        deploy_local(tmp_path, taken.getsockname()[1])
