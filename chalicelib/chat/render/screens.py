"""What every screen of a match is drawn from: a spectator's view, and the chat that it is for."""

from typing import NamedTuple

from chalicelib.chat.messages import Platform
from chalicelib.chat.parse.commands import HELP
from chalicelib.chat.parse.marks import Mark
from chalicelib.chat.parse.settings import MatchView
from chalicelib.matches.views.view import OpenRequest, View
from chalicelib.sdk import Language
from chalicelib.sdk.chat import Button
from chalicelib.sdk.game import Games


class Audience(NamedTuple):
    language: Language
    platform: Platform
    site: str
    direct: bool

    def link(self, page: str, to: str) -> str:
        return f"{self.site}/{self.platform.link_query}#{page}={to}"


class MatchScreens:
    def __init__(self, match: View, games: Games, audience: Audience) -> None:
        game = games[match.game]
        self.match, self.games, self.game, self.script, self.audience = match, games, game, game.chat(), audience
        self.title = game.title.say(audience.language)
        self.view = MatchView(
            language=audience.language,
            names={player.id: player.name for player in match.players},
            game=game,
            games=games.values(),
            computers={player.id for player in match.players if player.computer},
            waiting_for=match.waiting_for,
            host=next((player.id for player in match.players if player.host), ""),
            seats={player.id: player.seat for player in match.players},
            requests={request.id: request.name for request in match.requests},
            options=match.options,
            table=match.table,
            over=match.verdict is not None,
            timed=match.deadline is not None,
            prefix=audience.platform.prefix,
            mark=str(Mark.of(match, whole=audience.direct)),
        )

    @property
    def turn(self) -> str:
        """It changes when the turn passes, and not before."""
        match = self.match
        return f"{self.script.turns(match.table)} {' '.join(match.waiting_for)}" if self.view.in_play else match.status

    def waits_for_the_next_match(self, request: OpenRequest) -> bool:
        return request.replaces is None and self.game.seat_latecomer is None

    def link(self, page: str) -> str:
        return self.audience.link(page, self.match.match_id)

    def help_button(self) -> Button:
        return self.view.button(HELP)

    def wins(self, wins: int) -> str:
        return self.view.say(f"{wins} win" + "s" * (wins > 1), f"{wins}勝") if wins else ""
