"""The turn clock. Nothing happens by itself at a deadline: a player calls time."""

from datetime import datetime, timedelta
from random import Random
from typing import Annotated

from chalicelib.matches.features import MatchAction, MatchEvent, computers, play
from chalicelib.matches.state import Match
from chalicelib.matches.times import seconds_until
from chalicelib.sdk import Event, Limit, Omitted, Phrase, PlayerId, Reason

CONFIGURES = Limit(
    200,
    "The options have been changed or the clock paused {most} times, which is the most.",
    "設定の変更と一時停止は、1試合につき合わせて{most}回までです。",
)
NO_CLOCK = Reason(
    "wrong_phase",
    "This match has no clock. The host can set one.",
    "制限時間が設定されていません。ホストが設定できます。",
)
PAUSED = Reason("wrong_phase", "The clock is paused.", "タイマーは一時停止中です。")
NOT_PAUSED = Reason("wrong_phase", "The clock is not paused.", "タイマーは一時停止していません。")
TIME_LEFT = Reason("too_soon", "There are still {seconds} seconds left.", "制限時間はあと{seconds}秒残っています。")


def chosen_seconds(match: Match) -> int | None:
    option = match.game.options.clock_option()
    return getattr(match.setup.options, option) if option else None


def restart(match: Match, now: datetime) -> "ClockSet":
    """Winds the clock up for the phase that the match is in. A clock that is paused stays paused."""
    chosen = chosen_seconds(match)
    seconds = chosen and match.game.clock(match.table, chosen)
    if seconds is None or match.paused is not None:
        return ClockSet(deadline=None, paused=seconds)
    return ClockSet(deadline=now + timedelta(seconds=seconds))


class ClockSet(MatchEvent, stored="match.clock_set", hidden=True):
    """The turn clock was set. Every view has its deadline."""

    deadline: datetime | None
    paused: Annotated[int | None, Omitted] = None
    """The seconds that are left on a clock that stands still."""

    def evolve(self, match: Match) -> Match:
        return match.but(deadline=self.deadline, paused=self.paused)


class Pause(MatchAction, host_only=True, during="playing"):
    """The host stops the clock, which keeps the time that is left."""

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        _deadline(match)
        match.check_limit(CONFIGURES)

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [ClockPaused(by=player), ClockSet(deadline=None, paused=max(seconds_until(_deadline(match), now), 0))]


class ClockPaused(MatchEvent, stored="match.clock_paused"):
    """The host stopped the clock. In the log, a `match.clock_set` follows."""

    sentence = Phrase("{by} paused the clock.", "{by}がタイマーを一時停止しました。")
    by: PlayerId

    def evolve(self, match: Match) -> Match:
        return match.using(CONFIGURES)


class Resume(MatchAction, host_only=True, during="playing"):
    """The host lets the clock run again."""

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        if match.paused is None:
            raise NOT_PAUSED()

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [ClockResumed(by=player), ClockSet(deadline=now + timedelta(seconds=match.paused or 0))]


class ClockResumed(MatchEvent, stored="match.clock_resumed"):
    """The host let the clock run again. In the log, a `match.clock_set` follows."""

    sentence = Phrase("{by} resumed the clock.", "{by}がタイマーを再開しました。")
    by: PlayerId


class CallTime(MatchAction, during="playing"):
    """Moves the match on once its `deadline` has passed. Never listed in `legal_actions`."""

    is_listed = False
    outlasts_step = False

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        if now and now < (deadline := _deadline(match)):
            raise TIME_LEFT(seconds=seconds_until(deadline, now))

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        """Calling time on computers is only a nudge."""
        if computers.alone_are_awaited(match):
            return computers.go_on(match, player)
        play.MOVES.check(match.step)
        return [TimeCalled(by=player), *match.game.call_time(match.state, play.context(match, rng))]


class TimeCalled(MatchEvent, stored="match.time_called", ends_step=True):
    """A player called time. What it caused follows."""

    sentence = Phrase("{by} called time.", "時間切れのため、{by}が先へ進めました。")
    by: PlayerId


def _deadline(match: Match) -> datetime:
    if match.deadline is None:
        raise NO_CLOCK() if match.paused is None else PAUSED()
    return match.deadline
