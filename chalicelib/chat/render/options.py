"""A match's options, as rows of buttons for the host."""

from collections.abc import Iterator

from chalicelib.chat.parse.commands import LOCK, UNLOCK
from chalicelib.chat.parse.settings import CLOCK, NO_CLOCK, SET, MatchView, settings
from chalicelib.chat.render.news import duration
from chalicelib.chat.render.screens import MatchScreens
from chalicelib.matches.views.screen import tidied
from chalicelib.sdk.screens import Buttons, Entry, Grid, Row, Screen, Text, Tile

CLOCKS = (None, 60, 90, 180)
ACROSS = 3


def settings_screen(screens: MatchScreens) -> Screen:
    view = screens.view
    note = view.say("The host can change these.", "ホストがタップすると変更できます。")
    lock = view.say("Lock: newcomers need the host's yes", "ロック（新しい人は承認制に）")
    button = view.button(UNLOCK) if screens.match.locked else view.button(LOCK, label=lock)
    parts = tidied([Text(note, "note"), option_grid(view), Buttons([button])])
    return Screen(f"{screens.title} | {view.say('Settings', '設定')}", parts)


def option_grid(view: MatchView) -> Grid:
    rows: list[Row] = []
    in_play = [name for name, option in view.game.options.described().items() if option.in_play]
    for setting in settings(view):
        if view.in_lobby or setting.option in in_play:
            tiles = [
                _tile(view.read(label), view.sends(SET, view.read(setting.words(value))), value == setting.chosen)
                for value, label in setting.values.items()
            ]
            rows += _rows(view.read(setting.title), tiles)
    return Grid([*rows, *_clock(view)])


def _rows(title: str, tiles: list[Tile]) -> Iterator[Row]:
    across = 2 if len(tiles) == 4 else ACROSS
    return (Row(tiles[start : start + across], "" if start else title) for start in range(0, len(tiles), across))


def _clock(view: MatchView) -> Iterator[Row]:
    chosen, off = view.clock_seconds, NO_CLOCK.say(view.language)
    tiles = [
        _tile(duration(seconds, view) if seconds else off, view.sends(CLOCK, seconds or off), seconds == chosen)
        for seconds in dict.fromkeys([*CLOCKS, chosen])
    ]
    if option := view.game.options.clock_option():
        yield Row(tiles, view.read(view.game.options.described()[option].title))


def _tile(label: str, sends: Entry, chosen: bool) -> Tile:
    return Tile(label, "green") if chosen else Tile(label, faded=True, action=sends)
