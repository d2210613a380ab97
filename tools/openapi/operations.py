"""A route as an OpenAPI operation: its parameters, its headers, and the problems that it can answer with."""

import inspect
import re
from collections.abc import Iterable, Iterator
from http import HTTPStatus
from itertools import groupby

from chalicelib.api.http import Route
from chalicelib.api.openapi.components import problem_name
from chalicelib.api.openapi.schemas import Schemas, generate, name_of, ref
from chalicelib.api.problems import KINDS
from chalicelib.matches.views.view import View
from chalicelib.sdk import Action, Analysis
from chalicelib.sdk.models import Model
from chalicelib.sdk.refusals import Code
from tools.openapi.example_calls import ExampleCalls, Json
from tools.openapi.overview import HEADERS, PARAMETERS, SECURITY_SCHEMES, tag_of
from tools.openapi.schema_examples import merit

PROBLEM = "application/problem+json"
TAGGED = (View, Analysis)
"""These answers carry an `ETag`."""
_SECURITY: dict[str, list[Json]] = {"none": [], "optional": [{"token": []}, {}], "required": [{"token": []}]}


class Operations:
    def __init__(self, schemas: Schemas, calls: ExampleCalls) -> None:
        self._schemas, self._calls = schemas, calls
        self._responses: Json = {}

    def of(self, route: Route) -> Json:
        summary, _, description = (inspect.getdoc(route.handler) or "").partition("\n\n")
        calls = [call for call in self._calls.answered if call.route is route]
        operation: Json = {"operationId": route.handler.__name__, "tags": [tag_of(route)], "summary": summary}
        if description:
            operation["description"] = description
        operation |= {"security": _SECURITY[route.token], "parameters": list(self._parameters(route))}
        if route.body:
            content = self._content(route.body, [call.body for call in calls])
            operation["requestBody"] = {"required": True, "content": content}
        answered = self._answered(route, [call.answer for call in calls])
        return operation | {"responses": answered | self._refused(route)}

    def shared(self) -> Json:
        """The components that the operations so far refer to."""
        problems = self._calls.problems
        return {
            "securitySchemes": SECURITY_SCHEMES,
            "parameters": PARAMETERS,
            "headers": HEADERS,
            "responses": dict(sorted(self._responses.items())),
            "examples": {code: {"value": problems[code]} for code in KINDS if code in problems},
        }

    def _parameters(self, route: Route) -> Iterator[Json]:
        for name in re.findall(r"\{(\w+)\}", route.path):
            plain = {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
            yield _shared("parameters", name) if name in PARAMETERS else plain
        if route.query:
            query = generate(route.query, answer=False)
            for field, (name, shape) in zip(
                route.query.model_fields.values(), query["properties"].items(), strict=True
            ):
                about = {"description": shape.pop("description")} if "description" in shape else {}
                given = {} if field.is_required() or field.default is None else {"default": field.default}
                yield {"name": name, "in": "query", **about, "required": field.is_required(), "schema": shape | given}
        if route.method == "POST":
            yield _shared("parameters", "Idempotency-Key")
        elif route.answer in TAGGED:
            yield _shared("parameters", "If-None-Match")
        yield _shared("parameters", "Accept-Language")

    def _answered(self, route: Route, answers: list[Json]) -> Json:
        assert route.answer is not None
        if isinstance(route.answer, str):
            # A schema describes what the body parses to, and YAML parses.
            content: Json = {
                route.answer: {"schema": {"type": "object" if route.answer == "application/yaml" else "string"}}
            }
        else:
            content = self._content(route.answer, answers)
        tagged = {"headers": {"ETag": _shared("headers", "ETag")}} if route.answer in TAGGED else {}
        if route.waits:
            about = "Sent only when too many are waiting. Ask again after this many seconds."
            tagged["headers"]["Retry-After"] = HEADERS["Retry-After"] | {"description": about, "required": False}
        responses = {str(route.status): {"description": HTTPStatus(route.status).phrase, **tagged, "content": content}}
        if tagged and route.method == "GET":
            responses["304"] = {"description": "The answer is still the one that `If-None-Match` names.", **tagged}
        return responses

    def _content(self, model: type[Model], values: list[Json]) -> Json:
        """Describes the content, with the best example of each member if the schema is a union."""
        schema = ref(model.__name__) if model.__name__ in self._schemas.named else self._schemas.add(model)
        by = self._schemas.named[name_of(schema)].get("discriminator", {}).get("propertyName")
        kinds: dict[str, list[Json]] = {}
        for value in values:
            kinds.setdefault(value[by] if by else "example", []).append(value)
        examples = {kind: {"value": max(found, key=merit)} for kind, found in kinds.items()}
        schema = {"anyOf": [schema, ref("ReadyOffer")]} if model is Action else schema
        return {"application/json": {"schema": schema, **({"examples": examples} if examples else {})}}

    def _refused(self, route: Route) -> Json:
        possible = set(codes_of(route))
        by_status = groupby((code for code in KINDS if code in possible), lambda code: KINDS[code].status)
        other = {"description": "Any other error.", "content": {PROBLEM: {"schema": ref("Problem")}}}
        return {str(status): self._problems(status, list(codes)) for status, codes in by_status} | {
            "default": self._share("Problem", other)
        }

    def _problems(self, status: int, codes: list[Code]) -> Json:
        members = [ref(problem_name(code)) for code in codes]
        media: Json = {"schema": self._schemas.union("code", members) if len(members) > 1 else members[0]}
        if examples := {code: _shared("examples", code) for code in codes if code in self._calls.problems}:
            media["examples"] = examples
        response: Json = {"description": ", ".join(f"`{code}`" for code in codes), "content": {PROBLEM: media}}
        if status == HTTPStatus.TOO_MANY_REQUESTS:  # The gateway's own 429 has none.
            response["headers"] = {"Retry-After": HEADERS["Retry-After"] | {"required": False}}
        if status == HTTPStatus.SERVICE_UNAVAILABLE:
            response["headers"] = {"Retry-After": _shared("headers", "Retry-After")}
        return response if len(codes) > 1 else self._share(problem_name(codes[0]), response)

    def _share(self, name: str, response: Json) -> Json:
        self._responses[name] = response
        return _shared("responses", name)


def codes_of(route: Route) -> Iterable[Code]:
    """Gives the codes that the route lists, and those that follow from what it reads."""
    yield from (*route.refusals, "rate_limited", "internal_error")
    if "{match_id}" in route.path:
        yield from ("match_not_found", "unavailable")
    if "{room_id}" in route.path:
        yield from ("room_not_found", "unavailable")
    if route.token != "none":
        yield from ("token_invalid", "token_revoked")
    if route.token == "required":
        yield "token_missing"
    if route.method == "POST":
        yield from ("malformed_json", "body_too_large", "invalid_request", "idempotency_key_reused", "unavailable")
    if route.query:
        yield "invalid_request"


def _shared(section: str, name: str) -> Json:
    return {"$ref": f"#/components/{section}/{name}"}
