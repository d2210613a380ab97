"""The rules about computers: seating them, and telling them to go on."""

from datetime import datetime
from itertools import chain, count
from typing import Any, NamedTuple

from chalicelib.matches import refusals
from chalicelib.matches.rules import limits, lobby, seats
from chalicelib.matches.rules.events import Nudged
from chalicelib.matches.rules.guards import require_free_name, require_host, require_lobby, require_play, require_player
from chalicelib.matches.rules.lobby import Newcomer
from chalicelib.matches.rules.state import Match, folded
from chalicelib.sdk.computer import Company, Computer
from chalicelib.sdk.game import AnyGame, Context
from chalicelib.sdk.models import Action, Event, PlayerId
from chalicelib.sdk.phrases import Language, Phrase

NAMES = Phrase("Dotbot Kitbot Maxbot Pipbot Sambot Zedbot Ivybot", "ロボ太 ロボ子 ロボ助 ロボ美 ロボ吉 ロボ江 ロボ丸")
NUMBERED = Phrase("Bot {number}", "ロボ{number}号")


class NewComputer(NamedTuple):
    """An `add_computer` whose `seat` has been read by the match's game."""

    step: int | None
    name: str | None
    sit: Action | None
    replaces: PlayerId | None
    language: Language
    is_move: bool = False


def add(match: Match, player: PlayerId, new: NewComputer, context: Context[Any], now: datetime) -> list[Event]:
    if new.replaces != player:
        require_host(match, player)
    newcomer = Newcomer.named(new.name or _free_name(match, new.language), context.rng)
    if new.replaces:
        return _stand_in(match, player, newcomer, new.replaces, now)
    require_lobby(match, refusals.ONLY_A_STAND_IN)
    computer_of(match.game)
    wish = new.sit and new.sit.model_dump(mode="json", exclude={"type"})
    joined = lobby.new_seat(match, newcomer, request=None).model_copy(update={"computer": True, "seat": wish})
    seating = match.game.rules.decide(match.state, context, joined.player, new.sit) if new.sit else ()
    limits.JOINS.check(match.tally.joins)
    return [joined, *seating]


def _stand_in(match: Match, player: PlayerId, newcomer: Newcomer, seat: PlayerId, now: datetime) -> list[Event]:
    require_play(match)
    computer_of(match.game)
    require_player(match, seat)
    asked_before = any(asked.computer and asked.replaces == seat for asked in match.requests.values())
    if match.players[seat].computer or (asked_before and seat != player):
        raise refusals.ALREADY_A_COMPUTER()
    require_free_name(match, newcomer.name)
    if seat != player:
        return [seats.request(match, newcomer, seat, now).model_copy(update={"computer": True})]
    asked = seats.asking(match, newcomer, seat, now).model_copy(update={"computer": True})
    return [asked, *seats.hand_over(match, asked)]


def replaceable(match: Match, player: PlayerId) -> list[PlayerId]:
    """The seats that this player may give to a computer, or ask to."""
    if player != match.host or not limits.REQUESTS.allows(match.tally.requests):
        return [player]

    def is_free(seat: PlayerId) -> bool:
        queue = [asked for asked in match.requests.values() if asked.replaces == seat]
        return limits.WAITING_FOR_A_SEAT.allows(len(queue)) and not any(asked.computer for asked in queue)

    return [seat for seat in match.people if seat == player or is_free(seat)]


def nudge(match: Match, player: PlayerId) -> list[Event]:
    """It records nothing where the computers are free to go on already. Their run follows every command."""
    require_play(match)
    if due(match) or match.nudged:
        return []
    if not may_nudge(match, player):
        raise refusals.NOBODY_TO_NUDGE()
    return [Nudged(by=player)]


def call_time(match: Match, player: PlayerId) -> list[Event]:
    return [] if due(match) or match.nudged else [Nudged(by=player)]


def alone_are_awaited(match: Match) -> bool:
    views = match.game.views
    return _in_play(match) and all(match.players[seat].computer for seat in views.waiting_for(views.table(match.state)))


def due(match: Match) -> PlayerId | None:
    if not _in_play(match) or not limits.MOVES.allows(match.step):
        return None
    return computer_of(match.game).due(company(match))


def may_nudge(match: Match, player: PlayerId) -> bool:
    return _in_play(match) and bool(due(match) or computer_of(match.game).may_nudge(company(match), player))


def company(match: Match) -> Company[Any]:
    return Company(match.game.views.table(match.state), match.computers, match.nudged)


def computer_of(game: AnyGame) -> Computer[Any, Any]:
    if game.computer is None:
        raise refusals.NO_COMPUTERS(title=game.text.title)
    return game.computer()


def _in_play(match: Match) -> bool:
    return match.status == "playing" and bool(match.computers)


def _free_name(match: Match, language: Language) -> str:
    taken = set(map(folded, match.names.values()))
    numbered = (NUMBERED.fill(number=number).say(language) for number in count(len(NAMES.ja.split()) + 1))
    return next(name for name in chain(NAMES.say(language).split(), numbered) if folded(name) not in taken)
