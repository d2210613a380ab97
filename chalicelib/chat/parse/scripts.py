"""A game's chat commands: its own, or else one for each of its actions, with that action's fields as arguments."""

from contextlib import suppress
from functools import cache, partial
from re import Match as Found
from typing import Any

from pydantic_core import from_json, to_json

from chalicelib.sdk import Action, Phrase, PlayerId
from chalicelib.sdk.chat import ANYTHING, Body, ChatView, Command, Cues, Script
from chalicelib.sdk.chat.typed import called, forms, is_chatter, named
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import OneOf, by_type, player_fields
from chalicelib.sdk.screens import Entry

SEPARATOR = " / "


def script_of(game: AnyGame) -> Script:
    return game.chat() if game.chat else _script_for(game.actions)


@cache
def _script_for(actions: OneOf) -> Script:
    return Script(commands=[_command(kind) for kind in by_type(actions).values()])


def _command(kind: type[Action]) -> Command:
    blanks = [Phrase("aki", "あき") if name in player_fields(kind) else Phrase("…", "…") for name in _fields(kind)]
    words = " ".join(
        r"\S{1,12}" if kind.model_fields[name].annotation is not int else "[0-9]+" for name in _fields(kind)
    )
    return Command(
        verb=kind.verb,
        takes=ANYTHING if blanks else "",
        action=kind,
        read=partial(_read, kind),
        write=partial(_write, kind),
        meant=partial(_is_meant, kind),
        due=partial(_is_due, kind),
        cues=Cues(partial(_is_due, kind), probable=words, has_arguments=True) if kind.is_prompt else None,
        private=kind.is_private,
        example=Phrase(*(SEPARATOR.join(blank[language] for blank in blanks) for language in (0, 1))),
        helps=lambda view: view.offer(kind) is not None and not kind.is_private,
    )


def _fields(kind: type[Action]) -> list[str]:
    return [name for name in kind.model_fields if name not in Action.model_fields]


def _is_due(kind: type[Action], view: ChatView[Any], player: PlayerId | None) -> bool:
    return player in view.waiting_for and view.offer(kind) is not None


def _is_meant(kind: type[Action], view: ChatView[Any], found: Found[str], sender: PlayerId | None) -> bool:
    if sender is None or view.over or is_chatter(found[0]):
        return False
    typed = _typed(kind, found[0])
    names_players = all(called(typed.get(name, ""), view.names) for name in player_fields(kind))
    return names_players and (sender in view.waiting_for or view.offer(kind) is not None)


def _typed(kind: type[Action], text: str) -> dict[str, str]:
    """Arguments are parted by slashes, or else by spaces. The last takes all that is left."""
    fields = _fields(kind)
    words = text.split("/" if "/" in text else None, len(fields) - 1)
    return dict(zip(fields, map(str.strip, words), strict=False))


def _read(kind: type[Action], view: ChatView[Any], found: Found[str]) -> Body:
    body: Body = {"type": kind.model_fields["type"].default}
    for name, word in _typed(kind, found[0]).items():
        if name in player_fields(kind):
            body[name] = (
                word if word in view.names and not called(word, view.names, whole=True) else named(word, view.names)
            )
        elif kind.model_fields[name].annotation is str:
            body[name] = word
        else:
            body[name] = _value(word)
    return body


def _value(word: str) -> object:
    for form in forms(word):
        with suppress(ValueError):
            return from_json(form, allow_inf_nan=False)
    return word


def _write(kind: type[Action], view: ChatView[Any], entry: Entry) -> list[str]:
    def word(name: str) -> str:
        value = entry.get(name)
        if name in player_fields(kind):
            # A name with a slash in it would be read as two arguments.
            return str(value) if "/" in view.names[str(value)] and len(_fields(kind)) > 1 else view.names[str(value)]
        return value if isinstance(value, str) else to_json(value).decode()

    return [SEPARATOR.join(map(word, _fields(kind)))]
