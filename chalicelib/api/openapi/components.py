"""The engine's models leave a game's parts vague. Here each is made exact for every game, and the results are joined.

Games are described in the order of `GAMES`. The first to use a model's name keeps it, so a new game renames nothing.
"""

import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import get_args, get_type_hints

from chalicelib.api.openapi.docstrings import field_docstring
from chalicelib.api.openapi.schemas import Schema, Schemas, array, const, name_of, nullable, ref
from chalicelib.api.problems import KINDS, FieldError, Problem
from chalicelib.matches.decide import MATCH_ACTIONS, MATCH_EVENTS
from chalicelib.matches.features.computers import AddComputer
from chalicelib.matches.features.configure import Configure
from chalicelib.matches.features.lobby import Start
from chalicelib.matches.service import NewMatch
from chalicelib.matches.views.public import PublicEvent, finished_type
from chalicelib.matches.views.replay import Frame, Replay
from chalicelib.matches.views.story import PublicCommit, Story
from chalicelib.matches.views.view import FullOptions, ShownPlayer, Ticket, View
from chalicelib.push.protocol import DoorbellError, DoorbellRing, DoorbellUpdate, DoorbellWatch
from chalicelib.sdk import Action, Analysis, Event, Prompt
from chalicelib.sdk.events import public_events
from chalicelib.sdk.game import AnyGame, Games
from chalicelib.sdk.models import Bilingual, Model, by_type
from chalicelib.sdk.refusals import Code

STEP: Schema = {
    "description": "Send it back, and the action is refused if the match has moved on.",
    "type": "integer",
    "minimum": 0,
}
BOUNDS: Schema = {"type": "object", "additionalProperties": {"type": "object", "additionalProperties": True}}
# Some generators lose a field that can only be `null`.
NOTHING = {"description": "Always `null` in this game.", **nullable({"type": "object", "maxProperties": 0})}


class Finished(PublicEvent):
    """The match was played out."""


def components(games: Games) -> Schemas:
    schemas = Schemas()
    _add_actions(schemas, games)
    _add_events(schemas, games)
    _add_by_game(schemas, games, NewMatch, lambda own, game: {"options": nullable(_given_options(own, game))})
    _add_by_game(schemas, games, FullOptions, _stored_options)
    _add_by_game(schemas, games, View, _view_parts)
    _add_ready_offers(schemas, games)
    schemas.add(Ticket, view=ref("View"))
    schemas.add(Story, commits=array(schemas.add(PublicCommit, events=array(ref("Event")))))
    # A replay's early frames may be of another game, if the host changed it in the lobby.
    frames = array(schemas.add(Frame, events=array(ref("Event")), view=ref("View")))
    _add_by_game(schemas, games, Replay, lambda own, game: {**_replay_parts(own, game), "frames": frames})
    _add_analysis(schemas, games)
    _add_problems(schemas)
    schemas.add(DoorbellWatch)
    schemas.add(DoorbellRing)
    schemas.add(DoorbellError, error={"type": "string", "enum": [*KINDS]})
    schemas.add(DoorbellUpdate, view=ref("View"))
    return schemas


def problem_name(code: Code) -> str:
    return _camel(code) + "Problem"


def _add_by_game(
    schemas: Schemas,
    games: Games,
    model: type[Model],
    parts: Callable[[Schemas, AnyGame], dict[str, Schema]],
    suffix: str = "",
) -> Schema:
    name = model.__name__ + suffix
    members = [
        schemas.add(model, own.prefix + name, game=const(game.id), **parts(own, game))
        for own, game in _each(schemas, games)
    ]
    return schemas.add_union(name, "game", members, inspect.cleandoc(model.__doc__ or "One shape for each game."))


