"""Coming to a match, and going from it."""

from chalicelib.chat import refusals
from chalicelib.chat.session.repeats import was_committed
from chalicelib.chat.session.session import Session
from chalicelib.matches.refusals import OVER
from chalicelib.matches.views.view import View
from chalicelib.sdk import Refusal, polite
from chalicelib.sdk.chat import Body


def join(session: Session, match: View) -> None:
    """In play it asks for a seat: the sender's own, if a computer has been keeping it."""
    if not session.owns(match):
        raise refusals.FOR_A_GROUP()
    if match.verdict:
        raise OVER()
    if known := session.sender.member(match):
        raise (refusals.ALREADY_SEATED if known.player else refusals.ALREADY_ASKED)(name=polite(known.name))
    body = {"name": session.free_name(session.access.room_of(match.match_id), match)}
    try:
        if match.status == "lobby":
            session.service.join(match.match_id, body, session.caller)
        else:
            kept = session.access.seat_kept_for(match.match_id, session.said.user)
            session.service.request_seat(match.match_id, {**body, "replaces": kept}, session.caller)
    except Refusal as refusal:
        if refusal.code != "name_taken" or (later := session.look(match.match_id)).version == match.version:
            raise
        join(session, later)  # A namesake, or this player's own second tap, got in first.
    session.turn_own_chat_to(match)


def rematch(session: Session, match: View) -> View:
    """Opens the next lobby with everybody in it, or seats the sender in the one that is open."""
    if match.verdict and session.sender.is_waiting(match):
        raise refusals.WAIT_FOR_REMATCH()
    if match.status != "lobby":
        match = session.look(
            session.rooms.rematch(match.match_id, session.sender.holder(match), session.caller).match_id
        )
        with session.answering_anyway():  # The next event follows the match to its rematch.
            session.turn_to(match)
    elif session.sender.member(match) is None:
        join(session, match)
    return match


def see_off(session: Session) -> None:
    if (match := session.current()) is None:
        return
    gone = session.said.user
    with session.answering_anyway():
        session.chat.note(match, None, lambda known: {user: raw for user, raw in known.items() if user != gone})
    if (member := session.sender.member(match)) is None or was_committed(session):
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
    return (
        {"type": "make_host", "player": min(heirs, key=lambda heir: heir not in present)}
        if heirs
        else {"type": "abort"}
    )
