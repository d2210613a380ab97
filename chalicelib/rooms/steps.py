"""What happens next when somebody comes to a room. Nothing here reads or writes a store.

One match gives way to the next in three writes, and whoever comes next finishes what a crash left undone:

1. The old match's log names the next match. That decides any race.
2. The room's stream names it too, and adds the old match to the score sheet.
3. The next match is opened.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from math import ceil
from typing import Literal, NamedTuple

from chalicelib.matches import refusals
from chalicelib.matches.features import follow_up, lobby, lock
from chalicelib.matches.features.follow_up import SealedMoveOn, SealedRematch
from chalicelib.matches.features.hosting import Aborted
from chalicelib.matches.features.seats import Newcomer
from chalicelib.matches.log.codec import Commit
from chalicelib.matches.log.history import History
from chalicelib.matches.log.idempotency import TICKET_WINDOW, IdempotencyKey
from chalicelib.matches.refusals import require_known
from chalicelib.matches.setup import Setup
from chalicelib.matches.state import Holder, Match
from chalicelib.rooms.log import ROOM_NOT_FOUND, RecentJoin, RoomItem, RoomState
from chalicelib.sdk import Event, Reason, Refusal

MAX_JOINS = 400

IN_PLAY = Reason(
    "wrong_phase",
    "A match is being played. Ask for a seat in it, or join when it is over.",
    "いまは試合中です。席をリクエストするか、終わってから参加してください。",
)
NO_REMATCH_YET = Reason(
    "wrong_phase", "A rematch opens once this match is over.", "次の試合は、この試合が終わってから始められます。"
)
NOT_FOR_A_BOT = Reason(
    "wrong_phase",
    "A bot cannot open the next match. Try again once a person has opened it.",
    "ボットは次の試合を始められません。だれかが始めてから、もう一度参加してください。",
)
NOT_ABANDONED = Reason(
    "too_soon",
    "This match is still being played. If nobody acts, it can be abandoned in {minutes} min.",
    "この試合はまだ進行中です。だれも操作しなければ、あと{minutes}分で中止できます。",
)
LEFT_OUT = Reason(
    "not_seated",
    "The next match has no seat for you: it is full, locked or started, or your name is taken. Ask for its invitation.",
    "満員・ロック中・開始済み・同じ名前の人がいる、のいずれかのため、次の試合に入れませんでした。参加者に招待してもらってください。",
)
ONLY_FOR_THE_OLD_MATCH = Reason(
    "not_seated",
    "You asked for a seat in a match that is over. Join the next one by the room's link.",
    "リクエストした席の試合は終わりました。次の試合には、部屋のリンクから参加してください。",
)


class Visit(NamedTuple):
    """Somebody comes to the room. They become the host if they find no lobby."""

    way: Literal["link", "new_game", "rematch"]
    newcomer: Newcomer
    """In a rematch, somebody who only asked for another's seat in the old match comes with no name."""
    key: IdempotencyKey = IdempotencyKey()
    spare_holder: Holder = ""
    """The link seats the newcomer under this holder in a lobby in which their own token has ended."""
    abandon: bool = False
    after: str | None = None
    """A new game or a rematch is to follow this match."""
    setup: Setup | None = None
    """A new game is opened with this setup."""


class Supplies(NamedTuple):
    """A step takes these from outside."""

    now: datetime
    expires: datetime | None
    new_id: Callable[[], str]
    default_setup: Callable[[str], Setup]


class Seated(NamedTuple):
    match: Match
    holder: Holder


class AppendToMatch(NamedTuple):
    history: History
    commit: Commit


class AppendToRoom(NamedTuple):
    room: RoomState


class OpenMatch(NamedTuple):
    match_id: str
    expires: datetime | None
    first: Commit


class GoToMatch(NamedTuple):
    match_id: str
    if_unopened: Reason = refusals.MATCH_NOT_FOUND


