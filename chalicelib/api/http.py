"""Requests as people send them, replies, and how a route is declared."""

import json
import math
import re
from collections.abc import Callable, Mapping
from ipaddress import IPv6Address
from typing import Literal, NamedTuple
from urllib.parse import unquote

from chalice.app import Request as GatewayRequest

from chalicelib.matches import refusals
from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.auth.ids import read_match_id
from chalicelib.matches.state import Holder
from chalicelib.rooms.log import ROOM_NOT_FOUND
from chalicelib.sdk import Language, Phrase, Reason, Refusal, Shown
from chalicelib.sdk.models import Model
from chalicelib.sdk.refusals import Code, Fault, invalid
from chalicelib.wiring import Wiring

MAX_BODY = 256 * 1024
MAX_FILE_BODY = 700 * 1024
MAX_DEPTH = 16

BODY_TOO_LARGE = Reason("body_too_large", "The body may be {kb} KB at most.", "リクエストの本文は{kb} KBまでです。")
TOKEN_MISSING = Reason(
    "token_missing",
    "This needs a seat. Send your ticket's token as `Authorization: Bearer <token>`.",
    "この操作には席が必要です。参加したときのトークンを `Authorization: Bearer <token>` で送ってください。",
)
NO_BODY = Reason(
    "malformed_json", "The body is empty. Send a JSON object.", "本文が空です。JSONオブジェクトを送ってください。"
)
NOT_UTF8 = Reason("malformed_json", "The body is not UTF-8.", "本文がUTF-8ではありません。")
NOT_JSON = Reason(
    "malformed_json",
    "The body is not JSON: see line {line}, column {column}.",
    "本文がJSONとして読めません（{line}行目、{column}文字目）。",
)
BAD_NUMBER = Reason(
    "malformed_json",
    "The body holds NaN, Infinity or a number that is too large.",
    "本文にNaN、Infinity、または大きすぎる数が含まれています。",
)
TOO_DEEP = Reason("malformed_json", "The body is nested more than 16 deep.", "本文の入れ子が16段を超えています。")
BAD_KEY = Phrase(
    "It must have 16 to 128 characters. A fresh UUID is right.", "16〜128文字にしてください。新しいUUIDが適しています。"
)

_LANGUAGE_RANGE = re.compile(r"\s*(ja|en)(?:-[a-z0-9-]*)?\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?\s*")
_HOST = re.compile(r"(?:[A-Za-z0-9._-]{1,253}|\[(?P<ipv6>[0-9A-Fa-f:.]+)\])(?::[0-9]{1,5})?")


class Request:
    def __init__(self, gateway: GatewayRequest, wiring: Wiring, max_body: int = MAX_BODY) -> None:
        self.wiring = wiring
        self._max_body = max_body
        self.headers: Mapping[str, str] = gateway.headers
        self.query: dict[str, str] = dict(gateway.query_params or {})
        self._gateway = gateway

    def parameter(self, name: str) -> str:
        return unquote((self._gateway.uri_params or {})[name])

    @property
    def match_id(self) -> str:
        return read_match_id(self.parameter("match_id"))

    @property
    def room_id(self) -> str:
        return read_match_id(self.parameter("room_id"), ROOM_NOT_FOUND)

    @property
    def language(self) -> Language | None:
        return preferred_language(self.headers)

    @property
    def client_address(self) -> str:
        return str(self._gateway.context.get("identity", {}).get("sourceIp", ""))

    @property
    def body(self) -> bytes:
        raw = self._gateway.raw_body
        body = raw.encode() if isinstance(raw, str) else raw
        if len(body) > self._max_body:
            raise too_large(self._max_body)
        return body

    def json(self) -> object:
        return read_json(self.body)

    def caller(self) -> Caller:
        key = self.headers.get("Idempotency-Key")
        if key is not None and not 16 <= len(key) <= 128:
            raise invalid(Fault("Idempotency-Key", BAD_KEY))
        return Caller("rest", key, self.language or "ja")

    def holder(self) -> Holder:
        if (holder := self.holder_if_any()) is None:
            raise TOKEN_MISSING()
        return holder

    def holder_if_any(self) -> Holder | None:
        match_id, token = self.match_id, self.token
        return None if token is None else self.wiring.service.signer.holder(match_id, token)

    @property
    def token(self) -> str | None:
        if (authorization := self.headers.get("Authorization")) is None:
            return None
        scheme, _, token = authorization.strip().partition(" ")
        if scheme.lower() != "bearer":
            raise refusals.TOKEN_INVALID()
        return token.strip()

    @property
    def own_url(self) -> str:
        """The API's root as this caller reached it, stage included, with no slash at the end."""
        host = self.headers.get("Host", "")
        scheme = "http" if self.headers.get("X-Forwarded-Proto") == "http" else "https"
        # The whole path has the stage, or a custom domain's base path, before the route's own segments.
        depth = self._gateway.path.rstrip("/").count("/")
        prefix = str(self._gateway.context.get("path", "")).rstrip("/").rsplit("/", depth)[0]
        return f"{scheme}://{host if _is_a_host(host) else 'localhost'}{prefix}"

    @property
    def base_url(self) -> str:
        """What links for other people begin with."""
        return self.wiring.settings.public_url or self.own_url

    @property
    def live_url(self) -> str | None:
        own = f"{self.own_url.replace('http', 'ws', 1)}/v1/live" if self.wiring.own_socket else None
        return self.wiring.settings.live_url or own


