"""Named JSON Schemas, made from models in the form that client generators read best."""

import json
from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from chalicelib.api.openapi.docstrings import field_docstring
from chalicelib.sdk import Event, Shown
from chalicelib.sdk.models import Model

Schema = dict[str, Any]

PREFIX = "#/components/schemas/"
NULL: Schema = {"type": "null"}
ON_REQUEST = {("View", "commits")}
"""Fields that stay optional when their shape is replaced."""
_FIRST = ("description", "type", "required")


def ref(name: str) -> Schema:
    return {"$ref": PREFIX + name}


def name_of(reference: Schema) -> str:
    return str(reference["$ref"]).removeprefix(PREFIX)


def const(value: str | int) -> Schema:
    return {"type": "string" if isinstance(value, str) else "integer", "const": value}


def nullable(*choices: Schema) -> Schema:
    return {"anyOf": [*choices, NULL]}


def array(items: Schema) -> Schema:
    return {"type": "array", "items": items}


class Schemas:
    def __init__(self, named: dict[str, Schema] | None = None, prefix: str = "") -> None:
        self.named = {} if named is None else named
        self.prefix = prefix

    def of_game(self, prefix: str) -> "Schemas":
        """Adds to the same schemas. Where a name already means something else, the game's prefix goes before it."""
        return Schemas(self.named, prefix)

    def add(self, model: type[Model], name: str | None = None, /, **fields: Schema | None) -> Schema:
        """Names a model's schema, and refers to it. `fields` replace the model's own, or with `None` remove them."""
        return self._add(model, name or model.__name__, issubclass(model, Shown | Event), fields)

    def add_answer(self, model: type[Model], name: str, /, **fields: Schema | None) -> Schema:
        """Does what `add` does, for a request's model that is part of an answer."""
        return self._add(model, name, True, fields)

    def add_union(self, name: str, by: str, members: Iterable[Schema], description: str) -> Schema:
        return self._keep(name, {"description": description, **self.union(by, members)})

    def add_namesakes(self, name: str, members: Iterable[Schema], description: str) -> Schema:
        """A discriminator leads to one schema, so different ones that have the same `type` are joined under one name."""
        first, *others = {name_of(member): member for member in members}.values()
        if not others:
            return first
        tag = {"type": self.named[name_of(first)]["properties"]["type"]}
        # This is not `oneOf`, as a value may fit several. Outside `allOf`, generators take the tag for one more choice.
        choices = {"allOf": [{"anyOf": [first, *others]}]}
        return self._keep(
            name, {"description": description, "type": "object", "required": ["type"], "properties": tag, **choices}
        )

    def union(self, by: str, members: Iterable[Schema]) -> Schema:
        """One of the members, told apart by the constant in their field `by`."""
        mapping: dict[str, str] = {}
        for member in members:
            tag = self.named[name_of(member)]["properties"][by]["const"]
            if mapping.setdefault(tag, member["$ref"]) != member["$ref"]:
                raise ValueError(f"two schemas have the {by} {tag!r}: rename one")
        return {
            "oneOf": [{"$ref": target} for target in mapping.values()],
            "discriminator": {"propertyName": by, "mapping": mapping},
        }

    def _add(self, model: type[Model], name: str, answer: bool, fields: dict[str, Schema | None]) -> Schema:
        schema = generate(model, answer=answer)
        parts, properties = schema.pop("$defs", {}), schema["properties"]
        # A replacement refers to schemas of its own, so the model's vaguer ones are left behind.
        properties |= {field: self._keep_parts(own, parts) for field, own in properties.items() if field not in fields}
        for field, replacement in fields.items():
            if replacement is None:
                del properties[field]
                schema["required"] = [name for name in schema.get("required", ()) if name != field]
                continue
            description = {key: text for key, text in properties.get(field, {}).items() if key == "description"}
            properties[field] = description | replacement
            if answer and (model.__name__, field) not in ON_REQUEST and field not in schema["required"]:
                schema["required"].append(field)
        return self._keep(name, schema)

    def _keep_parts(self, node: Any, parts: dict[str, Schema]) -> Any:
        """Keeps each part that the node refers to. Returns the node with the names that they were kept under."""
        match node:
            case dict():
                return {key: self._keep_parts(inner, parts) for key, inner in node.items()}
            case list():
                return [self._keep_parts(inner, parts) for inner in node]
            case str() if node.startswith(PREFIX):
                name = node.removeprefix(PREFIX)
                return self._keep(name, self._keep_parts(parts[name], parts))["$ref"]
        return node

    def _keep(self, name: str, schema: Schema) -> Schema:
        for free in (name, self.prefix + name):
            if self.named.setdefault(free, {key: schema[key] for key in _FIRST if key in schema} | schema) == schema:
                return ref(free)
        raise ValueError(f"two different models are called {name}: rename one")


def generate(model: type[Model], *, answer: bool) -> Schema:
    return model.model_json_schema(
        ref_template=PREFIX + "{model}", schema_generator=_ForClients, mode="serialization" if answer else "validation"
    )


class _ForClients(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def union_schema(self, schema: core_schema.UnionSchema) -> Schema:
        """openapi-python-client refuses all other choices of a union that has a `const`, but reads an `enum` well."""
        generated = super().union_schema(schema)
        for choice in generated.get("anyOf", ()):
            if "const" in choice:
                choice["enum"] = [choice.pop("const")]
        return generated

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        model, generated = schema["cls"], super().model_schema(schema)
        answer = self.mode == "serialization"
        del generated["title"]
        if answer:
            generated.pop("additionalProperties", None)  # Clients ignore what they do not know.

        required = []
        for (name, field), (key, shape) in zip(
            model.model_fields.items(), generated["properties"].items(), strict=True
        ):
            # Generators take a field with a `default` to be always present, so a request's is told in words.
            default, is_tag = shape.pop("default", None), "const" in shape
            told = default is not None and not answer and not is_tag
            sentences = [field_docstring(model, name), shape.pop("description", None)]
            sentences.append(f"By default `{json.dumps(default)}`." if told else None)
            if field.is_required() or is_tag or (answer and (not field.exclude_if or issubclass(model, Event))):
                required.append(key)
            elif answer:
                shape = _without_null(shape)
            description = " ".join(filter(None, sentences))
            generated["properties"][key] = {"description": description, **shape} if description else shape
        return generated | ({"required": required} if required else {})

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> Schema:
        """The parts of a screen are dataclasses, and appear only in answers."""
        generated, properties = super().dataclass_schema(schema), {}
        for name, shape in generated["properties"].items():
            shape.pop("default", None)
            about = field_docstring(schema["cls"], name)
            properties[name] = ({"description": about} if about else {}) | _without_null(shape)
        return {"type": "object", "required": generated["required"], "properties": properties}

    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        return value


def _without_null(shape: Schema) -> Schema:
    choices = [choice for choice in shape.get("anyOf", [shape]) if choice != NULL]
    return choices[0] if len(choices) == 1 else {"anyOf": choices}
