"""The commands that change a match's options, and the choices that they offer in the games' own words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from re import Match as Found
from typing import Any, NamedTuple

from chalicelib.chat.parse.scripts import script_of
from chalicelib.sdk import Options, Phrase, Reason
from chalicelib.sdk.chat import Body, ChatView, Command
from chalicelib.sdk.chat.typed import called
from chalicelib.sdk.game import AnyGame

MAX_NUMBERS = 9
NO_CLOCK = Phrase("off", "なし")
GAME = "game"
GAME_TITLE = Phrase("Game", "ゲーム")
SWITCH: dict[Any, Phrase] = {False: Phrase("No", "なし"), True: Phrase("Yes", "あり")}
NO_SUCH_SETTING = Reason(
    "illegal_move",
    "There is no such setting. “Settings” has a button for each.",
    "その設定は見当たりません。「設定」と送ると、ボタンから選べます。",
)


@dataclass(frozen=True, kw_only=True)
class MatchView(ChatView[Any]):
    """The commands of every match also know its game, and the others that the server has."""

    game: AnyGame
    games: Iterable[AnyGame]
    requests_also_called: Mapping[str, str]
    """A request for a seat has two names: who would take it, and who has it."""

    @property
    def clock_seconds(self) -> int | None:
        option = self.game.options.clock_option()
        return getattr(self.options, option) if option else None


class Setting(NamedTuple):
    option: str
    title: Phrase
    values: dict[Any, Phrase]
    chosen: object

    def words(self, value: object) -> Phrase:
        return Phrase("{title}: {value}", "{title}：{value}").fill(title=self.title, value=self.values[value])

    def action(self, value: object) -> Body:
        if self.option == GAME:
            return {"type": "configure", "game": value, "keep_options": True}
        return {"type": "configure", "options": {self.option: value}}


def settings(view: MatchView) -> Iterator[Setting]:
    yield Setting(GAME, GAME_TITLE, {game.id: game.title for game in view.games}, view.game.id)
    for option, label in view.game.options.described().items():
        chosen = getattr(view.options, option)
        numbers = {number: Phrase(str(number), str(number)) for number in _range_of(view.game.options, option)}
        if values := SWITCH if isinstance(chosen, bool) else dict(label.values) or numbers:
            yield Setting(option, label.title, values, chosen)


def _range_of(given: type[Options], option: str) -> range:
    """Empty unless the option is a number with few enough values for a button each."""
    bounds = given.model_fields[option].metadata
    least, most = (next((getattr(bound, end) for bound in bounds if hasattr(bound, end)), 0) for end in ("ge", "le"))
    return range(least, most + 1) if 0 < most - least < MAX_NUMBERS else range(0)


def _setting_called(view: MatchView, typed: str) -> Body | None:
    """Finds a setting by its title and value as a button has them, or by the beginning of its value."""
    choices = {
        words: setting.action(value)
        for setting in settings(view)
        for value, label in setting.values.items()
        for words in (*setting.words(value), *(label if setting.values is not SWITCH else ()))
    }
    choices |= {re.sub(": |：", " ", words, count=1): action for words, action in choices.items()}
    games = next(settings(view))
    choices |= {name: games.action(game.id) for game in view.games for name in (game.id, *script_of(game).aliases)}
    return choices.get(called(typed, {words: words for words in choices}) or "")


def _read_setting(view: MatchView, found: Found[str]) -> Body:
    if (action := _setting_called(view, found[0])) is None:
        raise NO_SUCH_SETTING()
    return action


def _set_clock(view: MatchView, found: Found[str]) -> Body:
    if (option := view.game.options.clock_option()) is None:
        raise NO_SUCH_SETTING()
    seconds = int(found["number"]) * (60 if found["minutes"] else 1) if found["number"] else None
    return {"type": "configure", "options": {option: seconds}}


SET = Command(
    verb=Phrase("set", "設定"),
    aliases=("settings", "options"),
    takes=".*",
    read=_read_setting,
    meant=lambda view, found, sender: not view.over and bool(_setting_called(view, found[0]) if found[0] else sender),
)
CLOCK = Command(
    verb=Phrase("clock", "制限時間"),
    aliases=("せいげんじかん",),
    takes="(?P<number>[0-9]{1,7}) ?(?:s|sec|seconds|秒|(?P<minutes>m|min|minutes?|分))?|off|none|なし|無し",
    read=_set_clock,
    example=Phrase("90", "90"),
)
