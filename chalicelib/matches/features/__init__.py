"""What every match can do, whatever its game. Each feature is one file, in the order in which things happen: an action,
its rule, the events that it causes, what those do to the match, and their sentences.

The engine finds every `MatchAction` and `MatchEvent` of the files that `matches/decide.py` lists.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from random import Random
from typing import ClassVar, Self

from chalicelib.matches.refusals import NOT_SEATED
from chalicelib.matches.state import Match, SeatRequest, Status
from chalicelib.sdk import Action, Event, Language, Offer, PlayerId


class MatchAction(Action):
    """An action of every match. It is offered wherever it has a candidate that `check` accepts.

    Its class takes `host_only=True` if it is the host's, and `during="lobby"` or `"playing"` if it belongs to one
    phase. Nothing is accepted once the match is over.
    """

    outlasts_step = True
    is_listed: ClassVar[bool] = True
    host_only: ClassVar[bool]
    during: ClassVar[Status | None]

    def __init_subclass__(cls, *, host_only: bool = False, during: Status | None = None, prompt: bool = False) -> None:
        super().__init_subclass__(prompt=prompt)
        cls.host_only, cls.during = host_only, during

    @classmethod
    def candidates(cls, match: Match, player: PlayerId) -> Iterable[Self]:
        """Lists the forms of the action that might be offered. An action with fields overrides this."""
        return [cls.candidate()]

    @classmethod
    @lru_cache(maxsize=1024)
    def candidate(cls, **fields: str) -> Self:
        """Every view tries the same few forms, and building them anew would be most of its cost."""
        return cls.model_validate(fields)

    @cached_property
    def offer(self) -> Offer:
        return self

    def read(self, match: Match, language: Language) -> Self:
        """Checks and fills in the fields whose meaning depends on the match's game."""
        return self

    def authorise(self, match: Match, player: PlayerId) -> None:
        """Refuses a player who may not send this, where `host_only` is too simple. It comes before the phase."""

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        """Refuses the action if it is not legal. For `legal_actions`, `now` is `None`: a view never depends on the
        clock, so an action is listed even while it is too soon."""

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> Sequence[Event]:
        """Gives the events of an action that `check` has accepted. With none, nothing is committed."""
        return []

    def decide_unseated(self, match: Match, asked: SeatRequest, now: datetime) -> Sequence[Event]:
        """Decides the action for somebody whose seat request is still open."""
        raise NOT_SEATED()


class MatchEvent(Event, hidden=True):
    """An event of every match."""

    def evolve(self, match: Match) -> Match:
        """Applies the event. It has no rules, so that an old log folds the same after a rule changes."""
        return match

    def public_in(self, after: Match) -> Event | None:
        """What the table saw, given the match as the event's commit left it."""
        return self.public()
