"""The one function between a match and its readers. It starts from nothing and adds what the reader may see."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import Field, SerializeAsAny

from chalicelib.matches.decide import offers
from chalicelib.matches.features.computers import computer_of
from chalicelib.matches.features.handover import anybody_may_admit_after, self_admit_after
from chalicelib.matches.latest import keeping_the_latest
from chalicelib.matches.refusals import HOST_ONLY
from chalicelib.matches.setup import ShownOptions
from chalicelib.matches.state import Holder, Match, SeatRequest, Status
from chalicelib.matches.views.public import ShownOutcome, Verdict, verdict
from chalicelib.matches.views.story import PublicCommit
from chalicelib.sdk import Language, Omitted, Part, PlayerId, Shown, Tone
from chalicelib.sdk.models import Bilingual


class ShownPlayer(Shown):
    id: PlayerId
    name: str
    host: bool
    computer: bool
    """The server plays this seat."""
    bot: bool
    """Somebody's program or AI assistant plays this seat, and said so."""
    seat: SerializeAsAny[Shown] | None
    wins: int
    """This match included. In a room they are that name's, and otherwise that seat's along the rematches."""
    in_chat: bool
    """Whether the seat is played from a chat. Such a seat is never stale, and only its player hands it to a person."""
    seen_at: datetime | None
    """The time of this seat's latest commit, or of the lobby's opening. `null` once the match has started."""


class OpenRequest(Shown):
    id: str
    name: str
    replaces: PlayerId | None
    """The seat that is asked for, or `null` for a latecomer."""
    admit_after: datetime | None
    """Until then only the seat's own holder may admit it."""
    anybody_may_admit_after: datetime | None
    """From then any seated person may admit it, in play. `null` once the holder has acted, or while the clock is paused."""
    self_admit_after: datetime | None
    """From then the requester may admit itself. `null` while somebody else has to."""
    computer: bool
    bot: bool
    by: PlayerId | None
    """The player who asked for a computer."""


class OpenBid(Shown):
    player: PlayerId
    after: datetime
    """From then, and for five minutes, that player's next `take_host` makes them the host."""
    lapses: datetime
    """The end of those five minutes."""


class ShownScreen(Shown):
    """A reader's whole board, for a front end that knows no game. Skip a part whose `type` is new to you."""

    language: Language
    title: str
    tone: Tone
    headline: int
    """How many parts, from the first, only say who is awaited or how the match ended."""
    parts: list[Annotated[Part, Field(discriminator="type")]]


class View(Shown):
    """A match as one reader sees it. Only `you`, `secret`, `legal_actions` and `screen` depend on who asks."""

    match_id: str
    game: str
    status: Status
    version: int
    """How many commits the match has."""
    step: int
    """How many of them held a move. Talk and changes of seats or options leave it."""
    options: ShownOptions
    players: list[ShownPlayer]
    requests: list[OpenRequest]
    host_bid: OpenBid | None
    locked: bool
    """Whether joining is barred to all but the players of the match before. Others ask for a seat."""
    waiting_for: list[PlayerId]
    """The players whose move it is; the host in the lobby."""
    deadline: datetime | None
    """From then any player may `call_time`."""
    paused: int | None
    """The seconds that are left while the host has paused the clock. `deadline` is then `null`."""
    abandon_after: datetime | None
    """From then a room's match in play can be abandoned, unless somebody plays on. `null` unless it is in play."""
    expires: datetime | None
    """From then the match is gone. `null` if it is kept for ever."""
    rematch: bool
    """Whether a follow-up has been opened."""
    table: SerializeAsAny[Shown] | None
    """What lies face up. `null` in the lobby."""
    outcome: ShownOutcome | None
    verdict: Verdict | None
    """`null` until the match is over."""
    reveal: SerializeAsAny[Shown] | None
    """Everything that was hidden. It is `null` until the match is over."""
    computer_caveat: Annotated[Bilingual | None, Omitted] = None
    """What this match's computers cannot do, such as on a server without word vectors."""
    you: PlayerId | None
    secret: SerializeAsAny[Shown] | None
    """What the rules show you alone."""
    legal_actions: list[dict[str, Any]]
    """Everything that you may send now. An entry without `needs` is ready to post unchanged."""
    commits: Annotated[list[PublicCommit] | None, Omitted] = None
    """This is present only when asked for with `after`. It may stop short of `version` at a page's limits; `/events`
    has the rest."""
    screen: Annotated[ShownScreen | None, Omitted] = None
    """This is present only when asked for with `screen`."""


