import shutil
import socket
import threading
from datetime import timedelta

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from chalicelib.local.server import LocalServer
from chalicelib.matches.times import system_clock
from chalicelib.wiring import GAMES
from naisho.testing.parts import wire
from tests.support.client import HttpApi
from tests.support.processes import need

pytest.register_assert_rewrite("tests.web.phone")

from tests.web.phone import LAN_HOST, TIMEOUT_MS, Phone  # noqa: E402

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]
# Each context is a window, whose unseen address bar and spare renderer would cost more than the page under test.
UNUSED = """WebUIOmniboxPopup WebUIOmniboxAimPopup InitialWebUI PreloadTopChromeWebUI SpareRendererForSitePerProcess
    AutofillServerCommunication BackForwardCache GlobalMediaControls OptimizationHints"""
# The flag below replaces Playwright's own, so it repeats these.
UNSTEADY = "AvoidUnnecessaryBeforeUnloadCheckSync HttpsUpgrades LensOverlay MediaRouter PaintHolding Translate"
BARE = f"--disable-features={','.join(UNUSED.split() + UNSTEADY.split())}"
LOOPBACK_ONLY = f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class SlowClock:
    """The real time, as the browser has it, less however far a test sets it `behind`."""

    behind = timedelta()

    def __call__(self):
        return system_clock() - self.behind


@pytest.fixture(scope="module")
def games():
    return GAMES


@pytest.fixture(scope="module")
def server(games):
    """The local server in this process, so that tests can seed its deals and set its clock."""
    wiring = wire(clock=SlowClock(), games=games)
    config = uvicorn.Config(LocalServer(wiring), interface="asgi3", ws="websockets-sansio", log_config=None)
    running = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=running.run, args=[[listener]], daemon=True)
        thread.start()
        api = HttpApi(f"http://127.0.0.1:{listener.getsockname()[1]}")
        api.wiring = wiring
        yield api
        running.should_exit = True
        thread.join(20)


# Not for the whole run: while Playwright is open, no other test can start an event loop.
@pytest.fixture(scope="module")
def chromium():
    # The shell is the same engine without the windows, and saves a quarter of the time.
    path = shutil.which("chromium-headless-shell") or need(
        "chromium", "install Chromium, as with `apt install chromium`"
    )
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, BARE, LOOPBACK_ONLY])


@pytest.fixture
def phone(chromium, server, request):
    """Makes phones, each a browser context of its own. The test fails if one logs an error or calls a third party."""
    # A test gets the same deals on every run, alone or among others.
    server.wiring.rng.seed(request.node.name)
    server.wiring.clock.behind = timedelta()
    phones = []

    def new(url=server.url, **context):
        phones.append(Phone(chromium, url, **context))
        return phones[-1]

    yield new
    for each in phones:
        each.page.context.close()
    assert [complaint for each in phones for complaint in each.complaints()] == []
