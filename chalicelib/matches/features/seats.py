"""Taking a new seat, and giving one up."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Annotated, Any, NamedTuple

from pydantic import JsonValue

from chalicelib.matches.features import MatchEvent
from chalicelib.matches.refusals import MATCH_FULL, require_free_name
from chalicelib.matches.state import Departure, Holder, Match, Parting, Player, folded, without
from chalicelib.sdk import Action, Limit, Omitted, Phrase, PlayerId, Witness, polite
from chalicelib.sdk.models import Flag

JOINS = Limit(
    200,
    "This match has had its {most} joins. Open a new one.",
    "参加は1試合につき{most}回までです。新しい試合を作ってください。",
)

SeatWish = Annotated[dict[str, JsonValue] | None, Omitted]
"""The seat that a computer was given, as the fields of its game's lobby action."""


class Newcomer(NamedTuple):
    name: str
    holder: Holder
    chat_user: str | None = None
    bot: bool = False
    former_holder: Holder | None = None
    """The holder of a token that they brought, if they cannot be seated under it."""

    @classmethod
    def named(cls, name: str, rng: Random, chat_user: str | None = None, bot: bool = False) -> "Newcomer":
        """Makes a holder whom no match knows yet."""
        return cls(name, rng.randbytes(16).hex(), chat_user, bot)


def proofs(*people: Player | Newcomer) -> set[str]:
    """What a lock knows people by."""
    return {proof for one in people for proof in (one.holder, one.chat_user, one.former_holder) if proof}


def require_room(match: Match, name: str | None) -> None:
    if len(match.players) >= match.game.max_players:
        raise MATCH_FULL(title=match.game.title, most=match.game.max_players)
    if name:
        require_free_name(match, name)


def displaced(computers: Mapping[PlayerId, str], name: str, *, is_full: bool) -> PlayerId | None:
    """Which of these computers, given with their names, makes way for a person: a namesake, or at a full table the last."""
    namesakes = [seat for seat in computers if folded(computers[seat]) == folded(name)]
    return next(reversed(namesakes or (list(computers) if is_full else [])), None)


def make_room(match: Match, name: str, stale: Iterable[PlayerId] = ()) -> PlayerId | None:
    """Refuses a person for whom the match has no room, or returns who has to leave for them. Only a lobby's players do."""
    computers = {seat: match.players[seat].name for seat in match.computers if not match.started}
    is_full = len(match.players) >= match.game.max_players
    leaving = displaced(computers, name, is_full=is_full) or (next(iter(stale), None) if is_full else None)
    require_room(match._replace(players=without(match.players, leaving)), name)
    return leaving


def next_seat(match: Match) -> PlayerId:
    return f"p{match.last_player + 1}"


def own_wish(wish: dict[str, JsonValue] | None) -> dict[str, JsonValue] | None:
    """Keeps the fields that choose a seat. A log may also hold those that every action has, which can be large."""
    return wish and {name: value for name, value in wish.items() if name not in Action.model_fields}


class Joined(MatchEvent, stored="match.joined"):
    """A player took a new seat: in the lobby, or in play by `request`."""

    player: PlayerId
    name: str
    request: str | None
    """The request of a latecomer who was admitted."""
    computer: Flag = False
    bot: Flag = False

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("{name} joined.", "{name}が参加しました。")
        if self.computer:
            said = Phrase("The computer {name} joined.", "コンピュータの{name}が参加しました。")
        elif self.bot:
            said = Phrase("The bot {name} joined.", "ボットの{name}が参加しました。")
        return said.fill(name=polite(self.name))


class SealedJoin(Joined, hidden=True):
    holder: Holder
    chat_user: str | None
    """A hash of the platform and the user, for a seat that was taken from a chat."""
    seat: SeatWish = None
    """The seat that a computer was given, as the fields of the game's `sit`."""
    former_holder: Annotated[Holder | None, Omitted] = None
    """The holder of a token that the player brought, but is not seated under."""

    def evolve(self, match: Match) -> Match:
        player = Player(self.player, self.name, self.holder, self.chat_user, 0, self.computer, own_wish(self.seat))
        player = player._replace(bot=self.bot, former_holder=self.former_holder)
        return (match if self.request else match.using(JOINS))._replace(
            players={**match.players, player.id: player},
            requests=without(match.requests, self.request),
            last_player=int(player.id[1:]),
        )


class Left(MatchEvent, stored="match.left"):
    """A player left the lobby, or was kicked from it."""

    player: PlayerId
    kicked: bool
    displaced: Flag = False
    """Whether the seat was a computer's or a stale one, which made way for a person."""

    def evolve(self, match: Match) -> Match:
        match = vacated(match, self.player, "kicked" if self.kicked else "left")
        barred = proofs(match.players[self.player]) if self.kicked else set()
        regulars = tuple(regular for regular in match.regulars if not proofs(regular) & barred)
        return match._replace(players=without(match.players, self.player), regulars=regulars)

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("{who} left.", "{who}が退出しました。")
        if self.kicked:
            said = Phrase("The host removed {who}.", "ホストが{who}を外しました。")
        elif self.displaced:
            said = Phrase("{who} made way for a newcomer.", "{who}が席をゆずりました。")
        return said.fill(who=witness.who(self.player))


def vacated(match: Match, seat: PlayerId, how: Parting) -> Match:
    """Ends the token of a seat's holder, and with it any bid for hosting that they made or had to answer."""
    player = match.players[seat]
    return match._replace(
        gone={**match.gone, player.holder: Departure(player.name, player.chat_user, how)},
        bids=tuple(bid for bid in match.bids if seat not in (bid.player, match.host)),
    )
