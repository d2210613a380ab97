"""A request as a phone sends it, for the Lambda handler or for a server."""

import gzip
import json
import os
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from http.client import HTTPConnection
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode
from uuid import uuid4

from benchmarks.processes import TIMEOUT_SECONDS

Handler = Callable[[Any, Any], Mapping[str, Any]]

MATCH = "/v1/matches/{match_id}"
BROWSER = {
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate, br",
    "Accept-Language": "ja,en-US;q=0.9,en;q=0.8",
    "User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148 Safari/604.1",
}


class Call(NamedTuple):
    """A POST, with an idempotency key, if it has a body."""

    route: str
    match_id: str = ""
    token: str | None = None
    body: object = None
    query: Mapping[str, object] = {}

    def event(self) -> dict[str, Any]:
        """What API Gateway would hand to Lambda."""
        method, path = "POST" if self.body else "GET", self.route.format(match_id=self.match_id)
        headers = dict(BROWSER)
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        if self.body:
            headers |= {"Content-Type": "application/json", "Idempotency-Key": str(uuid4())}
        return {
            "path": path,
            "httpMethod": method,
            "headers": headers,
            "pathParameters": {"match_id": self.match_id},
            "multiValueQueryStringParameters": {name: [str(value)] for name, value in self.query.items()} or None,
            "body": json.dumps(self.body) if self.body else None,
            "isBase64Encoded": False,
            "stageVariables": None,
            "requestContext": {"resourcePath": self.route, "httpMethod": method, "requestId": str(uuid4())},
        }


def lambda_handler() -> Handler:
    """The one that Lambda loads. It writes its request log as ever, to nowhere."""
    with redirect_stdout(Path(os.devnull).open("w")):
        handler: Handler = import_module("app").app
    return handler


def invoke(handler: Handler, event: Mapping[str, Any]) -> str:
    response = handler(event, None)
    return _accepted(response["statusCode"], response["body"])


class Connection:
    """Kept alive, as a browser's is."""

    def __init__(self, port: int) -> None:
        self._http = HTTPConnection("127.0.0.1", port, timeout=TIMEOUT_SECONDS)

    def send(self, event: Mapping[str, Any]) -> Any:
        body = event["body"] and event["body"].encode()
        query = urlencode(event["multiValueQueryStringParameters"] or {}, doseq=True)
        self._http.request(event["httpMethod"], f"{event['path']}?{query}".removesuffix("?"), body, event["headers"])
        response = self._http.getresponse()
        raw = gzip.decompress(response.read()) if response.getheader("Content-Encoding") else response.read()
        return json.loads(_accepted(response.status, raw.decode()))


def _accepted(status: int, body: str) -> str:
    """A refusal is cheap, so it must never pass for a measurement."""
    if status >= 300:
        raise RuntimeError(f"naisho answered {status}: {body}")
    return body
