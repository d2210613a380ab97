"""One instance of the API that can be put at any point of any log, and asked anything there."""

from chalicelib.matches.auth.caller import Caller
from chalicelib.sdk import Refusal
from chalicelib.wiring import GAMES
from tests.laws import logs
from tests.support.client import HandlerApi
from tests.support.parts import wire

ACCEPTED = "accepted"
NO_CHANGE = "accepted, with nothing to record"


class Accepted(Exception):
    pass


class World:
    """It is its own store, which stops a command as it is about to be written: so every action can be tried.

    It has no place for waiters, so `Retry-After` tells that a wait would have been held."""

    def __init__(self, games=GAMES):
        self.wiring = wire(self, games=games, hold=lambda journal, wait: False)
        self.api = HandlerApi(self.wiring)

    def holding(self, items):
        """Cold, with these items in its store."""
        self.items, self.id = items, logs.match_id(items)
        self.wiring.cache.forget(self.id)
        return self

    def at(self, items):
        """At the moment of the last of these items."""
        self.history = self.holding(items).wiring.journal.load(self.id)
        self.wiring.clock.now = self.history.tail[-1].commit.at
        return self

    def get(self, route, holder):
        token = holder and self.wiring.service.signer.token(self.id, holder)
        return self.api.get(logs.path(self.items) + route, token=token)

    def answer(self, holder, action):
        """`ACCEPTED`, `NO_CHANGE`, or the refusal."""
        try:
            self.wiring.service.act(self.id, holder, action, Caller())
        except Accepted:
            return ACCEPTED
        except Refusal as refusal:
            return refusal
        return NO_CHANGE

    def read(self, stream, after=0):
        return self.items[after:]

    def newest(self, stream):
        return self.items[-1]

    def append(self, item):
        raise Accepted
