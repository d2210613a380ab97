"""The rules of the lobby: opening, joining, leaving, choosing the game, starting and giving up."""

from collections.abc import Mapping
from datetime import datetime
from random import Random
from typing import NamedTuple

from pydantic import JsonValue

from chalicelib.matches import refusals
from chalicelib.matches.rules import clock, hosting, limits
from chalicelib.matches.rules.events import (
    Aborted,
    Configured,
    Holder,
    Joined,
    Left,
    Member,
    Opened,
    RequestDeclined,
)
from chalicelib.matches.rules.guards import (
    require_free_name,
    require_host,
    require_lobby,
    require_player,
    require_unfinished,
)
from chalicelib.matches.rules.setup import Setup
from chalicelib.matches.rules.state import Match, Player, folded
from chalicelib.sdk.models import Event, PlayerId
from chalicelib.sdk.phrases import listed


class Newcomer(NamedTuple):
    name: str
    holder: Holder
    chat_user: str | None = None

    @classmethod
    def named(cls, name: str, rng: Random, chat_user: str | None = None) -> "Newcomer":
        """As a holder whom no match knows yet."""
        return cls(name, rng.randbytes(16).hex(), chat_user)

    def member(self, player: PlayerId) -> Member:
        return Member(player=player, name=self.name, holder=self.holder, chat_user=self.chat_user, wins=0)


def open_lobby(setup: Setup, host: Newcomer, room: str | None = None) -> Opened:
    members = (host.member("p1"),)
    return Opened(game=setup.game.id, options=setup.recorded, host="p1", members=members, memories={}, room=room)


def join(match: Match, newcomer: Newcomer) -> list[Event]:
    require_lobby(match, refusals.TOO_LATE_TO_JOIN)
    events: list[Event] = []
    if computer := displaced(match.players, newcomer.name, match.game.max_players):
        events = [Left(player=computer, kicked=False, displaced=True), *lapsed_requests(match, computer)]
        match = match._replace(players={seat: player for seat, player in match.players.items() if seat != computer})
    joined = new_seat(match, newcomer, request=None)
    limits.JOINS.check(match.tally.joins)
    return [*events, joined]


def displaced(seated: Mapping[PlayerId, Player | Member], name: str, most: int) -> PlayerId | None:
    """The computer that makes way for a person: their namesake, or at a full table the last one."""
    computers = [seat for seat, member in seated.items() if member.computer]
    namesakes = [seat for seat in computers if folded(seated[seat].name) == folded(name)]
    return next(reversed(namesakes or (computers if len(seated) >= most else [])), None)


def new_seat(match: Match, newcomer: Newcomer, request: str | None) -> Joined:
    if len(match.players) >= match.game.max_players:
        raise refusals.MATCH_FULL(title=match.game.text.title, most=match.game.max_players)
    require_free_name(match, newcomer.name)
    player = f"p{match.tally.last_player + 1}"
    return Joined(
        player=player, name=newcomer.name, holder=newcomer.holder, chat_user=newcomer.chat_user, request=request
    )


def leave(match: Match, player: PlayerId) -> list[Event]:
    require_lobby(match)
    return [Left(player=player, kicked=False), *lapsed_requests(match, player), *hosting.pass_on(match, player)]


def kick(match: Match, player: PlayerId, target: PlayerId) -> list[Event]:
    require_host(match, player)
    require_lobby(match)
    require_player(match, target)
    if target == player:
        raise refusals.KICKING_ONESELF()
    return [Left(player=target, kicked=True), *lapsed_requests(match, target)]


def configure(match: Match, player: PlayerId, base: Setup, changes: dict[str, JsonValue], now: datetime) -> list[Event]:
    """`base` is what the changes are laid over: the present setup, or a new game's defaults."""
    require_host(match, player)
    require_unfinished(match)
    game, setup = base.game, base.overlaid(changes)
    new_game = game is not match.game
    free = match.game.options.in_play
    if match.started and (new_game or any(base.recorded[name] != changes[name] for name in changes.keys() - free)):
        raise refusals.FIXED_IN_PLAY(options=listed(match.game.text.options[name].title for name in free))
    if len(match.players) > game.max_players:
        raise refusals.MATCH_FULL(title=game.text.title, most=game.max_players)
    if match.computers and game.computer is None:
        raise refusals.NO_COMPUTERS(title=game.text.title)
    limits.CONFIGURES.check(match.tally.configures)

    configured = Configured(game=game.id, options=setup.recorded if new_game else changes)
    if limit := game.options.limit_on(configured.options):
        limit.check(match.tally.large_configures)
    if match.started and "turn_seconds" in changes:
        return [configured, clock.restart(match, setup.options.turn_seconds, now)]
    return [configured]


def check_start(match: Match, player: PlayerId) -> None:
    require_host(match, player)
    require_lobby(match)
    if len(match.players) < match.game.min_players:
        raise refusals.TOO_FEW(title=match.game.text.title, fewest=match.game.min_players)
    match.game.rules.check_start(match.state, tuple(match.players), match.setup.options)


def abort(match: Match, player: PlayerId) -> list[Event]:
    require_host(match, player)
    require_unfinished(match)
    return [Aborted()]


def lapsed_requests(match: Match, seat: PlayerId, but: str | None = None) -> list[RequestDeclined]:
    return [
        RequestDeclined(request=name)
        for name, asked in match.requests.items()
        if asked.replaces == seat and name != but
    ]
