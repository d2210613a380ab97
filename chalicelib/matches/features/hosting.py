"""The host, who may give the role away or give up the match. Others can take the role from one who does not answer."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from random import Random
from typing import Self

from chalicelib.matches.features import MatchAction, MatchEvent
from chalicelib.matches.refusals import require_player
from chalicelib.matches.state import Bid, Match
from chalicelib.matches.times import seconds_until
from chalicelib.sdk import Event, Limit, Phrase, PlayerId, Reason

GUARD = timedelta(seconds=30)
"""How long the host has to object to a bid."""
BID_LASTS = timedelta(minutes=5)
"""How long a bid holds after that. A forgotten one must not unseat a host who has since come back."""

HOSTING = Limit(
    30,
    "This seat has given away or bid for hosting {most} times, which is the most.",
    "ホストの交代や立候補は1人{most}回までです。",
)
ALREADY_HOST = Reason("illegal_move", "You are the host already.", "あなたはすでにホストです。")
COMPUTER_AS_HOST = Reason("illegal_move", "A computer cannot be the host.", "コンピュータはホストになれません。")
NO_BID = Reason("illegal_move", "Nobody has bid for hosting.", "ホストに立候補している人はいません。")
HOST_MAY_OBJECT = Reason(
    "too_soon",
    "A bid is open, and the host has {seconds} s left to answer it. Try again after that.",
    "ホストの返事を待っています。あと{seconds}秒たってから、もう一度どうぞ。",
)


class MakeHost(MatchAction, host_only=True):
    """The host gives the role to another person."""

    player: PlayerId

    @classmethod
    def candidates(cls, match: Match, player: PlayerId) -> Iterable[Self]:
        return (cls.candidate(player=other) for other in match.players)

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        require_player(match, self.player)
        if self.player == player:
            raise ALREADY_HOST()
        if match.players[self.player].computer:
            raise COMPUTER_AS_HOST()
        match.check_limit(HOSTING, player)

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [HostChanged(player=self.player)]


class HostChanged(MatchEvent, stored="match.host_changed"):
    """Another person became the host."""

    sentence = Phrase("{player} is now the host.", "{player}がホストになりました。")
    player: PlayerId

    def evolve(self, match: Match) -> Match:
        by_bid = any(bid.player == self.player for bid in match.bids)
        return (match if by_bid else match.using(HOSTING, match.host))._replace(host=self.player, bids=())


class TakeHost(MatchAction):
    """Bids for hosting. Sent again from the bid's `after`, and within five minutes of it, it makes you the host."""

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        if player == match.host:
            raise ALREADY_HOST()
        own = _bid_of(match, player, now)
        if now and (bid := own or match.host_bid) and now < bid.after:
            raise HOST_MAY_OBJECT(seconds=seconds_until(bid.after, now))
        if not own:
            match.check_limit(HOSTING, player)

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        if _bid_of(match, player, now):
            return [HostChanged(player=player)]
        return [HostBid(player=player, after=now + GUARD)]


def _bid_of(match: Match, player: PlayerId, now: datetime | None) -> Bid | None:
    """A view shows only the latest bid, but an earlier bidder keeps the wait that they have sat out."""
    return next((bid for bid in match.bids if bid.player == player and (now is None or now < bid.lapses)), None)


class HostBid(MatchEvent, stored="match.host_bid"):
    """A player asked to be the host, and may take the role from `after`."""

    sentence = Phrase("{player} asked to be the host.", "{player}がホストに立候補しました。")
    player: PlayerId
    after: datetime

    def evolve(self, match: Match) -> Match:
        others = (bid for bid in match.bids if bid.player != self.player)
        bids = (*others, Bid(self.player, self.after, self.after + BID_LASTS))
        return match.using(HOSTING, self.player)._replace(bids=bids)


class KeepHost(MatchAction, host_only=True):
    """The host turns down a bid."""

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        if match.host_bid is None:
            raise NO_BID()

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [HostKept(player=player)]


class HostKept(MatchEvent, stored="match.host_kept"):
    """The host turned down a bid."""

    sentence = Phrase("{player} stays the host.", "{player}がホストを続けます。")
    player: PlayerId

    def evolve(self, match: Match) -> Match:
        return match._replace(bids=())


class Abort(MatchAction, host_only=True):
    """The host gives up the match."""

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [Aborted()]


class Aborted(MatchEvent, stored="match.aborted"):
    """The match was given up, and is over."""

    sentence = Phrase("The match was aborted.", "試合は中止になりました。")

    def evolve(self, match: Match) -> Match:
        return match.ended("aborted")


def pass_on(match: Match, going: PlayerId) -> list[Event]:
    """What follows when a person goes. Bots come last, and computers never, so with nobody else the match ends."""
    staying = sorted((player for player in match.people if player != going), key=lambda seat: match.players[seat].bot)
    if not staying:
        return [Aborted()]
    return [HostChanged(player=staying[0])] if going == match.host else []


def keep_from_a_bot(match: Match, seat: PlayerId) -> list[Event]:
    """What follows when a bot takes over a seat. A person's hosting goes to another person, if there is one."""
    people = [player for player in match.people if not match.players[player].bot]
    return pass_on(match, seat) if seat in people and people != [seat] else []
