"""Computers: seating them, swapping seats with them, and telling them to go on."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import reduce
from itertools import chain, count
from random import Random
from typing import Annotated, Any, Self

from chalicelib.matches import refusals
from chalicelib.matches.features import MatchAction, MatchEvent, handover, play, seat_requests, seats
from chalicelib.matches.features.seat_requests import SealedRequest
from chalicelib.matches.features.seats import Newcomer, SealedJoin, SeatWish
from chalicelib.matches.state import Match, folded
from chalicelib.sdk import (
    Action,
    Company,
    Computer,
    Event,
    Language,
    Omitted,
    Phrase,
    PlayerId,
    Reason,
    Refusal,
    ShortText,
)
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.reading import read
from chalicelib.sdk.refusals import Fault, invalid

NAMES = Phrase("Dotbot Kitbot Maxbot Pipbot Sambot Zedbot Ivybot", "ロボ太 ロボ子 ロボ助 ロボ美 ロボ吉 ロボ江 ロボ丸")
NUMBERED = Phrase("Bot {number}", "ロボ{number}号")

NO_SEAT_TO_CHOOSE = Phrase(
    "A seat is chosen only in the lobby, and only in a game whose seats differ.",
    "席を選べるのは、席に種類のあるゲームの開始前だけです。",
)
ONLY_A_STAND_IN = Reason(
    "wrong_phase",
    "This match has started, so a computer can only take over a player's seat.",
    "試合が始まったので、コンピュータはだれかの席を引き継ぐことしかできません。",
)
ALREADY_A_COMPUTER = Reason(
    "illegal_move",
    "A computer has that seat, or has asked for it.",
    "その席はすでにコンピュータが担当しているか、リクエスト中です。",
)
NOBODY_TO_NUDGE = Reason(
    "not_your_turn", "No computer is waiting for you.", "あなたを待っているコンピュータはいません。"
)


class Nudge(MatchAction, during="playing"):
    """Tells a waiting computer to go on. One waits to leave people time, or after a long run of moves."""

    @classmethod
    def candidates(cls, match: Match, player: PlayerId) -> Iterable[Self]:
        return [cls.candidate()] if is_waiting_for(match, player) else []

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        if (events := go_on(match, player)) and not is_waiting_for(match, player):
            raise NOBODY_TO_NUDGE()
        return events


def go_on(match: Match, player: PlayerId) -> list[Event]:
    """Nothing is recorded where the computers are free to go on already, since their run follows every command."""
    return [] if due(match) or match.nudged else [Nudged(by=player)]


class Nudged(MatchEvent, stored="match.nudged"):
    """A person told a waiting computer to go on."""

    sentence = Phrase("{by} told the computer to go on.", "{by}がコンピュータに続きを促しました。")
    by: PlayerId

    def evolve(self, match: Match) -> Match:
        return match._replace(nudged=True)


class AddComputer(MatchAction):
    """The host seats a computer in the lobby. In play, a computer takes over the seat `replaces`."""

    name: Annotated[ShortText | None, Omitted] = None
    """If it is left out, the computer takes a free name."""
    seat: Annotated[dict[str, Any] | None, Omitted] = None
    """The computer's seat in the lobby, as the fields of the game's `sit`."""
    replaces: Annotated[PlayerId | None, Omitted] = None
    """Your own seat goes at once, and your token ends. For another's, this opens a seat request."""

    @classmethod
    def candidates(cls, match: Match, player: PlayerId) -> Iterable[Self]:
        if not match.started:
            return [cls.candidate()] if player == match.host else []
        return (cls.candidate(replaces=seat) for seat in match.people)

    def read(self, match: Match, language: Language) -> Self:
        wish, seating = None, match.game.seating
        if self.seat and (self.replaces or not seating):
            raise invalid(Fault("seat", NO_SEAT_TO_CHOOSE))
        if self.seat and seating:
            wish = seats.own_wish(read(seating.action, self.seat, under=["seat"]).listed)
        return self.model_copy(update={"name": self.name or _free_name(match, language), "seat": wish})

    def authorise(self, match: Match, player: PlayerId) -> None:
        if not self.replaces:
            refusals.require_host(match, player)

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        if not self.replaces:
            refusals.require_lobby(match, ONLY_A_STAND_IN)
            require_computers(match.game)
            seats.require_room(match, self.name)
            match.check_limit(seats.JOINS)
            return
        refusals.require_play(match)
        require_computers(match.game)
        refusals.require_player(match, self.replaces)
        asked_before = any(asked.computer and asked.replaces == self.replaces for asked in match.requests.values())
        if match.players[self.replaces].computer or (asked_before and self.replaces != player):
            raise ALREADY_A_COMPUTER()
        if self.name:
            refusals.require_free_name(match, self.name)
        if self.replaces != player:
            seat_requests.check_queue(match, self.replaces)

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        computer = Newcomer.named(self.name or "", rng)
        if self.replaces:
            request = SealedRequest.next_in(match, computer, self.replaces, now, by=player)
            return [request, *(handover.hand_over(match, request.asked) if self.replaces == player else ())]
        joined = SealedJoin.of(computer, player=seats.next_seat(match), request=None, computer=True, seat=self.seat)
        if not (self.seat and match.game.seating):
            return [joined]
        return [joined, *play.decide(match, joined.player, match.game.seating.action.model_validate(self.seat), rng)]


