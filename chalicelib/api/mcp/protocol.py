"""The Model Context Protocol, for a server that keeps no session and has only tools."""

import json
from typing import Any
from urllib.parse import urlsplit

from chalicelib.api import request_log
from chalicelib.api.http import Reply, Request
from chalicelib.api.mcp import tools
from chalicelib.api.problems import INTERNAL_ERROR, KINDS
from chalicelib.sdk import Refusal

Json = dict[str, Any]

STATELESS, WITH_HANDSHAKE = "2026-07-28", "2025-11-25"
META = "io.modelcontextprotocol/"
LOOPBACK = ("localhost", "127.0.0.1", "::1")

PARSE_ERROR, INVALID_REQUEST, NO_SUCH_METHOD, INVALID_PARAMS, SERVER_ERROR = -32700, -32600, -32601, -32602, -32603
HEADER_MISMATCH, UNSUPPORTED_VERSION = -32020, -32022

SERVER = {"name": "naisho", "version": "1"}
ABOUT = {"capabilities": {"tools": {}}, "instructions": tools.INSTRUCTIONS}
CACHEABLE = {"ttlMs": 3_600_000, "cacheScope": "public"}


class RpcError(Exception):
    def __init__(self, code: int, message: str, status: int = 400, **data: object) -> None:
        self.status, self.error = status, {"code": code, "message": message, **({"data": data} if data else {})}


def answer(request: Request) -> Reply:
    sent: Json = {"jsonrpc": "2.0", "id": None}
    try:
        _require_our_origin(request)
        message = _read(request)
        if "id" not in message:
            return Reply("", 202)
        sent["id"] = message["id"]
        status, sent["result"] = 200, _result(request, message["method"], message.get("params", {}))
    except RpcError as refused:
        status, sent["error"] = refused.status, refused.error
    except Exception as error:
        request_log.write(route="/mcp", error=request_log.describe(error))
        status, sent["error"] = 500, {"code": SERVER_ERROR, "message": INTERNAL_ERROR.en}
    # An id or a refusal may quote a lone surrogate from the request, which UTF-8 cannot carry.
    return Reply(json.dumps(sent, ensure_ascii=False).encode(errors="replace").decode(), status)


def _require_our_origin(request: Request) -> None:
    """`Host` is no guide, as a page that rebinds its name to our address sends the same name in both."""
    if (origin := request.headers.get("Origin")) is None:
        return
    try:
        given, public = urlsplit(origin), urlsplit(request.wiring.settings.public_url or "")
        if given.hostname in LOOPBACK or (public.netloc and given[:2] == public[:2]):
            return
    except ValueError:
        pass
    raise RpcError(INVALID_REQUEST, "A web page of that origin may not call this server.", 403)


def _read(request: Request) -> Json:
    try:
        message = request.json()
    except Refusal as refusal:
        raise RpcError(PARSE_ERROR, refusal.detail.en, KINDS[refusal.code].status) from None
    sent: Json = message if isinstance(message, dict) else {}
    if sent.get("jsonrpc") == "2.0" and isinstance(sent.get("method"), str) and type(sent.get("id", 0)) in (str, int):
        return sent
    raise RpcError(INVALID_REQUEST, "Send one JSON-RPC 2.0 request or notification.")


def _result(request: Request, method: str, params: object) -> Json:
    if not isinstance(params, dict) or not isinstance(meta := params.get("_meta", {}), dict):
        raise RpcError(INVALID_PARAMS, "`params` and its `_meta` must be objects.")
    header = request.headers.get("MCP-Protocol-Version")
    is_older = header in (None, WITH_HANDSHAKE) or (method == "initialize" and header != STATELESS)
    if is_older and f"{META}protocolVersion" not in meta and method != "server/discover":
        return _with_handshake(request, method, params)
    _require_envelope(request, method, params, meta)
    return {"resultType": "complete", "_meta": {f"{META}serverInfo": SERVER}} | _stateless(request, method, params)


def _with_handshake(request: Request, method: str, params: Json) -> Json:
    """Answers in the revision that has a handshake. Its errors go with 200, since in this revision a 404 means that a
    session has ended."""
    match method:
        case "initialize":
            return {"protocolVersion": WITH_HANDSHAKE, "serverInfo": SERVER, **ABOUT}
        case "ping":
            return {}
        case "tools/list":
            return {"tools": tools.listed()}
        case "tools/call":
            return _call(request, params, 200)
    raise RpcError(NO_SUCH_METHOD, "This server has only tools.", 200)


def _stateless(request: Request, method: str, params: Json) -> Json:
    match method:
        case "server/discover":
            return {"supportedVersions": [STATELESS, WITH_HANDSHAKE], **ABOUT, **CACHEABLE}
        case "tools/list":
            return {"tools": tools.listed(), **CACHEABLE}
        case "tools/call":
            return _call(request, params, 400)
    raise RpcError(NO_SUCH_METHOD, "This server has only tools.", 404)


def _require_envelope(request: Request, method: str, params: Json, meta: Json) -> None:
    version = meta.get(f"{META}protocolVersion")
    if not isinstance(version, str) or not isinstance(meta.get(f"{META}clientCapabilities"), dict):
        raise RpcError(INVALID_PARAMS, f"`_meta` needs `{META}protocolVersion` and `{META}clientCapabilities`.")
    named = {"Mcp-Name": params.get("name")} if method == "tools/call" else {}
    for header, value in {"MCP-Protocol-Version": version, "Mcp-Method": method, **named}.items():
        if request.headers.get(header, "").strip() != value:
            raise RpcError(HEADER_MISMATCH, f"The header `{header}` must say what the body does.")
    if version != STATELESS:
        supported = [STATELESS, WITH_HANDSHAKE]
        raise RpcError(UNSUPPORTED_VERSION, "Unsupported protocol version.", supported=supported, requested=version)


def _call(request: Request, params: Json, status: int) -> Json:
    if not isinstance(name := params.get("name"), str) or name not in tools.TOOLS:
        raise RpcError(INVALID_PARAMS, f"The tools are {', '.join(tools.TOOLS)}.", status)
    return tools.call(request, name, params.get("arguments") or {})
