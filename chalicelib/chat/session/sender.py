"""Who sent a command, and what they are to a match."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from chalicelib.chat import refusals
from chalicelib.chat.messages import Incoming
from chalicelib.matches.auth.caller import Caller, digest
from chalicelib.matches.chat_access import ChatAccess, ChatMember
from chalicelib.matches.views.view import View
from chalicelib.sdk import Language, Phrase, PlayerId, fold
from chalicelib.sdk.typed_text import FORBIDDEN, MAX_LENGTH, is_visible, trimmed

NAMELESS = Phrase("Player", "プレイヤー")


class Sender:
    def __init__(self, said: Incoming, access: ChatAccess) -> None:
        self._said, self._access = said, access

    def caller(self, language: Language) -> Caller:
        said = self._said
        key = digest(said.chat, said.user or "", said.event_id) if said.event_id else None
        return Caller(said.platform.name, key, language, said.user)

    def member(self, match: View) -> ChatMember | None:
        return self._access.members(match.match_id).get(self._said.user or "")

    def seat(self, match: View) -> PlayerId | None:
        return member.player if (member := self.member(match)) else None

    def is_waiting(self, match: View) -> bool:
        return (member := self.member(match)) is not None and member.player is None

    def holder(self, match: View) -> str:
        if member := self.member(match):
            return member.holder
        if self._said.user is None:
            raise refusals.ANONYMOUS()
        raise (refusals.DID_NOT_PLAY if match.verdict else refusals.NO_SEAT)(prefix=self._said.platform.prefix)

    def free_name(self, kept: Mapping[str, str], taken: Iterable[str], language: Language) -> str:
        """`kept` has the name of each chat user who has been in the room."""
        if (user := self._said.user) is None:
            raise refusals.ANONYMOUS()
        others = (name for other, name in kept.items() if other != user)
        return seat_name(kept.get(user) or self._display_name, [*taken, *others], language)

    @cached_property
    def _display_name(self) -> str | None:
        return self._said.display_name()


def seat_name(display_name: str | None, taken: Iterable[str], language: Language) -> str:
    """A display name is cleaned, shortened and made unique, never refused."""
    words = (FORBIDDEN.sub("", word) for word in (display_name or "").split())
    base = trimmed(trimmed(" ".join(filter(None, words)))[:MAX_LENGTH])
    if not is_visible(base):
        base = NAMELESS.say(language)
    name, number, folded = base, 1, set(map(fold, taken))
    while fold(name) in folded:
        number += 1
        name = f"{base[: MAX_LENGTH - len(str(number))]}{number}"
    return name
