"""A match as its events leave it."""

from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from pydantic import JsonValue

from chalicelib.matches.rules.events import Holder, HostBid, Opened, RematchOpened, RoomMovedOn, SeatRequested
from chalicelib.matches.rules.setup import Setup
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import Finished, PlayerId
from chalicelib.sdk.typed_text import fold

Status = Literal["lobby", "playing", "finished", "aborted"]
Parting = Literal["left", "kicked", "replaced", "declined"]

# The host's view checks each open request's name against every player's.
folded = lru_cache(maxsize=1024)(fold)


@lru_cache(maxsize=1024)
def person(name: str, computer: bool) -> str:
    """A person is their name, as on a paper score sheet. Computers are counted apart. It is stored, and it is a
    digest because a folded name can be many times as long as the name."""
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

    @property
    def person(self) -> str:
        return person(self.name, self.computer)


class Departure(NamedTuple):
    name: str
    chat_user: str | None
    how: Parting


class Tally(NamedTuple):
    """What ids are drawn from and limits are held against."""

    last_player: int = 0
    last_request: int = 0
    joins: int = 0
    requests: int = 0
    configures: int = 0
    large_configures: int = 0
    hosting: Mapping[PlayerId, int] = {}


class Match(NamedTuple):
    id: str
    expires: datetime | None
    opened: Opened
    setup: Setup
    state: Any
    """The game's own."""
    host: PlayerId
    shelved: Mapping[str, JsonValue]
    players: Mapping[PlayerId, Player] = {}
    requests: Mapping[str, SeatRequested] = {}
    gone: Mapping[Holder, Departure] = {}
    """Everybody whose token has ended."""
    host_bid: HostBid | None = None
    tally: Tally = Tally()
    talk: Mapping[PlayerId | None, int] = {}
    version: int = 0
    step: int = 0
    status: Status = "lobby"
    started: bool = False
    """An aborted match may have started or not."""
    lobby_version: int = 0
    """The last before the start."""
    deadline: datetime | None = None
    paused: int | None = None
    nudged: bool = False
    acted_at: datetime | None = None
    """When a seated person last did anything."""
    ended_at: datetime | None = None
    ending: Finished | None = None
    rematch: RematchOpened | RoomMovedOn | None = None

    def but(self, **changes: object) -> "Match":
        """`_replace` for what every commit changes. That walks all the fields, and took a third of a fold."""
        values = list(self)
        for name, value in changes.items():
            values[_PLACES[name]] = value
        return tuple.__new__(Match, values)

    @property
    def game(self) -> AnyGame:
        return self.setup.game

    @property
    def room(self) -> str | None:
        return self.opened.room

    @property
    def over(self) -> bool:
        return self.status in ("finished", "aborted")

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
        """Of the players and the open requests, by id."""
        members: Mapping[str, Player | SeatRequested] = {**self.players, **self.requests}
        return {key: member.name for key, member in members.items()}

    def won(self, player: Player) -> bool:
        return self.ending is not None and player.id in self.ending.winners

    def wins(self, player: Player) -> int:
        """In a room they go by person. Along rematches outside one, they go by seat."""
        earlier = (self.opened.scores or {}).get(player.person, 0) if self.room else player.earlier_wins
        return earlier + 1 if self.won(player) else earlier

    def player_of(self, holder: Holder | None) -> PlayerId | None:
        return next((player.id for player in self.players.values() if player.holder == holder), None)

    def request_of(self, holder: Holder | None) -> str | None:
        return next((request.request for request in self.requests.values() if request.holder == holder), None)

    def knows(self, holder: Holder | None) -> bool:
        """Whether the holder has a seat, or is waiting for one."""
        return bool(self.player_of(holder) or self.request_of(holder))


_PLACES = {name: place for place, name in enumerate(Match._fields)}
