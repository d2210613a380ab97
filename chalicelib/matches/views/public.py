"""A commit's events as the whole table saw them, each with its sentence."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import ConfigDict

from chalicelib.matches.features import MatchEvent
from chalicelib.matches.features.clock import TimeCalled
from chalicelib.matches.features.hosting import Aborted
from chalicelib.matches.state import Match
from chalicelib.sdk import Ending, Event, Omitted, Outcome, Phrase, PlayerId, Shown, Witness
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import Bilingual

ABORTED = Ending(Phrase("Aborted", "中止"), Aborted.sentence)


class PublicEvent(Shown):
    """A public event with its sentence. Its other fields are those of the class that the event is shown as."""

    model_config = ConfigDict(extra="allow")

    type: str
    text: Bilingual
    """One sentence that tells it, with the names as they were then."""


class ShownOutcome(Shown):
    """The fields of the game's `Outcome`."""

    model_config = ConfigDict(extra="allow")

    winner: str
    winners: tuple[PlayerId, ...]


class Verdict(Shown):
    """How the match ended, in words."""

    title: Bilingual
    reason: Bilingual
    neutral: Annotated[list[PlayerId] | None, Omitted] = None
    """The players who served every side, if there are any. They neither won nor lost."""


def verdict(game: AnyGame, outcome: Outcome | None, table: Any) -> Verdict:
    title, reason, note, neutral = game.ending(outcome, table) if outcome else ABORTED
    return Verdict(title=Bilingual.of(title), reason=Bilingual.of(reason.then(note)), neutral=list(neutral) or None)


def publish(event: Event, after: Match) -> Event | None:
    """What the table saw of an event, given the match as its commit left it."""
    if isinstance(event, Outcome):
        return event
    return event.public_in(after) if isinstance(event, MatchEvent) else event.public()


def told(seen: Iterable[Event], game: AnyGame, names: Mapping[str, str], table: Any) -> Iterator[PublicEvent]:
    """Adds the sentences to the public events of one commit."""
    witness = Witness(names, table, game.title)
    for event in seen:
        if isinstance(event, Outcome):
            kind, facts, text = finished_type(game), {"outcome": event.facts}, game.ending(event, table).sentence
        else:
            kind, facts, text = event.public_type, event.facts, event.tell(witness)
        yield PublicEvent(type=kind, text=Bilingual(en=text.en, ja=text.ja), **facts)
        witness = witness._replace(timed_out=isinstance(event, TimeCalled))


def finished_type(game: AnyGame) -> str:
    """The type of the public event that holds a game's outcome."""
    return f"{game.id}_finished"
