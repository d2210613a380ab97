"""One instance of the API that can be put at any point of any log, and asked anything there."""

from typing import NoReturn, Self, cast

from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.state import Holder
from chalicelib.sdk import Refusal
from chalicelib.sdk.game import Games
from chalicelib.store import EventLog, Item
from chalicelib.wiring import GAMES
from naisho.testing import logs
from naisho.testing.client import Answer, HandlerApi, RaisingApi
from naisho.testing.logs import Log
from naisho.testing.parts import StoppedClock, wire
from naisho.testing.subject import Json

ACCEPTED = "accepted"
NO_CHANGE = "accepted, with nothing to record"


class Accepted(Exception):
    pass


class World:
    """It is its own store, which stops a command as it is about to be written: so every action can be tried.

    It has no place for waiters, so `Retry-After` tells that a wait would have been held."""

    def __init__(self, games: Games = GAMES, client: type[HandlerApi] = RaisingApi) -> None:
        self.clock = StoppedClock()
        self.wiring = wire(cast(EventLog, self), games=games, clock=self.clock, hold=lambda journal, wait: False)
        self.api = client(self.wiring)

    def holding(self, items: Log) -> Self:
        """Gives a cold instance, with these items in its store."""
        self.items, self.id = items, logs.match_id(items)
        self.wiring.cache.forget(self.id)
        return self

    def at(self, items: Log) -> Self:
        """Puts the world at the moment of the last of these items."""
        self.history = self.holding(items).wiring.journal.load(self.id)
        self.clock.now = self.history.tail[-1].commit.at
        return self

    def token(self, holder: Holder | None) -> str | None:
        return holder and self.wiring.service.signer.token(self.id, holder)

    def get(self, route: str, holder: Holder | None) -> Answer:
        return self.api.get(logs.path(self.items) + route, token=self.token(holder))

    def answer(self, holder: Holder, action: Json) -> str | Refusal:
        """`ACCEPTED`, `NO_CHANGE`, or the refusal."""
        try:
            self.wiring.service.act(self.id, holder, action, Caller())
        except Accepted:
            return ACCEPTED
        except Refusal as refusal:
            return refusal
        return NO_CHANGE

    def read(self, stream: str, after: int = 0) -> Log:
        return self.items[after:]

    def newest(self, stream: str) -> Item:
        return self.items[-1]

    def append(self, item: Item) -> NoReturn:
        raise Accepted