Step = Seated | AppendToMatch | AppendToRoom | OpenMatch | GoToMatch | None
"""`None` ends the visit of a new game that finds the room in use."""
Found = History | Literal["unopened", "gone"]
"""A visit finds a match, or only the name of one that nobody has opened yet or that has been erased."""


def next_step(room: RoomState | None, found: Found, visit: Visit, supplies: Supplies) -> Step:
    """Returns the next step, or raises a refusal. A visit walks from match to match until it has a seat."""
    if not isinstance(found, History):
        assert room is not None
        return _begin_afresh(room, found, visit, supplies)
    match = found.match
    if visit.way == "rematch" and match.id == visit.after:
        return _leave_for_the_rematch(room, found, visit, supplies)
    if visit.way == "rematch":
        return _enter_the_rematch(found, visit, supplies)
    if holder := visit.key.ticket_holder(found, supplies.now):
        return Seated(match, holder)
    if match.rematch:
        return _hand_over(room, found, visit, supplies)
    if visit.way == "link":
        return _follow_the_link(found, visit, supplies)
    return _make_way_for_a_new_game(found, visit, supplies)


def minutes_until_abandoned(history: History, now: datetime) -> int:
    return max(0, ceil(((history.match.abandon_after or now) - now) / timedelta(minutes=1)))


def room_of(match: Match) -> str | None:
    """A chat's match that has no room founds one with its rematch."""
    return match.room or (match.rematch.room if match.rematch else None)


# The three ways in


def _follow_the_link(history: History, visit: Visit, supplies: Supplies) -> Step:
    match, newcomer = history.match, visit.newcomer
    if newcomer.holder in match.gone:
        newcomer = newcomer._replace(holder=visit.spare_holder, former_holder=newcomer.holder)
    if match.status == "lobby":
        known = match.knows(newcomer.holder)
        return Seated(match, newcomer.holder) if known else _join(history, newcomer, visit.key, supplies)
    if not match.over and not visit.abandon:
        # A rematch may have carried the caller in, and have started since.
        if match.player_of(newcomer.holder):
            return Seated(match, newcomer.holder)
        raise IN_PLAY()
    _require_a_person(visit)
    if minutes := minutes_until_abandoned(history, supplies.now):
        raise NOT_ABANDONED(minutes=minutes)
    return _move_on(history, visit, supplies)


def _make_way_for_a_new_game(history: History, visit: Visit, supplies: Supplies) -> Step:
    match, holder = history.match, visit.newcomer.holder
    if match.id == visit.after and not minutes_until_abandoned(history, supplies.now):
        return _move_on(history, visit, supplies)
    return Seated(match, holder) if match.knows(holder) else None


def _leave_for_the_rematch(room: RoomState | None, old: History, visit: Visit, supplies: Supplies) -> Step:
    match, holder, now = old.match, visit.newcomer.holder, supplies.now
    require_known(match, holder)
    if not visit.key.repeats(old):
        visit.key.require_fresh(old)
    if match.rematch and not match.rematch.by and not visit.newcomer.name:
        raise ONLY_FOR_THE_OLD_MATCH()
    if match.rematch:
        return _hand_over(room, old, visit._replace(key=IdempotencyKey()), supplies)
    if (player := match.player_of(holder)) is None:
        raise refusals.NOT_SEATED()
    if not match.over:
        raise NO_REMATCH_YET()
    founds_a_room = match.room is None and any(seated.chat_user for seated in match.players.values())
    if match.room or founds_a_room:
        _require_a_person(visit)
    match_id, room_id = supplies.new_id(), supplies.new_id() if founds_a_room else None
    opened = SealedRematch(by=player, match_id=match_id, at=now, expires=supplies.expires, room=room_id)
    return AppendToMatch(old, Commit.of([opened], now, match.step, player, holder, visit.key))


def _enter_the_rematch(history: History, visit: Visit, supplies: Supplies) -> Step:
    match, holder = history.match, visit.newcomer.holder
    if match.knows(holder) or holder in match.gone:
        return Seated(match, holder)
    if visit.newcomer.name:
        with suppress(Refusal):
            return _join(history, visit.newcomer, IdempotencyKey(), supplies)
    raise LEFT_OUT()