def _add_by_type(schemas: Schemas, name: str, members: Iterable[Schema], description: str) -> None:
    namesakes = defaultdict(list)
    for member in members:
        namesakes[schemas.named[name_of(member)]["properties"]["type"]["const"]].append(member)
    joined = [
        schemas.add_namesakes(f"Any{_camel(tag)}{name}", found, "Its fields depend on the match's game.")
        for tag, found in namesakes.items()
    ]
    schemas.add_union(name, "type", joined, description)


def _add_actions(schemas: Schemas, games: Games) -> None:
    def add(action: type[Action]) -> Schema:
        if action is AddComputer:
            sits = [(own, game.seating.action) for own, game in _each(schemas, games) if game.seating]
            seats = (
                own.add(sit, f"{own.prefix}SeatChoice", type=None, step=None, needs=None, fields=None)
                for own, sit in sits
            )
            return schemas.add(action, "AddComputerAction", seat=nullable(*seats))
        if action is not Configure:
            return schemas.add(action, f"{action.__name__}Action")
        # `game` may be left out, so it cannot tell the options apart.
        options = nullable(*(_given_options(own, game) for own, game in _each(schemas, games)))
        return schemas.add(
            action, "ConfigureAction", game=nullable({"type": "string", "enum": [*games]}), options=options
        )

    actions = [add(action) for action in by_type(MATCH_ACTIONS).values()]
    for own, game in _each(schemas, games):
        actions += [own.add(action, f"{action.__name__}Action") for action in by_type(game.actions).values()]
    _add_by_type(schemas, "Action", actions, "One thing that a player does.")


def _add_events(schemas: Schemas, games: Games) -> None:
    about = {"description": field_docstring(PublicEvent, "text"), **schemas.add(Bilingual)}

    def told(event: type[Event]) -> dict[str, Schema]:
        return {"type": const(event.public_type), "text": about}

    def add(event: type[Event]) -> Schema:
        if "options" not in event.model_fields:
            return schemas.add_answer(event, f"{event.__name__}Event", **told(event))
        union = _add_by_game(
            schemas, games, event, lambda own, game: told(event) | {"options": _shown_options(own, game)}, "Event"
        )
        # To be a member of `Event`, this union needs the tag itself.
        tag = {"type": const(event.public_type)}
        schemas.named[name_of(union)] |= {"type": "object", "required": ["type"], "properties": tag}
        return union

    events = [add(event) for event in public_events(MATCH_EVENTS).values()]
    for own, game in _each(schemas, games):
        events += [own.add_answer(e, f"{e.__name__}Event", **told(e)) for e in public_events(game.events).values()]
        finished = {"type": const(finished_type(game)), "text": about, "outcome": _outcome(own, game)}
        events.append(own.add(Finished, f"{game.outcome.__name__.removesuffix('Outcome')}FinishedEvent", **finished))
    _add_by_type(schemas, "Event", events, "One thing that the whole table saw. Skip a `type` that is new to you.")


def _outcome(schemas: Schemas, game: AnyGame) -> Schema:
    return schemas.add_answer(game.outcome, game.outcome.__name__, type=None)


def _given_options(schemas: Schemas, game: AnyGame) -> Schema:
    return schemas.add(game.options, f"{game.options.__name__}Input")


def _shown_options(schemas: Schemas, game: AnyGame) -> Schema:
    length = {"description": "How many entries the list has.", **nullable({"type": "integer"})}
    counted = {name: length for name, option in game.options.described().items() if option.limit}
    return schemas.add_answer(game.options, game.options.__name__.replace("Options", "ShownOptions"), **counted)


def _view_parts(schemas: Schemas, game: AnyGame) -> dict[str, Schema]:
    about = "An entry with `needs` is a prompt: add those fields, and post it. Any other is ready to post unchanged."
    return {
        "options": _shown_options(schemas, game),
        "players": _players(schemas, game),
        "table": nullable(schemas.add(_result(game.table))),
        "outcome": nullable(_outcome(schemas, game)),
        "reveal": nullable(schemas.add(_result(game.reveal))),
        "secret": nullable(schemas.add(_result(game.secret))),
        "legal_actions": array(
            schemas.add_union(f"{schemas.prefix}LegalAction", "type", _offers(schemas, game), about)
        ),
        "commits": array(ref("PublicCommit")),
    }


