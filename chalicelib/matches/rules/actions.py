"""What anybody may ask of a match, whatever its game."""

from typing import Annotated, Literal

from chalicelib.sdk.models import Action, Input, Move, Omitted, PlayerId, Prompt
from chalicelib.sdk.typed_text import ShortText


class NewMatch(Input):
    game: str
    name: ShortText
    """The host's name."""
    options: dict[str, object] | None = None
    passphrase: str | None = None
    """For a server that answers `passphrase_required`. Any other ignores it."""


class NewPlayer(Input):
    name: ShortText


class NewRoomPlayer(NewPlayer):
    abandon: bool = False
    """Aborts a match in play and opens the next, once no seated person has acted for an hour and any `deadline` is an
    hour past."""


class NewRequest(Input):
    name: ShortText
    replaces: PlayerId | None = None
    """The seat to take over, with its secrets. Left out, this asks for a new seat in a match under way."""


class Start(Move):
    """The host starts the match."""

    type: Literal["start"] = "start"


class Configure(Action):
    """The host changes the game or its options. In play only a few may change; `turn_seconds` restarts the clock."""

    type: Literal["configure"] = "configure"
    game: Annotated[str | None, Omitted] = None
    """Another game starts from its own defaults, and clears the seats."""
    options: Annotated[dict[str, object] | None, Omitted] = None
    """Laid over the present options."""
    keep_options: bool = False
    """Across a change of game, keeps the options that both games have."""


class Leave(Action):
    """Leaves the lobby. The answer is the spectator's view, and the token ends."""

    type: Literal["leave"] = "leave"


class Kick(Action):
    """The host removes a player from the lobby."""

    type: Literal["kick"] = "kick"
    player: PlayerId


class Abort(Action):
    """The host gives up the match."""

    type: Literal["abort"] = "abort"


class Admit(Action):
    """Grants a seat request."""

    type: Literal["admit"] = "admit"
    request: str


class Decline(Action):
    """Turns down a seat request."""

    type: Literal["decline"] = "decline"
    request: str


class Withdraw(Action):
    """Takes back one's own seat request, with its token. The answer is the spectator's view, and the token ends."""

    type: Literal["withdraw"] = "withdraw"


class MakeHost(Action):
    """The host gives the role to another person."""

    type: Literal["make_host"] = "make_host"
    player: PlayerId


class TakeHost(Action):
    """Bids for hosting. Sent again from the bid's `after`, and within five minutes of it, it makes you the host."""

    type: Literal["take_host"] = "take_host"


class KeepHost(Action):
    """The host turns down a bid."""

    type: Literal["keep_host"] = "keep_host"


class Pause(Action):
    """The host stops the clock, which keeps the time that is left."""

    type: Literal["pause"] = "pause"


class Resume(Action):
    """The host lets the clock run again."""

    type: Literal["resume"] = "resume"


class AddComputer(Action):
    """The host seats a computer in the lobby. In play, a computer takes over the seat `replaces`."""

    type: Literal["add_computer"] = "add_computer"
    name: Annotated[ShortText | None, Omitted] = None
    """Left out, it takes a free one."""
    seat: Annotated[dict[str, object] | None, Omitted] = None
    """In the lobby: the fields of the game's `sit`."""
    replaces: Annotated[PlayerId | None, Omitted] = None
    """Your own seat goes at once, and your token ends. For another's, the host opens a seat request."""


class Nudge(Action):
    """Lets a computer go on that is leaving people time, or whose run of moves was cut short."""

    type: Literal["nudge"] = "nudge"


class CallTime(Move):
    """Moves the match on once its `deadline` has passed. Never listed in `legal_actions`."""

    type: Literal["call_time"] = "call_time"


class ConfigurePrompt(Prompt):
    type: Literal["configure"] = "configure"
    needs: tuple[str, ...] = ("options",)


MatchAction = (
    Start
    | Configure
    | Leave
    | Kick
    | Abort
    | Admit
    | Decline
    | Withdraw
    | MakeHost
    | TakeHost
    | KeepHost
    | Pause
    | Resume
    | AddComputer
    | Nudge
    | CallTime
)
