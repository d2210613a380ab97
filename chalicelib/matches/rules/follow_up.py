"""Who and what goes on from a match to the next: everybody in a rematch, or one person by the room's link."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, timedelta
from random import Random

from chalicelib.matches import refusals
from chalicelib.matches.rules import lobby
from chalicelib.matches.rules.clock import seconds_until
from chalicelib.matches.rules.events import Holder, Member, Opened, RematchOpened, SeatRequested
from chalicelib.matches.rules.lobby import Newcomer
from chalicelib.matches.rules.seats import GUARD
from chalicelib.matches.rules.setup import Setup
from chalicelib.matches.rules.state import Match, Player, folded
from chalicelib.sdk.game import Context
from chalicelib.sdk.models import Event, PlayerId

IDLE = timedelta(hours=1)

Scores = Mapping[str, int]


def with_everybody(match: Match, rematch: RematchOpened, scores: Scores) -> list[Event]:
    """A rematch's first events. They depend on what is stored alone, so any caller can finish opening it."""
    members = {player.id: _member(match, player) for player in match.players.values() if not player.stands_in_for}
    last_player, left_out = match.tally.last_player, []
    for asked in filter(lambda asked: _is_latecomer(match, asked), match.requests.values()):
        computer = lobby.displaced(members, asked.name, match.game.max_players)
        others = {seat: member for seat, member in members.items() if seat != computer}
        if len(others) >= match.game.max_players or any(folded(m.name) == folded(asked.name) for m in others.values()):
            left_out.append(asked.name)
            continue
        last_player += 1
        seat = f"p{last_player}"
        members = others | {seat: Newcomer(asked.name, asked.holder, asked.chat_user).member(seat)}

    # Nobody could decline a request once the old match was over, so the guard starts again.
    carried = [
        asked.model_copy(update={"admit_after": rematch.at + GUARD})
        for asked in match.requests.values()
        if asked.replaces in match.people and not asked.computer
    ]
    opened = _opened(match, match.setup, rematch.by, members.values(), scores)
    opened = opened.model_copy(update={"room": match.room or rematch.room, "left_out": tuple(left_out) or None})
    return [opened, *_seats_again(opened, match.setup), *carried]


def with_one(match: Match, host: Newcomer, scores: Scores, other: Setup | None = None) -> list[Event]:
    """The same game with its computers, or an `other` without them."""
    kept = (player for player in match.players.values() if player.computer and not player.stands_in_for)
    computers = [] if other else [player for player in kept if folded(player.name) != folded(host.name)]
    members = [_member(match, player._replace(id=f"p{number}")) for number, player in enumerate(computers, 2)]
    opened = _opened(match, other or match.setup, "p1", [host.member("p1"), *members], scores)
    return [opened, *_seats_again(opened, match.setup)]


def lasting_options(match: Match, setup: Setup) -> Setup:
    """A game that is named afresh keeps the group's large options, and those that a host tunes during play."""
    tuned = {name: match.setup.recorded[name] for name in match.game.options.in_play}
    return setup.keeping({**match.shelved, **match.setup.large, **tuned})


def arrival(match: Match, holder: Holder) -> Newcomer | None:
    """A player or a waiting latecomer of the old match, as they come to the next one's lobby."""
    waiting = (asked for asked in match.requests.values() if _is_latecomer(match, asked))
    members: list[Player | SeatRequested] = [*match.players.values(), *waiting]
    return next((Newcomer(m.name, holder, m.chat_user) for m in members if m.holder == holder), None)


def require_abandoned(match: Match, now: datetime) -> None:
    since = max(filter(None, (match.acted_at, match.deadline)))
    if now < since + IDLE:
        raise refusals.NOT_ABANDONED(minutes=-(-seconds_until(since + IDLE, now) // 60))


def _is_latecomer(match: Match, asked: SeatRequested) -> bool:
    """Whoever asked for a computer's seat wants to play, and has no need of that one in a new deal."""
    return asked.replaces not in match.people and not asked.computer


def _member(match: Match, player: Player) -> Member:
    fields = {name: getattr(player, name) for name in ("name", "holder", "chat_user", "computer")}
    return Member(player=player.id, wins=0 if match.room else match.wins(player), seat=player.wish, **fields)


def _opened(match: Match, setup: Setup, host: PlayerId, members: Iterable[Member], scores: Scores) -> Opened:
    game, memories = match.game, match.opened.memories
    memory = game.rules.remember(match.state, memories.get(game.memory_id, {}), match.persons)
    remembered = {**memories, game.memory_id: memory}
    return Opened(
        game=setup.game.id,
        options=setup.recorded,
        host=host,
        members=tuple(members),
        memories={name: dict(memory) for name, memory in remembered.items() if memory},
        room=match.room,
        scores=dict(scores) or None,
        shelved=setup.lacks({**match.shelved, **match.setup.large}) or None,
    )


def _seats_again(opened: Opened, setup: Setup) -> Iterator[Event]:
    """The computers' seats. They fitted together before, so each is taken as at an empty table."""
    game = setup.game
    for member in opened.members:
        if member.seat:
            context = Context((member.player,), setup.options, {}, Random(0))
            sit = game.seating.actions[0].model_validate(member.seat)
            yield from game.rules.decide(game.rules.initial, context, member.player, sit)
