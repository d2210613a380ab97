"""A server on loopback whose answers come from one function."""

import threading
from contextlib import contextmanager, suppress
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Received(NamedTuple):
    method: str
    path: str
    headers: Message
    body: bytes


@contextmanager
def on_loopback(answer, tls=None):
    """Yields its address. `answer(received)` gives a status, headers and a body, or `None` to hang up.
    With a server's context in `tls` it speaks HTTPS."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def do_POST(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if (reply := answer(Received(self.command, self.path, self.headers, sent))) is None:
                self.close_connection = True
                return
            status, headers, body = reply
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST

        def handle(self):
            with suppress(ConnectionError):  # A test may end its client in mid-request.
                super().handle()

        def log_message(self, *line):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
