"""Table talk: a line that a player says to everybody. It stays in the log, and so in the replay."""

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from random import Random
from typing import Annotated, Self

from pydantic import AfterValidator, WithJsonSchema

from chalicelib.matches.features import MatchAction, MatchEvent
from chalicelib.matches.state import Match
from chalicelib.sdk import Event, Limit, Offer, Phrase, PlayerId
from chalicelib.sdk.typed_text import tidy

MAX_MESSAGE = 200
MESSAGE = {"type": "string", "minLength": 1, "maxLength": MAX_MESSAGE}

SEATS_LINES = Limit(
    100,
    "This seat has said its {most} lines. It can still play.",
    "発言は1人{most}回までです。プレイはそのまま続けられます。",
)
LINES = Limit(
    2000,
    "This match has had its {most} lines of talk. Play goes on.",
    "発言は1試合につき{most}回までです。プレイはそのまま続けられます。",
)


class Say(MatchAction, prompt=True):
    """Says one line to the table. Spectators read it too, and so does whoever has the replay's link."""

    message: Annotated[str, AfterValidator(lambda text: tidy(text, MAX_MESSAGE)), WithJsonSchema(MESSAGE)]

    @classmethod
    def candidates(cls, match: Match, player: PlayerId) -> Iterable[Self]:
        return [cls.candidate(message="…")]

    @cached_property
    def offer(self) -> Offer:
        return self.prompt(message=MESSAGE)

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        if match.started and (reason := match.game.why_silent(match.table, player)):
            raise reason()
        match.check_limit(SEATS_LINES, player)
        match.check_limit(LINES)

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        return [Said(player=player, message=self.message)]


class Said(MatchEvent, stored="match.said"):
    """A player said a line. It is what they typed, so show it as plain text."""

    sentence = Phrase("{player}: “{message}”", "{player}「{message}」")
    player: PlayerId
    message: str

    def evolve(self, match: Match) -> Match:
        return match.using(SEATS_LINES, self.player).using(LINES)
