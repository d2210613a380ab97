"""Hearing a move in everyday words, and asking before doing what may not be meant."""

from collections.abc import Iterable, Sequence

from chalicelib.chat.messages import Aside
from chalicelib.chat.parse.commands import COMMANDS, LOOKING
from chalicelib.chat.parse.offers import MAX_LENGTH, Heard, hear
from chalicelib.chat.parse.parsed import tag
from chalicelib.chat.render.screens import MatchScreens
from chalicelib.chat.session.session import Session
from chalicelib.sdk import Button, Buttons, Phrase, Screen, Text, polite
from chalicelib.sdk.chat import Command

DID_YOU_MEAN = Phrase(
    "Did you mean “{words}”? Tap it to make it count.", "もしかして：{words}\nよければ、下のボタンで確定してください。"
)
WHICH_ONE = Phrase("Which one? Tap it to make it count.", "どれにしますか？タップすると確定します。")
TITLE = Phrase("For {who} to confirm", "{who}に確認です")


def listen(session: Session) -> str | Aside | None:
    """Gives the command that the message plainly is, or a question if it may be one."""
    said = session.said
    if not 0 < len(said.text) <= MAX_LENGTH or said.user is None or (entry := session.chat.entry) is None:
        return None
    # A group that has been told of the end knows of no match in which to move.
    if session.in_group and entry.told and entry.told.match == entry.match and entry.told.is_over:
        return None
    if (match := session.current()) is None:
        return None
    if not (said.is_for_the_bot or session.rooms.minutes_until_abandoned(match.match_id)):
        return None
    screens, seat = session.screens(match), session.sender.seat(match)
    commands = [*screens.script.commands, *COMMANDS]
    if not said.is_for_the_bot:
        commands = [command for command in commands if command not in LOOKING]
    if session.in_group:  # A secret choice is never read there. With its verb, it gets the way to the 1:1 chat.
        commands = [c for c in commands if not c.private or c in LOOKING or any(verb in said.text for verb in c.verbs)]
    if seat and not session.in_group:
        offers = screens.own_parts(session.service.look(match.match_id, session.sender.holder(match)))
    else:
        offers = screens.open_parts(seat) if seat and seat in match.waiting_for else []
    match hear(said.text, screens.view, seat, commands, offers):
        case []:
            return None
        case [Heard(command, arguments, True)]:
            return str(screens.view.sends(command, *arguments)["sends"])
        case [Heard(command), *_] if command.private and session.in_group:
            return None
        case heard:
            choices = [(one.command, one.arguments) for one in heard]
            return ask(session, screens, WHICH_ONE if heard[1:] else DID_YOU_MEAN, choices)


def ask(
    session: Session, screens: MatchScreens, question: Phrase, choices: Iterable[tuple[Command, Sequence[object]]]
) -> Aside:
    """Each choice gets a button, which works for the sender alone."""
    view, member = screens.view, session.sender.member(screens.match)
    sends = [view.sends(command, *arguments)["sends"] for command, arguments in choices]
    buttons = [
        Button(text.removesuffix(f" {view.mark}"), {"sends": f"{text}-{tag(session.said.user)}"}, not sends[1:])
        for text in sends
    ]
    title = view.read(TITLE.fill(who=polite(member.name))) if member else screens.title
    asked = question.fill(words=buttons[0].label) if question is DID_YOU_MEAN else question
    return Aside(Screen(title, [Text(view.read(asked)), Buttons(buttons)]))
