"""The local server: HTTP and the socket on one port, in front of the handler that Lambda runs."""

import asyncio
import gzip
import logging
import socket
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import replace
from typing import Any

import uvicorn
from chalice.app import Chalice

from chalicelib.api import request_log
from chalicelib.api.app import ROUTES, create_app, to_response
from chalicelib.api.http import MAX_BODY, preferred_language, too_large
from chalicelib.api.problems import problem
from chalicelib.local import gateway
from chalicelib.local.connection import KEEP_ALIVE_SECONDS, BoundedConnection, BoundedSocket
from chalicelib.local.pusher import MESSAGE_BYTES, POLLED_AT_ONCE, LocalPusher, NotifyingLog
from chalicelib.local.threads import Threads
from chalicelib.local.vectors import keep_taking_up_tables
from chalicelib.local.waiters import Held, Waiters
from chalicelib.local.watcher import Receive, Send
from chalicelib.push.fanout import FanOut
from chalicelib.push.protocol import MAX_MESSAGE
from chalicelib.wiring import Wiring

SMALLEST_COMPRESSED = 4096
_MAX_BODIES = {path: routes["POST"].max_body for path, routes in ROUTES.items() if "POST" in routes}

Encoded = tuple[dict[str, Any], bytes]
"""The ASGI message that starts a response, and the body that follows it."""


class LocalServer:
    """An ASGI application."""

    def __init__(self, wiring: Wiring, sweeping: Callable[[], Coroutine[None, None, None]] | None = None) -> None:
        log = NotifyingLog(wiring.log, lambda item: self._pusher.committed(item))
        self._wiring = replace(wiring, log=log, own_socket=True)
        fan_out = FanOut(self._wiring.journal, lambda: self._wiring.service.signer, MESSAGE_BYTES)
        self._pusher: LocalPusher = LocalPusher(fan_out, self._is_in_memory)
        self._threads = Threads(wiring.cache)
        self._waiters = Waiters(self._wiring, self._pusher, self._threads.waking)
        self._app = create_app(lambda: replace(self._wiring, hold=self._waiters.hold))
        self._app_after_waiting = create_app(lambda: replace(self._wiring, hold=lambda journal, wait: True))
        self._sweeping = sweeping

    def run(self, listener: socket.socket) -> None:
        proxies = list(self._wiring.settings.trusted_proxies)
        # The page's files and the code that loads on first use are read now: later no file descriptor may be spare.
        for path in ("/", "/v1/games", "/v1/rooms/000000000000"):
            gateway.invoke(self._app, "GET", path, {}, b"")
        request_log.to_stdout()
        logging.getLogger("uvicorn").addHandler(_ErrorLines())
        config = uvicorn.Config(
            self,
            interface="asgi3",
            lifespan="on",
            http=BoundedConnection,
            ws=BoundedSocket,
            ws_max_size=16 * MAX_MESSAGE,
            ws_per_message_deflate=False,
            log_config=None,
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=proxies,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=3,
        )
        uvicorn.Server(config).run([listener])

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._websocket(scope, receive, send)
        else:
            await self._lifespan(receive, send)

    async def _http(self, scope: Any, receive: Receive, send: Send) -> None:
        headers = {"x-forwarded-proto": "http"} | {
            name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]
        }
        max_body = _MAX_BODIES.get(scope["path"].rstrip("/"), MAX_BODY)
        body, size, more = bytearray(), int(headers.get("content-length", 0)), True
        while more and size <= max_body:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message["body"]
            size, more = max(size, len(body)), message["more_body"]

        if size > max_body:
            refusal = to_response(problem(too_large(max_body), preferred_language(headers)))
            start, content = _encoded(refusal, scope["method"], headers)
        elif encoded := await self._respond(scope, headers, bytes(body), receive):
            start, content = encoded
        else:
            return
        await send(start)
        await send({"type": "http.response.body", "body": content, "more_body": more})
        if more:
            # Closing on a client that is still sending would reset the connection before it has read the answer.
            while (await receive()).get("more_body"):
                pass
            await send({"type": "http.response.body"})

    async def _respond(self, scope: Any, headers: Mapping[str, str], body: bytes, receive: Receive) -> Encoded | None:
        """All the work is done on a thread, since whatever the event loop does holds up every connection.

        There is no answer for a client that hangs up while it waits."""
        method, client = scope["method"], scope["client"][0] if scope["client"] else ""
        target = (scope["raw_path"] + b"?" + scope["query_string"]).decode(errors="replace")

        def respond(app: Chalice) -> Encoded:
            return _encoded(gateway.invoke(app, method, target, headers, body, client), method, headers)

        threads = self._threads.for_request(method, target, body)
        try:
            encoded = await asyncio.wrap_future(threads.submit(respond, self._app))
        except Held as held:
            if not await self._waiters.sleep(held.wait, receive):
                return None
            threads = threads if threads is self._threads.costly else self._threads.waking
            encoded = await asyncio.wrap_future(threads.submit(respond, self._app_after_waiting))
        self._pusher.notify()
        return encoded

    def _is_in_memory(self, match_id: str, version: int) -> bool:
        """Whether a push of that version needs no network and no fold. It then costs less than a trip to a thread."""
        history = self._wiring.cache.get(match_id)
        return self._wiring.settings.table is None and history is not None and history.match.version >= version

    async def _websocket(self, scope: Any, receive: Receive, send: Send) -> None:
        await receive()
        if scope["path"] != "/v1/live":
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        await self._pusher.attend(receive, send)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        at_once = POLLED_AT_ONCE if self._wiring.settings.table else None
        chores = [asyncio.create_task(self._pusher.poll(self._wiring.log, at_once))]
        chores.append(asyncio.create_task(keep_taking_up_tables()))
        if self._sweeping:
            chores.append(asyncio.create_task(self._sweeping()))
        await send({"type": "lifespan.startup.complete"})
        await receive()
        for chore in chores:
            chore.cancel()
        await send({"type": "lifespan.shutdown.complete"})


class _ErrorLines(logging.Handler):
    """Writes uvicorn's errors as lines of our log. Its own tracebacks would quote whatever the exception does."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info and record.exc_info[1]
        request_log.write(
            event="server_error", said=str(record.msg).strip(), error=error and request_log.describe(error)
        )


def _encoded(response: Mapping[str, Any], method: str, asked: Mapping[str, str]) -> Encoded:
    status, headers, body = response["statusCode"], dict(response["headers"]), gateway.body_of(response)
    if len(body) >= SMALLEST_COMPRESSED and "gzip" in asked.get("accept-encoding", ""):
        body = gzip.compress(body, compresslevel=5)
        headers |= {
            "Content-Encoding": "gzip",
            "Vary": ", ".join(filter(None, [headers.get("Vary"), "Accept-Encoding"])),
        }
    if status not in (204, 304) and method != "HEAD":
        headers["Content-Length"] = str(len(body))
    raw = [(name.encode(), value.encode()) for name, value in headers.items()]
    return {"type": "http.response.start", "status": status, "headers": raw}, body
