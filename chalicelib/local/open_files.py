"""Every connection is an open file. With none to spare, the event loop drops new connections silently, and the
store and the web app's files cannot be opened. So the last few are kept back."""

import asyncio
import sys
import time
from contextlib import suppress

from chalicelib.api import request_log
from chalicelib.sdk import Reason

if sys.platform != "win32":
    import resource

WANTED = (65_536, 10_240)
"""The limits to ask for, in turn. A Mac allows no more than the second."""
KEPT_BACK = 64
QUIET_SECONDS = 10

TOO_MANY_CONNECTIONS = Reason(
    "unavailable",
    "The server has too many connections. Try again in a moment.",
    "サーバーへの接続が多すぎます。少し待ってから、もう一度お試しください。",
)

_quiet_until = 0.0


def raise_the_limit() -> None:
    """The usual limit of 256 or 1,024 files is enough for only a few tables of phones."""
    if sys.platform == "win32":
        return
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in WANTED:
        with suppress(ValueError, OSError):
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
            return


def have_room_for(transport: asyncio.Transport) -> bool:
    """A shortage is logged. A new file gets the lowest free number, so a connection's number says how many are open."""
    global _quiet_until
    if sys.platform == "win32":
        return True
    limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if transport.get_extra_info("socket").fileno() < limit - min(KEPT_BACK, limit // 4):
        return True
    if time.monotonic() >= _quiet_until:
        _quiet_until = time.monotonic() + QUIET_SECONDS
        said = "Too many open files: new connections are refused. Raise the limit on file descriptors"
        request_log.write(event="out_of_files", limit=limit, said=said)
    return False
