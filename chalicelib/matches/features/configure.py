"""Choosing the game and its options."""

from datetime import datetime
from functools import cached_property
from random import Random
from typing import Annotated, Any, Self

from pydantic import JsonValue

from chalicelib.matches import refusals
from chalicelib.matches.features import MatchAction, MatchEvent, clock
from chalicelib.matches.refusals import require_installed
from chalicelib.matches.setup import Setup
from chalicelib.matches.state import Match
from chalicelib.sdk import Event, Language, Omitted, Phrase, PlayerId, Prompt, Reason, Witness, listed
from chalicelib.sdk.game import AnyGame, Games
from chalicelib.sdk.reading import not_among

FIXED_IN_PLAY = Reason(
    "illegal_move",
    "Once the match has started, only these options may change: {options}.",
    "試合が始まったあとに変えられるのは、{options}だけです。",
)
COMPUTERS_SEATED = Reason(
    "illegal_move",
    "No computer plays {title}. Remove the computers first.",
    "{title}はコンピュータとは遊べません。先にコンピュータを外してください。",
)


def read_game(name: str, games: Games) -> AnyGame:
    if name not in games:
        raise not_among("game", games)
    return games[name]


class Configure(MatchAction, host_only=True, prompt=True):
    """The host changes the game or its options. In play only a few may change; setting the clock restarts it."""

    game: Annotated[str | None, Omitted] = None
    """Another game starts from its own defaults, and clears the seats."""
    options: Annotated[dict[str, Any] | None, Omitted] = None
    """These are laid over the present options."""
    keep_options: bool = False
    """Across a change of game, keeps the options that both games have."""

    @cached_property
    def offer(self) -> Prompt:
        return Prompt(type=self.type, needs=("options",))

    def read(self, match: Match, language: Language) -> Self:
        """Gives the options as they will be stored: the changes, or for another game all of them."""
        if self.game is None or self.game == match.game.id:
            return self.model_copy(update={"game": None, "options": match.setup.read_changes(self.options)})
        setup = Setup.default(read_game(self.game, match.origin.games), language)
        setup = setup.keeping(match.setup.recorded) if self.keep_options else setup
        return self.model_copy(update={"options": setup.recorded | setup.read_changes(self.options)})

    def check(self, match: Match, player: PlayerId, now: datetime | None) -> None:
        changes, setup = self.options or {}, match.setup
        if match.started and (
            self.game or any(setup.recorded[name] != changes[name] for name in changes.keys() - setup.in_play)
        ):
            raise FIXED_IN_PLAY(options=listed(match.game.options.described()[name].title for name in setup.in_play))
        game = match.origin.games[self.game] if self.game else match.game
        if len(match.players) > game.max_players:
            raise refusals.MATCH_FULL(title=game.title, most=game.max_players)
        if match.computers and game.computer is None:
            raise COMPUTERS_SEATED(title=game.title)
        match.check_limit(clock.CONFIGURES)
        if limit := Setup(game, changes).limit_on(changes):
            match.check_limit(limit)

    def decide(self, match: Match, player: PlayerId, now: datetime, rng: Random) -> list[Event]:
        configured = Configured(game=self.game or match.game.id, options=self.options or {})
        if match.started and match.game.options.clock_option() in configured.options:
            return [configured, clock.restart(configured.evolve(match), now)]
        return [configured]


class Configured(MatchEvent, stored="match.configured"):
    """The host changed the game or its options. A change of game clears the seats that players chose."""

    game: str
    options: dict[str, JsonValue]
    """The table sees all the options as they now stand. The log holds only those that were given, so that a word list
    is not stored again, or all of them for a new game."""

    def evolve(self, match: Match) -> Match:
        game = require_installed(match.origin.games, self.game)
        setup = match.setup.overlaid(self.options) if game is match.game else Setup(game, self.options)
        match = match.using(clock.CONFIGURES)
        if limit := setup.limit_on(self.options):
            match = match.using(limit)
        if game is match.game:
            return match._replace(setup=setup)
        return match._replace(
            setup=setup,
            shelved=setup.lacks(match.large_options),
            state=game.initial,
            players={player.id: player._replace(wish=None) for player in match.players.values()},
        )

    def public_in(self, after: Match) -> "Configured":
        return Configured(game=self.game, options=dict(after.setup.shown))

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("The host chose the settings for {title}.", "ホストが{title}の設定を決めました。")
        return said.fill(title=witness.title)
