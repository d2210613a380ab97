"""Reading a message that is no command against what its sender may do now."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from chalicelib.chat.parse.commands import LOOKING
from chalicelib.chat.parse.parser import beginnings, fitting, plain, starts
from chalicelib.sdk import Buttons, Grid, Part, PlayerId, Refusal, fold_word
from chalicelib.sdk.chat import ChatView, Command, typed
from chalicelib.sdk.chat.typed import called
from chalicelib.sdk.screens import Entry

MAX_LENGTH = 40
"""A longer message is talk, and costs no read of the store."""
MAX_ASKED = 12
_DECIDED = (
    "(?:[をにで] ?(?:する|します|しとく|決定|決めた)|[をにで]? ?(?:[い行](?:く|きます)|お願いします))[よねわぞで]?"
)
_LEANING = "(?:[だや]|です)?[よねで]?|でお[願ね].*|に(?:入れる|.票)"
_COUNTER = "(?<=[0-9])(?:番目?|ばん|本目|枚目)$"


class Heard(NamedTuple):
    command: Command
    arguments: Sequence[object]
    is_plain: bool = False
    """Whether the message can hardly mean anything else."""


class Tappable(NamedTuple):
    entry: Entry
    label: str
    row: str = ""
    place: str = "(?!)"
    """A pattern for where it lies in its row."""


def hear(
    text: str, view: ChatView[Any], sender: PlayerId | None, commands: Iterable[Command], screen: Iterable[Part]
) -> list[Heard]:
    """Gives the one thing that the message plainly is, or else all that it may be. `screen` has the sender's offers."""
    heard: dict[object, Heard] = {}
    tappables, readings = [one for one in _tappables(screen) if "needs" not in one.entry], list(beginnings(plain(text)))
    for command in commands:
        offered = [one for one in tappables if one.entry["type"] == command.action_type]
        for start, narrowing in readings:
            if all(allows(command) for allows in narrowing):
                for found in (*_cued(start, view, sender, command), *_pointed_at(start, view, command, offered)):
                    key = (command.verb, *found.arguments)
                    heard[key] = found if found.is_plain else heard.get(key, found)
    plainly = [found for found in heard.values() if found.is_plain]
    return plainly if len(plainly) == 1 else [found._replace(is_plain=False) for found in heard.values()][:MAX_ASKED]


def _cued(text: str, view: ChatView[Any], sender: PlayerId | None, command: Command) -> Iterator[Heard]:
    """Reads other words for a command, or its arguments without its verb."""
    if not ((cues := command.cues) and cues.when(view, sender)) or (typed.is_question(text) and command not in LOOKING):
        return
    said = [text]
    for _, rest in starts(text, command.verbs):
        if cues.has_arguments:  # The parser reads it, unless は may be a particle or a part of the word.
            said = [rest[1:], rest] if re.match("は[ぁ-ゖ]", rest) else []
    is_due = command.due is None or bool(sender and command.due(view, sender))
    for words in said:
        for pattern, form in product((cues.plain, cues.probable), (*typed.forms(words), typed.ending(words))):
            cue = re.fullmatch(pattern, form, re.IGNORECASE)
            found = cue and (fitting(command, cue.groupdict().get("argument") or cue[0]) if cues.has_arguments else cue)
            if found:
                with suppress(Refusal):
                    arguments = command.arguments(view, found) if cues.has_arguments else ()
                    yield Heard(command, arguments, pattern is cues.plain and is_due and len(said) == 1)
                break


def _pointed_at(text: str, view: ChatView[Any], command: Command, offered: Sequence[Tappable]) -> Iterator[Heard]:
    """Reads what a tile or a button says, with a verb or a decision before or after it, or with nothing."""
    if not offered:
        return
    verbs, said = "|".join(re.escape(fold_word(verb)) for verb in command.verbs), typed.ending(text)
    for words, is_firm in ((said, False), (re.sub(f"^(?:{verbs})(?:は|[ :、,]*)", "", said), True)):
        for end in range(len(words), 0, -1):
            decided = re.fullmatch(f"[をにでと]? ?(?:{verbs})(?:{typed.FIRM})|{_DECIDED}", words[end:].lstrip())
            if decided or re.fullmatch(_LEANING, words[end:]):
                found, is_whole = _named(typed.ending(typed.with_digits(words[:end])), view, offered)
                is_plain = is_whole and len(found) == 1 and bool(decided or is_firm)
                if found and not said.endswith("?") and (len(found) == 1 or not said.isdecimal()):
                    yield from (Heard(command, command.write(view, one.entry), is_plain) for one in found)
                    return


def _named(words: str, view: ChatView[Any], offered: Sequence[Tappable]) -> tuple[list[Tappable], bool]:
    """Finds tiles by their label, their owner, or both, and says whether the words leave nothing to be guessed."""
    words = re.sub(_COUNTER, "", words)
    if found := [one for one in offered if words and words == typed.ending(one.label)]:
        return found, True
    owners = {owner: owner for one in offered if (owner := _owner(one, view.names))}

    def own(name: str) -> list[Tappable]:
        owner = called(name, owners, whole=len(name) < 2) or called(re.sub("(?:'s)?[ の、,]*$", "", name), owners)
        return [one for one in offered if owner and _owner(one, view.names) == owner]

    for one in offered:
        for pattern, is_whole in ((re.escape(typed.ending(one.label)) or "(?!)", True), (one.place, False)):
            if (split := re.fullmatch(f"(..*?) ?(?:wire )?#?(?:{pattern})", words)) and one in own(split[1]):
                return [one], is_whole
    name = re.sub("の? ?[0-9]+$", "", words)
    return (own(name) if len(name) > 1 or called(name, owners, whole=True) else []), name == words


def _owner(tappable: Tappable, names: Mapping[PlayerId, str]) -> str:
    return next((name for player, name in names.items() if player in tappable.entry.values()), tappable.row)


def _tappables(screen: Iterable[Part]) -> Iterator[Tappable]:
    for part in screen:
        if isinstance(part, Buttons):
            yield from (Tappable(button.action, button.label) for button in part.buttons if button.action)
        for row in part.rows if isinstance(part, Grid) else ():
            last = len(row.tiles) - 1
            places = {last / 2: "真ん中|まんなか|中央|middle", 0: "(?:1番)?左端?|left", last: "(?:1番)?右端?|right"}
            for n, tile in enumerate(row.tiles):
                if tile.action:
                    counted = f"左から{n + 1}|右から{last - n + 1}"
                    yield Tappable(tile.action, tile.label, row.label, f"{counted}|{places.get(n, counted)}")
