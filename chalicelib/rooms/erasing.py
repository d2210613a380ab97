"""Erasing a match or a room for good. Each step is safe to run again."""

from contextlib import suppress

from chalicelib.matches.log.journal import Journal
from chalicelib.matches.state import Match
from chalicelib.rooms.log import Entry, RoomLog
from chalicelib.sdk import Refusal
from chalicelib.store import BrokenLog


def erase(journal: Journal, log: RoomLog, match_or_room: str) -> None:
    if log.head(match_or_room):
        _erase_room(journal, log, match_or_room)
        return
    history = None
    with suppress(BrokenLog):
        history = journal.get(match_or_room)
    # The room first, since an erased match no longer says which room it was in.
    if history and history.match.room:
        _strike_out(log, history.match.room, history.match)
    journal.erase(match_or_room)


def _strike_out(log: RoomLog, room_id: str, match: Match) -> None:
    """The room's earlier items list the match with its players, so they go too."""
    while (head := log.head(room_id)) and head.entry.match:
        changes: dict[str, object] = {
            "sheet": head.entry.sheet.without(match.id),
            "unlisted": tuple(log.matches(room_id)),
        }
        if head.entry.match == match.id:
            changes["game"] = match.game.id
        head = head._replace(version=head.version + 1, entry=head.entry.model_copy(update=changes))
        if log.append(head):
            log.delete_before(head)
            return


def _erase_room(journal: Journal, log: RoomLog, room_id: str) -> None:
    """A last item closes the room first, so that no match is opened behind the eraser's back."""
    while (head := log.head(room_id)) and head.entry.match:
        log.append(head._replace(version=head.version + 1, entry=Entry(match=None)))
    for match_id in log.matches(room_id):
        with suppress(Refusal):
            journal.erase(match_id)
    if head:
        log.delete_before(head)
