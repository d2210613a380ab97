"""How the games describe themselves: their rules and options, in words."""

from functools import cache
from typing import Any

from chalicelib.matches.features.talk import Said
from chalicelib.sdk import Language, Options, Shown, Talk
from chalicelib.sdk.events import public_events
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import Bilingual, by_type


class RulesText(Shown):
    en: list[str]
    ja: list[str]


class RulesParagraph(Shown):
    text: Bilingual
    when: dict[str, list[str | int | bool]]
    """It holds while each of these has one of its listed values. Look for a name in a view's `table`, then in its
    `options`. `players` is how many there are."""


class ShownBriefing(Shown):
    """What a player is told as a match opens."""

    role: Bilingual
    wins: Bilingual
    loses: Bilingual
    first: Bilingual
    """What to do first."""
    when: dict[str, list[str | int | bool]]
    """It is read like a paragraph's, but look for a name in the view's `secret` and the reader's `seat` first."""


class GameSummary(Shown):
    id: str
    title: str
    """The title, in the language of `Accept-Language`."""
    pitch: Bilingual
    min_players: int
    max_players: int
    computers: bool
    """Whether computers play it."""
    latecomers: bool
    """Whether the host can admit a latecomer during play. Otherwise latecomers wait for the next match."""
    moves: list[str]
    """The types of the game's actions that may end the step. Its other actions are talk."""
    talk: list[str]
    """A commit is only talk if all of its events have these types. None of them ends the step by itself."""
    rules: RulesText
    """The rules in short paragraphs, for the default options."""
    rulebook: list[RulesParagraph]
    """The paragraphs for all options."""
    briefings: list[ShownBriefing]
    """A player's own is the first that holds for them. A game may have none."""
    phrases: list[Bilingual]
    """A few lines that fit the game, to `say` with one tap."""
    options_schema: dict[str, Any]
    """A JSON Schema of the game's options. Each has a `title` and a `description`, and a choice has `x-labels` for its
    values, in the language of `Accept-Language`. `x-in-play` marks those that may change after the start,
    and `x-clock` the one that sets the clock."""


class GameList(Shown):
    games: list[GameSummary]


def _with_choices_in_place(schema: Any, definitions: dict[str, Any]) -> Any:
    """Writes out each enum that is only referred to, so that a form can be made from an option's own schema."""
    if isinstance(schema, list):
        return [_with_choices_in_place(each, definitions) for each in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _with_choices_in_place(value, definitions) for key, value in schema.items()}
    named = definitions.get(schema.get("$ref", "").rpartition("/")[2], {})
    return named | {key: schema[key] for key in schema if key != "$ref"} if "enum" in named else schema


@cache
def _options_schema(options: type[Options], language: Language) -> dict[str, Any]:
    schema = options.model_json_schema()
    schema["properties"] = _with_choices_in_place(schema["properties"], schema.get("$defs", {}))
    for name, option in options.described().items():
        shape = schema["properties"][name]
        shape |= {"title": option.title.say(language), "description": option.description.say(language)}
        if option.values:
            shape["x-labels"] = {value: label.say(language) for value, label in option.values.items()}
        if option.in_play:
            shape["x-in-play"] = True
        if option.is_clock:
            shape["x-clock"] = True
    return schema


def summary(game: AnyGame, language: Language) -> GameSummary:
    options: type[Options] = game.options
    usual = [paragraph for paragraph in game.rulebook if paragraph.holds(dict(options.defaults(language)))]
    return GameSummary.of(
        game,
        title=game.title.say(language),
        pitch=Bilingual.of(game.pitch),
        computers=game.computer is not None,
        latecomers=game.seat_latecomer is not None,
        moves=[name for name, action in by_type(game.actions).items() if not issubclass(action, Talk)],
        talk=[*(name for name, event in public_events(game.events).items() if not event.ends_step), Said.public_type],
        rules=RulesText(en=[paragraph.en for paragraph in usual], ja=[paragraph.ja for paragraph in usual]),
        rulebook=[RulesParagraph.of(paragraph, text=Bilingual.of(paragraph)) for paragraph in game.rulebook],
        briefings=[
            ShownBriefing(
                role=Bilingual.of(role),
                wins=Bilingual.of(wins),
                loses=Bilingual.of(loses),
                first=Bilingual.of(first),
                when={name: list(values) for name, values in when.items()},
            )
            for role, wins, loses, first, when in game.briefings
        ],
        phrases=list(map(Bilingual.of, game.phrases)),
        options_schema=_options_schema(options, language),
    )
