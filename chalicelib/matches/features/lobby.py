"""The lobby: opening it, joining, renaming, leaving and starting."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cached_property, reduce
from random import Random
from typing import Annotated, Any, Self, cast

from pydantic import Field, JsonValue

from chalicelib.matches.features import (
    MatchAction,
    MatchEvent,
    handover,
    hosting,
    lock,
    play,
    presence,
    seat_requests,
    seats,
)
from chalicelib.matches.features.handover import SealedHandover
from chalicelib.matches.features.seat_requests import SealedRequest
from chalicelib.matches.features.seats import Left, Newcomer, SealedJoin, SeatWish
from chalicelib.matches.refusals import require_free_name, require_lobby, require_player
from chalicelib.matches.setup import Setup
from chalicelib.matches.state import Holder, Match, Origin, Player, folded, without
from chalicelib.sdk import (
    Event,
    Limit,
    Omitted,
    Phrase,
    PlayerId,
    Prompt,
    Reason,
    ShortText,
    Shown,
    Stored,
    Witness,
    listed,
    polite,
)
from chalicelib.sdk.game import Games
from chalicelib.sdk.models import Flag
from chalicelib.sdk.typed_text import MAX_LENGTH
from chalicelib.store import BrokenLog

RENAMES = Limit(20, "This seat has been renamed {most} times, which is the most.", "名前の変更は1人{most}回までです。")
TOO_LATE_TO_JOIN = Reason(
    "wrong_phase",
    "This match has started. Ask for a seat as a latecomer.",
    "試合はもう始まっています。途中参加をリクエストしてください。",
)
KICKING_ONESELF = Reason(
    "illegal_move", "You cannot kick yourself. Leave instead.", "自分はキックできません。退出してください。"
)
TOO_FEW = Reason("not_enough_players", "{title} needs {fewest} players or more.", "{title}には{fewest}人以上必要です。")


class Founder(Shown):
    id: PlayerId
    name: str
    computer: bool = False
    bot: bool = False


class Opened(MatchEvent):
    """The lobby opened: with its creator, or in a rematch with the whole group."""

    game: str
    options: dict[str, JsonValue]
    host: PlayerId
    players: list[Founder]
    left_out: tuple[str, ...] = ()
    """The names of waiting latecomers for whom a rematch had no seat."""

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("{who} opened a match of {title}.", "{who}が{title}の募集を始めました。")
        if self.left_out:
            said = Phrase(
                "{who} opened a match of {title}, with no seat left for {others}.",
                "{who}が{title}の募集を始めました（{others}の席は用意できませんでした）。",
            )
        return said.fill(who=witness.who(self.host), title=witness.title, others=listed(map(polite, self.left_out)))


class Member(Stored):
    """A seat with which a match opens."""

    player: PlayerId
    name: str
    holder: Holder
    chat_user: str | None
    wins: int
    computer: Flag = False
    bot: Flag = False
    seat: SeatWish = None


class Regular(Stored):
    """A person of the match before, who passes the lock."""

    name: str
    holder: Holder
    chat_user: str | None


class SealedOpening(MatchEvent, stored="match.opened", hidden=True):
    """The lobby opened. This is the first event of every match."""

    shown_as = Opened

    game: str
    options: dict[str, JsonValue]
    """All the options, with the defaults filled in. The table sees only the length of a word list."""
    host: PlayerId
    members: tuple[Member, ...]
    memories: dict[str, dict[str, tuple[str, ...]]]
    """What each game remembers of the group's earlier matches."""
    room: Annotated[str | None, Omitted] = None
    scores: Annotated[dict[str, int] | None, Omitted] = None
    """In a room, each person's wins before this match."""
    shelved: Annotated[dict[str, JsonValue] | None, Omitted] = None
    """The large options of an earlier game, for when a chat names that game again."""
    left_out: Annotated[tuple[str, ...] | None, Omitted] = None
    """The names of latecomers for whom a rematch had no seat."""
    locked: Flag = False
    regulars: Annotated[tuple[Regular, ...] | None, Omitted] = None
    """The people who held a seat at the end of the match before, whom a lock lets in."""

    def begin(self, match_id: str, expires: datetime | None, games: Games) -> Match:
        """The match before this event."""
        origin, game = Origin(match_id, expires, games, self.room, self.scores or {}, self.memories), games[self.game]
        return Match(origin, Setup(game, self.options), game.initial, self.host, self.shelved or {})

    def evolve(self, match: Match) -> Match:
        if match.last_player:
            raise BrokenLog(f"{self.type} stands where it cannot")
        players = {
            m.player: Player(
                m.player, m.name, m.holder, m.chat_user, m.wins, m.computer, seats.own_wish(m.seat), bot=m.bot
            )
            for m in self.members
        }
        return match._replace(
            players=players,
            last_player=max(int(player[1:]) for player in players),
            locked=self.locked,
            regulars=tuple(Player("", r.name, r.holder, r.chat_user) for r in self.regulars or ()),
        )

    def public_in(self, after: Match) -> Opened:
        founders = [Founder.of(member, id=member.player) for member in self.members]
        return Opened.of(self, options=dict(after.setup.shown), players=founders, left_out=self.left_out or ())


