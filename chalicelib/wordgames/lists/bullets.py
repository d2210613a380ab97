"""Takes off "1. " or "- ", if the list is written that way: one "3.14" or "7 Wonders" stays whole."""

import re

from chalicelib.sdk import Phrase
from chalicelib.wordgames.lists.entries import Entry, most, unquoted
from chalicelib.wordgames.lists.sheet import Sheet

UNMARKED = Phrase(
    "The other rows have a number or a bullet, and this one has none. Give it one, or remove the row.",
    "ほかの行にある番号や記号が、この行にはありません。同じように付けるか、この行を削除してください。",
)

BULLET = re.compile(r"[-*]\s(\[[ xX]\]\s)?|[•・]|[(（]?\d++([)）]|[.．:](?!\d))")
# These count only if every row has one, as a word may begin with any of them.
_RARER_BULLET = re.compile(r"([+–—>]\s|[･·‣◦●○■□◆◇★☆▶☐☑✓✔①-⑳㉑-㉟])(?=\s*+\w)")


def without_bullets(entries: list[Entry], sheet: Sheet) -> list[Entry]:
    marks = _marks(entries) if len(entries) > 1 else None
    if marks is None:
        return entries
    bare = []
    for entry, mark in zip(entries, marks, strict=True):
        if mark:
            bare.append(Entry(unquoted(entry.text[mark.end() :].strip()), entry.number, entry.place))
        else:
            sheet.refuse(entry, UNMARKED)
    return bare


def _marks(entries: list[Entry]) -> list[re.Match[str] | None] | None:
    if most(marks := [BULLET.match(entry.text) for entry in entries]):
        return marks
    if all(_RARER_BULLET.match(entry.text) for entry in entries):
        return [_RARER_BULLET.match(entry.text) for entry in entries]
    if all(entry.text.split(maxsplit=1)[:-1] == [str(count)] for count, entry in enumerate(entries, start=1)):
        return [re.match(r"\d++", entry.text) for entry in entries]
    return None
