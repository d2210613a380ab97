"""What a chat needs to know of a match beside `Service.look`. Nothing here tells a secret of the game."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple, Self

from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.log.idempotency import IdempotencyKey
from chalicelib.matches.service import Service
from chalicelib.matches.state import Holder, Player, SeatRequest
from chalicelib.matches.views.analysis import turning_point
from chalicelib.sdk import Phrase, PlayerId, Refusal
from chalicelib.sdk.game import Games


class ChatMember(NamedTuple):
    holder: Holder
    name: str
    player: PlayerId | None
    """`None` while their seat request is open."""


@dataclass(frozen=True)
class ChatAccess:
    service: Service

    @property
    def games(self) -> Games:
        return self.service.journal.games

    def now(self) -> datetime:
        return self.service.journal.clock()

    def for_one_event(self, retry_seconds: float, run_seconds: float) -> Self:
        """Reads each match once, however often it is looked at."""
        service = replace(
            self.service,
            journal=self.service.journal.reading_once(),
            retry_seconds=retry_seconds,
            run_seconds=run_seconds,
        )
        return replace(self, service=service)

    def exists(self, match_id: str) -> bool:
        return self.service.journal.get(match_id) is not None

    def require_installed(self, match_id: str) -> None:
        """Refuses a match that does not exist only because its game has been uninstalled."""
        try:
            self.service.journal.find(match_id)
        except Refusal as refusal:
            if refusal.code == "game_not_installed":
                raise

    def members(self, match_id: str) -> dict[str, ChatMember]:
        """Gives the players who came from a chat, by their `Caller.chat_user`."""
        match = self.service.journal.load(match_id).match
        everybody: list[SeatRequest | Player] = [*match.requests.values(), *match.players.values()]
        return {
            member.chat_user: ChatMember(member.holder, member.name, match.player_of(member.holder))
            for member in everybody
            if member.chat_user
        }

    def seat_kept_for(self, match_id: str, chat_user: str | None) -> PlayerId | None:
        """The seat in which a computer stands in for them."""
        players = self.service.journal.load(match_id).match.players.values()
        owners = {player.stands_in_for.chat_user: player.id for player in players if player.stands_in_for}
        return owners.get(chat_user) if chat_user else None

    def room_of(self, match_id: str) -> str | None:
        return self.service.journal.load(match_id).match.room

    def token(self, match_id: str, holder: Holder) -> str:
        return self.service.signer.token(match_id, holder)

    def follow_up(self, match_id: str) -> str | None:
        rematch = self.service.journal.load(match_id).match.rematch
        return rematch.match_id if rematch and self.exists(rematch.match_id) else None

    def has_committed(self, match_id: str, caller: Caller) -> bool:
        """Whether the caller's key made a commit, under any holder that the match has ever had."""
        history = self.service.journal.load(match_id)
        holders = {receipt.holder for receipt in history.receipts.values()}
        return any(history.receipt(IdempotencyKey.of(caller, holder, "", None).key_hash) for holder in {None, *holders})

    def turning_point(self, match_id: str) -> Phrase | None:
        """A log that is too long to be held whole is not read again for this, since a chat must answer in time."""
        history = self.service.journal.load(match_id)
        moment = turning_point(history.match, history.tail) if history.tail[0].before.version == 0 else None
        return Phrase(moment.text.en, moment.text.ja) if moment else None

    def moved_after(self, match_id: str, when: datetime) -> bool:
        """Whether a move or the end came later. In a long log this reads all of it."""
        moments = self.service.journal.moments(self.service.journal.load(match_id))
        return any(
            moment.commit.at > when and (moment.before.step != moment.after.step or moment.after.over)
            for moment in moments
        )
