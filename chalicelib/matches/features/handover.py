"""Answering a seat request: who may admit or decline it, from when, and how the seat changes hands."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from random import Random
from typing import Any, Self

from chalicelib.matches import refusals
from chalicelib.matches.features import MatchAction, MatchEvent, hosting
from chalicelib.matches.features.seat_requests import RequestDeclined, lapsed, make_way
from chalicelib.matches.features.seats import SealedJoin, make_room, next_seat, vacated
from chalicelib.matches.refusals import require_free_name, require_unfinished
from chalicelib.matches.state import Holder, Match, Player, SeatRequest, without
from chalicelib.matches.times import seconds_until
from chalicelib.sdk import Event, Outcome, Phrase, PlayerId, Reason, Witness, polite
from chalicelib.sdk.models import Flag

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


def anybody_may_admit_after(match: Match, asked: SeatRequest) -> datetime | None:
    """Gives the time from which a request counts as unanswered, with no clock to excuse the silence. It is `None` if
    waiting will not do."""
    if asked.admit_after is None or asked.holder_acted or match.paused is not None or _is_kept_for_chat(match, asked):
        return None
    return max(asked.admit_after, match.deadline or asked.admit_after)


def self_admit_after(match: Match, asked: SeatRequest) -> datetime | None:
    """Gives the time from which nobody is left to admit a request. Somebody who plays alone, or with computers, never
    has anybody."""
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
        return match.status == "playing" and anybody_may_admit_after(match, asked) is not None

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
    if asked.computer:
        return [handed, *others, *hosting.pass_on(match, seat)]
    return [handed, *others, *(hosting.keep_from_a_bot(match, seat) if asked.bot else ())]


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


def outplayed(match: Match, player: PlayerId, events: Sequence[Event]) -> list[Event]:
    """Declines the request for a computer in the seat of a player who causes these events, and so is not absent."""
    if not (match.requests and events) or isinstance(events[-1], Outcome):
        return []
    closed = {event.request for event in events if isinstance(event, RequestDeclined | SeatHandedOver)}
    asked = (asked for asked in match.requests.values() if asked.computer and asked.replaces == player)
    return [RequestDeclined(request=request.id) for request in asked if request.id not in closed]
