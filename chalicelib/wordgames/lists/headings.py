"""Rows that are dressed as headings, such as 【動物】 or #Animals."""

import re
from itertools import pairwise

from chalicelib.sdk.typed_text import MAX_LENGTH
from chalicelib.wordgames.lists.entries import Entry
from chalicelib.wordgames.lists.markup import bare
from chalicelib.wordgames.lists.rows import Row
from chalicelib.wordgames.lists.sheet import Sheet

# One group for each style. "#1 fan" and Excel's "#N/A" are none.
_STYLES = re.compile(
    r"(【[^】]+】)|(\[[^\]]+\]|［[^］]+］)|(〈.+〉|《.+》|＜.+＞|〔.+〕)|([#＃]++(?!N/A)[^\d\s].*)|([■◆▼□◇].+)"
    r"|(==.+==|--.+--|──.+──)|(\*\*.+\*\*)|(.+[:：])|(★.+★|☆.+☆)|(<[^ -~]+>)"
)


def heading_style(text: str) -> int | None:
    found = _STYLES.fullmatch(text) if len(text) <= 4 * MAX_LENGTH else None
    return found.lastindex if found else None


def without_headings(rows: list[Row], sheet: Sheet) -> list[Row]:
    """The first row sets the style of the headings. Where two in a row have it, it is how the words are written."""
    style = _style(rows[0]) if len(rows) > 1 else None
    if style is None:
        return rows
    styled = [_style(row) == style for row in rows]
    if any(this and following for this, following in pairwise(styled)):
        return rows
    # Nothing follows the last row, so it heads nothing.
    styled[-1] = False
    for row, is_heading in zip(rows, styled, strict=True):
        if is_heading:
            sheet.drop(row.line, "heading")
            sheet.possible_words.append(Entry(bare(row.cells[0]), row.line.number))
    return [row for row, is_heading in zip(rows, styled, strict=True) if not is_heading]


def _style(row: Row) -> int | None:
    is_quoted = row.line.text.lstrip().startswith('"') and row.cells.get(0, "").startswith("#")
    return heading_style(row.cells[0]) if row.cells.keys() == {0} and not is_quoted else None
