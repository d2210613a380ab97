"""Rules as given, when, then: past events, an action, and the events or the refusal that follow."""

from datetime import UTC, datetime, timedelta
from random import Random

from chalicelib.matches import decide as rules
from chalicelib.matches.decide import read_action
from chalicelib.matches.features import lobby
from chalicelib.matches.features.lobby import Started
from chalicelib.matches.features.seats import Newcomer, SealedJoin
from chalicelib.matches.log.codec import Commit
from chalicelib.matches.log.history import folded_in
from chalicelib.matches.setup import Setup
from chalicelib.matches.views.view import view
from chalicelib.sdk import Refusal
from chalicelib.wiring import GAMES

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def after(seconds):
    return NOON + timedelta(seconds=seconds)


def joined(player, name=None, request=None, chat_user=None):
    name = name or f"name of {player}"
    return SealedJoin(player=player, name=name, holder=f"holder of {name}", chat_user=chat_user, request=request)


def newcomer(name):
    return Newcomer(name, f"holder of {name}")


class Scene:
    """A lobby of `players`, with p1 its host, at noon."""

    def __init__(self, game, players, seed=0, memories=None, **options):
        defaults = Setup.default(GAMES[game], "en")
        opened = lobby.open_lobby(defaults.overlaid(defaults.read_changes(options)), newcomer("name of p1"))
        opened = opened.model_copy(update={"memories": memories or {}})
        self.match = opened.begin("M", None, GAMES)
        self.rng, self.outcome = Random(seed), None
        self.given(opened, *(joined(f"p{number}") for number in range(2, players + 1)))

    def given(self, *events, actor=None):
        step = self.match.step or int(any(isinstance(event, Started) for event in events))
        self.match = folded_in(self.match, Commit(at=NOON, step=step, actor=actor, events=events))
        return self

    def when(self, player, action, at=NOON):
        order = read_action(action.model_dump(), self.match, "en")
        return self.when_asked(lambda match: rules.decide(match, player, order, at, self.rng))

    def when_asked(self, rule):
        try:
            self.outcome = rule(self.match)
        except Refusal as refusal:
            self.outcome = refusal
        return self

    def then(self, *events):
        assert (self.outcome if isinstance(self.outcome, list) else [self.outcome]) == list(events)

    def then_refused(self, code):
        assert isinstance(self.outcome, Refusal), self.outcome
        assert self.outcome.code == code
        return self.outcome

    def play(self, player, action, at=NOON):
        """Takes an action that must be accepted, and returns its events."""
        events = self.when(player, action, at).outcome
        assert isinstance(events, list), events
        self.given(*events, actor=player)
        return events

    def view(self, player=None):
        return view(self.match, player).model_dump(mode="json")

    def offered(self, player):
        return {offer["type"] for offer in self.view(player)["legal_actions"]}
