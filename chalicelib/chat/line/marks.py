"""A tap on LINE is posted as the player's own message, so its mark is written in characters that draw nothing.
If a client drops them, the tap counts as typed."""

import re
from itertools import product

from chalicelib.chat.parse.parsed import split_mark
from chalicelib.matches.auth.ids import ALPHABET

_UNSEEN = "\u200b\u200c\u200d\u2060"
_HIDDEN = dict(zip(f"#-{ALPHABET}", map("".join, product(_UNSEEN, repeat=3)), strict=False))
_SHOWN = {hidden: char for char, hidden in _HIDDEN.items()}
_TAIL = re.compile(f"(?<= )(?:[{_UNSEEN}]{{3}}){{7,25}}$")


def hide_mark(sends: str) -> str:
    words, mark = split_mark(sends)
    return f"{words} {''.join(_HIDDEN[char] for char in str(mark))}" if mark else sends


def show_mark(text: str) -> str:
    return _TAIL.sub(lambda tail: "".join(_SHOWN.get(three, "") for three in re.findall("...", tail[0])), text)
