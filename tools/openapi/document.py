"""The OpenAPI document, generated from the route table, the models, and matches played for their examples."""

from typing import Any

from chalicelib.api.app import ROUTES
from chalicelib.api.openapi.components import components
from chalicelib.api.openapi.document import as_yaml
from chalicelib.sdk.game import Games
from tools.openapi.example_matches import play_examples
from tools.openapi.operations import Operations
from tools.openapi.overview import OVERVIEW, TAGS
from tools.openapi.schema_examples import SchemaExamples

HEADING = "# Generated from the routes and models by `make openapi`. Edit those, not this.\n"


def document(games: Games) -> dict[str, Any]:
    schemas, calls = components(games), play_examples(games)
    operations = Operations(schemas, calls)
    paths = {
        path: described
        for path, routes in ROUTES.items()
        if (described := {method.lower(): operations.of(route) for method, route in routes.items() if route.answer})
    }
    examples = SchemaExamples(schemas.named)
    for name, value in calls.values():
        examples.collect(name, value)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "naisho",
            "version": "1",
            "summary": "An API for hidden-information party games",
            "description": OVERVIEW,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": ".", "description": "Wherever this document is served from, stage included"}],
        "tags": [{"name": name, "description": description} for name, description in TAGS.items()],
        "paths": paths,
        "components": {
            **operations.shared(),
            "schemas": {
                name: schema | ({"examples": [examples.best[name]]} if name in examples.best else {})
                for name, schema in sorted(schemas.named.items())
            },
        },
    }


def as_text(described: dict[str, Any]) -> str:
    return HEADING + as_yaml(described)
