"""A match's options, as rows of buttons for the host."""

from collections.abc import Collection, Iterator

from chalicelib.chat.parse.commands import CLOCK, NO_CLOCK, SET
from chalicelib.chat.parse.settings import MatchView, settings
from chalicelib.chat.render.news import duration
from chalicelib.sdk.screens import Entry, Grid, Row, Tile

CLOCKS = (None, 60, 90, 180)
ACROSS = 3


def option_grid(view: MatchView, only: Collection[str] | None = None) -> Grid:
    rows: list[Row] = []
    for setting in settings(view):
        tiles = [
            _tile(
                label.say(view.language),
                view.sends(SET, setting.words(value).say(view.language)),
                value == setting.chosen,
            )
            for value, label in setting.values.items()
        ]
        if only is None or setting.option in only:
            rows += _rows(setting.title.say(view.language), tiles)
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
