"""Points of a match from which any command can be tried, in the real deal or another. No store, so it is quick."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from random import Random

from chalicelib.matches import decide as rules
from chalicelib.matches.decide import evolve, is_of_every_match
from chalicelib.matches.features.clock import CallTime
from chalicelib.matches.features.lobby import Start
from chalicelib.matches.log.history import History
from chalicelib.matches.state import Match
from chalicelib.matches.views.view import view
from chalicelib.sdk import Action, Event, PlayerId, Refusal
from chalicelib.sdk.models import by_type
from naisho.testing.attempts import attempts, listing
from naisho.testing.logs import Log, match_id
from naisho.testing.parts import StoppedClock
from naisho.testing.subject import Subject

NOW = StoppedClock()()

Command = tuple[PlayerId, Action]


@dataclass
class Position:
    subject: Subject
    match: Match
    events: tuple[Event, ...]
    """All of the game's own events so far."""

    def commands(self, rng: Random, of_each_kind: int) -> list[Command]:
        """Gives `start` in the lobby. In play it gives `call_time`, and some of each kind of action that the game
        offers a seat."""
        match, kinds = self.match, defaultdict(list)
        if not match.started:
            return [(match.host, Start())]
        for seat in match.players:
            for action in self.choices(seat):
                kinds[action.type].append((seat, action))
        some = [command for kind in kinds.values() for command in rng.sample(kind, min(of_each_kind, len(kind)))]
        return [(match.host, CallTime()), *some]

    def choices(self, seat: PlayerId) -> list[Action]:
        """The game's actions that a seat is offered, with each prompt filled in in every way that the laws know."""
        seen, models = view(self.match, seat).model_dump(mode="json", by_alias=True), by_type(self.match.game.actions)
        offered = models.keys() & {offer["type"] for offer in seen["legal_actions"]}
        tried = (action for action in attempts(self.subject, seen) if action["type"] in offered) if offered else ()
        return [
            models[action["type"]].model_validate(action) for action in tried if listing(self.subject, action, seen)
        ]

    def after(self, command: Command, dice: Random) -> "Position | None":
        """`None` if the command is refused. Time is always up, so that a table without a clock can call it too."""
        match = self.match._replace(deadline=NOW)
        try:
            events = rules.decide(match, *command, NOW, dice)
        except Refusal:
            return None
        match = reduce(evolve, events, match)
        return Position(self.subject, match._replace(step=match.step + 1), self.events + _of_the_game(events))

    def since(self, earlier: "Position") -> tuple[Event, ...]:
        return self.events[len(earlier.events) :]

    def redealt(self, seat: PlayerId | None, rng: Random, knowing: "Position | None" = None) -> "Position":
        """Deals the position again for a seat, or with `None` for a spectator. What shows by the later position
        `knowing` stays put."""
        game, stored = self.match.game, (knowing or self)._stored
        records = [json.loads(text) for text in stored]
        self.subject.redeal(records, seat, rng)
        events = tuple(
            event if record == json.loads(text) else event.model_validate_json(json.dumps(record))
            for event, record, text in zip(self.events, records, stored, strict=False)
        )
        return Position(self.subject, self.match._replace(state=reduce(game.evolve, events, game.initial)), events)

    @cached_property
    def _stored(self) -> list[str]:
        return [event.model_dump_json() for event in self.events]


def positions(subject: Subject, items: Log) -> Iterator[Position]:
    """The lobby as it was at the start, and then each version of the match in play."""
    moments = History.before(items[0], match_id(items), subject.games).moments(items)
    events: tuple[Event, ...] = ()
    for moment, following in zip(moments, items[1:], strict=False):
        events += _of_the_game(moment.commit.events)
        if moment.after.status == "playing" or '"type":"match.started"' in following.data:
            yield Position(subject, moment.after, events)


def _of_the_game(events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(event for event in events if not is_of_every_match(event))
