"""A room's score sheet. It is stored with the room, and shown to anybody who has the room's link."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from chalicelib.matches.features.seats import proofs
from chalicelib.matches.state import Departure, Match, Player, folded, person
from chalicelib.sdk import Shown, Stored
from chalicelib.sdk.models import Flag

MAX_MATCHES = 50
MAX_PEOPLE = 100


class PastMatch(Shown):
    match_id: str
    game: str
    ended_at: datetime
    players: tuple[str, ...]
    """The players' names. `winners` has names too."""
    winners: list[str]


class Score(Shown):
    played: int
    wins: int


class Standing(Score):
    name: str
    computer: bool
    bot: Flag = False
    """It is there only if a bot had this name in its latest match."""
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
    expected: list[str]
    """While the current match is a lobby, the people of the match before who have not come to it yet."""


class Count(Stored):
    played: int = 0
    wins: int = 0

    def after(self, won: bool) -> "Count":
        return Count(played=self.played + 1, wins=self.wins + 1 if won else self.wins)


class ScoreRow(Stored):
    name: str
    computer: bool
    games: dict[str, Count]
    bot: Flag = False

    @property
    def person(self) -> str:
        return person(self.name, self.computer)

    @property
    def played(self) -> int:
        return sum(count.played for count in self.games.values())

    @property
    def wins(self) -> int:
        return sum(count.wins for count in self.games.values())


class Result(Stored):
    match_id: str
    game: str
    ended_at: datetime
    expires: datetime | None
    players: tuple[str, ...]
    winners: tuple[int, ...]
    """These are places in `players`. With every name stored twice, fifty full tables would not fit one item."""


class ScoreSheet(Stored):
    results: tuple[Result, ...] = ()
    """The newest result comes first, and so does the row of whoever played last."""
    rows: tuple[ScoreRow, ...] = ()
    chat_names: Mapping[str, str] = {}
    """Each chat user keeps the name under which they first joined. Whoever came last is listed last."""

    @property
    def scores(self) -> dict[str, int]:
        return {row.person: row.wins for row in self.rows if row.wins}

    def including(self, match: Match) -> "ScoreSheet":
        """Only a match that was played out counts, and it counts for whoever held each seat at its end.
        It does not count for somebody who served every side, and so could not win."""
        sheet = self.model_copy(update={"chat_names": self._chat_names(match)})
        if match.ending is None or match.ended_at is None:
            return sheet
        players = list(match.players.values())
        result = Result(
            match_id=match.id,
            game=match.game.id,
            ended_at=match.ended_at,
            expires=match.expires,
            players=tuple(player.name for player in players),
            winners=tuple(place for place, player in enumerate(players) if match.won(player)),
        )
        earlier = {row.person: row for row in self.rows}
        neutral = match.game.ending(match.ending, match.table).neutral
        played = [_row(earlier.pop(p.person, None), p, match, counts=p.id not in neutral) for p in players]
        rows, results = (*played, *earlier.values()), (result, *self.results)
        return sheet.model_copy(update={"rows": rows[:MAX_PEOPLE], "results": results[:MAX_MATCHES]})

    def listing(self, results: Iterable[Result]) -> "ScoreSheet":
        return self.model_copy(update={"results": tuple(results)})

    def past_matches(self, now: datetime) -> list[PastMatch]:
        kept = (past for past in self.results if past.expires is None or now < past.expires)
        return [PastMatch.of(past, winners=[past.players[place] for place in past.winners]) for past in kept]

    def standings(self) -> list[Standing]:
        rows = sorted(self.rows, key=lambda row: (-row.wins, folded(row.name), row.computer))
        return [Standing.of(row, games={game: Score.of(n) for game, n in row.games.items()}) for row in rows]

    def _chat_names(self, match: Match) -> dict[str, str]:
        names = dict(self.chat_names)
        for members in (match.gone, match.players, match.requests):
            for member in members.values():
                if member.chat_user:
                    names[member.chat_user] = names.pop(member.chat_user, member.name)
        return dict(list(names.items())[-MAX_PEOPLE:])


def expected(match: Match) -> list[str]:
    """Somebody has come if their token, their chat user or their name has been in the lobby."""
    came: list[Player | Departure] = [*match.players.values(), *match.gone.values()]
    names = {folded(member.name) for member in came}
    known = proofs(*match.players.values()) | match.gone.keys()
    waited_for = match.regulars if match.status == "lobby" else ()
    return [regular.name for regular in waited_for if folded(regular.name) not in names and not proofs(regular) & known]


def _row(earlier: ScoreRow | None, player: Player, match: Match, *, counts: bool) -> ScoreRow:
    games, game = earlier.games if earlier else {}, match.game.id
    before = games.get(game, Count())
    counted = before.after(match.won(player)) if counts else before
    return ScoreRow.of(player, games={**games, game: counted})