def _free_name(match: Match, language: Language) -> str:
    taken = {*map(folded, match.names.values()), *(folded(asked.name) for asked in match.requests.values())}
    numbered = (NUMBERED.fill(number=number).say(language) for number in count(len(NAMES.ja.split()) + 1))
    return next(name for name in chain(NAMES.say(language).split(), numbered) if folded(name) not in taken)


def swap(match: Match, player: PlayerId, sit: Action, sat: Sequence[Event], rng: Random) -> list[Event]:
    """Gives a person's former seat to the computer whose chair they have taken. A chair is the computer's if the game
    would not offer it beside that computer, or if the table can start only once they have swapped."""
    game, seating, own = match.game, match.game.seating, match.seat(player)
    if not (seating and isinstance(sit, seating.action)):
        return []
    back = seating.action.model_validate(own.model_dump() if own else {})
    chosen = {(field, value) for field, value in sit.listed.items() if field != "type" and value is not None}

    def can_start(events: Sequence[Event]) -> bool:
        try:
            game.check_start(reduce(game.evolve, events, match.state), tuple(match.players), match.setup.options)
        except Refusal:
            return False
        return True

    for computer in match.computers:
        if (theirs := match.seat(computer)) and chosen and chosen <= theirs.model_dump().items():
            moved = game.decide(match.state, play.context(match, rng), computer, back)
            is_taken = not any(offer.allows(sit) for offer in seating.offers({computer: theirs, player: own}, player))
            if is_taken or (not can_start(sat) and can_start([*sat, *moved])):
                wish = seats.own_wish(back.listed) if own else None
                return [*moved, SealedSwap(player=player, computer=computer, seat=wish)]
    return []


class SeatsSwapped(MatchEvent, stored="match.seats_swapped"):
    """A person took a computer's chair in the lobby, and it took theirs."""

    sentence = Phrase("{player} swapped seats with {computer}.", "{player}が{computer}と席を交換しました。")
    player: PlayerId
    computer: PlayerId


class SealedSwap(SeatsSwapped, hidden=True):
    seat: SeatWish = None
    """The computer's new seat, which it keeps in later matches."""

    def evolve(self, match: Match) -> Match:
        moved = match.players[self.computer]._replace(wish=self.seat)
        return match._replace(players={**match.players, moved.id: moved})


def require_computers(game: AnyGame) -> Callable[[], Computer[Any, Any]]:
    if game.computer is None:
        raise refusals.NO_COMPUTERS(title=game.title)
    return game.computer


def computer_of(game: AnyGame) -> Computer[Any, Any]:
    """The first call loads the game's computer, which a match among people never needs."""
    return require_computers(game)()


def company(match: Match) -> Company[Any]:
    return Company(match.table, match.computers, match.nudged)


def due(match: Match) -> PlayerId | None:
    """The computer that acts next, if one does."""
    return computer_of(match.game).due(company(match)) if _in_play(match) and match.step < play.MOVES.most else None


def alone_are_awaited(match: Match) -> bool:
    return _in_play(match) and all(match.players[seat].computer for seat in match.waiting_for)


def is_waiting_for(match: Match, player: PlayerId) -> bool:
    return _in_play(match) and bool(due(match) or computer_of(match.game).may_nudge(company(match), player))


def _in_play(match: Match) -> bool:
    return match.status == "playing" and bool(match.computers)
