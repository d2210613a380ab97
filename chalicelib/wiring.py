"""Builds the store, the signer and the service from the settings. Tests pass their own parts."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from random import Random, SystemRandom
from secrets import token_urlsafe
from typing import TYPE_CHECKING

from chalicelib.catalogue import Catalogue
from chalicelib.matches.auth.quota import Quota
from chalicelib.matches.auth.tokens import Signer
from chalicelib.matches.log.cache import MatchCache
from chalicelib.matches.log.journal import Journal
from chalicelib.matches.service import Service
from chalicelib.matches.times import Clock, system_clock
from chalicelib.matches.waiting import Hold, Wait, hold_by_polling
from chalicelib.sdk.game import Games
from chalicelib.settings import BadSetting, Settings, read_keys
from chalicelib.store import EventLog

if TYPE_CHECKING:
    from botocore.session import Session

    from chalicelib.push.pusher import Pusher
    from chalicelib.rooms.service import Rooms
    from chalicelib.storage.dynamodb import DynamoLog
    from chalicelib.storage.sqlite import SqliteLog

DATABASE_FILE, KEY_FILE = "matches.sqlite3", "signing-keys"
GAMES = Catalogue()


@dataclass(frozen=True)
class Wiring:
    settings: Settings
    log: EventLog
    clock: Clock = system_clock
    rng: Random = field(default_factory=SystemRandom)
    cache: MatchCache = field(default_factory=MatchCache)
    games: Games = field(default_factory=lambda: GAMES)
    own_socket: bool = False
    """Whether the pusher is on the API's own port, as it is locally."""
    require_writable: Callable[[], None] | None = None
    """This raises if the store can tell, without writing, that a write would fail."""
    hold: Hold = hold_by_polling

    def wait(self, wait: Wait) -> bool:
        """Returns `False` if the request was not held because too many are waiting."""
        journal = self.journal
        return not wait.seconds or wait.is_over(journal.load(wait.match_id).match) or self.hold(journal, wait)

    @cached_property
    def journal(self) -> Journal:
        return Journal(self.log, self.games, self.clock, self.cache)

    @cached_property
    def quota(self) -> Quota | None:
        return Quota(most, self.clock) if (most := self.settings.creates_per_hour) else None

    @cached_property
    def service(self) -> Service:
        if not self.settings.signing_keys:
            raise BadSetting("NAISHO_SIGNING_KEYS is not set")
        return Service(self.journal, Signer(self.settings.signing_keys), self.rng, self.settings.retention)

    @cached_property
    def rooms(self) -> "Rooms":
        from chalicelib.rooms.log import RoomLog
        from chalicelib.rooms.service import Rooms

        return Rooms(self.service, RoomLog(self.log))


def for_lambda(environment: Mapping[str, str] = os.environ) -> Wiring:
    from botocore.session import Session

    from chalicelib.storage.aws import client, read_secret

    session = Session()  # Both clients share one session, as making it costs as much as either.
    if secret_id := environment.get("NAISHO_SECRET_ID"):
        environment = {**environment, **read_secret(secret_id, environment.get("NAISHO_SECRET_VERSION"), session)}
    settings = Settings.read(environment)
    if settings.table is None and "AWS_CHALICE_CLI_MODE" in environment:
        # `chalice local` restarts whenever a file in the checkout changes, so it cannot keep its matches in one.
        return Wiring(replace(settings, signing_keys=settings.signing_keys or (token_urlsafe(),)), memory_log())
    wiring = Wiring(settings, dynamo_log(settings, session))
    if "NAISHO_MAX_WAITERS" in environment and (table := environment.get("NAISHO_WATCHERS_TABLE")):
        from chalicelib.storage.waiters import DynamoWaiters

        return replace(wiring, hold=DynamoWaiters(client("dynamodb", session), table, settings.max_waiters).hold)
    return wiring


def pusher_for_lambda(environment: Mapping[str, str] = os.environ) -> "Pusher":
    from botocore.session import Session

    from chalicelib.push.fanout import FanOut
    from chalicelib.push.pusher import FRAME_BYTES, Pusher
    from chalicelib.storage.aws import GatewaySockets, client
    from chalicelib.storage.watchers import DynamoWatchers

    if not (table := environment.get("NAISHO_WATCHERS_TABLE")):
        raise BadSetting("NAISHO_WATCHERS_TABLE is not set")
    settings, session = Settings.read(environment), Session()
    # The secret is read when the first token comes. The function that pushes is sent none, and may not read it.
    signer = cache(lambda: for_lambda(environment).service.signer)
    fan_out = FanOut(Wiring(settings, dynamo_log(settings, session)).journal, signer, FRAME_BYTES)
    return Pusher(fan_out, DynamoWatchers(client("dynamodb", session), table, system_clock), GatewaySockets(session))


# Each store is imported when it is picked: the embedded one needs no boto3, and Lambda no sqlite3.
# The rooms and the pusher above are imported late too, since most cold starts do without them.


def dynamo_log(settings: Settings, session: "Session | None" = None) -> "DynamoLog":
    from chalicelib.storage.aws import client
    from chalicelib.storage.dynamodb import DynamoLog

    if settings.table is None:
        raise BadSetting("NAISHO_TABLE is not set")
    return DynamoLog(client("dynamodb", session), settings.table)


def sqlite_log(folder: Path) -> "SqliteLog":
    from chalicelib.storage.sqlite import SqliteLog

    return SqliteLog(folder / DATABASE_FILE)


def copy_sqlite_log(folder: Path, target: Path) -> None:
    from chalicelib.storage.sqlite_file import copy

    copy(folder / DATABASE_FILE, target / DATABASE_FILE)


def memory_log() -> EventLog:
    from chalicelib.storage.memory import MemoryLog

    return MemoryLog()


def local_keys(folder: Path) -> tuple[str, ...]:
    from chalicelib.storage.keyfile import read_or_create

    path = folder / KEY_FILE
    return read_keys(read_or_create(path), source=str(path))
