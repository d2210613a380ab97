"""Coming to a match, and going from it."""

from collections.abc import Mapping

from chalicelib.chat import refusals
from chalicelib.chat.session.session import Session
from chalicelib.matches.refusals import NOT_STARTED, OVER
from chalicelib.matches.views.view import View
from chalicelib.sdk import Refusal, polite
from chalicelib.sdk.chat import Body
from chalicelib.sdk.chat.typed import named


def join(session: Session, match: View) -> None:
    """During play, joining asks for a seat: the sender's own, if a computer has been keeping it."""
    if not session.owns(match):
        raise refusals.FOR_A_GROUP()
    if match.verdict:
        raise OVER()
    if known := session.sender.member(match):
        raise (refusals.ALREADY_SEATED if known.player else refusals.ALREADY_ASKED)(name=polite(known.name))
    body = {"name": session.free_name(session.access.room_of(match.match_id), match)}
    try:
        if not (match.status == "lobby" and _walks_in(session, match, body)):
            kept = session.access.seat_kept_for(match.match_id, session.said.user)
            session.service.request_seat(match.match_id, {**body, "replaces": kept}, session.caller)
    except Refusal as refusal:
        if refusal.code != "name_taken" or (later := session.look(match.match_id)).version == match.version:
            raise
        join(session, later)  # A namesake, or this player's own second tap, got in first.
    session.turn_own_chat_to(match)


def _walks_in(session: Session, lobby: View, body: Mapping[str, str]) -> bool:
    """Joins, unless the lock bars the sender."""
    try:
        session.service.join(lobby.match_id, body, session.caller)
    except Refusal as refusal:
        if refusal.code != "locked":
            raise
        return False
    return True


def skip(session: Session, match: View, name: str) -> list[Body]:
    """Gives the next step past whoever is awaited: calling time, asking for a computer, or admitting that computer."""
    view, seat = session.screens(match).view, session.sender.seat(match)
    if not view.in_play:
        raise OVER() if view.over else NOT_STARTED()
    # Whoever is awaited beside others can move the match on by playing, and must not lose them all their seats.
    absent = [named(name, view.names)] if name else [] if seat in view.awaited_people else view.awaited_people
    if not view.awaited_people and not name:
        return [{"type": "nudge"}]
    # While a clock runs, only the host may put a computer in.
    is_up = match.deadline and match.deadline <= session.access.now()
    if view.timed and (is_up or seat != view.host or not absent or not view.game.computer):
        return [{"type": "call_time"}]
    if not (view.game.computer or view.game.options.clock_option()):
        raise refusals.NO_WAY_PAST(prefix=session.prefix)
    if not view.game.computer:
        raise (refusals.CLOCK_IS_PAUSED if match.paused is not None else refusals.SET_A_CLOCK)(prefix=session.prefix)
    if not absent:
        raise refusals.YOUR_OWN_TURN(prefix=session.prefix)
    asked = {request.replaces: request.id for request in match.requests if request.computer}
    return [
        {"type": "admit", "request": asked[player]} if player in asked else {"type": "add_computer", "replaces": player}
        for player in absent
    ]


def rematch(session: Session, match: View) -> View:
    """Opens the next lobby with everybody in it, or seats the sender in the one that is open."""
    if match.verdict and session.sender.is_waiting(match):
        raise refusals.WAIT_FOR_REMATCH()
    if match.status != "lobby":
        ticket = session.rooms.rematch(match.match_id, session.sender.holder(match), session.caller)
        match = session.look(ticket.match_id)
        with session.answering_anyway():  # The next event follows the match to its rematch.
            session.turn_to(match)
    elif session.sender.member(match) is None:
        join(session, match)
    return match


def see_off(session: Session) -> None:
    if session.said.user is None or (match := session.current()) is None:
        return
    gone = session.said.user
    with session.answering_anyway():
        session.chat.note(match, None, lambda known: {user: raw for user, raw in known.items() if user != gone})
    if (member := session.sender.member(match)) is None or session.was_committed():
        return
    if action := _parting(session, match, member.player):
        session.service.act(match.match_id, member.holder, action, session.caller)


def _parting(session: Session, match: View, player: str | None) -> Body | None:
    if player is None:
        return {"type": "withdraw"}
    if match.status == "lobby":
        return {"type": "leave"}
    if match.verdict or player != session.screens(match).view.host:
        return None
    # Somebody who is still in the chat, if there is one.
    here = session.chat.mention_ids
    present = {member.player for user, member in session.access.members(match.match_id).items() if user in here}
    heirs = [other.id for other in match.players if other.id != player and not other.computer]
    heir = min(heirs, key=lambda heir: heir not in present, default=None)
    return {"type": "make_host", "player": heir} if heir else {"type": "abort"}
