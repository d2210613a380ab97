"""A finished match, clue by clue."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from chalicelib.sdk.models import Event

ClueT = TypeVar("ClueT", bound=Event)
EventT = TypeVar("EventT", bound=Event)


class Turn(NamedTuple, Generic[ClueT]):
    version: int
    clue: ClueT
    sequel: list[Event]
    """What happened until the next clue."""

    def then(self, kind: type[EventT]) -> list[EventT]:
        return [event for event in self.sequel if isinstance(event, kind)]


def turns(story: Iterable[tuple[int, Event]], clue: type[ClueT]) -> list[Turn[ClueT]]:
    found: list[Turn[ClueT]] = []
    for version, event in story:
        if isinstance(event, clue):
            found.append(Turn(version, event, []))
        elif found:
            found[-1].sequel.append(event)
    return found
