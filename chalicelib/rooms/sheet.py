"""A room's score sheet. Each finished match is added to a copy, so the newest alone is ever needed."""

from collections.abc import Mapping
from datetime import datetime

from chalicelib.matches.state import Match, Player, person
from chalicelib.sdk import Stored

MAX_MATCHES = 50
MAX_PEOPLE = 100


class Count(Stored):
    played: int = 0
    wins: int = 0

    def after(self, won: bool) -> "Count":
        return Count(played=self.played + 1, wins=self.wins + 1 if won else self.wins)


class Row(Stored):
    name: str
    computer: bool
    games: dict[str, Count]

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
    """Places in `players`. With names twice over, fifty full tables would not fit one item."""


class Sheet(Stored):
    results: tuple[Result, ...] = ()
    """Newest first, like `rows`."""
    rows: tuple[Row, ...] = ()
    chat_names: Mapping[str, str] = {}
    """The name under which each chat user first joined, the latest to come last."""

    @property
    def scores(self) -> dict[str, int]:
        return {row.person: row.wins for row in self.rows if row.wins}

    def including(self, match: Match) -> "Sheet":
        """Only a match that was played out counts, and for whoever held each seat at its end."""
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
        played = [_row(earlier.pop(player.person, None), player, match) for player in players]
        rows, results = (*played, *earlier.values()), (result, *self.results)
        return sheet.model_copy(update={"rows": rows[:MAX_PEOPLE], "results": results[:MAX_MATCHES]})

    def without(self, match_id: str) -> "Sheet":
        return self.model_copy(update={"results": tuple(past for past in self.results if past.match_id != match_id)})

    def _chat_names(self, match: Match) -> dict[str, str]:
        names = dict(self.chat_names)
        for members in (match.gone, match.players, match.requests):
            for member in members.values():
                if member.chat_user:
                    names[member.chat_user] = names.pop(member.chat_user, member.name)
        return dict(list(names.items())[-MAX_PEOPLE:])


def _row(earlier: Row | None, player: Player, match: Match) -> Row:
    games, game = earlier.games if earlier else {}, match.game.id
    counted = games.get(game, Count()).after(match.won(player))
    return Row(name=player.name, computer=player.computer, games={**games, game: counted})
