"""Seat requests, which serve a lost phone, a substitute and a latecomer alike."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from random import Random
from typing import Annotated, Any, Self

from chalicelib.matches import refusals
from chalicelib.matches.features import MatchAction, MatchEvent, hosting
from chalicelib.matches.features.seats import Left, Newcomer, SealedJoin, make_room, next_seat, vacated
from chalicelib.matches.refusals import require_free_name, require_play, require_player, require_unfinished
from chalicelib.matches.state import Departure, Holder, Match, Parting, Player, SeatRequest, without
from chalicelib.matches.times import seconds_until
from chalicelib.sdk import Event, Limit, Omitted, Outcome, Phrase, PlayerId, Reason, Witness, polite
from chalicelib.sdk.models import Flag

GUARD = timedelta(seconds=30)
"""How long a seat's holder has to object, so that nobody can take the secrets of a player who is present."""
FORGOTTEN = timedelta(minutes=1)
"""So long after its guard, a request makes way in a full queue. Lost phones must not block their own seat."""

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
NOT_YOURS_TO_ANSWER = Reason(
    "host_only",
    "Only the seat's holder or the host may answer this request.",
    "このリクエストに答えられるのは、その席の本人かホストだけです。",
)
CHAT_SEAT = Reason(
    "not_your_turn",
    "That seat is played from a chat, so only its player may hand it over.",
    "その席はチャットから参加しているため、本人だけが承認できます。",
)
GUARDED = Reason(
    "too_soon",
    "The seat's holder has {seconds} more seconds to object. Admit the request after that.",
    "本人の返事を待っています。あと{seconds}秒たってから、もう一度押してください。",
)
CLOCK_RUNS = Reason(
    "too_soon",
    "The clock has {seconds} seconds to run. Admit the request after that.",
    "制限時間があと{seconds}秒残っています。時間切れのあとで承認してください。",
)
NO_LATECOMERS = Reason(
    "illegal_move",
    "{title} cannot seat a latecomer. Leave the request open, and they join the next match if it has a seat.",
    "{title}は途中参加できません。リクエストをそのままにしておくと、空きがあれば次の試合から参加できます。",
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


def anybody_may_admit_after(match: Match, asked: SeatRequest) -> datetime | None:
    """From when a request is unanswered, and no clock excuses the silence. It is `None` if waiting will not do."""
    if asked.admit_after is None or asked.holder_acted or match.paused is not None or _is_kept_for_chat(match, asked):
        return None
    return max(asked.admit_after, match.deadline or asked.admit_after)


def self_admit_after(match: Match, asked: SeatRequest) -> datetime | None:
    """From when nobody is left to admit a request. Somebody who plays alone, or with computers, never has anybody."""
    if asked.computer or match.over or _is_kept_for_chat(match, asked):
        return None
    if match.people == [asked.replaces]:
        return asked.admit_after
    return None if asked.anybody_acted or match.locked else anybody_may_admit_after(match, asked)


def _is_kept_for_chat(match: Match, asked: SeatRequest) -> bool:
    """A chat player would not see the request, so their silence means nothing. A computer tells nobody their secrets."""
    seated = match.players.get(asked.replaces or "")
    owner = seated and (seated.stands_in_for or seated).chat_user
    return bool(owner) and not asked.computer and asked.chat_user != owner


def _answers_for(match: Match, player: PlayerId, asked: SeatRequest) -> bool:
    """The host may have lost their phone too, so any player may answer for the host's seat."""
    return player in (match.host, asked.replaces) or asked.replaces == match.host


class _Answer(MatchAction):
    request: str

    @classmethod
    def candidates(cls, match: Match, player: PlayerId) -> Iterable[Self]:
        return (cls.candidate(request=request) for request in match.requests)

    def is_also_for(self, match: Match, player: PlayerId, asked: SeatRequest) -> bool:
        """Whether somebody who does not answer for the seat may send this answer all the same."""
        return player == asked.by

    def authorise(self, match: Match, player: PlayerId) -> None:
        asked = match.requests.get(self.request)
        if asked and not _answers_for(match, player, asked) and not self.is_also_for(match, player, asked):
            raise NOT_YOURS_TO_ANSWER() if asked.replaces else refusals.HOST_ONLY()

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        if self.request not in match.requests:
            raise refusals.NO_SUCH_REQUEST()


class Admit(_Answer):
    """Grants a seat request."""

    def is_also_for(self, match: Match, player: PlayerId, asked: SeatRequest) -> bool:
        return match.started and anybody_may_admit_after(match, asked) is not None

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        super().check(match, player, now)
        asked = match.requests[self.request]
        if asked.replaces == player:
            _check_handover(match, asked, None, now)
        elif _is_kept_for_chat(match, asked):
            raise CHAT_SEAT()
        elif asked.replaces:
            after = asked.admit_after if _answers_for(match, player, asked) else anybody_may_admit_after(match, asked)
            _check_handover(match, asked, after, now)
        elif match.started and match.game.seat_latecomer is None:
            raise NO_LATECOMERS(title=match.game.title)
        else:
            make_room(match, asked.name)

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        asked, seat_latecomer = match.requests[self.request], match.game.seat_latecomer
        if asked.replaces:
            return hand_over(match, asked)
        joined = SealedJoin.of(asked, player=next_seat(match), request=asked.id)
        placed = seat_latecomer(match.state, joined.player) if seat_latecomer and match.started else ()
        return [*make_way(match, make_room(match, asked.name)), joined, *placed]

    def decide_unseated(self, match: Match, asked: SeatRequest, now: datetime) -> list[Event]:
        if self.request != asked.id:
            raise refusals.NOT_SEATED()
        if match.people == [asked.replaces]:
            require_unfinished(match)
            if _is_kept_for_chat(match, asked):
                raise CHAT_SEAT()
        if (after := self_admit_after(match, asked)) is None:
            raise refusals.NOT_SEATED()
        _check_handover(match, asked, after, now)
        return hand_over(match, asked)


def _check_handover(match: Match, asked: SeatRequest, after: datetime | None, now: datetime | None) -> None:
    if now and after and now < after:
        raise (GUARDED if after == asked.admit_after else CLOCK_RUNS)(seconds=seconds_until(after, now))
    require_free_name(match, asked.name, but=asked.replaces)


def hand_over(match: Match, asked: SeatRequest) -> list[Event]:
    seat = asked.replaces or ""
    handed, others = SealedHandover.of(asked, player=seat, request=asked.id), lapsed(match, seat, but=asked.id)
    return [handed, *others, *(hosting.pass_on(match, seat) if asked.computer else ())]


class SeatHandedOver(MatchEvent, stored="match.seat_handed_over"):
    """A seat, with its secrets, went to whoever made `request`."""

    player: PlayerId
    name: str
    request: str
    computer: Flag = False
    bot: Flag = False

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("{who} took over {other}'s seat.", "{who}が{other}の席を引き継ぎました。")
        if self.computer:
            said = Phrase(
                "The computer {who} took over {other}'s seat.", "コンピュータの{who}が{other}の席を引き継ぎました。"
            )
        elif witness.names.get(self.player) == self.name:
            said = Phrase("{who} is back in their seat.", "{who}が席に戻りました。")
        return said.fill(who=polite(self.name), other=witness.who(self.player))


class SealedHandover(SeatHandedOver, hidden=True):
    holder: Holder
    chat_user: str | None
    """A hash of the platform and the user, if they came from a chat."""

    def evolve(self, match: Match) -> Match:
        former = match.players[self.player]
        heir = Player(
            former.id, self.name, self.holder, self.chat_user, former.earlier_wins, self.computer, bot=self.bot
        )
        return vacated(match, former.id, "replaced")._replace(
            players={**match.players, heir.id: heir._replace(stands_in_for=former) if heir.computer else heir},
            requests=without(match.requests, self.request),
        )


class Decline(_Answer):
    """Turns down a seat request."""

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [RequestDeclined(request=self.request)]


def lapsed(match: Match, seat: PlayerId, but: str | None = None) -> list[Event]:
    """Declines the requests for a seat that has changed hands or left."""
    requests = (asked for asked in match.requests.values() if asked.replaces == seat and asked.id != but)
    return [RequestDeclined(request=asked.id) for asked in requests]


def make_way(match: Match, seat: PlayerId | None) -> list[Event]:
    return [Left(player=seat, kicked=False, displaced=True), *lapsed(match, seat)] if seat else []


def outplayed(match: Match, player: PlayerId, events: Sequence[Event]) -> list[Event]:
    """Declines the request for a computer in the seat of a player who causes these events, and so is not absent."""
    if not (match.requests and events) or isinstance(events[-1], Outcome):
        return []
    closed = {event.request for event in events if isinstance(event, RequestDeclined | SeatHandedOver)}
    asked = (asked for asked in match.requests.values() if asked.computer and asked.replaces == player)
    return [RequestDeclined(request=request.id) for request in asked if request.id not in closed]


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
