"""The two Lambda functions behind the WebSocket. Each wires its parts on its first event, and logs one line for each."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from chalicelib.matches.log.journal import STREAM_PREFIX

if TYPE_CHECKING:
    from chalicelib.push.pusher import Pusher

Event = Mapping[str, Any]
Handler = Callable[[Event, object], object]
WriteLine = Callable[..., None]


def on_message(pusher: Callable[[], "Pusher"], write: WriteLine) -> Handler:
    pusher = cache(pusher)

    def watch(event: Event, context: object) -> object:
        request = event["requestContext"]
        with _logged(write, route="watch", request_id=request.get("requestId")) as line:
            connection, message = request["connectionId"], event.get("body") or ""
            line["code"] = pusher().answer(connection, message, lambda cause: line.update(cause=cause))
        return {"statusCode": 200}

    return watch


def on_commits(pusher: Callable[[], "Pusher"], write: WriteLine) -> Handler:
    """It fails if a watcher could not be reached, and Lambda then retries the batch: a repeated push is harmless."""
    pusher = cache(pusher)

    def notify(event: Event, context: object) -> None:
        with _logged(write, route="ring", records=len(event["Records"])) as line:
            line.update(pusher().notify(_commits(event["Records"]), lambda cause: line.update(cause=cause)))

    return notify


def _commits(records: Sequence[Event]) -> dict[str, list[int]]:
    """Each match's new versions, in any order: a stream keeps order for one item only, and each commit is an item."""
    versions: dict[str, list[int]] = {}
    for record in records:
        keys = record["dynamodb"]["Keys"]
        if record["eventName"] == "INSERT" and keys["stream"]["S"].startswith(STREAM_PREFIX):
            match_id = keys["stream"]["S"].removeprefix(STREAM_PREFIX)
            versions.setdefault(match_id, []).append(int(keys["version"]["N"]))
    return versions


@contextmanager
def _logged(write: WriteLine, **fields: object) -> Iterator[dict[Any, object]]:
    began = time.perf_counter()
    try:
        yield fields
    except Exception as error:
        fields["error"] = {"type": type(error).__name__}
        raise
    finally:
        write(**fields, ms=round((time.perf_counter() - began) * 1000, 1))
