"""What every message about a match is drawn from: a spectator's view, the game's screen, and the chat that it is for."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from chalicelib.chat.messages import Platform, starter
from chalicelib.chat.parse.parsed import Mark
from chalicelib.chat.parse.scripts import script_of
from chalicelib.chat.parse.settings import MatchView
from chalicelib.matches.views.screen import screen, tidied, unreached, viewer_fields
from chalicelib.matches.views.view import OpenRequest, View
from chalicelib.sdk import Buttons, Grid, Language, Part, PlayerId, Screen
from chalicelib.sdk.chat import Command
from chalicelib.sdk.events import public_events
from chalicelib.sdk.game import AnyGame, Games
from chalicelib.sdk.screens import Entry

BRIEF_IN_A_LOBBY = ("joined", "left", "renamed", "locked", "unlocked", "request_declined")


class Audience(NamedTuple):
    language: Language
    platform: Platform
    site: str
    direct: bool

    def link(self, page: str, to: str) -> str:
        query = self.platform.link_query
        return f"{self.site}/replays/{to}{query}" if page == "replay" else f"{self.site}/{query}#{page}={to}"


class MatchScreens:
    def __init__(self, match: View, games: Games, audience: Audience) -> None:
        game = games[match.game]
        self.match, self.games, self.game, self.script, self.audience = match, games, game, script_of(game), audience
        self.title = game.title.say(audience.language)
        names = {player.id: player.name for player in match.players}
        owners = {asked.id: names.get(asked.replaces or "", "") for asked in match.requests}
        self.view = MatchView(
            **viewer_fields(match, audience.language),
            offers=_open_offers(match, game, [player.id for player in match.players if not player.computer]),
            game=game,
            games=games.values(),
            computers={player.id for player in match.players if player.computer},
            host=next((player.id for player in match.players if player.host), ""),
            requests={asked.id: owners[asked.id] if asked.computer else asked.name for asked in match.requests},
            requests_also_called={
                asked.id: asked.name if asked.computer else owners[asked.id] for asked in match.requests
            },
            over=match.verdict is not None,
            timed=match.deadline is not None,
            prefix=audience.platform.prefix,
            mark=str(Mark.of(match, whole=audience.direct)),
        )

    @cached_property
    def board(self) -> Screen:
        """The game's screen for the whole group. A tap counts for whoever makes it, so it has everybody's offers."""
        drawn = self._drawn(self.match, offers=[entry for entry in self.view.offers if not self._is_private(entry)])
        return drawn._replace(parts=self.in_commands(part for part in drawn.parts if not part.private))

    def private_parts(self, own: View) -> list[Part]:
        """What a player's `own` screen shows to them alone, and their moves that the group's board cannot have."""
        offers = [entry for entry in own.legal_actions if self._is_private(entry) or entry not in self.view.offers]
        view = replace(self.view, you=own.you, secret=own.secret, offers=offers)
        parts = [part for part in screen(own, view, self.game).parts if part.private]
        return self.in_commands([*parts, *unreached(parts, view, self.game)])

    def open_parts(self, player: PlayerId) -> Iterable[Part]:
        """The group's board with one player's offers, and nothing that depends on their secret."""
        return self._drawn(self.match, offers=_open_offers(self.match, self.game, [player])).parts

    def own_parts(self, own: View) -> Iterable[Part]:
        return self._drawn(own, you=own.you, secret=own.secret, offers=own.legal_actions).parts

    def _drawn(self, match: View, **reader: Any) -> Screen:
        view = replace(self.view, **reader)
        drawn = screen(match, view, self.game)
        return drawn._replace(parts=[*drawn.parts, *unreached(drawn.parts, view, self.game)])

    def in_commands(self, parts: Iterable[Part]) -> list[Part]:
        """Replaces each offer with the command that sends it."""
        return tidied(drawn for part in parts for drawn in self._in_commands(part))

    def due_commands(self) -> list[Command]:
        """The game's commands that the match is waiting for from a person."""
        awaited = self.view.awaited_people
        return [c for c in self.script.commands if c.due and any(c.due(self.view, player) for player in awaited)]

    @property
    def awaits_a_secret_choice(self) -> bool:
        return any(command.private for command in self.due_commands())

    @property
    def turn(self) -> str:
        """This changes when the turn passes, and not before."""
        match, turns = self.match, self.script.turns
        if not self.view.in_play:
            return match.status
        return f"{turns(match.table)} {' '.join(match.waiting_for)}" if turns else str(match.step)

    @property
    def brief(self) -> Collection[str]:
        """The events that are told in a line while the turn lasts."""
        if self.view.in_lobby:
            return {*public_events(self.game.events), *BRIEF_IN_A_LOBBY}
        return public_events(self.game.events) if self.script.brief is None else self.script.brief

    def waits_for_the_next_match(self, request: OpenRequest) -> bool:
        return request.replaces is None and not self.view.in_lobby and self.game.seat_latecomer is None

    def link(self, page: str) -> str:
        return self.audience.link(page, self.match.match_id)

    def wins(self, wins: int) -> str:
        return self.view.say(f"{wins} win" + "s" * (wins > 1), f"{wins}勝") if wins else ""

    @cached_property
    def _commands(self) -> dict[str, Command]:
        return {c.action_type: c for c in self.script.commands if c.action_type}

    def _is_private(self, entry: Entry) -> bool:
        return entry["type"] in self._commands and self._commands[entry["type"]].private

    def _in_commands(self, part: Part) -> Iterator[Part]:
        if isinstance(part, Grid):
            rows = ((row, [replace(tile, action=self._sends(tile.action)) for tile in row.tiles]) for row in part.rows)
            yield Grid([replace(row, tiles=tiles) for row, tiles in rows])
        elif isinstance(part, Buttons):
            buttons = []
            for button in part.buttons:
                command = self._commands.get((button.action or {}).get("type", ""))
                if command and command.choices:
                    yield command.choices(self.view)
                elif command and "needs" in (button.action or {}):
                    buttons.append(starter(button.label, self.view.read(command.verb)))
                else:
                    buttons.append(replace(button, action=self._sends(button.action)))
            yield Buttons(buttons)
        else:
            yield part

    def _sends(self, entry: Entry | None) -> Entry | None:
        if entry is None or (command := self._commands.get(entry["type"])) is None:
            return None
        return self.view.sends(command, *command.write(self.view, entry))


def _open_offers(match: View, game: AnyGame, people: Iterable[PlayerId]) -> list[Entry]:
    """Lists what these players could do if they held no secret. A spectator can work that out."""
    if match.status == "playing":
        offers = [offer for player in people for offer in game.offers(match.table, None, player)]
    elif match.status == "lobby" and game.seating:
        offers = list(game.seating.offers({player.id: player.seat for player in match.players}, ""))
    else:
        offers = []
    return list({repr(offer.listed): {**offer.listed, "step": match.step} for offer in offers}.values())
