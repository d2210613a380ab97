"""A client of the REST API, which calls the Lambda handler in this process."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NoReturn
from unittest.mock import patch

from chalice.app import CaseInsensitiveMapping

from chalicelib.api import request_log
from chalicelib.api.app import create_app
from chalicelib.local import gateway
from chalicelib.wiring import Wiring

Headers = Mapping[str, str]


@dataclass
class Answer:
    status: int
    headers: CaseInsensitiveMapping
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)

    def ok(self, status: int = 200) -> Any:
        assert self.status == status, f"{self.status}: {self.body.decode()}"
        return self.json

    def refused(self, code: str) -> Any:
        assert self.headers["Content-Type"] == "application/problem+json", self.body.decode()
        assert (self.json["code"], self.json["status"]) == (code, self.status), self.json
        return self.json


class Api(ABC):
    def call(
        self, method: str, path: str, body: object = None, token: str | None = None, headers: Headers | None = None
    ) -> Answer:
        sent = ({"Authorization": f"Bearer {token}"} if token else {}) | dict(headers or {})
        raw = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        return self._send(method, path, raw, sent)

    def get(self, path: str, **more: Any) -> Answer:
        return self.call("GET", path, **more)

    def post(self, path: str, body: object = None, **more: Any) -> Answer:
        return self.call("POST", path, body, **more)

    @abstractmethod
    def _send(self, method: str, path: str, body: bytes, headers: dict[str, str]) -> Answer: ...


class HandlerApi(Api):
    def __init__(self, wiring: Wiring) -> None:
        self.wiring = wiring
        self.app = create_app(lambda: wiring)

    def _send(self, method: str, path: str, body: bytes, headers: dict[str, str]) -> Answer:
        lowered = {"host": "naisho.test"} | {name.lower(): value for name, value in headers.items()}
        response = gateway.invoke(self.app, method, path, lowered, body)
        return Answer(response["statusCode"], CaseInsensitiveMapping(response["headers"]), gateway.body_of(response))


class RaisingApi(HandlerApi):
    """A request that gets a 500 is sent again, and raises what went wrong, so that a game's author sees where."""

    def _send(self, method: str, path: str, body: bytes, headers: dict[str, str]) -> Answer:
        if (answer := super()._send(method, path, body, headers)).status == 500:
            with patch.object(request_log, "describe", _raise):
                super()._send(method, path, body, headers)
        return answer


def _raise(error: Exception) -> NoReturn:
    raise error
