"""A match's commands and reads, for REST, LINE, Slack and the rooms alike."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from random import Random

from chalicelib.matches import refusals
from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.auth.ids import LENGTH, match_id_from
from chalicelib.matches.auth.tokens import Signer
from chalicelib.matches.computer_run import Run
from chalicelib.matches.decide import decide, decide_unseated, read_action, step_after
from chalicelib.matches.features import computers, lobby, seat_requests
from chalicelib.matches.features.configure import read_game
from chalicelib.matches.features.seats import Newcomer
from chalicelib.matches.log.codec import Commit
from chalicelib.matches.log.history import History
from chalicelib.matches.log.idempotency import IdempotencyKey
from chalicelib.matches.log.journal import Journal
from chalicelib.matches.refusals import require_known
from chalicelib.matches.setup import Setup
from chalicelib.matches.state import Holder, Match
from chalicelib.matches.views.analysis import analysis
from chalicelib.matches.views.replay import Replay, ReplayPage, replay
from chalicelib.matches.views.screen import with_screen
from chalicelib.matches.views.story import NO_EXTRAS, Extras, Page, Story, story
from chalicelib.matches.views.view import FullOptions, Ticket, View, full_options, ticket, view
from chalicelib.sdk import Action, Analysis, Event, PlayerId, Reason, ShortText, Talk
from chalicelib.sdk.models import Input
from chalicelib.sdk.reading import read

Entrance = Callable[[Match, datetime], Sequence[Event]]
"""The rule by which a newcomer comes in, to a seat or with a request."""

NO_REPLAY_YET = Reason(
    "match_not_over",
    "The replay and the analysis open once the match is over.",
    "リプレイと分析は試合が終わってから見られます。",
)


class _OfAGame(Input):
    game: str


class NewPlayer(Input):
    name: ShortText
    bot: bool = False
    """Marks the seat as a program's. A bot never opens a room's next lobby, and hosting passes to it last."""


class NewMatch(NewPlayer, _OfAGame):
    options: dict[str, object] | None = None
    passphrase: str | None = None
    """A server that answers `passphrase_required` needs this. Any other server ignores it."""


class NewRoomPlayer(NewPlayer):
    abandon: bool = False
    """Aborts a match in play and opens the next, once no seated person has acted for an hour and any `deadline` is an
    hour past."""


class NewRequest(NewPlayer):
    replaces: PlayerId | None = None
    """The seat to take over, with its secrets. If it is left out, this asks for a new seat in a match under way."""


@dataclass(frozen=True)
class Service:
    journal: Journal
    signer: Signer
    rng: Random
    retention: timedelta | None
    retry_seconds: float = 10
    """For how many seconds a command that loses races is decided again."""
    run_seconds: float = 3
    """For how long computers move after a command. The next command goes on where they stopped."""

    # Reading

    def look(self, match_id: str, viewer: Holder | None, after: int | None = None, extras: Extras = NO_EXTRAS) -> View:
        """The one read: a holder's view, or a spectator's, with the public commits after a version if one is named."""
        history = self.journal.load(match_id)
        if viewer:
            require_known(history.match, viewer)
        return self._look(history, viewer, after, extras)

    def options(self, match_id: str, holder: Holder) -> FullOptions:
        match = self.journal.load(match_id).match
        require_known(match, holder)
        return full_options(match, match.player_of(holder))

    def story(self, match_id: str, page: Page) -> Story:
        history = self.journal.load(match_id)
        return story(self.journal.moments(history, page.after), history.match.version, page.limit, page.changes)

    def replay(self, match_id: str, page: ReplayPage) -> Replay:
        history = self._over(match_id)
        return replay(history.match, self.journal.moments(history), page)

    def analysis(self, match_id: str) -> Analysis:
        history = self._over(match_id)
        return analysis(history.match, self.journal.moments(history))

    # Commands

    def create(self, body: object, caller: Caller, room: str | None = None) -> Ticket:
        new, now = read(NewMatch, body), self.journal.clock()
        defaults = Setup.default(read_game(new.game, self.journal.games), caller.language)
        setup = defaults.overlaid(defaults.read_changes(new.options))
        host = self.newcomer(new, caller)
        key = IdempotencyKey.of(caller, None, "create_room" if room else "create", body)
        first = Commit.of([lobby.open_lobby(setup, host, room)], now, 0, "p1", host.holder, key)

        # There is no log yet in which to look for the key, so the key decides the match's id.
        match_ids = self.signer.match_ids(key.key_hash) if key.key_hash else []
        history = next(filter(None, map(self.journal.find, match_ids)), None)
        history = history or self.journal.open(match_ids[0] if match_ids else self.new_id(), self.expiry(now), first)
        return self.ticket(history.match, key.ticket_holder(history, now) or host.holder)

    def has_created(self, caller: Caller) -> bool:
        """Whether the caller's key has a match already, so that `create` would open none."""
        key_hash = IdempotencyKey.of(caller, None, "create", None).key_hash
        return key_hash is not None and any(map(self.journal.get, self.signer.match_ids(key_hash)))

    def join(self, match_id: str, body: object, caller: Caller, former_holder: Holder | None = None) -> Ticket:
        """The holder of a token of the match before passes a lock."""
        newcomer = self.newcomer(read(NewPlayer, body), caller)._replace(former_holder=former_holder)
        key, history = IdempotencyKey.of(caller, None, "join", body), self.journal.load(match_id)
        return self.enter(history, newcomer, key, lambda match, now: lobby.join(match, newcomer, now))

    def request_seat(self, match_id: str, body: object, caller: Caller) -> Ticket:
        asked = read(NewRequest, body)
        newcomer, key = self.newcomer(asked, caller), IdempotencyKey.of(caller, None, "request", body)
        history = self.journal.load(match_id)
        return self.enter(
            history, newcomer, key, lambda match, now: seat_requests.request(match, newcomer, asked.replaces, now)
        )

    def act(
        self,
        match_id: str,
        holder: Holder,
        body: object,
        caller: Caller,
        after: int | None = None,
        extras: Extras = NO_EXTRAS,
    ) -> View:
        key = IdempotencyKey.of(caller, holder, "act", body)

        def attempt(history: History, first_read_step: int | None = None) -> Commit | None:
            match, earlier, now = history.match, key.repeats(history), self.journal.clock()
            if earlier and (match.knows(holder) or earlier.gave_up_the_seat):
                return None
            require_known(match, holder)
            action = read_action(body, match, caller.language)
            key.require_fresh(history)
            player, asked = match.player_of(holder), match.request_of(holder)
            if player is None:
                assert asked is not None
                return Commit.of(decide_unseated(match, asked, action, now), now, match.step, None, holder, key)
            # A move that names no step is held to the one at which it was first read: it must not win a later turn.
            is_late = action.step not in (None, match.step) and not _still_counts(history, player, action)
            if is_late or (first_read_step not in (None, match.step) and not action.outlasts_step):
                raise refusals.STALE_STEP()
            events = decide(match, player, action, now, self.rng)
            return Commit.of(events, now, step_after(match, events), player, holder, key) if events else None

        history, landed = self.journal.commit_unread(match_id, after, attempt)
        if not landed:
            held = partial(attempt, first_read_step=history.match.step)
            history = self.journal.commit(history, held, self.retry_seconds)
        return self._look(self._let_computers_move(history), holder, after, extras)

    # Steps that the rooms take too

    def enter(self, history: History, newcomer: Newcomer, key: IdempotencyKey, rule: Entrance) -> Ticket:
        def attempt(history: History) -> Commit | None:
            match, now = history.match, self.journal.clock()
            if match.knows(newcomer.holder) or key.ticket_holder(history, now):
                return None
            events = rule(match, now)
            return Commit.of(events, now, match.step, lobby.seat_taken(events), newcomer.holder, key)

        history = self._let_computers_move(self.journal.commit(history, attempt, self.retry_seconds))
        known = newcomer.holder if history.match.knows(newcomer.holder) else None
        return self.ticket(history.match, known or key.ticket_holder(history, self.journal.clock()) or newcomer.holder)

    def ticket(self, match: Match, holder: Holder) -> Ticket:
        require_known(match, holder)
        return ticket(match, holder, self.signer.token(match.id, holder))

    def newcomer(self, new: NewPlayer, caller: Caller) -> Newcomer:
        return Newcomer.named(new.name, self.rng, caller.chat_user, new.bot)

    def new_id(self) -> str:
        return match_id_from(self.rng.randbytes(LENGTH))

    def expiry(self, now: datetime) -> datetime | None:
        return (now + self.retention).replace(microsecond=0) if self.retention else None

    def _let_computers_move(self, history: History) -> History:
        """Each of their moves is a commit of its own."""
        run, stop = Run(self.journal, self.rng), time.monotonic() + self.run_seconds
        while computers.due(history.match):
            history = self.journal.commit(history, run.next_commit, self.retry_seconds)
            if time.monotonic() > stop:
                break
        return history

    def _look(self, history: History, viewer: Holder | None, after: int | None, extras: Extras) -> View:
        match = history.match
        moments = () if after is None else self.journal.moments(history, after)
        commits = None if after is None else story(moments, match.version, with_changes=extras.changes).commits
        return with_screen(view(match, match.player_of(viewer), commits=commits), match.game, extras.screen)

    def _over(self, match_id: str) -> History:
        history = self.journal.load(match_id)
        if not history.match.over:
            raise NO_REPLAY_YET()
        return history


def _still_counts(history: History, player: PlayerId, action: Action) -> bool:
    """Asks the game about talk that moves have overtaken. A step from before the history's tail is too old."""
    match = history.match
    if not isinstance(action, Talk) or match.status != "playing":
        return False
    then = next((moment.before for moment in reversed(history.tail) if moment.before.step == action.step), None)
    return then is not None and then.started and match.game.still_counts(then.table, match.table, player, action)
