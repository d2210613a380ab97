"""A room, as anybody with its link sees it."""

from datetime import datetime

from chalicelib.matches.state import folded
from chalicelib.rooms.log import Head
from chalicelib.rooms.sheet import Sheet
from chalicelib.sdk import Shown


class PastMatch(Shown):
    match_id: str
    game: str
    ended_at: datetime
    players: tuple[str, ...]
    """By name, like `winners`."""
    winners: list[str]


class Score(Shown):
    played: int
    wins: int


class Standing(Score):
    name: str
    computer: bool
    games: dict[str, Score]


class Room(Shown):
    """A group's lasting place."""

    room_id: str
    match_id: str
    """The current match. If it is over, or has been erased, the next join opens a new lobby."""
    expires: datetime | None
    """From then the room is gone, unless another match has been opened."""
    matches: list[PastMatch]
    """The latest 50 that were played out, newest first."""
    standings: list[Standing]
    """The latest 100 people, by wins and then name."""


def room(head: Head, match_id: str, sheet: Sheet, now: datetime) -> Room:
    kept = (past for past in sheet.results if past.expires is None or now < past.expires)
    rows = sorted(sheet.rows, key=lambda row: (-row.wins, folded(row.name), row.computer))
    return Room.of(
        head,
        match_id=match_id,
        matches=[PastMatch.of(past, winners=[past.players[place] for place in past.winners]) for past in kept],
        standings=[Standing.of(row, games={game: Score.of(n) for game, n in row.games.items()}) for row in rows],
    )
