"""What each `naisho` command does."""

import argparse
import gc
import socket
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from chalicelib import wiring
from chalicelib.local import Failure, addresses, open_files
from chalicelib.local.server import LocalServer
from chalicelib.local.upkeep import back_up, keep_sweeping, report
from chalicelib.matches.auth.ids import read_match_id
from chalicelib.matches.log.cache import MatchCache
from chalicelib.matches.log.journal import STREAM_PREFIX
from chalicelib.rooms import erasing
from chalicelib.rooms.log import RoomLog
from chalicelib.sdk import Refusal
from chalicelib.settings import Settings
from chalicelib.wiring import Wiring

if TYPE_CHECKING:
    from chalicelib.storage.dynamodb import DynamoLog
    from chalicelib.storage.sqlite import SqliteLog

EMBEDDED_CACHE_BYTES = 750_000
"""The cache is smaller than on DynamoDB, because reading a log again from SQLite is cheap."""
SWITCH_SECONDS = 0.001
"""A move waits this long for a thread that is computing, each time that it comes back from the store or a socket.
Python's default is five times as long."""


def serve(flags: argparse.Namespace, settings: Settings) -> None:
    wiring.GAMES.check()
    open_files.raise_the_limit()
    with addresses.listen(flags.host, flags.port) as listener:
        server = _server(flags.data, settings)
        if flags.check:
            return
        with suppress(KeyboardInterrupt):
            _announce(listener, flags, settings)
            gc.freeze()
            sys.setswitchinterval(SWITCH_SECONDS)
            server.run(listener)


def _server(data: Path, settings: Settings) -> LocalServer:
    try:
        if not (settings.table and settings.signing_keys):
            data.mkdir(mode=0o700, parents=True, exist_ok=True)
        settings = replace(settings, signing_keys=settings.signing_keys or wiring.local_keys(data))
    except OSError as error:
        raise Failure(f"cannot write to the folder {data}: {error.strerror}. Choose another with --data") from None

    if settings.table:
        dynamo = wiring.dynamo_log(settings)
        dynamo.newest(STREAM_PREFIX)  # A missing table or credential fails here, and not as a 503 later.
        return LocalServer(Wiring(settings, dynamo))
    sqlite = wiring.sqlite_log(data)
    cache = MatchCache(EMBEDDED_CACHE_BYTES)
    embedded = Wiring(settings, sqlite, cache=cache, require_writable=sqlite.file.require_writable)
    return LocalServer(embedded, sweeping=lambda: keep_sweeping(sqlite.sweeper))


def _announce(listener: socket.socket, flags: argparse.Namespace, settings: Settings) -> None:
    host, port = listener.getsockname()[:2]
    if (phones := addresses.for_phones(host, port)) and settings.public_url:
        phones = [settings.public_url]
    invitation = f". Phones can open {' or '.join(phones)}" if phones else ""
    store = store_name(flags, settings)
    print(f"naisho is serving at {addresses.url(flags.host, port)} from {store}{invitation}", flush=True)
    if phones:
        addresses.draw_qr_code(phones[0])


def create_table(flags: argparse.Namespace, settings: Settings) -> None:
    expires_items = wiring.dynamo_log(settings).create_table()
    print(f"The table {settings.table} is ready.")
    if not expires_items:
        print("Its TTL could not be set, so expired matches will be 404 but stay stored.")


def erase(flags: argparse.Namespace, settings: Settings) -> None:
    log = _existing_log(flags, settings)
    try:
        match_id = read_match_id(flags.match_id)
        erasing.erase(Wiring(settings, log).journal, RoomLog(log), match_id)
    except Refusal:
        raise Failure(f"there is no match or room {flags.match_id!r} in {store_name(flags, settings)}") from None
    print(f"Erased {match_id}.")


def stats(flags: argparse.Namespace, settings: Settings) -> None:
    log = _existing_log(flags, settings)
    print(*report(Wiring(settings, log).journal, log.streams(), log.stored_bytes()), sep="\n")


def backup(flags: argparse.Namespace, settings: Settings) -> None:
    if settings.table:
        raise Failure("backup copies a folder, but NAISHO_TABLE is set. A table has point-in-time recovery")
    _require_data(flags)
    try:
        has_key_file = (flags.data / wiring.KEY_FILE).exists()
        keys = settings.signing_keys or (wiring.local_keys(flags.data) if has_key_file else ())
    except OSError as error:
        raise Failure(f"cannot read the signing keys in {flags.data}: {error.strerror}") from None
    back_up(flags.data, flags.folder, keys)
    print(f"Copied {flags.data} to {flags.folder}.")
    if not keys:
        print("It has no signing keys, so serve it with the same NAISHO_SIGNING_KEYS, or every player is signed out.")


def _existing_log(flags: argparse.Namespace, settings: Settings) -> "DynamoLog | SqliteLog":
    if settings.table:
        return wiring.dynamo_log(settings)
    _require_data(flags)
    return wiring.sqlite_log(flags.data)


def _require_data(flags: argparse.Namespace) -> None:
    try:
        (flags.data / wiring.DATABASE_FILE).stat()
    except (FileNotFoundError, NotADirectoryError):
        raise Failure(
            f"no matches are kept in {flags.data}. Name the server's folder with --data, or set NAISHO_TABLE"
        ) from None
    except OSError as error:
        raise Failure(f"cannot read the folder {flags.data}: {error.strerror}") from None


def store_name(flags: argparse.Namespace, settings: Settings) -> str:
    return f"the DynamoDB table {settings.table}" if settings.table else f"the folder {flags.data}"
