"""A request that is held until its match has moved. How it is held is the server's affair."""

import time
from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from chalicelib.matches.features.computers import is_waiting_for
from chalicelib.matches.log.journal import Journal
from chalicelib.matches.state import Holder, Match
from chalicelib.matches.views.story import Since

USUAL_SECONDS, MAX_SECONDS = 20, 25
"""API Gateway gives up after 29 seconds."""
POLL_SECONDS = 0.5
RETRY_SECONDS = 2
"""Whoever finds too many waiting is told to come back after this long."""

Until = Literal["change", "turn"]


class WaitQuery(Since):
    after: Annotated[int, Field(ge=0)]
    """The version that you have. The view's `commits` are those after it."""
    until: Until = "change"
    """`turn` needs a token, and also waits until you are in `waiting_for`, may `nudge`, or the match is over."""
    seconds: Annotated[float, Field(ge=0, le=MAX_SECONDS)] = USUAL_SECONDS
    """After this many seconds the server answers with the view as it is."""


class Wait(NamedTuple):
    match_id: str
    holder: Holder | None
    after: int
    until: Until
    seconds: float

    def is_over(self, match: Match) -> bool:
        """The moment at which a wait ends is news too, so this reads only what the holder's view shows."""
        if self.holder and not match.knows(self.holder):
            return True
        return match.version > self.after and (self.until == "change" or match.over or has_turn(match, self.holder))


Hold = Callable[[Journal, Wait], bool]
"""Returns once the wait is over or its time has passed. If too many are waiting, it returns `False` at once."""


def has_turn(match: Match, holder: Holder | None) -> bool:
    player = match.player_of(holder)
    return player is not None and (player in match.waiting_for or is_waiting_for(match, player))


def hold_by_polling(journal: Journal, wait: Wait) -> bool:
    give_up = time.monotonic() + wait.seconds
    while (left := give_up - time.monotonic()) > 0:
        time.sleep(min(POLL_SECONDS, left))
        if wait.is_over(journal.load(wait.match_id).match):
            break
    return True
