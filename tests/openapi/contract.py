"""The document as a judge of answers."""

import json
import re
from functools import cache

import yaml
from jsonschema_rs import Draft202012Validator

from naisho.testing.client import HandlerApi
from tests.support.processes import ROOT


def from_yaml(text):
    return yaml.load(text, yaml.CSafeLoader)


@cache
def spec():
    return from_yaml((ROOT / "openapi.yaml").read_bytes())


def resolved(node):
    if "$ref" not in node:
        return node
    _, _, section, name = node["$ref"].split("/")
    return spec()["components"][section][name]


def operations():
    return {(method.upper(), path): found for path, item in spec()["paths"].items() for method, found in item.items()}


def is_union(schema):
    return "oneOf" in schema or "allOf" in schema


def faults(schema, value):
    """Stricter than the document, whose answers are open: here a field that it does not name is a fault."""
    return [error.message for error in _validator(json.dumps(schema)).iter_errors(value)]


@cache
def _validator(schema):
    closed = {
        name: {"additionalProperties": is_union(named)} | named
        for name, named in spec()["components"]["schemas"].items()
    }
    return Draft202012Validator(json.loads(schema) | {"components": {"schemas": closed}}, validate_formats=True)


def check_answer(operation, answer):
    """The status must be listed by itself, not just covered by `default`."""
    assert str(answer.status) in operation["responses"], answer.body
    response = resolved(operation["responses"][str(answer.status)])
    assert all(name in answer.headers for name, it in response.get("headers", {}).items() if resolved(it)["required"])
    if "content" not in response:
        assert answer.body == b""
        return
    media_type = answer.headers["Content-Type"].partition(";")[0]
    parse = {"application/yaml": from_yaml}.get(media_type, json.loads if media_type.endswith("json") else bytes.decode)
    value = parse(answer.body)
    assert faults(response["content"][media_type]["schema"], value) == []


class CheckedApi(HandlerApi):
    """Holds every answer against the document, and every request that was accepted."""

    def _send(self, method, path, body, headers):
        answer = super()._send(method, path, body, headers)
        operation = operations()[method, re.sub(r"(?<=/matches/)[^/]+", "{match_id}", path.partition("?")[0])]
        check_answer(operation, answer)
        if answer.status < 400 and "requestBody" in operation:
            assert faults(operation["requestBody"]["content"]["application/json"]["schema"], json.loads(body)) == []
        return answer
