"""Seat requests, which serve a lost phone, a substitute and a latecomer alike. `handover.py` answers them."""

from datetime import datetime, timedelta
from typing import Annotated, Any, Self

from chalicelib.matches import refusals
from chalicelib.matches.features import MatchAction, MatchEvent
from chalicelib.matches.features.seats import Left, Newcomer
from chalicelib.matches.refusals import require_free_name, require_play, require_player, require_unfinished
from chalicelib.matches.state import Departure, Holder, Match, Parting, SeatRequest, without
from chalicelib.sdk import Event, Limit, Omitted, Phrase, PlayerId, Reason, Witness, polite
from chalicelib.sdk.models import Flag

GUARD = timedelta(seconds=30)
"""How long a seat's holder has to object, so that nobody can take the secrets of a player who is present."""
FORGOTTEN = timedelta(minutes=1)
"""This long after its guard has ended, a request makes way in a full queue. Lost phones must not block their own
seat."""

REQUESTS = Limit(200, "This match has had its {most} seat requests.", "席のリクエストは1試合につき{most}回までです。")
WAITING_LATECOMERS = Limit(
    10,
    "{most} latecomers are waiting already. The host can admit or decline some.",
    "すでに{most}人が途中参加を待っています。ホストの返事をお待ちください。",
)
WAITING_FOR_A_SEAT = Limit(
    3,
    "{most} requests for that seat are open already. Its holder or the host can decline some.",
    "その席にはすでに{most}件のリクエストがあります。本人かホストの返事をお待ちください。",
)
JUST_JOIN = Reason("wrong_phase", "The lobby is still open: just join.", "まだ募集中です。そのまま参加できます。")
NOTHING_TO_WITHDRAW = Reason(
    "illegal_move", "You have a seat, and no open request.", "席があるので、取り消すリクエストはありません。"
)


def request(match: Match, newcomer: Newcomer, replaces: PlayerId | None, now: datetime) -> list[Event]:
    require_unfinished(match)
    if replaces is not None:
        require_player(match, replaces)
    elif not match.locked:
        require_play(match, JUST_JOIN)
    require_free_name(match, newcomer.name, but=replaces)
    queue, dropped = [asked for asked in match.requests.values() if asked.replaces == replaces], []
    if len(queue) >= WAITING_FOR_A_SEAT.most and (since := queue[0].admit_after) and now >= since + FORGOTTEN:
        dropped = [RequestDeclined(request=queue[0].id)]
        match = dropped[0].evolve(match)
    check_queue(match, replaces)
    return [*dropped, SealedRequest.next_in(match, newcomer, replaces, now)]


def check_queue(match: Match, seat: PlayerId | None) -> None:
    match.check_limit(REQUESTS)
    queue = WAITING_FOR_A_SEAT if seat else WAITING_LATECOMERS
    queue.check(sum(asked.replaces == seat for asked in match.requests.values()))


class SeatRequested(MatchEvent, stored="match.seat_requested"):
    """Somebody asked for the seat `replaces`, or with `null` for a new one."""

    request: str
    name: str
    replaces: PlayerId | None
    computer: Flag = False
    bot: Flag = False

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("{who} asked for {other}'s seat.", "{who}が{other}との交代を希望しました。")
        if self.replaces is None:
            said = Phrase("{who} asked to join.", "{who}が参加を希望しました。")
        elif self.computer:
            said = Phrase(
                "A computer was asked to take over {other}'s seat.",
                "{other}の席をコンピュータに任せたい、と申し出がありました。",
            )
        elif witness.names.get(self.replaces) == self.name:
            said = Phrase("Another device asked for {other}'s seat.", "別の端末から{other}の席がリクエストされました。")
        return said.fill(who=polite(self.name), other=witness.who(self.replaces or ""))


class SealedRequest(SeatRequested, hidden=True):
    """In the first commit of a rematch, it is a request that was carried over."""

    holder: Holder
    chat_user: str | None
    """A hash of the platform and the user, if they came from a chat."""
    admit_after: datetime | None
    by: Annotated[PlayerId | None, Omitted] = None
    """The player who asked for a computer."""

    @classmethod
    def next_in(cls, match: Match, who: Newcomer, seat: PlayerId | None, now: datetime, by: str | None = None) -> Self:
        admit_after, request = now + GUARD if seat in match.people else None, f"r{match.last_request + 1}"
        return cls.of(who, request=request, replaces=seat, admit_after=admit_after, computer=bool(by), by=by)

    @property
    def asked(self) -> SeatRequest:
        return SeatRequest(
            self.request,
            self.name,
            self.holder,
            self.chat_user,
            self.replaces,
            self.admit_after,
            self.computer,
            self.bot,
            self.by,
        )

    def evolve(self, match: Match) -> Match:
        requests = {**match.requests, self.request: self.asked}
        return match.using(REQUESTS)._replace(requests=requests, last_request=int(self.request[1:]))


def lapsed(match: Match, seat: PlayerId, but: str | None = None) -> list[Event]:
    """Declines the requests for a seat that has changed hands or left."""
    requests = (asked for asked in match.requests.values() if asked.replaces == seat and asked.id != but)
    return [RequestDeclined(request=asked.id) for asked in requests]


def make_way(match: Match, seat: PlayerId | None) -> list[Event]:
    return [Left(player=seat, kicked=False, displaced=True), *lapsed(match, seat)] if seat else []


class RequestDeclined(MatchEvent, stored="match.request_declined"):
    """A request was declined, or lapsed because its seat changed hands or left."""

    request: str

    def evolve(self, match: Match) -> Match:
        return _closed(match, self.request, "declined")

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("{who}'s request was declined.", "{who}のリクエストは承認されませんでした。")
        if list(witness.names.values()).count(witness.names.get(self.request, "")) > 1:
            said = Phrase("The request for {who}'s seat was declined.", "{who}の席の交代は、なしになりました。")
        return said.fill(who=witness.who(self.request))


class Withdraw(MatchAction):
    """Takes back one's own seat request, with its token. The answer is the spectator's view, and the token ends."""

    is_listed = False

    def authorise(self, match: Match, player: PlayerId) -> None:
        raise NOTHING_TO_WITHDRAW()

    def decide_unseated(self, match: Match, asked: SeatRequest, now: datetime) -> list[Event]:
        """It is still possible once the match is over, so that the request is not carried into the next."""
        if match.rematch:
            raise refusals.OVER()
        return [RequestWithdrawn(request=asked.id)]


class RequestWithdrawn(MatchEvent, stored="match.request_withdrawn"):
    """Whoever made a request took it back."""

    request: str

    def evolve(self, match: Match) -> Match:
        return _closed(match, self.request, "left")

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("{who} withdrew their request.", "{who}がリクエストを取り消しました。")
        return said.fill(who=witness.who(self.request))


def _closed(match: Match, request: str, how: Parting) -> Match:
    asked = match.requests[request]
    gone = {**match.gone, asked.holder: Departure(asked.name, asked.chat_user, how)}
    return match._replace(requests=without(match.requests, request), gone=gone)
