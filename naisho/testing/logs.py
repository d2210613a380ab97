"""Stored logs as the laws handle them: copied, opened up, and read by a fresh instance."""

import json
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from chalicelib.matches.log.journal import STREAM_PREFIX
from chalicelib.matches.state import Holder
from chalicelib.sdk import PlayerId
from chalicelib.storage.memory import MemoryLog
from chalicelib.store import EventLog, Item
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from naisho.testing.subject import Json

Log = Sequence[Item]
Seats = dict[Holder, PlayerId | None]


def holding(items: Log, log: EventLog | None = None) -> EventLog:
    log = log or MemoryLog()
    for item in items:
        assert log.append(item)
    return log


def instance(items: Log, **parts: Any) -> HandlerApi:
    """A cold instance, with a store of its own that holds these items."""
    return HandlerApi(wire(holding(items), **parts))


def match_id(items: Log) -> str:
    return items[0].stream.removeprefix(STREAM_PREFIX)


def path(items: Log) -> str:
    return f"/v1/matches/{match_id(items)}"


def commits(items: Log) -> list[Json]:
    return [json.loads(item.data) for item in items]


def events(commits: Iterable[Json]) -> list[Json]:
    return [event for commit in commits for event in commit.get("events", ())]


def with_commit(item: Item, commit: Json) -> Item:
    return item._replace(data=json.dumps(commit, ensure_ascii=False, separators=(",", ":")))


def first_version_with(text: str, items: Log) -> int:
    return next(item.version for item in items if text in item.data)


def seats(items: Log) -> Seats:
    """Everybody who was ever given a token, with the seat that they have now or `None`. The engine is not asked."""
    held: Seats = {}
    for event in events(commits(items)):
        if event["type"] in ("match.left", "match.seat_handed_over"):
            held = {holder: None if seat == event["player"] else seat for holder, seat in held.items()}
        for entry in event.get("members", [event]) if event["type"].startswith("match.") else ():
            if "holder" in entry:
                held[entry["holder"]] = entry.get("player")
    return held


def shuffle_among(places: Sequence[tuple[Any, Any]], rng: Random) -> None:
    """Shuffles what lies at these `(container, key)` places."""
    cards = [container[key] for container, key in places]
    rng.shuffle(cards)
    for (container, key), card in zip(places, cards, strict=True):
        container[key] = card
