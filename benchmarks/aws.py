"""AWS as a deployed function meets it: over TLS, with a whole CA bundle to parse."""

import json
import os
import ssl
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import botocore
import trustme

from benchmarks.processes import SIGNING_KEY, TIMEOUT_SECONDS

POST_SECONDS = 0.1
"""A post to a socket is held this long, so that posts overlap and each takes a connection, as over a network."""


class StandIn(NamedTuple):
    variables: dict[str, str]
    """The environment of a function that calls it."""
    posts: list[dict[str, Any]]
    """What was posted to sockets."""


@contextmanager
def over_tls(scratch: Path) -> Iterator[StandIn]:
    """It plays Secrets Manager and the gateway's sockets, and passes DynamoDB's calls on to the running dynalite."""
    posts: list[dict[str, Any]] = []

    class Services(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def do_POST(self) -> None:
            body, status, answer = self.rfile.read(int(self.headers["Content-Length"])), 200, b""
            if self.path.startswith("/@connections/"):
                posts.append(json.loads(body))
                time.sleep(POST_SECONDS)
            elif self.headers["X-Amz-Target"].startswith("secretsmanager"):
                answer = json.dumps({"SecretString": json.dumps({"NAISHO_SIGNING_KEYS": SIGNING_KEY})}).encode()
            else:
                status, answer = _ask_dynalite(body, dict(self.headers))
            self.send_response_only(status)
            self.send_header("Content-Length", str(len(answer)))
            self.end_headers()
            self.wfile.write(answer)

    authority, context, bundle = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), scratch / "bundle.pem"
    authority.issue_cert("127.0.0.1").configure_cert(context)
    bundle.write_bytes(Path(botocore.__file__).with_name("cacert.pem").read_bytes() + authority.cert_pem.bytes())
    with ThreadingHTTPServer(("127.0.0.1", 0), Services) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"https://127.0.0.1:{server.server_port}"
        yield StandIn(os.environ | {"AWS_ENDPOINT_URL": address, "AWS_CA_BUNDLE": str(bundle)}, posts)
        server.shutdown()


def _ask_dynalite(body: bytes, headers: dict[str, str]) -> tuple[int, bytes]:
    with closing(HTTPConnection(urlsplit(os.environ["AWS_ENDPOINT_URL"]).netloc, timeout=TIMEOUT_SECONDS)) as dynalite:
        dynalite.request("POST", "/", body, headers)
        response = dynalite.getresponse()
        return response.status, response.read()
