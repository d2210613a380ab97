"""Cuts a pasted text into rows and cells.

The `csv` module wants one delimiter known in advance, and lets a stray quote swallow the rows after it.
"""

import re
from itertools import count, dropwhile
from typing import NamedTuple

from chalicelib.sdk import Phrase
from chalicelib.wordgames.lists.entries import CELL_BREAK, OPEN_QUOTE, Entry, unquoted
from chalicelib.wordgames.lists.limits import MAX_WORDS, TOO_MANY
from chalicelib.wordgames.lists.sheet import Sheet

DELIMITERS = "\t,;、，；|"
MAX_TITLE_ROWS = 6

LATE_HEADING = Phrase(
    "It looks like a heading, but the list does not begin with one. Remove it, or put it in double quotes if it is a word.",
    '見出しのようですが、リストの先頭には見出しがありません。削除するか、単語なら "" で囲んでください。',
)

_LINE_END = "\r\n|[\n\r\v\f\x85\u2028\u2029]"
# A quoted cell. Only one that follows a delimiter may run over lines, as a note beside a word does.
_QUOTED_CELL = r'(?m)^"(?:[^"\r\n]|"")*+"|(?<=[\t,;])"(?:[^"]|"")*+"(?=[\t,;\r]|$)'
_TITLE = re.compile(r"#++\s")
# Excel's note of the delimiter, and the settings that Anki writes.
_SETTING = re.compile(r"sep=.?$|#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):")
# Either end of a code block, or a ruled line.
_DECORATION = re.compile(r"```[\w+-]*+|[-=|: ]*+(?<=[-=|: ]{3})")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}


class Row(NamedTuple):
    line: Entry
    cells: dict[int, str]
    """By column, without the empty ones."""
    after_gap: bool
    """A blank row lies above it."""


class Table(NamedTuple):
    rows: list[Row]
    """Those that hold something."""
    first_field: int | None
    """In an export from Anki, the column with the fronts of the cards."""


def table_of(text: str, sheet: Sheet) -> Table:
    joined = re.sub(_QUOTED_CELL, lambda cell: cell[0].replace("\r", "").replace("\n", CELL_BREAK), text)
    texts = re.split(_LINE_END, joined)
    if _plainly_too_many(texts):
        sheet.refuse_whole(TOO_MANY)
        return Table([], None)
    lines, settings = _lines(texts, sheet)
    separator = _ANKI_SEPARATORS.get(settings.get("#separator", "").lower())
    delimiters = separator or _delimiters(lines)
    cutter = _Cutter(delimiters)
    rows: list[Row] = []
    above = None
    for line in lines:
        cells = cutter.cells(line.text)
        if cells is None:
            sheet.refuse(line, OPEN_QUOTE)
        elif cells:
            rows.append(Row(line, cells, above is not None and line.number > above + 1))
            above = line.number
    taken = {value for name, value in settings.items() if name.endswith(" column")}
    return Table(rows, next(at for at in count() if str(at + 1) not in taken) if separator else None)


def _plainly_too_many(texts: list[str]) -> bool:
    """Spares cutting up a dictionary that could only be refused."""
    plain = {text.lower() for text in texts if text.isalnum() and text.isascii() and not text.isdigit()}
    return len(plain) > MAX_WORDS + MAX_TITLE_ROWS + 1


def _lines(texts: list[str], sheet: Sheet) -> tuple[list[Entry], dict[str, str]]:
    lines: list[Entry] = []
    settings: dict[str, str] = {}
    has_title = False
    for line in sheet.numbered(texts):
        bare = line.text.strip()
        if not bare or _DECORATION.fullmatch(bare) or (not lines and bare.startswith("```")):
            continue
        if not lines and _SETTING.match(bare):
            name, _, settings[name] = bare.partition(":")
            sheet.drop(line, "heading")
        elif (has_title or not lines) and _TITLE.match(bare):
            has_title = True
            sheet.drop(line, "heading")
        elif bare.startswith("# "):
            sheet.refuse(line, LATE_HEADING)
        else:
            lines.append(line)
    return lines, settings


def _delimiters(lines: list[Entry]) -> str:
    """A spreadsheet puts its delimiter on every row below the titles, and leaves the others unquoted in its cells."""
    texts = [line.text.strip() for line in lines]
    body = [*dropwhile(set(DELIMITERS).isdisjoint, texts[:MAX_TITLE_ROWS]), *texts[MAX_TITLE_ROWS:]]
    if len(body) < 2:
        return DELIMITERS
    if all(text[0] == "|" == text[-1] for text in body):
        return "|"
    return next((mark for mark in "\t,;" if all(mark in text for text in body)), DELIMITERS)


class _Cutter:
    def __init__(self, delimiters: str) -> None:
        padding = rf"[^\S{delimiters}]*+"
        self._first = delimiters[0]
        self._delimiter = re.compile(f"[{delimiters}]")
        self._cell = re.compile(
            rf'[{delimiters}](?:{padding}("(?:[^"]|"")*+"){padding}(?![^{delimiters}])|([^{delimiters}]*))'
        )

    def cells(self, line: str) -> dict[int, str] | None:
        """`None` if a quote is left open."""
        if '"' not in line:
            texts = list(map(str.strip, self._delimiter.split(line)))
        else:
            found = [(quoted, bare.strip()) for quoted, bare in self._cell.findall(self._first + line)]
            if any(bare.startswith('"') and (bare.count('"') % 2 or bare.endswith('"')) for _, bare in found):
                return None
            texts = [quoted or bare for quoted, bare in found]
        return {column: cell for column, text in enumerate(texts) if text and (cell := unquoted(text))}
