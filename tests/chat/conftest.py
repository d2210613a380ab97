import sys

import pytest

pytest.register_assert_rewrite("tests.chat.limits", "tests.chat.play", "tests.chat.chats")

from chalicelib.matches.log.journal import Journal  # noqa: E402
from chalicelib.settings import Settings  # noqa: E402
from naisho.testing.client import HandlerApi  # noqa: E402
from naisho.testing.parts import wire  # noqa: E402
from tests.chat.chats import LineGroup, SlackChannel, variables  # noqa: E402
from tests.chat.stand_in import standing_in  # noqa: E402
from tests.support.logs import StagedLog  # noqa: E402


@pytest.fixture(scope="session")
def _one_stand_in():
    with standing_in() as server:
        yield server


@pytest.fixture
def stand_in(_one_stand_in):
    _one_stand_in.reset()
    return _one_stand_in


@pytest.fixture
def waits(monkeypatch):
    """Sets how long a webhook waits for its platform."""

    def set_to(seconds):
        for wait in (*(f"line.webhook.{name}" for name in ("NAME", "ORDER", "REPLY")), "slack.webhook.ANSWER"):
            monkeypatch.setattr(f"chalicelib.chat.{wait}_SECONDS", seconds)

    return set_to


@pytest.fixture
def journal_reaches(monkeypatch):
    """Fails the test if chat code touches the journal, which holds secrets. import-linter sees no attributes."""
    reaches = []

    def watched(journal, name):
        if (module := sys._getframe(1).f_globals["__name__"]).startswith("chalicelib.chat."):
            reaches.append((module, name))
        return object.__getattribute__(journal, name)

    monkeypatch.setattr(Journal, "__getattribute__", watched)
    yield reaches
    assert reaches == []


@pytest.fixture
def open_chat(stand_in, clock, waits, journal_reaches):
    """A chat on an instance of its own, which a busy machine cannot make give up on the stand-in."""
    waits(30)
    read = Settings.read(variables(stand_in))

    def opened(kind, **parts):
        settings = {"public_url": read.public_url, "line": read.line, "slack": read.slack}
        return kind(
            HandlerApi(wire(**{"log": StagedLog(), "clock": clock, "settings": settings} | parts)), stand_in, clock
        )

    return opened


@pytest.fixture(params=[LineGroup, SlackChannel], ids=["line", "slack"])
def chat(request, open_chat):
    return open_chat(request.param)


@pytest.fixture
def line(open_chat):
    return open_chat(LineGroup)


@pytest.fixture
def slack(open_chat):
    return open_chat(SlackChannel)
