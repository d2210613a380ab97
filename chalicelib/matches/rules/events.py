"""What every log holds, whatever its game. These never leave the server."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import JsonValue

from chalicelib.sdk.models import Event, Flag, Omitted, PlayerId, Stored

Holder = str
"""Whoever has a token: 128 random bits, made at a create, a join or a request."""


SeatWish = Annotated[dict[str, JsonValue] | None, Omitted]
"""The seat that a computer was given, as the fields of its game's lobby action."""


class Member(Stored):
    player: PlayerId
    name: str
    holder: Holder
    chat_user: str | None
    wins: int
    computer: Flag = False
    seat: SeatWish = None


class Opened(Event):
    type: Literal["match.opened"] = "match.opened"
    game: str
    options: dict[str, JsonValue]
    host: PlayerId
    members: tuple[Member, ...]
    memories: dict[str, dict[str, tuple[str, ...]]]
    """What each game remembers of the group's earlier matches."""
    room: Annotated[str | None, Omitted] = None
    scores: Annotated[dict[str, int] | None, Omitted] = None
    """In a room: each person's wins before this match."""
    shelved: Annotated[dict[str, JsonValue] | None, Omitted] = None
    """The large options of an earlier game, for when a chat names it again."""
    left_out: Annotated[tuple[str, ...] | None, Omitted] = None
    """The names of latecomers for whom a rematch had no seat."""


class Joined(Event):
    type: Literal["match.joined"] = "match.joined"
    player: PlayerId
    name: str
    holder: Holder
    chat_user: str | None
    request: str | None
    computer: Flag = False
    seat: SeatWish = None


class Left(Event):
    type: Literal["match.left"] = "match.left"
    player: PlayerId
    kicked: bool
    displaced: Flag = False


class HostChanged(Event):
    type: Literal["match.host_changed"] = "match.host_changed"
    player: PlayerId


class HostBid(Event):
    type: Literal["match.host_bid"] = "match.host_bid"
    player: PlayerId
    after: datetime


class HostKept(Event):
    type: Literal["match.host_kept"] = "match.host_kept"
    player: PlayerId


class Configured(Event):
    type: Literal["match.configured"] = "match.configured"
    game: str
    options: dict[str, JsonValue]
    """Only those given, so that a word list is not stored again. For a new game, all of them."""


class Started(Event):
    type: Literal["match.started"] = "match.started"


class ClockSet(Event):
    type: Literal["match.clock_set"] = "match.clock_set"
    deadline: datetime | None
    paused: Annotated[int | None, Omitted] = None
    """The seconds that are left on a clock that stands still."""


class ClockPaused(Event):
    type: Literal["match.clock_paused"] = "match.clock_paused"
    by: PlayerId


class ClockResumed(Event):
    type: Literal["match.clock_resumed"] = "match.clock_resumed"
    by: PlayerId


class Nudged(Event):
    type: Literal["match.nudged"] = "match.nudged"
    by: PlayerId


class TimeCalled(Event):
    type: Literal["match.time_called"] = "match.time_called"
    by: PlayerId


class SeatRequested(Event):
    type: Literal["match.seat_requested"] = "match.seat_requested"
    request: str
    name: str
    holder: Holder
    chat_user: str | None
    replaces: PlayerId | None
    admit_after: datetime | None
    computer: Flag = False


class RequestDeclined(Event):
    type: Literal["match.request_declined"] = "match.request_declined"
    request: str


class RequestWithdrawn(Event):
    type: Literal["match.request_withdrawn"] = "match.request_withdrawn"
    request: str


class SeatHandedOver(Event):
    type: Literal["match.seat_handed_over"] = "match.seat_handed_over"
    player: PlayerId
    name: str
    holder: Holder
    chat_user: str | None
    request: str
    computer: Flag = False


class Aborted(Event):
    type: Literal["match.aborted"] = "match.aborted"


class RematchOpened(Event):
    type: Literal["match.rematch_opened"] = "match.rematch_opened"
    by: PlayerId
    match_id: str
    at: datetime
    expires: datetime | None
    room: Annotated[str | None, Omitted] = None
    """The room that the follow-up founds, when a chat's match had none."""


class RoomMovedOn(Event):
    type: Literal["match.room_moved_on"] = "match.room_moved_on"
    match_id: str
    expires: datetime | None


class Erased(Event):
    """The only event that is left of an erased match."""

    type: Literal["match.erased"] = "match.erased"


MatchEvent = (
    Opened
    | Joined
    | Left
    | HostChanged
    | HostBid
    | HostKept
    | Configured
    | Started
    | ClockSet
    | ClockPaused
    | ClockResumed
    | Nudged
    | TimeCalled
    | SeatRequested
    | RequestDeclined
    | RequestWithdrawn
    | SeatHandedOver
    | Aborted
    | RematchOpened
    | RoomMovedOn
    | Erased
)
