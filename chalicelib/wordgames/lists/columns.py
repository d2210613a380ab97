"""Picks the column of words from a table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, islice

from chalicelib.sdk import Phrase
from chalicelib.wordgames.lists.entries import Entry
from chalicelib.wordgames.lists.headers import TITLE_OR_WORD, is_number, word_column
from chalicelib.wordgames.lists.markup import bare
from chalicelib.wordgames.lists.rows import Row
from chalicelib.wordgames.lists.sheet import ALWAYS_READ, MAX_COLUMNS, Column, Sheet

SAMPLE = 3

SEVERAL_COLUMNS = Phrase(
    "There is text outside the one column of words. Keep one word a line, and put double quotes around a word that holds a comma.",
    '単語の列のほかにも文字があります。1行に1語だけにして、カンマや読点を含む単語は "" で囲んでください。',
)
NO_SUCH_COLUMN = Phrase(
    "There is nothing in column {number}. Choose another.", "{number}列目には何もありません。別の列を選んでください。"
)


def column_of_words(header: Row | None, body: list[Row], known: int | None, sheet: Sheet) -> list[Entry]:
    """`known` is the column in which the text itself says that the words are."""
    names = header.cells if header and len(header.cells) > 1 else {}
    named = word_column(names) if known is None else known
    if named is None and all(len(row.cells) == 1 for row in body):
        return [Entry(cell, row.line.number) for row in body for cell in row.cells.values()]
    is_certain = sheet.column is not None or known is not None
    found = _wordiest(body) if named is None else named
    if not is_certain and not _nothing_beside(found, names if named is not None else {}, body, sheet):
        offer_columns(_texts(body), names, None, sheet)
        return _cells_of(found, body, sheet)
    if not is_certain and header is None and body[0].cells.keys() == {found}:
        sheet.refuse(body[0].line, TITLE_OR_WORD)
    return _cells_of(offer_columns(_texts(body), names, found, sheet), body, sheet)


def offer_columns(
    texts: Mapping[int, Sequence[str]], names: Mapping[int, str], found: int | None, sheet: Sheet
) -> int | None:
    """Notes the columns to choose from. The one that the sender chose goes before the one that was found."""
    if len(texts) > 1:
        sheet.columns = [
            Column(column + 1, _shown(names.get(column, "")) or None, tuple(map(_shown, texts[column][:SAMPLE])))
            for column in sorted(texts)[:MAX_COLUMNS]
        ]
    if sheet.column is None:
        sheet.column = None if found is None else found + 1
    elif sheet.column - 1 not in texts:
        sheet.refuse_whole(NO_SUCH_COLUMN.fill(number=sheet.column))
    return None if sheet.column is None else sheet.column - 1


def _wordiest(body: list[Row]) -> int | None:
    worded = Counter(column for row in body for column, cell in row.cells.items() if not is_number(cell))
    return max(worded, key=worded.__getitem__, default=None)


def _nothing_beside(words: int | None, names: Mapping[int, str], body: list[Row], sheet: Sheet) -> bool:
    """Refuses each row with a cell that is neither its word, nor its number, nor under a header."""
    filled = Counter(chain.from_iterable(row.cells for row in body))
    # A number in a column that is mostly empty is no row number, but the rest of "20,000 Leagues" or "Apollo,13".
    numbering = {column for column in filled if words is not None and 2 * filled[column] > len(body)}

    def is_astray(row: Row) -> bool:
        for column, cell in row.cells.items():
            if column != words and column not in names and not (column in numbering and is_number(cell)):
                return True
        return False

    astray = list(filter(is_astray, body))
    for row in astray:
        sheet.refuse(row.line, SEVERAL_COLUMNS)
    return not astray


def _cells_of(column: int | None, body: list[Row], sheet: Sheet) -> list[Entry]:
    entries = []
    for row in body:
        if column is not None and column in row.cells:
            entries.append(Entry(row.cells[column], row.line.number))
        else:
            sheet.drop(row.line, "no_word")
    return entries


def _texts(body: list[Row]) -> dict[int, list[str]]:
    texts: dict[int, list[str]] = {}
    for row in body[:ALWAYS_READ]:
        for column, cell in islice(row.cells.items(), MAX_COLUMNS):
            texts.setdefault(column, []).append(cell)
    return texts


def _shown(cell: str) -> str:
    return Entry(bare(cell), 0).excerpt
