"""Takes recorded values apart along their schemas, and keeps the most telling one for each name."""

import json
from collections.abc import Iterator
from typing import Any

from jsonschema_rs import is_valid

from chalicelib.api.openapi.schemas import NULL, Schema, name_of, ref


class SchemaExamples:
    def __init__(self, schemas: dict[str, Schema]) -> None:
        self.best: dict[str, Any] = {}
        self._schemas = schemas
        self._merits: dict[str, tuple[int, int]] = {}

    def collect(self, name: str, value: object) -> None:
        for part_name, part in self._named_parts(ref(name), value):
            if part_name not in self.best or merit(part) > self._merits[part_name]:
                self.best[part_name], self._merits[part_name] = part, merit(part)

    def _named_parts(self, schema: Schema, value: Any) -> Iterator[tuple[str, Any]]:
        if not isinstance(value, dict | list):
            return
        if "$ref" in schema:
            yield name_of(schema), value
            yield from self._named_parts(self._schemas[name_of(schema)], value)
        elif tags := schema.get("discriminator"):
            yield from self._named_parts({"$ref": tags["mapping"][value[tags["propertyName"]]]}, value)
        elif "allOf" in schema:
            for namesake in schema["allOf"][0]["anyOf"]:
                if self._describes(namesake, value):
                    yield from self._named_parts(namesake, value)
        elif "anyOf" in schema:
            fitting = [choice for choice in schema["anyOf"] if self._fits(choice, value)]
            if len(fitting) == 1:
                yield from self._named_parts(fitting[0], value)
        elif isinstance(value, list):
            for entry in value:
                yield from self._named_parts(schema.get("items", {}), entry)
        else:
            others = schema.get("additionalProperties")
            for field, inner in value.items():
                if isinstance(shape := schema.get("properties", {}).get(field, others), dict):
                    yield from self._named_parts(shape, inner)

    def _describes(self, reference: Schema, value: Any) -> bool:
        """An answer's schema is open, so being valid is not enough: it must also name every field."""
        named = value.keys() <= self._schemas[name_of(reference)]["properties"].keys()
        return named and is_valid(reference | {"components": {"schemas": self._schemas}}, value)

    def _fits(self, choice: Schema, value: object) -> bool:
        return choice != NULL and ("$ref" in choice or choice.get("type") == "object") == isinstance(value, dict)


def merit(value: dict[str, Any]) -> tuple[int, int]:
    """The more fields that are filled the better, and then the shorter."""
    return sum(inner not in (None, [], {}) for inner in value.values()), -len(json.dumps(value))
