"""The public events of every match."""

from datetime import datetime
from typing import Literal

from pydantic import SerializeAsAny

from chalicelib.matches.rules import events
from chalicelib.matches.rules.state import Match
from chalicelib.sdk.models import Event, PlayerId, PublicEvent, Shown, public_twin


class Founder(Shown):
    id: PlayerId
    name: str
    computer: bool = False


class Opened(PublicEvent):
    """The lobby opened: with its creator, or in a rematch with the whole group."""

    type: Literal["opened"] = "opened"
    game: str
    options: SerializeAsAny[Shown]
    host: PlayerId
    players: list[Founder]
    left_out: tuple[str, ...] = ()
    """The names of waiting latecomers for whom a rematch had no seat."""


class Joined(PublicEvent):
    """A player took a new seat: in the lobby, or in play by `request`."""

    type: Literal["joined"] = "joined"
    player: PlayerId
    name: str
    request: str | None
    computer: bool = False


class Left(PublicEvent):
    """A player left the lobby, or was kicked from it."""

    type: Literal["left"] = "left"
    player: PlayerId
    kicked: bool
    displaced: bool = False
    """It was a computer, which made way for a person."""


class HostChanged(PublicEvent):
    """Another person became the host."""

    type: Literal["host_changed"] = "host_changed"
    player: PlayerId


class HostBid(PublicEvent):
    """A player asked to be the host, and may take the role from `after`."""

    type: Literal["host_bid"] = "host_bid"
    player: PlayerId
    after: datetime


class HostKept(PublicEvent):
    """The host turned down a bid."""

    type: Literal["host_kept"] = "host_kept"
    player: PlayerId


class Configured(PublicEvent):
    """The host changed the game or its options. These are all of them, as they now stand."""

    type: Literal["configured"] = "configured"
    game: str
    options: SerializeAsAny[Shown]


class Started(PublicEvent):
    """Play began."""

    type: Literal["started"] = "started"


class ClockPaused(PublicEvent):
    """The host stopped the clock."""

    type: Literal["clock_paused"] = "clock_paused"
    by: PlayerId


class ClockResumed(PublicEvent):
    """The host let the clock run again."""

    type: Literal["clock_resumed"] = "clock_resumed"
    by: PlayerId


class Nudged(PublicEvent):
    """A person told a waiting computer to go on."""

    type: Literal["nudged"] = "nudged"
    by: PlayerId


class TimeCalled(PublicEvent):
    """A player called time. What it caused follows."""

    type: Literal["time_called"] = "time_called"
    by: PlayerId


class SeatRequested(PublicEvent):
    """Somebody asked for the seat `replaces`, or with `null` for a new one."""

    type: Literal["seat_requested"] = "seat_requested"
    request: str
    name: str
    replaces: PlayerId | None
    computer: bool = False


class RequestDeclined(PublicEvent):
    """A request was declined, or lapsed because its seat changed hands or left."""

    type: Literal["request_declined"] = "request_declined"
    request: str


class RequestWithdrawn(PublicEvent):
    """Whoever made a request took it back."""

    type: Literal["request_withdrawn"] = "request_withdrawn"
    request: str


class SeatHandedOver(PublicEvent):
    """A seat, with its secrets, went to whoever made `request`."""

    type: Literal["seat_handed_over"] = "seat_handed_over"
    player: PlayerId
    name: str
    request: str
    computer: bool = False


class Aborted(PublicEvent):
    """The match was given up."""

    type: Literal["aborted"] = "aborted"


class RematchOpened(PublicEvent):
    """A player opened a follow-up match. Its id is for the players alone."""

    type: Literal["rematch_opened"] = "rematch_opened"
    by: PlayerId


class RoomMovedOn(PublicEvent):
    """The room's next lobby was opened. Its id is for those who have the room's link."""

    type: Literal["room_moved_on"] = "room_moved_on"


MatchPublicEvent = (
    Opened
    | Joined
    | Left
    | HostChanged
    | HostBid
    | HostKept
    | Configured
    | Started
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
)


def publish(event: Event, after: Match) -> PublicEvent | None:
    """What the table saw of an event, given the match as its commit left it."""
    match event:
        case events.Opened():
            founders = [Founder.of(member, id=member.player) for member in event.members]
            return Opened.of(event, options=after.setup.shown, players=founders, left_out=event.left_out or ())
        case events.Configured():
            return Configured.of(event, options=after.setup.shown)
        case events.ClockSet():
            return None  # The view has the deadline, and there is nothing to show.
    if type(event) in after.setup.game_events:
        return after.game.views.publish(event)
    return public_twin(event, MatchPublicEvent)
