"""Who is still there. Every rule that lets a group go on without somebody rests on what is noted here."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random

from chalicelib.matches.features import MatchAction, MatchEvent
from chalicelib.matches.features.hosting import HostBid, HostChanged
from chalicelib.matches.features.seat_requests import SealedRequest
from chalicelib.matches.state import Holder, Match
from chalicelib.sdk import Event, Limit, Phrase, PlayerId

FRESH = timedelta(minutes=1)

SIGHTINGS = Limit(
    2000,
    "This lobby has been told {most} times that somebody is here. Any other action says so too.",
    "在席の通知は1試合につき{most}回までです。ほかの操作をしても、在席になります。",
)


class Here(MatchAction, during="lobby"):
    """Renews your `seen_at`, and makes you the host if the host's seat is stale. Never listed in `legal_actions`."""

    is_listed = False

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        if now < match.seen[match.players[player].holder] + FRESH:
            return []
        match.check_limit(SIGHTINGS)
        return [PlayerSeen(player=player), *relieve_host(match, player, now, bot=match.players[player].bot)]


class PlayerSeen(MatchEvent, stored="match.player_seen"):
    """A player said that they are still in the lobby."""

    sentence = Phrase("{player} is here.", "{player}が来ています。")
    player: PlayerId

    def evolve(self, match: Match) -> Match:
        return match.using(SIGHTINGS)


def relieve_host(match: Match, comer: PlayerId, now: datetime, *, bot: bool) -> list[Event]:
    """Gives a stale seat's hosting to whoever has come. It passes to a bot last."""
    is_next = not bot or all(match.players[seat].bot for seat in match.people)
    return [HostChanged(player=comer)] if is_next and comer != match.host and match.host in match.stale(now) else []


def noted(before: Match, after: Match, holder: Holder | None, events: Sequence[Event], at: datetime) -> Match:
    """Notes that a person who has a seat, or has just had one, made a commit."""
    if not after.started:
        holders = (player.holder for player in after.players.values())
        after = after.but(seen={other: at if other == holder else before.seen.get(other, at) for other in holders})
    if before.requests:
        seat = before.player_of(holder)
        outlived = {
            key: asked._replace(anybody_acted=True, holder_acted=asked.holder_acted or seat == (asked.replaces or ""))
            for key, asked in after.requests.items()
            if key in before.requests
        }
        after = after.but(requests={**after.requests, **outlived})
    return after.but(acted_at=at, played_at=before.played_at if _only_asks(before, after, holder, events[0]) else at)


def _only_asks(before: Match, after: Match, holder: Holder | None, first: Event) -> bool:
    """Whether the commit is either step of a bid, or a request for a computer in another's seat."""
    if type(first) is HostChanged:
        return first.player == after.player_of(holder)
    return type(first) in (HostBid, SealedRequest) and after.players is before.players
