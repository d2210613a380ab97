"""A match as its events leave it."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import lru_cache
from hashlib import sha256
from typing import Any, Literal, NamedTuple, TypeVar

from pydantic import JsonValue

from chalicelib.matches.latest import keeping_the_latest
from chalicelib.matches.setup import Recorded, Setup
from chalicelib.sdk import Limit, Memory, Outcome, PlayerId, Shown, fold
from chalicelib.sdk.game import AnyGame, Games

Holder = str
"""Whoever has a token: 128 random bits, made at a create, a join or a request."""
Status = Literal["lobby", "playing", "finished", "aborted"]
Parting = Literal["left", "kicked", "replaced", "declined"]
ValueT = TypeVar("ValueT")

IDLE = timedelta(hours=1)
"""After so long a lobby's seat is stale, a lock lapses, and a match can be abandoned."""

# The host's view checks each open request's name against every player's.
folded = lru_cache(maxsize=1024)(fold)


@lru_cache(maxsize=1024)
def person(name: str, computer: bool) -> str:
    """A person is their name, as on a paper score sheet, and computers are counted apart. The result is stored. It is
    a digest because a folded name can be many times as long as the name."""
    return sha256(f"{'computer' if computer else 'person'}:{fold(name)}".encode()).hexdigest()[:16]


class Player(NamedTuple):
    id: PlayerId
    name: str
    holder: Holder
    chat_user: str | None
    earlier_wins: int = 0
    computer: bool = False
    wish: dict[str, JsonValue] | None = None
    """The team or role that a computer was given in the lobby."""
    stands_in_for: "Player | None" = None
    bot: bool = False
    """Whether the seat is played by somebody's program. Unlike a computer, a bot counts among the people."""
    former_holder: Holder | None = None
    """The holder of the token that they joined with, if they were seated under another."""

    @property
    def person(self) -> str:
        return person(self.name, self.computer)


class SeatRequest(NamedTuple):
    id: str
    name: str
    holder: Holder
    chat_user: str | None
    replaces: PlayerId | None
    admit_after: datetime | None
    computer: bool
    bot: bool
    by: PlayerId | None = None
    """The player who asked for a computer."""
    holder_acted: bool = False
    """Whether the holder of the seat has acted since the request was made."""
    anybody_acted: bool = False
    """Whether any seated person has."""


class Departure(NamedTuple):
    name: str
    chat_user: str | None
    how: Parting


class Bid(NamedTuple):
    """A player may make themselves the host from `after` until `lapses`."""

    player: PlayerId
    after: datetime
    lapses: datetime


class NextMatch(NamedTuple):
    match_id: str
    expires: datetime | None
    by: PlayerId | None = None
    """Whoever opened a rematch. It is `None`, like `at`, if the room moved on by its link."""
    at: datetime | None = None
    room: str | None = None
    """The room that a rematch founds, when a chat's match had none."""


class Origin(NamedTuple):
    """What a match was given when it was opened."""

    id: str
    expires: datetime | None
    games: Games
    room: str | None
    scores: Mapping[str, int]
    """In a room, each person's wins before this match."""
    memories: Mapping[str, Memory]


