"""Bounds on one connection that uvicorn does not set, so that slow and endless ones cannot starve the rest."""

import asyncio
import re

from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from chalicelib.api.app import to_response
from chalicelib.api.problems import NOT_HTTP, problem
from chalicelib.local import open_files
from chalicelib.sdk import Refusal

KEEP_ALIVE_SECONDS = 15
REQUEST_SECONDS = 45
"""A request must arrive whole within this long of the connection or of the last answer. A client that has stopped
reading is dropped after the same time."""
MAX_HEAD = 64 * 1024
PARSED_AT_ONCE = 2048
MAX_UNREAD = 512 * 1024
"""A socket that leaves more bytes than this unread is dropped. Pushes wait for their reader, but pongs do not."""

_OFFER_OF_HTTP2 = re.compile(rb"\r\nupgrade: *h2c(?=\r\n)", re.IGNORECASE)


class _Deadline:
    """Drops a connection without flushing it: `close` would wait for ever for a client that does not read."""

    _timer: asyncio.TimerHandle | None = None

    def start(self, transport: asyncio.Transport) -> None:
        self.stop()
        self._timer = asyncio.get_running_loop().call_later(REQUEST_SECONDS, transport.abort)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()


class _HeldFlow(FlowControl):
    """Keeps reading paused while it is held. uvicorn would resume after every answer, however long its queue is."""

    held = False

    def resume_reading(self) -> None:
        if not self.held:
            super().resume_reading()


class BoundedConnection(HttpToolsProtocol):
    flow: _HeldFlow
    _answering: RequestResponseCycle | None = None
    _unparsed = memoryview(b"")
    _buffered = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow, self._deadline = _HeldFlow(transport), _Deadline()
        self._deadline.start(transport)
        if not open_files.have_room_for(transport):
            self._refuse(open_files.TOO_MANY_CONNECTIONS())

    def data_received(self, data: bytes) -> None:
        if (self.cycle is None or self.cycle.response_complete) and b"h2c" in data:
            # Java and `curl --http2` offer an upgrade, and the parser would then drop the body.
            data = _OFFER_OF_HTTP2.sub(b"", data, count=1)
        self._unparsed = memoryview(bytes(self._unparsed) + data)
        self._parse()

    def _parse(self) -> None:
        """Parsing stops while requests are queued, since a parsed one takes fifty times the memory of its bytes."""
        while self._unparsed and not self.pipeline and not self.transport.is_closing():
            piece, self._unparsed = self._unparsed[:PARSED_AT_ONCE], self._unparsed[PARSED_AT_ONCE:]
            self._buffered += len(piece)
            super().data_received(bytes(piece))
            if self._buffered > MAX_HEAD:
                self._refuse(NOT_HTTP())
        self.flow.held = bool(self.pipeline)

    def send_400_response(self, msg: str) -> None:
        self._refuse(NOT_HTTP())

    def _refuse(self, refusal: Refusal) -> None:
        if self.transport.is_closing():
            return
        response = to_response(problem(refusal, None))
        headers = {**response["headers"], "Content-Length": len(response["body"]), "Connection": "close"}
        lines = [*(f"{name}: {value}" for name, value in headers.items()), "", response["body"]]
        self.transport.write(STATUS_LINE[response["statusCode"]] + "\r\n".join(lines).encode())
        self.transport.close()

    def handle_websocket_upgrade(self) -> None:
        self._unparsed = memoryview(b"")
        if self.cycle and not self.cycle.response_complete:
            self.transport.abort()  # The earlier answers would be written into the socket.
        else:
            super().handle_websocket_upgrade()

    def on_headers_complete(self) -> None:
        self._buffered = 0
        super().on_headers_complete()
        if not self.pipeline:
            self._answering = self.cycle

    def on_body(self, body: bytes) -> None:
        self._buffered = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.flow.write_paused:
            self._deadline.stop()
        super().on_message_complete()

    def pause_writing(self) -> None:
        self._deadline.start(self.transport)
        super().pause_writing()

    def on_response_complete(self) -> None:
        self._deadline.start(self.transport)
        if self.pipeline:
            self._answering, _ = self.pipeline[-1]
        super().on_response_complete()
        if self.flow.held and not self.pipeline:
            self._parse()
            self.flow.resume_reading()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.stop()
        if self._answering:  # uvicorn tells only the last request of a queue.
            self._answering.disconnected = True
        super().connection_lost(exc)


class BoundedSocket(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._deadline = _Deadline()

    def handle_ping(self) -> None:
        if self.transport.get_write_buffer_size() > MAX_UNREAD:
            self.transport.abort()
        elif not self.transport.is_closing():
            super().handle_ping()

    def handle_cont(self, event: Frame) -> None:
        if event.data or event.fin:  # Empty fragments never reach the limit on a message's size, and each is kept.
            super().handle_cont(event)

    def pause_writing(self) -> None:
        self._deadline.start(self.transport)
        super().pause_writing()

    def resume_writing(self) -> None:
        self._deadline.stop()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.stop()
        super().connection_lost(exc)
