"""The one conversation that LINE and Slack share: from what somebody said to what the bot answers."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from chalicelib.chat import refusals
from chalicelib.chat.dispatch.listening import listen
from chalicelib.chat.dispatch.opening import open_lobby
from chalicelib.chat.dispatch.routing import answer_near_miss, route
from chalicelib.chat.dispatch.seats import see_off
from chalicelib.chat.messages import Answer, Aside, Incoming
from chalicelib.chat.parse.commands import HELP, SKIP
from chalicelib.chat.parse.parsed import Fit, NearMiss, Opening, ParsedCommand
from chalicelib.chat.parse.parser import language_of, parse
from chalicelib.chat.session.session import Session
from chalicelib.matches.chat_access import ChatAccess
from chalicelib.sdk import Language, Refusal
from chalicelib.store import EventLog

# Both of these come out of the three seconds that Slack allows.
RETRY_SECONDS = 0.6
"""How long a command that loses races is decided again."""
RUN_SECONDS = 1
"""How long the computers may move after a command."""


@dataclass(frozen=True)
class Conversation:
    access: ChatAccess
    log: EventLog
    site: str
    """What links to the web app begin with."""
    report: Callable[[Exception], None]
    """Logs a failure that the platform is not told of."""

    def answer(self, said: Incoming) -> Answer | None:
        """`None` is silence."""
        parsed, prefix = parse(said.text, self.access.games), said.platform.prefix
        session = self._session(said, parsed.language if parsed else language_of(said.text))
        try:
            return open_lobby(session, parsed) if isinstance(parsed, Opening) else _answer(session, parsed)
        except Refusal as refusal:
            return Aside(refusals.in_chat_words(refusal, prefix).say(session.language))
        except Exception as error:
            self.report(error)
            trouble = refusals.TROUBLE_OPENING if isinstance(parsed, Opening) else refusals.TROUBLE.fill(prefix=prefix)
            return Aside(trouble.say(session.language))

    def see_off(self, said: Incoming) -> None:
        """Handles a sender who has left the group. The bot cannot speak then, so the next board tells what followed."""
        with suppress(Refusal):
            see_off(self._session(said, "ja"))

    def _session(self, said: Incoming, language: Language) -> Session:
        return Session(
            said, language, self.access.for_one_event(RETRY_SECONDS, RUN_SECONDS), self.log, self.site, self.report
        )


def _answer(session: Session, parsed: Opening | ParsedCommand | NearMiss | None) -> Answer | None:
    """A clear command comes first, then the sender's own offers, and last whatever else the words resemble."""
    games = session.access.games
    # If the sender may pass, “skip” more likely means a pass.
    is_clear = isinstance(parsed, ParsedCommand) and parsed.readings[0].fit == Fit.CLEAR and not parsed.is_a(SKIP)
    if isinstance(parsed, ParsedCommand) and (parsed.mark or is_clear):
        if (answer := route(session, parsed)) or parsed.mark:
            return answer
        parsed = None
    try:
        heard = listen(session)
    except Exception as error:
        if session.said.is_for_the_bot or isinstance(parsed, ParsedCommand):
            raise
        session.report(error)  # A failing store must not make the bot answer all that a group says.
        return None
    if isinstance(heard, Aside):
        return heard
    if heard and isinstance(command := parse(heard, games), ParsedCommand):
        return route(session, command._replace(was_heard=True))
    if parsed is None and session.said.is_for_the_bot:
        parsed = parse(HELP.verb.say(language_of(session.said.text)), games)
    if isinstance(parsed, NearMiss):
        return answer_near_miss(session, parsed)
    return route(session, parsed) if isinstance(parsed, ParsedCommand) else None
