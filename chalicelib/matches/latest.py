"""A command, its answer and its pushes all show the same version of a match, so its public parts are built once."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

GivenT = TypeVar("GivenT")
BuiltT = TypeVar("BuiltT")


def keeping_the_latest(build: Callable[[GivenT], BuiltT]) -> Callable[[GivenT], BuiltT]:
    """A cache of one, by identity: a match never changes, but it cannot be hashed. Threads at worst build again."""
    latest: tuple[GivenT, BuiltT] | None = None

    @wraps(build)
    def kept(given: GivenT) -> BuiltT:
        nonlocal latest
        entry = latest
        if entry is None or entry[0] is not given:
            entry = latest = given, build(given)
        return entry[1]

    return kept
