"""Reading what a caller sent. What an action or an option means depends on the match's game."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from pydantic import JsonValue

from chalicelib.matches.rules.actions import AddComputer, Configure, MatchAction
from chalicelib.matches.rules.computers import NewComputer
from chalicelib.matches.rules.setup import Games, Setup
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import Action, by_type
from chalicelib.sdk.phrases import Language, Phrase
from chalicelib.sdk.reading import MISSING, NOT_AN_OBJECT, ONE_OF, read
from chalicelib.sdk.refusals import Fault, Refusal, invalid

NO_SEAT_TO_CHOOSE = Phrase(
    "A seat is chosen only in the lobby, and only in a game whose seats differ.",
    "席を選べるのは、席に種類のあるゲームの開始前だけです。",
)


class Reconfigure(NamedTuple):
    """A `configure` whose options have been read by the game that they are for."""

    step: int | None
    base: Setup
    changes: dict[str, JsonValue]
    is_move: bool = False


ReadAction = Action | Reconfigure | NewComputer


def read_action(body: object, setup: Setup, games: Games, language: Language) -> ReadAction:
    if not isinstance(body, dict):
        raise invalid(Fault("", NOT_AN_OBJECT))
    if "type" not in body:
        raise invalid(Fault("type", MISSING))
    action = read(_action_model(body["type"], setup.game, games), body)
    if isinstance(action, AddComputer):
        return NewComputer(action.step, action.name, _read_seat(action, setup.game), action.replaces, language)
    if not isinstance(action, Configure):
        return action
    game = setup.game if action.game is None else read_game(action.game, games)
    base = setup if game is setup.game else Setup.default(game, language)
    base = base.keeping(setup.recorded) if action.keep_options else base
    return Reconfigure(action.step, base, base.read_changes(action.options))


def read_game(name: str, games: Games) -> AnyGame:
    if name not in games:
        raise _not_among("game", games)
    return games[name]


def _read_seat(action: AddComputer, game: AnyGame) -> Action | None:
    if not action.seat:
        return None
    if action.replaces or not game.seating.actions:
        raise invalid(Fault("seat", NO_SEAT_TO_CHOOSE))
    sit: Action = read(game.seating.actions[0], action.seat, under=["seat"])
    return sit


def _action_model(name: object, game: AnyGame, games: Games) -> type[Action]:
    # Another game's action is well-formed, as the host may just have changed the game; the rules refuse it.
    for union in chain([game.rules.actions, MatchAction], (other.rules.actions for other in games.values())):
        if isinstance(name, str) and name in by_type(union):
            model: type[Action] = by_type(union)[name]
            return model
    raise _not_among("type", [*by_type(MatchAction), *by_type(game.rules.actions)])


def _not_among(field: str, choices: Iterable[str]) -> Refusal:
    return invalid(Fault(field, ONE_OF.fill(choices=", ".join(choices))))
