"""API Gateway's part, played locally: turns an HTTP request into the event that the Lambda handler gets."""

import base64
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs

from chalice.app import Chalice

from chalicelib.api.app import METHODS, ROUTES, to_response, unrouted

_PATTERNS = {path: re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(path))) for path in ROUTES}


def invoke(
    app: Chalice, method: str, target: str, headers: Mapping[str, str], body: bytes, client: str = ""
) -> dict[str, Any]:
    """`target` is the path and query as they were sent, and `headers` have lower-case names."""
    path, _, query = target.partition("?")
    resource, parameters = resolve(path)
    if resource is None or method not in METHODS:
        return to_response(unrouted(resource, headers))
    event = {
        "path": path,
        "httpMethod": method,
        "headers": headers,
        "pathParameters": parameters or None,
        "multiValueQueryStringParameters": parse_qs(query, keep_blank_values=True) if query else None,
        "body": base64.b64encode(body).decode() if body else None,
        "isBase64Encoded": bool(body),
        "stageVariables": None,
        "requestContext": {
            "resourcePath": resource,
            "httpMethod": method,
            "path": path,
            "identity": {"sourceIp": client},
        },
    }
    return app(event, None)


def body_of(response: Mapping[str, Any]) -> bytes:
    body: str = response["body"]
    return base64.b64decode(body) if response.get("isBase64Encoded") else body.encode()


def resolve(path: str) -> tuple[str | None, dict[str, str]]:
    """The path as its route declares it, and the parameters that fill it in."""
    path = path.rstrip("/") or "/"
    if path in _PATTERNS and "{" not in path:
        return path, {}
    for resource, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(path):
            return resource, found.groupdict()
    return None, {}
