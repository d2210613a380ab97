"""Which match a command is for, and whether it counts there."""

from chalicelib.chat import refusals
from chalicelib.chat.dispatch.actions import perform
from chalicelib.chat.dispatch.answers import board, replay, secret, standings
from chalicelib.chat.dispatch.listening import ask
from chalicelib.chat.messages import Answer, Aside
from chalicelib.chat.parse.commands import BOARD, HELP, LEAVE, LOOKING, NAME, REMATCH, REPLAY, RULES, SECRET, STANDINGS
from chalicelib.chat.parse.parsed import Fit, NearMiss, ParsedCommand, Reading, tag
from chalicelib.chat.parse.settings import SET, MatchView
from chalicelib.chat.render.help import general_help, match_help, rules_screen
from chalicelib.chat.render.options import settings_screen
from chalicelib.chat.render.secret import secret_prompt
from chalicelib.chat.session.session import Session
from chalicelib.matches.auth.ids import read_match_id
from chalicelib.matches.refusals import OTHER_GAME
from chalicelib.matches.views.view import View
from chalicelib.sdk import Refusal, Screen, Text
from chalicelib.sdk.chat import ANYTHING, Command
from chalicelib.sdk.chat.typed import UnclearName


def route(session: Session, parsed: ParsedCommand) -> Answer | None:
    match, games = session.current(), session.access.games
    # A 1:1 chat serves all of its player's groups, so there a command may name its match.
    if session.direct and parsed.names_match:
        named = session.look(read_match_id(parsed.names_match))
        if match and match.match_id != named.match_id:
            session.language = parsed.language
        return _answer_in(session, named, parsed)
    if (parsed.is_a(HELP) and (match is None or match.verdict)) or (parsed.is_a(RULES) and match is None):
        if parsed.is_a(RULES) and not session.said.is_for_the_bot:
            return None
        return Aside(general_help(games, parsed.language, session.said.platform, direct=session.direct))
    if match:
        done = not parsed.is_a(*LOOKING) and session.was_committed(marked=parsed.is_tap)
        return board(session, match) if done else _answer_in(session, match, parsed)
    if parsed.is_a(STANDINGS) and (room := session.room(session.chat.room)):
        return standings(session, room)
    if session.chat.entry and (parsed.mark or parsed.is_a(BOARD) or session.said.is_for_the_bot):
        session.access.require_installed(session.chat.entry.match)
    if session.direct:
        raise refusals.WHICH_MATCH()
    if parsed.mark:
        raise refusals.STALE(prefix=session.prefix)
    if session.said.is_for_the_bot:
        raise refusals.NO_MATCH(prefix=session.prefix)
    return None


def answer_near_miss(session: Session, missed: NearMiss) -> Aside | None:
    """In a group a near miss is talk, unless the match is waiting for just that from its sender."""
    samples, verb = missed.samples, None
    if any(command.due for _, command in missed.commands) and (match := session.current()):
        ours = (command for game, command in missed.commands if game in (None, match.game))
        if due := next((command for command in ours if _is_due(session, match, command)), None):
            if due.private and session.in_group:
                return Aside(secret_prompt(session.screens(match)))
            if due.choices:
                screens = session.screens(match)
                question = Text(refusals.PICK_ONE.say(session.language))
                return Aside(Screen(screens.title, [question, due.choices(screens.view)]))
            samples, verb = [due.sample], due.verb.say(missed.language) if due.takes else ""
    if verb is None and not session.said.is_for_the_bot:
        return None
    typed = " / ".join(session.prefix + sample.say(missed.language) for sample in samples)
    return Aside(refusals.TYPE_IT_SO.fill(samples=typed).say(session.language), begins=verb)


def _answer_in(session: Session, match: View, parsed: ParsedCommand) -> Answer | None:
    screens, reading = session.screens(match), parsed.reading_in(match.game)
    if parsed.is_a(HELP, RULES):
        return Aside(match_help(screens) if parsed.is_a(HELP) else rules_screen(screens))
    if parsed.is_a(BOARD):
        return board(session, match)
    if parsed.is_a(STANDINGS):
        return standings(session, session.room(session.access.room_of(match.match_id)))
    if parsed.is_a(REPLAY):
        return replay(session, match)
    if parsed.mark and parsed.mark.user not in (None, tag(session.said.user)):
        raise refusals.NOT_YOUR_QUESTION()
    overheard = parsed.mark is None and not session.said.is_for_the_bot
    if overheard and not (reading and _is_meant(session, match, reading)):
        return None
    if session.in_group and reading and reading.command.private:
        return Aside(secret_prompt(screens))
    if parsed.is_stale_in(match) and not _asks_for_this_lobby(session, match, parsed):
        raise refusals.STALE(prefix=session.prefix)
    if reading is None:
        raise OTHER_GAME(title=screens.game.title)
    if parsed.is_a(SECRET):
        return secret(session, match)
    if parsed.is_a(SET) and not reading.found[0]:
        return Aside(settings_screen(screens))
    try:
        if not parsed.is_tap and session.is_overtaken():
            raise refusals.STALE(prefix=session.prefix)
        return perform(session, match, parsed, reading)
    except Refusal as refusal:
        if overheard and _may_be_talk(session, match, reading):
            return None
        if isinstance(refusal, UnclearName):
            own = screens.view.names.get(session.sender.seat(match) or "")
            before, _, after = reading.found[0].partition(refusal.typed)
            choices = [(reading.command, [before + name + after]) for name in refusal.names if name != own]
            return ask(session, screens, refusal.detail, choices)
        return _refuse(session, screens.view, reading, refusal)


def _is_meant(session: Session, match: View, reading: Reading) -> bool:
    command = reading.command
    if command is REMATCH and match.status == "lobby":
        return bool(session.chat.earlier)
    if command is LEAVE and session.sender.is_waiting(match):
        return True
    # Any text at all can be added to a list, so 単語追加できるよ must not be.
    if command.adds_to and reading.fit != Fit.CLEAR and "、" not in reading.found[0]:
        return False
    if command is NAME and reading.fit != Fit.CLEAR:
        return False
    if command.private and reading.fit != Fit.CLEAR and not _is_due(session, match, command):
        return False
    return command.meant(session.screens(match).view, reading.found, session.sender.seat(match))


def _may_be_talk(session: Session, match: View, reading: Reading) -> bool:
    """Words that only might be a command, and do not work as one."""
    if reading.fit == Fit.CLEAR:
        return False
    return reading.command.takes == ANYTHING or not _is_due(session, match, reading.command)


def _is_due(session: Session, match: View, command: Command) -> bool:
    seat = session.sender.seat(match)
    return bool(seat and command.due and command.due(session.screens(match).view, seat))


def _asks_for_this_lobby(session: Session, match: View, parsed: ParsedCommand) -> bool:
    """Everybody taps Rematch on the same last board, and the first tap has opened the lobby."""
    earlier = session.chat.earlier[:1]
    of_the_last = parsed.mark and any(before.startswith(parsed.mark.match) for before in earlier)
    return parsed.is_a(REMATCH) and match.status == "lobby" and bool(of_the_last)


def _refuse(session: Session, view: MatchView, reading: Reading, refusal: Refusal) -> Aside:
    heard = session.in_group and refusal.code.startswith("invalid_") and reading.command.if_overheard
    phrases = [refusals.in_chat_words(refusal, session.prefix, view), heard]
    return Aside("\n".join(phrase.say(session.language) for phrase in phrases if phrase))