def open_lobby(setup: Setup, host: Newcomer, room: str | None = None) -> SealedOpening:
    members = (Member.of(host, player="p1", wins=0),)
    return SealedOpening(game=setup.game.id, options=setup.recorded, host="p1", members=members, memories={}, room=room)


def join(match: Match, newcomer: Newcomer, now: datetime) -> list[Event]:
    """A lobby holds no secret, so a stale seat goes to its namesake with no guard."""
    if match.status == "playing" and lock.bars(match, newcomer, now):
        raise lock.LOCKED()
    require_lobby(match, TOO_LATE_TO_JOIN)
    events: list[Event] = [] if lock.let_in(match, newcomer, now) == match.locked else [lock.Unlocked(by=None)]
    stale = match.stale(now)
    if seat := next((seat for seat in stale if folded(match.players[seat].name) == folded(newcomer.name)), None):
        match.check_limit(seat_requests.REQUESTS)
        request = SealedRequest.next_in(match, newcomer, seat, now)
        events += [request, *handover.hand_over(match, request.asked)]
        return [*events, *presence.relieve_host(match, seat, now, bot=newcomer.bot)]
    leaving, seat = seats.make_room(match, newcomer.name, stale), seats.next_seat(match)
    match.check_limit(seats.JOINS)
    events += [*seat_requests.make_way(match, leaving), SealedJoin.of(newcomer, player=seat, request=None)]
    relieved = presence.relieve_host(match, seat, now, bot=newcomer.bot)
    return [*events, *(relieved or (hosting.pass_on(match, leaving) if leaving else ()))]


def seat_taken(events: Sequence[Event]) -> PlayerId | None:
    """The seat that these events give a newcomer, unless they have only asked for one."""
    return next((event.player for event in events if isinstance(event, SealedJoin | SealedHandover)), None)


class Rename(MatchAction, during="lobby", prompt=True):
    """Changes your name. In a room, the seat then counts for that name's row of the standings."""

    name: ShortText

    @classmethod
    def candidates(cls, match: Match, player: PlayerId) -> Iterable[Self]:
        return [cast(Self, cls.model_construct(name=match.players[player].name))]

    @cached_property
    def offer(self) -> Prompt:
        return self.prompt(name={"type": "string", "minLength": 1, "maxLength": MAX_LENGTH})

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        require_free_name(match, self.name, but=player)
        match.check_limit(RENAMES, player)

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [] if self.name == match.players[player].name else [Renamed(player=player, name=self.name)]


class Renamed(MatchEvent, stored="match.renamed"):
    """A player took another name."""

    player: PlayerId
    name: str

    def evolve(self, match: Match) -> Match:
        renamed = match.players[self.player]._replace(name=self.name)
        return match.using(RENAMES, self.player)._replace(players={**match.players, self.player: renamed})

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("{who} is now called {name}.", "{who}が名前を「{name}」に変えました。")
        return said.fill(who=witness.who(self.player), name=self.name)


class Leave(MatchAction, during="lobby"):
    """Leaves the lobby. The answer is the spectator's view, and the token ends."""

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [
            Left(player=player, kicked=False),
            *seat_requests.lapsed(match, player),
            *hosting.pass_on(match, player),
        ]


class Start(MatchAction, host_only=True, during="lobby"):
    """The host starts the match."""

    outlasts_step = False

    without: Annotated[list[PlayerId] | None, Field(max_length=seats.JOINS.most), Omitted] = None
    """These players are kicked first, in the same commit."""

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        for kick in self._kicks():
            kick.check(match, player, now)
        match = self._rest_of(match)
        if len(match.players) < match.game.min_players:
            raise TOO_FEW(title=match.game.title, fewest=match.game.min_players)
        match.game.check_start(match.state, tuple(match.players), match.setup.options)

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        kicked = [event for kick in self._kicks() for event in kick.decide(match, player, now, rng)]
        return [*kicked, Started(), *match.game.start(match.state, play.context(self._rest_of(match), rng))]

    def _kicks(self) -> list["Kick"]:
        return [Kick(player=absent) for absent in dict.fromkeys(self.without or ())]

    def _rest_of(self, match: Match) -> Match:
        return match.but(players=reduce(without, self.without or (), match.players))


class Started(MatchEvent, stored="match.started", ends_step=True):
    """Play began. The deal follows in the same commit."""

    sentence = Phrase("The match began.", "試合開始です！")

    def evolve(self, match: Match) -> Match:
        return match._replace(status="playing", lobby_version=match.version)


class Kick(MatchAction, host_only=True, during="lobby"):
    """The host removes a player from the lobby."""

    player: PlayerId

    @classmethod
    def candidates(cls, match: Match, player: PlayerId) -> Iterable[Self]:
        return (cls.candidate(player=other) for other in match.players)

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        require_player(match, self.player)
        if self.player == player:
            raise KICKING_ONESELF()

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [Left(player=self.player, kicked=True), *seat_requests.lapsed(match, self.player)]
