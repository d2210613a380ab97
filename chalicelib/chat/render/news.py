"""What has happened, in the sentences of the public events."""

import re
from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import NamedTuple

from chalicelib.chat.parse.settings import MatchView
from chalicelib.matches.views.public import PublicEvent
from chalicelib.sdk import Phrase

MAX_LENGTH = 6000
"""The most characters of news, counting `LINE_COST` for each line. With the fullest table, it fits LINE's five
messages."""
LINE_COST = 10
QUIET = {"rematch_opened", "room_moved_on", "player_seen"}
"""The next match's first event says the same as the first two, and a page that was opened is no news."""
TALK_TOLD = 5
"""A chat passes on only this many of the latest lines that were said on the web."""
DEALT = Phrase(
    "Tap Secret to see what you were dealt.", "「ひみつ」を押すと、自分だけの情報がほかの人に見えない画面に届きます。"
)
_LIVE = re.compile(r"(?<=\w)\.(?=\w)|:(?=//)|@")
"""The signs by which a chat's app would know a link or a mention."""


class News(NamedTuple):
    events: Sequence[PublicEvent] = ()
    whole: bool = True

    def after(self, earlier: "News") -> "News":
        return News([*earlier.events, *self.events], earlier.whole and self.whole)

    def is_only(self, types: Collection[str]) -> bool:
        return bool(self.events) and all(event.type in types for event in self.events)

    def has_any(self, types: Collection[str]) -> bool:
        return any(event.type in types for event in self.events)

    def lines(self, view: MatchView) -> list[str]:
        older_talk = [place for place, event in enumerate(self.events) if event.type == "said"][:-TALK_TOLD]
        told = [
            _line(e, view) for place, e in enumerate(self.events) if e.type not in QUIET and place not in older_talk
        ]
        fitting = sum(size <= MAX_LENGTH for size in accumulate(len(line) + LINE_COST for line in reversed(told)))
        if fitting < len(told) or not self.whole:
            told = [view.say("(Earlier moves are on the web.)", "（これより前はウェブで見られます）"), *told[-fitting:]]
        if view.in_play and self.has_any(["configured"]):
            told.append(clock_rule(view))
        if view.in_play and any(event.type.endswith("_dealt") for event in self.events):
            told.append(view.read(DEALT))
        return told


def _line(event: PublicEvent, view: MatchView) -> str:
    line = view.say(event.text.en, event.text.ja)
    return _LIVE.sub(lambda sign: "＠" if sign[0] == "@" else f"[{sign[0]}]", line) if event.type == "said" else line


def duration(seconds: int, view: MatchView) -> str:
    if seconds <= 180:
        return view.say(f"{seconds} s", f"{seconds}秒")
    units = view.say("h min s", "時間 分 秒").split()
    counts = (seconds // 3600, seconds // 60 % 60, seconds % 60)
    gap = view.say(" ", "")
    return gap.join(f"{count}{gap}{unit}" for count, unit in zip(counts, units, strict=True) if count)


def clock_rule(view: MatchView) -> str:
    option, seconds = view.game.options.clock_option(), view.clock_seconds
    if option is None or seconds is None:
        return view.say("No clock.", "制限時間はありません。")
    length, title = duration(seconds, view), view.read(view.game.options.described()[option].title)
    if option == "turn_seconds":
        return view.say(f"The clock is {length} a turn.", f"制限時間は1手{length}です。")
    return view.say(f"{title}: {length}.", f"{title}は{length}です。")
