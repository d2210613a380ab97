"""The lock, which keeps strangers who know the link from joining unasked."""

from datetime import datetime, timedelta
from math import ceil
from random import Random
from typing import Any

from chalicelib.matches.features import MatchAction, MatchEvent
from chalicelib.matches.features.seats import Newcomer, proofs
from chalicelib.matches.state import IDLE, Match
from chalicelib.sdk import Event, Limit, Phrase, PlayerId, Reason, Witness

LOCKS = Limit(
    100, "This match has been locked {most} times, which is the most.", "ロックは1試合につき{most}回までです。"
)
LOCKED = Reason(
    "locked",
    "The host has locked this table. Ask for a seat, and the host will answer.",
    "ホストが参加をロックしています。参加をリクエストして、ホストの返事をお待ちください。",
)
LOCKED_BETWEEN_MATCHES = Reason(
    "locked",
    "The host has locked this room. Ask for a seat once a player has opened the next match, or wait {minutes} min.",
    "参加がロックされています。次の募集が始まったら参加をリクエストできます。だれも操作しなければ、あと{minutes}分でロックが外れます。",
)
ALREADY_LOCKED = Reason("illegal_move", "This match is locked already.", "すでにロックされています。")
NOT_LOCKED = Reason("illegal_move", "This match is not locked.", "ロックされていません。")


class Lock(MatchAction, host_only=True):
    """The host bars joining, here and in the follow-ups, to all but the players of the match before."""

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        if match.locked:
            raise ALREADY_LOCKED()
        match.check_limit(LOCKS)

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [Locked(by=player)]


class Locked(MatchEvent, stored="match.locked"):
    """The host locked the match."""

    sentence = Phrase("{by} locked the table.", "{by}が参加をロックしました。")
    by: PlayerId

    def evolve(self, match: Match) -> Match:
        return match.using(LOCKS)._replace(locked=True)


class Unlock(MatchAction, host_only=True):
    """The host lets anybody join again."""

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        if not match.locked:
            raise NOT_LOCKED()

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [Unlocked(by=player)]


class Unlocked(MatchEvent, stored="match.unlocked"):
    """The host unlocked the match, or with `null` somebody joined through a lock that had lapsed."""

    by: PlayerId | None

    def evolve(self, match: Match) -> Match:
        return match._replace(locked=False)

    def tell(self, witness: Witness[Any]) -> Phrase:
        if self.by is None:
            return Phrase("The lock lapsed after an idle hour.", "1時間操作がなかったため、ロックが外れました。")
        return Phrase("{by} unlocked the table.", "{by}がロックを外しました。").fill(by=witness.who(self.by))


def let_in(match: Match, newcomer: Newcomer, now: datetime) -> bool:
    """Refuses somebody whom the lock bars from this lobby, or from opening the next. Returns whether it is locked
    behind them."""
    if bars(match, newcomer, now):
        raise LOCKED_BETWEEN_MATCHES(minutes=_minutes_left(match, now)) if match.over else LOCKED()
    return match.locked and _has_a_pass(match, newcomer)


def bars(match: Match, newcomer: Newcomer, now: datetime) -> bool:
    return match.locked and not _has_a_pass(match, newcomer) and _minutes_left(match, now) > 0


def _minutes_left(match: Match, now: datetime) -> int:
    return ceil(((match.acted_at or now) + IDLE - now) / timedelta(minutes=1))


def _has_a_pass(match: Match, newcomer: Newcomer) -> bool:
    """A pass holds one seat at a time, so that it cannot be lent."""
    is_seated = bool(proofs(newcomer) & proofs(*match.players.values()))
    if match.status != "lobby":
        return is_seated
    return not is_seated and bool(proofs(newcomer) & proofs(*match.regulars))
