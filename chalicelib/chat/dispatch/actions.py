"""A command that counts, as a call to the service."""

from chalicelib.chat import refusals
from chalicelib.chat.dispatch.answers import board
from chalicelib.chat.dispatch.seats import join, rematch
from chalicelib.chat.messages import Public
from chalicelib.chat.parse.commands import HOST, JOIN, LEAVE, REMATCH
from chalicelib.chat.parse.marks import Mark
from chalicelib.chat.parse.parsed import Reading
from chalicelib.chat.session.session import Session
from chalicelib.matches.views.view import View
from chalicelib.sdk import Phrase, Refusal
from chalicelib.sdk.chat import Body


def perform(session: Session, match: View, reading: Reading, mark: Mark | None) -> Public:
    note, command = None, reading.command
    if command is JOIN:
        join(session, match)
    elif command is REMATCH:
        match = rematch(session, match)
    else:
        note = _act(session, match, reading, mark)
    # Rematch is tapped on the last match's result, which the lobby must not replace.
    return board(session, match, note if session.owns(match) else refusals.TELL_THE_GROUP, acted=command is not REMATCH)


def _act(session: Session, match: View, reading: Reading, mark: Mark | None) -> Phrase | None:
    """If it gets only part of the way, why."""
    holder, caller = session.sender.holder(match), session.caller
    for done, action in enumerate(_actions(session, match, reading)):
        keyed = caller._replace(key=f"{caller.key}+{done}") if done and caller.key else caller
        try:
            session.service.act(match.match_id, holder, action | {"step": mark.step if mark else None}, keyed)
        except Refusal as refusal:
            if not done:
                raise
            return refusals.in_chat_words(refusal, session.prefix)
    return None


def _actions(session: Session, match: View, reading: Reading) -> list[Body]:
    command, view = reading.command, session.screens(match).view
    if command is HOST and session.sender.seat(match) == view.host:
        return [{"type": "keep_host"}]
    if command is LEAVE and session.sender.is_waiting(match):
        return [{"type": "withdraw"}]
    assert command.read is not None
    read = command.read(view, reading.found)
    if isinstance(read, list):
        return read
    if (option := command.adds_to) and isinstance(given := read.get("options"), dict):
        present = session.service.options(match.match_id, session.sender.holder(match)).options[option]
        read["options"] = {option: [*(present or ()), *given[option]]}
    return [read]