def _offers(schemas: Schemas, game: AnyGame) -> Iterator[Schema]:
    """Apart from the actions themselves, since an answer is open to new fields and a request is not."""
    for name, action in (by_type(MATCH_ACTIONS) | by_type(game.actions)).items():
        if action.is_prompt:
            fields = None if action is Configure else BOUNDS
            yield schemas.add(Prompt, f"{action.__name__}Prompt", type=const(name), fields=fields, step=STEP)
        elif getattr(action, "is_listed", True):
            unoffered = {AddComputer: {"name": None, "seat": None}, Start: {"without": None}}.get(action, {})
            yield schemas.add_answer(action, f"{action.__name__}Offer", step=STEP, needs=None, fields=None, **unoffered)


def _add_ready_offers(schemas: Schemas, games: Games) -> None:
    """Each is an action already. Where types go by name, as in Python, a request must say so to take one."""
    offers = {name_of(offer): offer for own, game in _each(schemas, games) for offer in _offers(own, game)}
    ready = [name for name in offers if name.endswith("Offer")]
    schemas.named["ReadyOffer"] = {
        "description": "An entry of `legal_actions` that needs no input, sent back as it came.",
        "anyOf": [offers[name] for name in ready],
        # An offer is open to new fields, as every answer is, but a request is not.
        "propertyNames": {"enum": sorted({field for name in ready for field in schemas.named[name]["properties"]})},
    }


def _stored_options(schemas: Schemas, game: AnyGame) -> dict[str, Schema]:
    return {"options": schemas.add_answer(game.options, f"{schemas.prefix}StoredOptions")}


def _replay_parts(schemas: Schemas, game: AnyGame) -> dict[str, Schema]:
    return {
        "players": _players(schemas, game),
        "outcome": nullable(_outcome(schemas, game)),
        "review": nullable(schemas.add(_result(game.review))) if game.review else NOTHING,
    }


def _players(schemas: Schemas, game: AnyGame) -> Schema:
    seat = nullable(schemas.add(_result(game.seating.seat_of))) if game.seating else NOTHING
    return array(schemas.add(ShownPlayer, f"{schemas.prefix}Player", seat=seat))


def _add_analysis(schemas: Schemas, games: Games) -> None:
    def add(own: Schemas, game: AnyGame) -> Schema:
        analyse = game.computer and game.computer().analyse
        return own.add(_result(analyse) if analyse else Analysis, f"{own.prefix}Analysis", game=const(game.id))

    members = [add(own, game) for own, game in _each(schemas, games)]
    schemas.add_union("Analysis", "game", members, inspect.cleandoc(Analysis.__doc__ or ""))


def _add_problems(schemas: Schemas) -> None:
    def add(code: Code) -> Schema:
        return schemas.add(
            Problem,
            problem_name(code),
            status=const(KINDS[code].status),
            code=const(code),
            errors=array(schemas.add(FieldError)) if code == "invalid_request" else None,
            rule={"type": "string"} if code == "invalid_clue" else None,
        )

    schemas.add_union("Problem", "code", map(add, KINDS), inspect.cleandoc(Problem.__doc__ or ""))


def _result(function: Callable[..., object]) -> type[Model]:
    """The model that it is annotated to return, perhaps beside `None`."""
    annotation = get_type_hints(function)["return"]
    model: type[Model] = (get_args(annotation) or (annotation,))[0]
    return model


def _each(schemas: Schemas, games: Games) -> list[tuple[Schemas, AnyGame]]:
    return [(schemas.of_game(_camel(game.title.en)), game) for game in games.values()]


def _camel(words: str) -> str:
    return "".join(filter(str.isalnum, words.title()))
