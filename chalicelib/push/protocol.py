"""The messages on the socket, locally and on AWS alike."""

import json
from typing import Annotated

from pydantic import Field

from chalicelib.matches.views.view import View
from chalicelib.sdk import Language, Omitted, Reason, Shown
from chalicelib.sdk.models import Input
from chalicelib.sdk.reading import read
from chalicelib.sdk.refusals import Code

MAX_MESSAGE = 1024

TOO_LONG = Reason("body_too_large", "A message may be 1 KB at most.", "メッセージは1 KBまでです。")
NOT_JSON = Reason("malformed_json", "The message is not JSON.", "メッセージがJSONとして読めません。")


class DoorbellWatch(Input):
    """A client sends this on the socket, and again every five minutes. It replaces that socket's earlier
    watch of the match, even if it is refused."""

    watch: str
    """A match id."""
    after: Annotated[int | None, Field(ge=0)] = None
    """A version. With it the socket is sent updates, and the first has the commits after that one. Without it, the
    socket is sent only versions."""
    token: str | None = None
    """The token of a ticket. Without it the updates are a spectator's."""
    changes: bool = False
    """With `true`, the commits of each update say what each of their events changed on the table."""
    screen: Language | None = None
    """A language. With it, the view of each update has `screen`."""


class DoorbellRing(Shown):
    """The server sends this in reply to `watch`, and after commits. Fetch the view if `version` is newer than yours."""

    match_id: str
    """Messages about a match that was watched earlier may still arrive."""
    version: int


class DoorbellUpdate(DoorbellRing):
    """The server sends this in place of a bare version if the watch named `after`, unless it would be too large."""

    view: View
    """The watcher's own view. Its `commits` are consecutive and end at `version`. They may overlap yours, or leave a
    gap."""


class DoorbellError(Shown):
    """The server sends this in reply to a message that it cannot follow, or when a watch ends with its seat or its
    match."""

    error: Code
    match_id: Annotated[str | None, Omitted] = None
    """The watch's match, if the watch named `after` or a `token`."""


def read_watch(message: str | bytes) -> DoorbellWatch:
    if len(message) > MAX_MESSAGE:
        raise TOO_LONG()
    try:
        asked = json.loads(message)
    except (ValueError, RecursionError):
        raise NOT_JSON() from None
    return read(DoorbellWatch, asked)
