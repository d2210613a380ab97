"""A computer's turn: what it is shown, and the commit that its choice becomes."""

from contextlib import suppress
from datetime import datetime
from random import Random
from typing import Any

from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.decide import decide, step_after
from chalicelib.matches.features import computers
from chalicelib.matches.features.talk import Say
from chalicelib.matches.log.codec import Commit
from chalicelib.matches.log.history import History
from chalicelib.matches.log.idempotency import IdempotencyKey
from chalicelib.matches.log.journal import Journal
from chalicelib.matches.state import Match
from chalicelib.matches.views.public import publish
from chalicelib.sdk import Event, PlayerId, Refusal, Sight


class Run:
    """The computers' moves that follow one command. Each is decided on the log as it stands, so none is doubled."""

    def __init__(self, journal: Journal, rng: Random) -> None:
        self._journal, self._rng = journal, rng
        self._events: list[Event] = []
        self._version = 0

    def next_commit(self, history: History) -> Commit | None:
        match, now = history.match, self._journal.clock()
        if (seat := computers.due(match)) is None:
            return None
        action = computers.computer_of(match.game).choose(self.sight(history, seat), self._rng)
        try:
            events = [*self._remarks(match, seat, now), *decide(match, seat, action, now, self._rng)]
        except Refusal as refusal:
            # It is no fault of the caller's, whose own command has landed.
            raise RuntimeError(f"a computer's {action.type} was refused as {refusal.code}") from None
        holder = match.players[seat].holder
        key = IdempotencyKey.of(Caller("computer", f"{seat}:{match.version}"), holder, "act", action.listed)
        return Commit.of(events, now, step_after(match, events), seat, holder, key)

    def _remarks(self, match: Match, seat: PlayerId, now: datetime) -> list[Event]:
        """A computer that may not talk, or has said all its lines, plays on in silence."""
        if line := computers.computer_of(match.game).remark(computers.company(match), seat):
            with suppress(Refusal):
                return decide(match, seat, Say(message=line), now, self._rng)
        return []

    def sight(self, history: History, seat: PlayerId) -> Sight[Any, Any]:
        match = history.match
        for _, commit, then, _ in self._journal.moments(history, max(self._version, match.lobby_version)):
            self._events += filter(None, (publish(event, then) for event in commit.events))
        self._version = match.version
        return Sight(seat, computers.company(match), match.secret(seat), match.setup.options, tuple(self._events))
