"""How a game is put into words, once for the web app, the chats and other people's clients."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from chalicelib.sdk.phrases import Phrase, listed, polite

TableT = TypeVar("TableT")

SOMEBODY = Phrase("Somebody", "だれか")


class Witness(NamedTuple, Generic[TableT]):
    """What a spectator knew when an event happened. A sentence is made from this alone, so it tells no secret."""

    names: Mapping[str, str]
    """Of players and seat requests, by id."""
    table: TableT | None
    """As the event's commit left it."""
    timed_out: bool = False
    """The clock caused the event, and no player chose it."""

    def who(self, *players: str) -> Phrase:
        return listed(polite(self.names[player]) if player in self.names else SOMEBODY for player in players)


class Ending(NamedTuple):
    title: Phrase
    reason: Phrase

    @property
    def sentence(self) -> Phrase:
        why = Phrase(self.reason.en[0].lower() + self.reason.en[1:], self.reason.ja)
        return Phrase("{title}: {why}", "{title}：{why}").fill(title=self.title, why=why)


class Paragraph(NamedTuple):
    """A part of the rules."""

    en: str
    ja: str
    when: Mapping[str, Sequence[str | int | bool]] = {}
    """It holds only with these values of options, of fields of the table, or of `players`, their number."""

    def holds(self, facts: Mapping[str, object]) -> bool:
        return all(facts[name] in values for name, values in self.when.items() if name in facts)


class Label(NamedTuple):
    """An option, as a lobby presents it."""

    title: Phrase
    description: Phrase
    values: Mapping[str, Phrase] = {}


CLOCK = Label(
    Phrase("Clock", "制限時間"),
    Phrase(
        "Seconds for a turn. After that, any player may move the match on.",
        "1手あたりの秒数です。過ぎると、だれでも試合を先へ進められます。",
    ),
)


@dataclass(frozen=True, kw_only=True)
class Wording(Generic[TableT]):
    title: Phrase
    pitch: Phrase
    rules: Sequence[Paragraph]
    options: Mapping[str, Label]
    tell: Callable[[Any, Witness[TableT]], Phrase]
    """One of the game's public events, in one sentence."""
    ending: Callable[[Any, TableT], Ending]
    """From the outcome."""