class Match(NamedTuple):
    origin: Origin
    setup: Setup
    state: Any
    """The game's own state."""
    host: PlayerId
    shelved: Recorded
    """The large options of an earlier game, which are kept for when a chat names that game again."""
    players: Mapping[PlayerId, Player] = {}
    requests: Mapping[str, SeatRequest] = {}
    gone: Mapping[Holder, Departure] = {}
    """Everybody whose token has ended."""
    last_player: int = 0
    last_request: int = 0
    used: Mapping[tuple[Limit, PlayerId | None], int] = {}
    """How much of each limit the match, or one seat, has used."""
    bids: tuple[Bid, ...] = ()
    """The bids that the host has not answered, oldest first."""
    locked: bool = False
    regulars: tuple[Player, ...] = ()
    """The people who held a seat at the end of the match before, less those who have been kicked since."""
    seen: Mapping[Holder, datetime] = {}
    """When each player last made a commit in the lobby, or was seated in it."""
    version: int = 0
    step: int = 0
    status: Status = "lobby"
    lobby_version: int = 0
    """The last version before the start, or 0 if the match has not started."""
    deadline: datetime | None = None
    paused: int | None = None
    nudged: bool = False
    acted_at: datetime | None = None
    """When a seated person last did anything."""
    played_at: datetime | None = None
    """When a seated person last did anything but bid for hosting or ask for a seat."""
    ended_at: datetime | None = None
    ending: Outcome | None = None
    rematch: NextMatch | None = None

    def but(self, **changes: object) -> "Match":
        """Does what `_replace` does, without walking every field. The benchmark's `fold` row shows the difference."""
        values = list(self)
        for name, value in changes.items():
            values[_PLACES[name]] = value
        return tuple.__new__(Match, values)

    @property
    def id(self) -> str:
        return self.origin.id

    @property
    def expires(self) -> datetime | None:
        return self.origin.expires

    @property
    def room(self) -> str | None:
        return self.origin.room

    @property
    def game(self) -> AnyGame:
        return self.setup.game

    @property
    def started(self) -> bool:
        return self.lobby_version > 0

    @property
    def over(self) -> bool:
        return self.status in ("finished", "aborted")

    @property
    def table(self) -> Any:
        """What lies face up, or `None` before the start."""
        return _table_of(self) if self.started else None

    @property
    def waiting_for(self) -> list[PlayerId]:
        return [] if self.over else list(self.game.waiting_for(self.table)) if self.started else [self.host]

    @property
    def large_options(self) -> Recorded:
        """The group's large options, of this game and of earlier ones."""
        return {**self.shelved, **self.setup.large}

    @property
    def people(self) -> list[PlayerId]:
        return [player.id for player in self.players.values() if not player.computer]

    @property
    def computers(self) -> list[PlayerId]:
        return [player.id for player in self.players.values() if player.computer]

    @property
    def persons(self) -> dict[PlayerId, str]:
        return {player.id: player.person for player in self.players.values()}

    @property
    def names(self) -> dict[str, str]:
        """The names of the players and of the open requests, by id. A request for a computer goes by its seat's."""
        seated = {player.id: player.name for player in self.players.values()}
        requests = self.requests.values()
        return seated | {r.id: seated.get(r.replaces or "", r.name) if r.computer else r.name for r in requests}

    @property
    def host_bid(self) -> Bid | None:
        return self.bids[-1] if self.bids else None

    @property
    def abandon_after(self) -> datetime | None:
        return max(self.played_at, self.deadline or self.played_at) + IDLE if self.played_at and not self.over else None

    def stale(self, now: datetime) -> list[PlayerId]:
        """The lobby's web seats that have not been seen for an hour. The longest absent comes first."""
        on_the_web = (player for player in self.players.values() if not (player.computer or player.chat_user))
        seen = sorted((self.seen.get(player.holder, now), player.id) for player in on_the_web)
        return [seat for at, seat in seen if at + IDLE <= now]

    def secret(self, player: PlayerId | None) -> Any:
        return self.game.secret(self.state, player) if self.started and player else None

    def seat(self, player: PlayerId) -> Shown | None:
        """The team or role that a player has or wishes for, in a game whose seats differ."""
        return self.game.seating.seat_of(self.state, player) if self.game.seating else None

    def won(self, player: Player) -> bool:
        return self.ending is not None and player.id in self.ending.winners

    def wins(self, player: Player) -> int:
        """In a room, wins go by person. Along rematches outside one, they go by seat."""
        earlier = self.origin.scores.get(player.person, 0) if self.room else player.earlier_wins
        return earlier + 1 if self.won(player) else earlier

    def player_of(self, holder: Holder | None) -> PlayerId | None:
        return next((player.id for player in self.players.values() if player.holder == holder), None)

    def request_of(self, holder: Holder | None) -> SeatRequest | None:
        return next((request for request in self.requests.values() if request.holder == holder), None)

    def knows(self, holder: Holder | None) -> bool:
        """Whether the holder has a seat, or is waiting for one."""
        return bool(self.player_of(holder) or self.request_of(holder))

    def check_limit(self, limit: Limit, seat: PlayerId | None = None) -> None:
        limit.check(self.used.get((limit, seat), 0))

    def using(self, limit: Limit, seat: PlayerId | None = None) -> "Match":
        return self.but(used={**self.used, (limit, seat): self.used.get((limit, seat), 0) + 1})

    def ended(self, status: Status) -> "Match":
        return self._replace(status=status, deadline=None, paused=None, bids=())


@keeping_the_latest
def _table_of(match: Match) -> Any:
    return match.game.table(match.state)


_PLACES = {name: place for place, name in enumerate(Match._fields)}


def without(entries: Mapping[str, ValueT], gone: str | None) -> dict[str, ValueT]:
    return {key: value for key, value in entries.items() if key != gone}
