"""The Chalice app: every request goes through `respond`, whether it came from API Gateway or the local server."""

import time
from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from chalice.app import Chalice, Response
from chalice.app import Request as GatewayRequest

from chalicelib.api import previews, reference, request_log, rooms, routes, site, webhooks
from chalicelib.api.http import Reply, Request, Route, holds_tag, preferred_language
from chalicelib.api.problems import INTERNAL_ERROR, METHOD_NOT_ALLOWED, NOT_FOUND, problem
from chalicelib.matches.refusals import STORE_UNAVAILABLE
from chalicelib.sdk import Refusal
from chalicelib.store import StoreUnavailable
from chalicelib.wiring import Wiring

ROUTES: dict[str, dict[str, Route]] = {}
for _declared in (
    *routes.ROUTES,
    *rooms.ROUTES,
    *reference.ROUTES,
    *webhooks.ROUTES,
    *site.ROUTES,
    *previews.ROUTES,
):
    ROUTES.setdefault(_declared.path, {})[_declared.method] = _declared

# Every path takes every method, or the gateway would answer a wrong one itself, with a 403.
METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
CORS = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "ETag, Retry-After"}
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, If-None-Match, Accept-Language",
    "Access-Control-Max-Age": "86400",
}
USUAL_HEADERS = {
    "Content-Type": "application/json",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    **CORS,
}


class Api(Chalice):
    """Chalice describes the routes to API Gateway, and reads its events. Its own dispatch is left out: that keeps one
    `current_request` for the process, which under threads would answer one player with another's token."""

    wire: Callable[[], Wiring]

    def __call__(self, event: Any, context: Any) -> dict[str, Any]:
        return respond(GatewayRequest(event), self.wire)


def create_app(wire: Callable[[], Wiring]) -> Chalice:
    """`wire` is called on the first request, so that the app can be packaged without settings or credentials."""
    # Given the real environment, each app would add its name to the User-Agent of every AWS call in the process.
    app = Api(app_name="naisho", configure_logs=False, env={})
    app.api.binary_types, app.wire = [], cache(wire)
    for path in ROUTES:
        app.route(path, methods=METHODS, content_types=["*/*"])(respond)
    return app


def respond(gateway: GatewayRequest, wire: Callable[[], Wiring]) -> dict[str, Any]:
    began, code, error = time.perf_counter(), None, None
    try:
        reply = _route(gateway, wire)
    except Exception as raised:
        # No variable keeps the exception: its traceback leads back here, and that cycle would hold on to the body.
        code, reply = _refused(raised, gateway.headers)
        error = None if isinstance(raised, Refusal) else request_log.describe(raised)
    request_log.write(
        method=gateway.method,
        route=gateway.path,
        match=request_log.match_hint((gateway.uri_params or {}).get("match_id")),
        room=request_log.match_hint((gateway.uri_params or {}).get("room_id")),
        status=reply.status,
        code=code,
        error=error,
        ms=round((time.perf_counter() - began) * 1000, 1),
        request_id=gateway.context.get("requestId"),
    )
    return to_response(reply._replace(body="") if gateway.method == "HEAD" else reply)


def unrouted(path: str | None, headers: Mapping[str, str]) -> Reply:
    """The answer to an unknown path, or to a method that a known one does not take."""
    if path not in ROUTES:
        return problem(NOT_FOUND(), preferred_language(headers))
    reply = problem(METHOD_NOT_ALLOWED(allowed=_allowed(path)), preferred_language(headers))
    return reply._replace(headers={**reply.headers, "Allow": _allowed(path)})


def to_response(reply: Reply) -> dict[str, Any]:
    """The stack calls every media type binary, so the gateway decodes Base64 whatever a crawler's `Accept` says."""
    headers: dict[str, Any] = {**USUAL_HEADERS, **reply.headers}
    if isinstance(reply.body, bytes):
        return Response(b64encode(reply.body).decode(), headers, reply.status).to_dict() | {"isBase64Encoded": True}
    return Response(reply.body, headers, reply.status).to_dict()


def _route(gateway: GatewayRequest, wire: Callable[[], Wiring]) -> Reply:
    if gateway.method == "OPTIONS":
        return Reply("", 204, {**PREFLIGHT, "Allow": _allowed(gateway.path)})
    route = ROUTES.get(gateway.path, {}).get("GET" if gateway.method == "HEAD" else gateway.method)
    if route is None:
        return unrouted(gateway.path, gateway.headers)
    reply = route.handler(Request(gateway, wire(), route.max_body))
    is_held = route.method == "GET" and "ETag" in reply.headers and holds_tag(gateway.headers, reply.headers["ETag"])
    return reply._replace(body="", status=304) if is_held else reply


def _refused(raised: Exception, headers: Mapping[str, str]) -> tuple[str, Reply]:
    if not isinstance(raised, Refusal):
        raised = STORE_UNAVAILABLE() if isinstance(raised, StoreUnavailable) else INTERNAL_ERROR()
    return raised.code, problem(raised, preferred_language(headers))


def _allowed(path: str) -> str:
    return ", ".join([*ROUTES[path], *(["HEAD"] if "GET" in ROUTES[path] else []), "OPTIONS"])
