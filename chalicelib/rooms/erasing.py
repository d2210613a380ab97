"""Erasing a match or a room for good. Each step is safe to run again."""

from contextlib import suppress

from chalicelib.matches.log.journal import Journal
from chalicelib.matches.state import Match
from chalicelib.rooms.log import RoomItem, RoomLog, RoomState
from chalicelib.sdk import Refusal
from chalicelib.store import BrokenLog

MAX_UNLISTED = 5000


def erase(journal: Journal, log: RoomLog, match_or_room: str) -> None:
    if log.read(match_or_room):
        _erase_room(journal, log, match_or_room)
        return
    history = None
    with suppress(BrokenLog):
        history = journal.get(match_or_room)
    # The room comes first, since an erased match does not say which room it was in.
    if history and history.match.room:
        _strike_out(log, history.match.room, history.match)
    journal.erase(match_or_room)


def _strike_out(log: RoomLog, room_id: str, match: Match) -> None:
    """The room's earlier items list the match with its players, so a whole item takes their place."""
    while (room := log.read(room_id)) and room.item.match:
        sheet = room.item.sheet.listing(past for past in room.item.sheet.results if past.match_id != match.id)
        game = match.game.id if room.match == match.id else room.item.game
        room = room.followed_by(room.expires, sheet=sheet, game=game, unlisted=tuple(log.matches(room_id)))
        if log.append(room._replace(parts=())):
            log.delete_before(room)
            return


def _erase_room(journal: Journal, log: RoomLog, room_id: str) -> None:
    """A last item closes the room, so that it names no further match. That item keeps the ids for a second run."""
    while (room := log.read(room_id)) and room.item.match:
        closing = RoomItem(match=None, unlisted=tuple(log.matches(room_id)[-MAX_UNLISTED:]))
        log.append(RoomState(room_id, room.version + 1, room.expires, closing))
    if room is None:
        return
    if room.item.unlisted:
        # The room names a match before it is opened, and somebody may be about to open the last one.
        journal.forbid(room.item.unlisted[-1], room.expires)
    for match_id in log.matches(room_id):
        with suppress(Refusal):
            journal.erase(match_id)
    log.delete_before(room)
