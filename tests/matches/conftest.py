import pytest

from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.logs import StagedLog


@pytest.fixture
def log():
    return StagedLog()


@pytest.fixture
def api(log, clock):
    return HandlerApi(wire(log, clock=clock))