class Ticket(Shown):
    """Proof of a seat, or of a request for one."""

    match_id: str
    room_id: str | None
    """The room's id, or `null` outside a room. Whoever knows it can join the group's later matches."""
    player_id: PlayerId | None
    """`null` while a seat request is open."""
    request_id: str | None
    """The open seat request, if that is what this ticket is for."""
    token: str
    """Goes in `Authorization: Bearer`. Whoever has it has the seat."""
    view: View


class FullOptions(Shown):
    game: str
    options: dict[str, Any]
    """The options fit the game's `options_schema` in `/v1/games`."""


def view(
    match: Match,
    you: PlayerId | None,
    *,
    acting: bool = True,
    all_seeing: bool = False,
    commits: list[PublicCommit] | None = None,
) -> View:
    """A replay's frames are not `acting`, and only a replay may be `all_seeing`."""
    game, table = match.game, match.table
    caveat = computer_of(game).caveat(match.setup.options) if acting and match.computers and not match.over else None
    return View(
        match_id=match.id,
        game=game.id,
        status=match.status,
        version=match.version,
        step=match.step,
        options=match.setup.shown,
        players=shown_players(match),
        requests=[_open_request(match, asked) for asked in match.requests.values()],
        waiting_for=match.waiting_for,
        host_bid=OpenBid.of(match.host_bid) if match.host_bid else None,
        locked=match.locked,
        abandon_after=match.abandon_after if match.started else None,
        deadline=match.deadline,
        paused=match.paused,
        computer_caveat=Bilingual.of(caveat) if caveat else None,
        expires=match.expires,
        rematch=match.rematch is not None,
        table=table,
        outcome=shown_outcome(match),
        verdict=verdict(game, match.ending, table) if match.over else None,
        reveal=game.reveal(match.state) if match.started and (match.over or all_seeing) else None,
        commits=commits,
        **own_part(match, you, acting=acting),
    )


def own_part(match: Match, you: PlayerId | None, *, acting: bool = True) -> dict[str, Any]:
    """The fields of a view that depend on its reader."""
    listed = [{**offer.listed, "step": match.step} for offer in offers(match, you)] if you and acting else []
    return {"you": you, "secret": match.secret(you), "legal_actions": listed}


@keeping_the_latest
def shown_players(match: Match) -> list[ShownPlayer]:
    return [
        ShownPlayer(
            id=player.id,
            name=player.name,
            host=player.id == match.host and not player.computer,
            computer=player.computer,
            bot=player.bot,
            seat=match.seat(player.id),
            wins=match.wins(player),
            in_chat=player.chat_user is not None,
            seen_at=None if match.started else match.seen.get(player.holder),
        )
        for player in match.players.values()
    ]


def _open_request(match: Match, asked: SeatRequest) -> OpenRequest:
    return OpenRequest.of(
        asked,
        anybody_may_admit_after=anybody_may_admit_after(match, asked) if match.status == "playing" else None,
        self_admit_after=self_admit_after(match, asked),
    )


def shown_outcome(match: Match) -> ShownOutcome | None:
    return ShownOutcome(**match.ending.facts) if match.ending else None


def ticket(match: Match, holder: Holder, token: str) -> Ticket:
    player, request = match.player_of(holder), match.request_of(holder)
    seen = view(match, player)
    return Ticket(
        match_id=match.id,
        room_id=match.room,
        player_id=player,
        request_id=request.id if request else None,
        token=token,
        view=seen,
    )


def full_options(match: Match, reader: PlayerId | None) -> FullOptions:
    if reader != match.host:
        raise HOST_ONLY()
    return FullOptions(game=match.game.id, options=match.setup.options.in_full())
