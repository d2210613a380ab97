"""From what a player sent to events, and from events to the match: by the engine's features, or else by the game."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache, reduce
from itertools import chain
from random import Random
from typing import TypeVar

from chalicelib.matches import refusals
from chalicelib.matches.features import (
    MatchAction,
    MatchEvent,
    clock,
    computers,
    configure,
    follow_up,
    handover,
    hosting,
    lobby,
    lock,
    play,
    presence,
    seat_requests,
    seats,
    talk,
)
from chalicelib.matches.state import Match, SeatRequest, Status
from chalicelib.sdk import Action, Event, Language, Offer, Outcome, PlayerId, Refusal
from chalicelib.sdk.models import by_type
from chalicelib.sdk.reading import MISSING, NOT_AN_OBJECT, not_among, read
from chalicelib.sdk.refusals import Fault, invalid

KindT = TypeVar("KindT")

FEATURES = (
    seats,
    seat_requests,
    handover,
    lobby,
    presence,
    configure,
    clock,
    hosting,
    lock,
    computers,
    talk,
    follow_up,
)
"""The features' actions are offered in this order, after the game's."""


def _declared(base: type[KindT]) -> tuple[type[KindT], ...]:
    named = ((module.__name__, name, value) for module in FEATURES for name, value in vars(module).items())
    return tuple(
        value
        for module, name, value in named
        if isinstance(value, type) and issubclass(value, base) and value.__module__ == module and name[0] != "_"
    )


MATCH_ACTIONS = _declared(MatchAction)
# A hidden event is declared after the one in whose place it is stored, and so takes that one's name here.
MATCH_EVENTS = tuple(event for stored, event in by_type(_declared(MatchEvent)).items() if stored)
_OF_EVERY_MATCH = frozenset(MATCH_EVENTS)


def read_action(body: object, match: Match, language: Language) -> Action:
    if not isinstance(body, dict):
        raise invalid(Fault("", NOT_AN_OBJECT))
    if "type" not in body:
        raise invalid(Fault("type", MISSING))
    # Another game's action is well-formed, as the host may just have changed the game. The rules refuse it.
    for kinds in chain([match.game.actions, MATCH_ACTIONS], (other.actions for other in match.origin.games.values())):
        if isinstance(body["type"], str) and (kind := by_type(kinds).get(body["type"])):
            action: Action = read(kind, body)
            return action.read(match, language) if isinstance(action, MatchAction) else action
    raise not_among("type", [*by_type(MATCH_ACTIONS), *by_type(match.game.actions)])


def decide(match: Match, player: PlayerId, action: Action, now: datetime, rng: Random) -> list[Event]:
    if isinstance(action, MatchAction):
        _check(match, player, action, now)
        events = action.decide(match, player, now, rng)
    else:
        events = play.decide(match, player, action, rng)
        events = [*events, *computers.swap(match, player, action, events, rng)]
    events = [*events, *handover.outplayed(match, player, events)]
    restarts = any(event.ends_step and not event.keeps_clock for event in events)
    if restarts and not isinstance(events[-1], Outcome) and clock.chosen_seconds(match):
        return [*events, clock.restart(reduce(evolve, events, match), now)]
    return events


def decide_unseated(match: Match, asked: SeatRequest, action: Action, now: datetime) -> Sequence[Event]:
    if not isinstance(action, MatchAction):
        raise refusals.NOT_SEATED()
    return action.decide_unseated(match, asked, now)


def step_after(match: Match, events: Sequence[Event]) -> int:
    return match.step + any(event.ends_step for event in events)


def offers(match: Match, player: PlayerId) -> list[Offer]:
    return [] if match.over else [*play.offers(match, player), *_accepted(match, player)]


def evolve(match: Match, event: Event) -> Match:
    if is_of_every_match(event):
        return event.evolve(match)  # type: ignore[attr-defined, no-any-return]
    match = match.but(state=match.setup.game.evolve(match.state, event), nudged=match.nudged and not event.ends_nudge)
    return match.ended("finished")._replace(ending=event) if event.ends_step and isinstance(event, Outcome) else match


def is_of_every_match(event: Event) -> bool:
    """A fold asks this of each event, and `isinstance` is slow on a model."""
    return type(event) in _OF_EVERY_MATCH


def _check(match: Match, player: PlayerId, action: MatchAction, now: datetime) -> None:
    if action.host_only:
        refusals.require_host(match, player)
    action.authorise(match, player)
    refusals.require_unfinished(match)
    if action.during not in (None, match.status):
        raise refusals.STARTED() if match.started else refusals.NOT_STARTED()
    action.check(match, player, now)


def _accepted(match: Match, player: PlayerId) -> Iterator[Offer]:
    for kind in _listed(match.status, to_the_host=player == match.host):
        for action in kind.candidates(match, player):
            try:
                action.authorise(match, player)
                action.check(match, player, None)
            except Refusal:
                continue
            yield action.offer


@cache
def _listed(status: Status, *, to_the_host: bool) -> list[type[MatchAction]]:
    in_this_phase = (kind for kind in MATCH_ACTIONS if kind.is_listed and kind.during in (None, status))
    return [kind for kind in in_this_phase if to_the_host or not kind.host_only]
