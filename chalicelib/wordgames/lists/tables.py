"""Cuts a text into rows and cells: as a Markdown table, or else as CSV."""

import csv
import re
from itertools import count, dropwhile

from chalicelib.sdk import Phrase
from chalicelib.wordgames.lists.by_hand import without_headings, words_of_line
from chalicelib.wordgames.lists.entries import CELL_BREAK, ENTRY, ListEntry, ListGrid, ListRow, unquoted
from chalicelib.wordgames.lists.headers import DELIMITERS, MAX_TITLE_ROWS, is_header, under_header
from chalicelib.wordgames.lists.sheet import Sheet

LATE_HEADING = Phrase(
    "It looks like a heading, but the list does not begin with one. Remove it, or put it in double quotes if it is a word.",
    '見出しのようですが、リストの先頭には見出しがありません。削除するか、単語なら "" で囲んでください。',
)

_LINE_END = "\r\n|[\n\r\v\f\x85\u2028\u2029]"
# Only a quoted cell that follows a delimiter may run over lines, or a stray quote would swallow the rows after it.
_QUOTED_CELL = r'(?m)^"(?:[^"\r\n]|"")*+"|(?<=[\t,;])"(?:[^"]|"")*+"(?=[\t,;\r]|$)'
# A quote that opens a cell must close it, unless it sets off a part of it, as in "Weird Al" Yankovic.
_UNCLOSED = r' \s*+"(?:[^"]*+(?:"[^"]*+"[^"]*+)*+|.*"\s*+)'
# Excel's note of the delimiter, and the settings that Anki writes.
_SETTING = re.compile(r"```|sep=.?$|#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):")
# Either end of a code block, or a ruled line.
_DECORATION = re.compile(r"```[\w+-]*+|[-=|: ]*+(?<=[-=|: ]{3})")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}
csv.field_size_limit(2**20)  # A cell may be as long as the body, to be refused by its row.


def table_grid(text: str, sheet: Sheet) -> ListGrid:
    joined = re.sub(_QUOTED_CELL, lambda cell: cell[0].replace("\r", "").replace("\n", CELL_BREAK), text)
    texts = re.split(_LINE_END, joined)
    lines = sheet.bounded(sheet.numbered(texts))
    lines = [line for line in lines if (bare := line.text.strip()) and not _DECORATION.fullmatch(bare)]
    return _markdown(lines, ["", *texts, ""], sheet) or _csv(lines, sheet)


def _markdown(lines: list[ListEntry], texts: list[str], sheet: Sheet) -> ListGrid | None:
    """A table begins with a header above a ruled line. What stands around the tables is remarks."""
    piped = [line for line in lines if "|" in line.text or "|" in texts[line.number - 1]]
    tops = (line for line in piped if "|" not in texts[line.number - 1])
    headers = dict.fromkeys(line for line in tops if re.fullmatch(r"[:| \t]*+-[-:| \t]*+", texts[line.number + 1]))
    if lines and lines[0] in headers and not any("|" in line.text for line in lines[1:]):
        sheet.drop("heading", lines[0])  # Only the header was written as a table.
        return _csv(lines[1:], sheet)
    if not piped or piped[0] not in headers or 2 * sum("|" in line.text for line in lines) < len(lines):
        return None
    body = dict.fromkeys(line for line in piped if line not in headers)
    sheet.drop("heading", *(line for line in lines if line not in body))
    header, *rows = (ListRow(line, _markdown_cells(line.text)) for line in (piped[0], *body))
    return ListGrid([row for row in rows if row.cells], header.cells)


def _markdown_cells(line: str) -> dict[int, str]:
    cells = map(str.strip, re.split(r"(?<!\\)\|", line.strip().removeprefix("|")))
    return {column: unquoted(cell.replace("\\|", "|")) for column, cell in enumerate(cells) if cell}


def _csv(lines: list[ListEntry], sheet: Sheet) -> ListGrid:
    lines, settings = _without_preamble(lines, sheet)
    separator = _ANKI_SEPARATORS.get(settings.get("#separator", "").lower())
    delimiters = separator or _delimiters(lines)
    rows: list[ListRow] = []
    for line in lines:
        if (row := _csv_row(line, delimiters, rows)).cells:
            rows.append(row)
    rows = without_headings(rows, sheet)
    is_one_line = len(rows) == 1 and not (separator or rows[0].unclosed or is_header(rows[0]))
    if is_one_line and len(words := words_of_line(rows[0])) > 1:
        return ListGrid([ListRow(entry, {0: entry.text}) for entry in sheet.bounded(sheet.numbered(words, ENTRY))], {})
    taken = {value for name, value in settings.items() if name.endswith(" column")}
    fronts = next(at for at in count() if str(at + 1) not in taken) if separator else None
    return under_header(rows, sheet)._replace(words_at=fronts)


def _csv_row(line: ListEntry, delimiters: str, above: list[ListRow]) -> ListRow:
    """People mix and pad delimiters, so `csv` is given only one. A space before a cell makes its quotes plain text."""
    one, padding = delimiters[0], rf"[^\S{delimiters}]*+"
    start = rf'[{delimiters}](?:{padding}("(?:[^"]|"")*+"){padding}(?![^{delimiters}]))?'
    [[_, *texts]] = csv.reader([re.sub(start, lambda cell: one + (cell[1] or " "), one + line.text)], delimiter=one)
    tidied = (text.strip() if text[:1] != " " else unquoted(text.strip()) for text in texts)
    cells = {at: cell for at, cell in enumerate(tidied) if cell}
    unclosed = [at for at in cells if re.fullmatch(_UNCLOSED, texts[at])]
    return ListRow(line, cells, bool(above) and line.number > above[-1].line.number + 1, unclosed)


def _without_preamble(lines: list[ListEntry], sheet: Sheet) -> tuple[list[ListEntry], dict[str, str]]:
    body: list[ListEntry] = []
    settings: dict[str, str] = {}
    has_title = False
    for line in lines:
        bare = line.text.strip()
        is_title = bool(re.match(r"#++\s", bare)) and (has_title or not body)
        if is_title or (not body and _SETTING.match(bare)):
            name, _, settings[name] = bare.partition(":")
            has_title |= is_title
            sheet.drop("heading", line)
        elif bare.startswith("# "):
            sheet.refuse(line, LATE_HEADING)
        else:
            body.append(line)
    return body, settings


def _delimiters(lines: list[ListEntry]) -> str:
    """A spreadsheet puts its delimiter on every row below the titles, and leaves the others unquoted in its cells."""
    texts = [line.text.strip() for line in lines]
    body = [*dropwhile(set(DELIMITERS).isdisjoint, texts[:MAX_TITLE_ROWS]), *texts[MAX_TITLE_ROWS:]]
    if len(body) > 1 and all(text[0] == "|" == text[-1] for text in body):
        return "|"
    return next((mark for mark in "\t,;" if len(body) > 1 and all(mark in text for text in body)), DELIMITERS)
