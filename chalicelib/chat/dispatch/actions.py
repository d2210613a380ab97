"""A command that counts, as a call to the service."""

from chalicelib.chat import refusals
from chalicelib.chat.dispatch.answers import board
from chalicelib.chat.dispatch.listening import ask
from chalicelib.chat.dispatch.seats import join, rematch, skip
from chalicelib.chat.messages import Answer
from chalicelib.chat.parse.commands import HOST, JOIN, LEAVE, REMATCH, SKIP, TIME
from chalicelib.chat.parse.parsed import ParsedCommand, Reading
from chalicelib.chat.session.session import Session
from chalicelib.matches.views.view import View
from chalicelib.sdk import Phrase, Refusal, Talk, fold_word
from chalicelib.sdk.chat import Body

GRAVE = {
    "abort": Phrase("Abort this match? That cannot be undone.", "この試合を中止しますか？元には戻せません。"),
    "kick": Phrase("Remove that player?", "この人を参加者から外しますか？"),
    "leave": Phrase("Leave this lobby?", "参加をやめますか？"),
    "add_computer": Phrase("Leave your seat to a computer?", "あなたの席をコンピュータに任せて、試合を抜けますか？"),
    "admit": Phrase("Hand that seat over?", "この席の交代を承認しますか？"),
}
"""What is asked before an action that ends the match or removes somebody."""


def perform(session: Session, match: View, parsed: ParsedCommand, reading: Reading) -> Answer | None:
    note, command = None, reading.command
    if command is JOIN:
        join(session, match)
    elif command is REMATCH:
        match = rematch(session, match)
    else:
        holder, actions = session.sender.holder(match), _actions(session, match, reading)
        if not (parsed.is_tap or _is_bare(session, reading)) and _is_grave(session, match, actions[0]):
            kind, own = str(actions[0]["type"]), session.service.look(match.match_id, holder)
            if not (session.said.is_for_the_bot or any(entry["type"] == kind for entry in own.legal_actions)):
                return None
            return ask(session, session.screens(match), GRAVE[kind], [(command, [reading.found[0]])])
        note = act(session, match, [action | {"step": parsed.mark and parsed.mark.step} for action in actions])
        if session.in_group and parsed.is_tap and _others_are_to_follow(session, match, reading):
            return None
    # Rematch is tapped on the last match's result, which the lobby must not replace.
    return board(session, match, note if session.owns(match) else refusals.TELL_THE_GROUP, acted=command is not REMATCH)


def act(session: Session, match: View, actions: list[Body]) -> Phrase | None:
    """Says why, if it gets only part of the way."""
    holder, caller = session.sender.holder(match), session.caller
    for done, action in enumerate(actions):
        keyed = caller._replace(key=f"{caller.key}+{done}") if done and caller.key else caller
        try:
            session.service.act(match.match_id, holder, action, keyed)
        except Refusal as refusal:
            if not done:
                raise
            return refusals.in_chat_words(refusal, session.prefix)
    return None


def _actions(session: Session, match: View, reading: Reading) -> list[Body]:
    command, view, seat = reading.command, session.screens(match).view, session.sender.seat(match)
    if command is HOST and seat == view.host:
        return [{"type": "keep_host"}]
    if command is LEAVE and session.sender.is_waiting(match):
        return [{"type": "withdraw"}]
    if command is LEAVE and view.in_play:
        if view.game.computer is None:
            has_a_clock = view.game.options.clock_option()
            raise (refusals.NO_STAND_IN if has_a_clock else refusals.NO_WAY_PAST)(prefix=session.prefix)
        return [{"type": "add_computer", "replaces": seat}]
    if command is SKIP or (command is TIME and view.in_play and not view.clock_seconds):
        return skip(session, match, reading.found[0])
    assert command.read is not None
    read = command.read(view, reading.found)
    if isinstance(read, list):
        return read
    if (option := command.adds_to) and isinstance(given := read.get("options"), dict):
        present = session.service.options(match.match_id, session.sender.holder(match)).options[option]
        read["options"] = {option: [*(present or ()), *given[option]]}
    return [read]


def _is_bare(session: Session, reading: Reading) -> bool:
    return fold_word(session.said.text) in {fold_word(f"{verb} {reading.found[0]}") for verb in reading.command.verbs}


def _is_grave(session: Session, match: View, action: Body) -> bool:
    if action["type"] == "add_computer":
        return action.get("replaces", "") == session.sender.seat(match)
    if action["type"] == "admit":
        people = {player.id for player in match.players if not player.computer}
        return any(asked.id == action["request"] and asked.replaces in people for asked in match.requests)
    return action["type"] in GRAVE


def _others_are_to_follow(session: Session, before: View, reading: Reading) -> bool:
    """A group reads a tapped claim as its player's own message, so the bot sums them up after the last."""
    command, entry = reading.command, session.chat.entry
    if not (command.action and issubclass(command.action, Talk) and command.due and entry and entry.told):
        return False
    screens = session.screens(session.look(before.match_id))
    view, is_told = screens.view, (entry.told.match, entry.told.turn) == (before.match_id, screens.turn)
    is_quiet = is_told and len(before.requests) == len(screens.match.requests)
    return is_quiet and any(command.due(view, player) for player in view.names if player not in view.computers)
