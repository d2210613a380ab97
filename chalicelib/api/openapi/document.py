"""The OpenAPI document as text."""

from typing import Any

import yaml

from chalicelib.api.openapi.components import components
from chalicelib.sdk.game import Games


def with_games(released: str, games: Games) -> str:
    """Describes these games in the released document. Its routes refer to schemas by name, so only those change."""
    document = yaml.safe_load(released)
    schemas = document["components"]["schemas"]
    for name, schema in components(games).named.items():
        schemas[name] = schemas.get(name, {}) | schema
    return as_yaml(document)


def as_yaml(document: dict[str, Any]) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


class _Dumper(yaml.SafeDumper):
    """Writes no anchors, which some generators cannot read, and paragraphs as paragraphs."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        fits_a_line = "$ref" not in mapping and len(str(mapping)) <= 100
        return super().represent_mapping(tag, mapping, None if fits_a_line else False)

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
