"""Who and what goes on from a match to the next: everybody in a rematch, or one person by the room's link."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from random import Random
from typing import Annotated

from chalicelib.matches.features import MatchEvent, lock, seats
from chalicelib.matches.features.lobby import Member, Regular, SealedOpening
from chalicelib.matches.features.seat_requests import GUARD, SealedRequest
from chalicelib.matches.features.seats import Newcomer
from chalicelib.matches.setup import Setup
from chalicelib.matches.state import Holder, Match, NextMatch, Player, SeatRequest, folded, without
from chalicelib.sdk import Context, Event, Omitted, Phrase, PlayerId

Scores = Mapping[str, int]


class RematchOpened(MatchEvent, stored="match.rematch_opened"):
    """A player opened a follow-up match. Its id is for the players alone."""

    sentence = Phrase("{by} opened the next match.", "{by}が次の試合の募集を始めました。")
    by: PlayerId


class SealedRematch(RematchOpened, hidden=True):
    """The event is written before the follow-up, whose first commit depends only on what is stored, so that any caller
    can finish opening it."""

    match_id: str
    at: datetime
    expires: datetime | None
    room: Annotated[str | None, Omitted] = None
    """The room that the follow-up founds, when a chat's match had none."""

    def evolve(self, match: Match) -> Match:
        return match._replace(rematch=NextMatch(self.match_id, self.expires, self.by, self.at, self.room))


class RoomMovedOn(MatchEvent, stored="match.room_moved_on"):
    """The room's next lobby was opened. Its id is for those who have the room's link."""

    sentence = Phrase("The next match is open.", "次の試合の募集が始まりました。")


class SealedMoveOn(RoomMovedOn, hidden=True):
    """The event is written before that lobby, which the next caller opens as its host."""

    match_id: str
    expires: datetime | None

    def evolve(self, match: Match) -> Match:
        return match._replace(rematch=NextMatch(self.match_id, self.expires))


def with_everybody(match: Match, rematch: NextMatch, scores: Scores) -> list[Event]:
    """A rematch's first events. They depend on what is stored alone, so any caller can finish opening it."""
    assert rematch.by and rematch.at
    members = {player.id: _member(match, player) for player in match.players.values() if not player.stands_in_for}
    last_player, left_out = match.last_player, []
    for asked in [] if match.locked else _latecomers(match):
        computers = {seat: member.name for seat, member in members.items() if member.computer}
        others = without(
            members, seats.displaced(computers, asked.name, is_full=len(members) >= match.game.max_players)
        )
        if len(others) >= match.game.max_players or any(folded(m.name) == folded(asked.name) for m in others.values()):
            left_out.append(asked.name)
            continue
        last_player += 1
        seat = f"p{last_player}"
        members = others | {seat: Member.of(asked, player=seat, wins=0)}

    # Nobody could decline a request once the old match was over, so the guard starts again.
    carried = [
        SealedRequest.of(asked, request=asked.id, admit_after=rematch.at + GUARD)
        for asked in match.requests.values()
        if asked.replaces in match.people and not asked.computer
    ]
    if match.locked:
        carried += [SealedRequest.of(asked, request=asked.id, replaces=None) for asked in _latecomers(match)]
        carried.sort(key=lambda asked: int(asked.request[1:]))
    opened = _opened(match, match.setup, rematch.by, members.values(), scores)
    opened = opened.model_copy(update={"room": match.room or rematch.room, "left_out": tuple(left_out) or None})
    return [opened, *_seats_again(opened, match.setup), *carried]


def with_one(match: Match, host: Newcomer, scores: Scores, now: datetime, other: Setup | None = None) -> list[Event]:
    """The first events of a lobby that one person opens: the same game with its computers, or an `other` without."""
    kept = (player for player in match.players.values() if player.computer and not player.stands_in_for)
    computers = [] if other else [player for player in kept if folded(player.name) != folded(host.name)]
    members = [_member(match, player._replace(id=f"p{number}")) for number, player in enumerate(computers, 2)]
    opened = _opened(match, other or match.setup, "p1", [Member.of(host, player="p1", wins=0), *members], scores)
    opened = opened.model_copy(update={"locked": lock.let_in(match, host, now)})
    return [opened, *_seats_again(opened, match.setup)]


def lasting_options(match: Match, setup: Setup) -> Setup:
    """A game that is named afresh keeps the group's large options, and those that a host tunes during play."""
    tuned = {name: match.setup.recorded[name] for name in match.setup.in_play}
    return setup.keeping({**match.large_options, **tuned})


def arrival(match: Match, holder: Holder) -> Newcomer | None:
    """A player or a waiting latecomer of the old match, as they come to the next one's lobby."""
    members: list[Player | SeatRequest] = [*match.players.values(), *_latecomers(match)]
    return next((Newcomer(m.name, holder, m.chat_user, m.bot) for m in members if m.holder == holder), None)


def _latecomers(match: Match) -> list[SeatRequest]:
    """Whoever asked for a computer's seat is one too: they want to play, and need no particular seat in a new deal."""
    return [asked for asked in match.requests.values() if asked.replaces not in match.people and not asked.computer]


def _member(match: Match, player: Player) -> Member:
    return Member.of(player, player=player.id, wins=0 if match.room else match.wins(player), seat=player.wish)


def _opened(match: Match, setup: Setup, host: PlayerId, members: Iterable[Member], scores: Scores) -> SealedOpening:
    game, memories = match.game, match.origin.memories
    memory = game.remember(match.state, memories.get(game.memory_id, {}), match.persons)
    return SealedOpening(
        game=setup.game.id,
        options=setup.recorded,
        host=host,
        members=tuple(members),
        memories={name: dict(memory) for name, memory in {**memories, game.memory_id: memory}.items() if memory},
        room=match.room,
        scores=dict(scores) or None,
        shelved=setup.lacks(match.large_options) or None,
        locked=match.locked,
        regulars=tuple(Regular.of(match.players[seat]) for seat in match.people) or None,
    )


def _seats_again(opened: SealedOpening, setup: Setup) -> Iterator[Event]:
    """Seats the computers as before. They fitted together then, so each sits down as at an empty table."""
    game = setup.game
    for member in opened.members:
        if member.seat and game.seating:
            context = Context((member.player,), setup.options, {}, Random(0))
            yield from game.decide(
                game.initial, context, member.player, game.seating.action.model_validate(member.seat)
            )