class Reply(NamedTuple):
    body: str | bytes
    status: int = 200
    headers: Mapping[str, str] = {}
    """These are laid over the default headers, which say that the body is JSON and must not be cached."""

    @classmethod
    def of(cls, shown: Shown, status: int = 200) -> "Reply":
        return cls(shown.model_dump_json(), status)


class Route(NamedTuple):
    """The handler's name is the operation's id, and its docstring the description."""

    method: Literal["GET", "POST"]
    path: str
    handler: Callable[[Request], Reply]
    answer: type[Shown] | str | None = None
    """A model, or a media type. A route without one is left out of the OpenAPI document."""
    status: int = 200
    token: Literal["none", "optional", "required"] = "none"
    body: type[Model] | None = None
    query: type[Model] | None = None
    refusals: tuple[Code, ...] = ()
    """The route's refusals, beside those that follow from its path, token, body and query."""
    max_body: int = MAX_BODY
    costly: bool = False
    """Whether one request may compute for long. The local server keeps these off the threads of moves and views."""
    waits: bool = False
    """Whether a request may be held. On AWS these go to a small function of their own."""


def too_large(max_body: int = MAX_BODY) -> Refusal:
    return BODY_TOO_LARGE(kb=max_body // 1024)


def preferred_language(headers: Mapping[str, str]) -> Language | None:
    ranges = map(_LANGUAGE_RANGE.fullmatch, headers.get("accept-language", "")[:1024].lower().split(","))
    wanted = [(float(found[2] or 1), found[1]) for found in ranges if found]
    weight, language = max(wanted, key=lambda entry: entry[0], default=(0, ""))
    return None if weight == 0 else "ja" if language == "ja" else "en"


def holds_tag(headers: Mapping[str, str], tag: str) -> bool:
    """Whether `If-None-Match` names the tag. A proxy that compresses may have marked it as weak."""
    return any(held.strip().removeprefix("W/") in (tag, "*") for held in headers.get("If-None-Match", "").split(","))


def read_json(body: bytes) -> object:
    if not body.strip():
        raise NO_BODY()
    try:
        value = _DECODER.decode(body.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise NOT_UTF8() from None
    except json.JSONDecodeError as error:
        raise NOT_JSON(line=error.lineno, column=error.colno) from None
    except ValueError:
        raise BAD_NUMBER() from None
    except RecursionError:
        raise TOO_DEEP() from None
    if body.count(b"[") + body.count(b"{") > MAX_DEPTH and _is_too_deep(value):
        raise TOO_DEEP()
    return value


def _is_a_host(header: str) -> bool:
    found = _HOST.fullmatch(header)
    try:
        return bool(found and IPv6Address(found["ipv6"] or "::"))
    except ValueError:
        return False


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        containers = (found for found in level if isinstance(found, dict | list))
        level = [inner for found in containers for inner in (found.values() if isinstance(found, dict) else found)]
    return any(isinstance(found, dict | list) for found in level)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError
    return number


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)
