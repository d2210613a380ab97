"""Rules as given, when, then: past events, an action, and the events or the refusal that follow."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any, Self

from chalicelib.matches import decide as rules
from chalicelib.matches.decide import read_action
from chalicelib.matches.features import lobby
from chalicelib.matches.features.lobby import Started
from chalicelib.matches.features.seats import Newcomer, SealedJoin
from chalicelib.matches.log.codec import Commit
from chalicelib.matches.log.history import folded_in
from chalicelib.matches.setup import Setup
from chalicelib.matches.state import Match
from chalicelib.matches.views.view import view
from chalicelib.sdk import Action, Event, Memory, PlayerId, Refusal
from chalicelib.sdk.game import AnyGame
from chalicelib.wiring import GAMES

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def after(seconds: float) -> datetime:
    return NOON + timedelta(seconds=seconds)


def joined(
    player: PlayerId, name: str | None = None, request: str | None = None, chat_user: str | None = None
) -> Event:
    name = name or f"name of {player}"
    return SealedJoin(player=player, name=name, holder=f"holder of {name}", chat_user=chat_user, request=request)


def newcomer(name: str) -> Newcomer:
    return Newcomer(name, f"holder of {name}")


class Scene:
    """A lobby of `players`, with p1 its host, at noon. `dealt`, `given`, `when`, `then`, `then_refused`, `play` and
    `view` are public."""

    def __init__(
        self,
        game: AnyGame | str,
        players: int,
        seed: int = 0,
        memories: dict[str, Memory] | None = None,
        **options: object,
    ) -> None:
        played, games = (GAMES[game], GAMES) if isinstance(game, str) else (game, {game.id: game})
        defaults = Setup.default(played, "en")
        opened = lobby.open_lobby(defaults.overlaid(defaults.read_changes(options)), newcomer("name of p1"))
        opened = opened.model_copy(update={"memories": memories or {}})
        self.match = opened.begin("M", None, games)
        self.rng = Random(seed)
        self.outcome: object = None
        self.given(opened, *(joined(f"p{number}") for number in range(2, players + 1)))

    def dealt(self, *events: Event) -> Self:
        """Starts the match with these events in the place of the game's own deal."""
        return self.given(Started(), *events)

    def given(self, *events: Event, actor: PlayerId | None = None) -> Self:
        step = self.match.step or int(any(isinstance(event, Started) for event in events))
        holder = self.match.players[actor].holder if actor else None
        self.match = folded_in(self.match, Commit(at=NOON, step=step, actor=actor, holder=holder, events=events))
        return self

    def when(self, player: PlayerId, action: Action, at: datetime = NOON) -> Self:
        order = read_action(action.model_dump(), self.match, "en")
        return self.when_asked(lambda match: rules.decide(match, player, order, at, self.rng))

    def when_asked(self, rule: Callable[[Match], object]) -> Self:
        try:
            self.outcome = rule(self.match)
        except Refusal as refusal:
            self.outcome = refusal
        return self

    def then(self, *events: Event) -> None:
        assert (self.outcome if isinstance(self.outcome, list) else [self.outcome]) == list(events)

    def then_refused(self, code: str) -> Refusal:
        assert isinstance(self.outcome, Refusal), self.outcome
        assert self.outcome.code == code
        return self.outcome

    def play(self, player: PlayerId, action: Action, at: datetime = NOON) -> list[Event]:
        """Takes an action that must be accepted, and returns its events."""
        events = self.when(player, action, at).outcome
        assert isinstance(events, list), events
        self.given(*events, actor=player)
        return events

    def view(self, player: PlayerId | None = None) -> dict[str, Any]:
        return view(self.match, player).model_dump(mode="json")

    def offered(self, player: PlayerId) -> set[str]:
        return {offer["type"] for offer in self.view(player)["legal_actions"]}
