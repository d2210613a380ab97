"""The docstrings of a model's fields. Pydantic can read them too, but every cold start would pay for it."""

import ast
import inspect
import sys
from dataclasses import is_dataclass
from functools import cache
from itertools import pairwise

from chalicelib.sdk.models import Model


def field_docstring(model: type, field: str) -> str | None:
    """A field that is declared again without one keeps its parent's."""
    places = (
        (ancestor.__module__, ancestor.__name__)
        for ancestor in model.__mro__
        if issubclass(ancestor, Model) or is_dataclass(ancestor)
    )
    return next(filter(None, (_docstrings(module).get((name, field)) for module, name in places)), None)


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    found = {}
    for definition in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(definition, ast.ClassDef):
            for statements in pairwise(definition.body):
                match statements:
                    case ast.AnnAssign(target=ast.Name(id=field)), ast.Expr(value=ast.Constant(value=str(text))):
                        found[definition.name, field] = inspect.cleandoc(text)
    return found
