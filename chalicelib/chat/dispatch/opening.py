"""Naming a game, which opens a lobby in the chat's room."""

from chalicelib.chat import refusals
from chalicelib.chat.dispatch.actions import act
from chalicelib.chat.dispatch.answers import board
from chalicelib.chat.messages import Public
from chalicelib.chat.parse.parsed import Opening
from chalicelib.chat.session.session import Session
from chalicelib.matches.views.view import View
from chalicelib.sdk import Phrase, Refusal

KEY_KEPT = 8


def open_lobby(session: Session, opening: Opening) -> Public:
    current, key = session.current(), (session.caller.key or "")[:KEY_KEPT]
    if current and not session.owns(current):
        current = session.match_of_own_room()
    if current and session.was_committed():
        return board(session, current)
    if session.is_overtaken() or (session.chat.entry and key in session.chat.entry.openings):
        raise refusals.STALE(prefix=session.prefix)
    if current and session.rooms.minutes_until_abandoned(current.match_id):
        session.turn_to(current)
        raise _busy(session, current)

    session.language = opening.language
    if opening.is_solo and opening.game.computer is None:
        raise refusals.NOT_ALONE(title=opening.game.title)
    if match := _open(session, opening, current):
        if session.turn_to(match, opening=key or "-"):
            session.turn_own_chat_to(match)
            if opening.is_solo:
                _start_with_computers(session, match)
            return board(session, match)
        # Two people opened the chat's first lobby at once. The loser's is not left open for a redelivery to find.
        session.service.act(match.match_id, session.sender.holder(match), {"type": "abort"}, session.caller)
    rival = session.current()
    raise _busy(session, rival) if rival else refusals.STALE(prefix=session.prefix)


def _open(session: Session, opening: Opening, current: View | None) -> View | None:
    """Returns `None` if somebody else's lobby has come first, or if this event opened its own long ago."""
    room = session.room(session.chat.room)
    name = session.free_name(room.room_id if room else None, None)
    body = {"game": opening.game.id, "name": name, "options": opening.options}
    ticket = (
        session.rooms.open_game(room.room_id, body, session.caller, current.match_id if current else room.match_id)
        if room
        else session.rooms.create(body, session.caller)
    )
    return session.look(ticket.match_id) if ticket and ticket.view.status == "lobby" else None


def _start_with_computers(session: Session, match: View) -> None:
    screens = session.screens(match)
    computers = screens.script.computers_for_one or screens.game.min_players - 1
    act(session, match, [{"type": kind} for kind in ("add_computer",) * computers + ("start",)])


def _busy(session: Session, match: View) -> Refusal:
    if not (minutes := session.rooms.minutes_until_abandoned(match.match_id)):
        return refusals.STALE(prefix=session.prefix)
    busy = refusals.LOBBY_IS_OPEN if match.status == "lobby" else refusals.BUSY
    return busy(title=session.access.games[match.game].title, prefix=session.prefix, wait=_wait(minutes))


def _wait(minutes: int) -> Phrase:
    hours, rest = divmod(minutes, 60)
    return refusals.MINUTES.fill(minutes=minutes) if minutes <= 60 else refusals.HOURS.fill(hours=hours, minutes=rest)