def _require_a_person(visit: Visit) -> None:
    """Whoever opens a lobby is its host, and a bot that follows a room would always be the first to come."""
    if visit.newcomer.bot:
        raise NOT_FOR_A_BOT()


# The writes


def _join(history: History, newcomer: Newcomer, key: IdempotencyKey, supplies: Supplies) -> Step:
    events = lobby.join(history.match, newcomer, supplies.now)
    player = lobby.seat_taken(events)
    return AppendToMatch(history, Commit.of(events, supplies.now, history.match.step, player, newcomer.holder, key))


def _move_on(old: History, visit: Visit, supplies: Supplies) -> Step:
    lock.let_in(old.match, visit.newcomer, supplies.now)
    moved = SealedMoveOn(match_id=supplies.new_id(), expires=supplies.expires)
    events = [moved] if old.match.over else [Aborted(), moved]
    return AppendToMatch(old, Commit.of(events, supplies.now, old.match.step, None, None, IdempotencyKey()))


def _hand_over(room: RoomState | None, old: History, visit: Visit, supplies: Supplies) -> Step:
    """The old match has named the next, so the second or the third write is due, or both are done."""
    match, named = old.match, old.match.rematch
    assert named is not None
    naming = RoomItem(match=named.match_id, game=match.game.id, previous=match.id)
    if room is None and (room_id := room_of(match)):
        # The old match is from before its chat had a room, so it is no part of the room's score.
        return AppendToRoom(RoomState(room_id, 1, named.expires, naming))
    if room and room.item.match is None:
        raise ROOM_NOT_FOUND()
    if room and room.item.match == match.id:
        counted = {"sheet": room.item.sheet.including(match), "joins": _recent_joins(room, old, supplies.now)}
        return AppendToRoom(room.followed_by(named.expires, **dict(naming) | counted))
    if room and room.item.match != named.match_id:
        return GoToMatch(named.match_id)

    scores = room.item.sheet.scores if room else {}
    if named.by and named.at:
        events, host = follow_up.with_everybody(match, named, scores), match.players[named.by]
        first = Commit.of(events, named.at, 0, host.id, host.holder, IdempotencyKey())
    elif visit.newcomer.bot:
        return GoToMatch(named.match_id, if_unopened=NOT_FOR_A_BOT)
    elif lock.bars(match, visit.newcomer, supplies.now):
        return GoToMatch(named.match_id, if_unopened=lock.LOCKED)
    else:
        events = follow_up.with_one(match, visit.newcomer, scores, supplies.now, visit.setup)
        first = _first_commit(events, visit, supplies)
    return OpenMatch(named.match_id, named.expires, first)


def _begin_afresh(room: RoomState, found: Found, visit: Visit, supplies: Supplies) -> Step:
    """There is no earlier match to take anything from, so the room's stream alone settles what comes next."""
    _require_a_person(visit)
    if found == "gone":
        return AppendToRoom(room.followed_by(supplies.expires, match=supplies.new_id(), previous=None))
    opened = lobby.open_lobby(visit.setup or supplies.default_setup(room.item.game), visit.newcomer, room.room_id)
    opened = opened.model_copy(update={"scores": room.item.sheet.scores or None})
    return OpenMatch(room.match, room.expires, _first_commit([opened], visit, supplies))


def _first_commit(events: Sequence[Event], visit: Visit, supplies: Supplies) -> Commit:
    return Commit.of(events, supplies.now, 0, "p1", visit.newcomer.holder, visit.key)


def _recent_joins(room: RoomState, old: History, now: datetime) -> dict[str, RecentJoin]:
    seated = {key: receipt.at for key, receipt in old.receipts.items() if receipt.took_a_seat}
    joins = {**room.item.joins, **{key: RecentJoin(match=old.match.id, at=at) for key, at in seated.items()}}
    return dict([(key, join) for key, join in joins.items() if join.at >= now - TICKET_WINDOW][-MAX_JOINS:])
