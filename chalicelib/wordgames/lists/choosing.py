"""Chooses the words from a grid, whichever parser made it. Where it would have to guess, it asks."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice

from chalicelib.sdk import Phrase
from chalicelib.sdk.typed_text import MAX_LENGTH
from chalicelib.wordgames.list_shapes import ListColumn
from chalicelib.wordgames.lists.arrays import NOT_A_WORD
from chalicelib.wordgames.lists.entries import CELL_BREAK, OPEN_QUOTE, ListEntry, ListGrid, ListRow
from chalicelib.wordgames.lists.headers import TITLE_OR_WORD, is_number, names_readings, word_column
from chalicelib.wordgames.lists.markup import bare
from chalicelib.wordgames.lists.sheet import ALWAYS_READ, MAX_COLUMNS, Choice, Sheet

SAMPLE = 3
_BETWEEN_READINGS = f"[,;/、，／{CELL_BREAK}]"

WHICH = Phrase(
    "Which of these holds the words: {names}? Choose one or all of them, or give one word a line.",
    "単語が入っているのは {names} のどれですか？1つまたは「すべて」を選ぶか、1行に1語ずつ書いてください。",
)
NO_COLUMN = Phrase("There is nothing in column {number}. Choose another.", "{number}列目には何もありません。")
NO_GROUP = Phrase("There is no such group. Choose another.", "そのグループはありません。")
ASTRAY = Phrase(
    "There is text outside the one column of words. Keep one word a line, and put double quotes around a word that holds a comma.",
    '単語の列のほかにも文字があります。1行に1語だけにして、カンマや読点を含む単語は "" で囲んでください。',
)


def words_in(grid: ListGrid, sheet: Sheet) -> Iterable[ListEntry]:
    rows, names = grid.rows, grid.names if len(grid.names) > 1 else {}
    named = word_column(names) if grid.words_at is None else grid.words_at
    if named is None and all(len(row.cells) == 1 for row in rows):
        return _entries(grid, None, sheet)
    worded = Counter(column for row in rows for column, cell in row.cells.items() if not is_number(cell))
    found = max(worded, key=worded.__getitem__, default=None) if named is None else named
    texts: dict[int, list[str]] = {}
    for row in rows[:ALWAYS_READ]:
        for column, cell in islice(row.cells.items(), MAX_COLUMNS):
            texts.setdefault(column, []).append(cell)
    is_said = sheet.column.chosen is not None or grid.words_at is not None
    astray = [] if is_said else _astray(rows, found, names if named is not None else ())
    if not offer(sheet.column, texts, names, sheet):
        return []
    if not (astray or sheet.column.chosen or found is None):
        sheet.column.chosen = found + 1
    if astray and (2 * len(astray) > len(rows) or (names and named is None)):
        ask(sheet.column, sheet)
        return []
    for row in astray:
        sheet.refuse(row.line, ASTRAY)
    if not (is_said or astray or grid.names) and rows[0].cells.keys() == {found}:
        sheet.refuse(rows[0].line, TITLE_OR_WORD)
    if sheet.column.chosen == "all":
        return _entries(grid, None, sheet)
    words_at = sheet.column.chosen - 1 if isinstance(sheet.column.chosen, int) else found
    readings = [column for column, name in names.items() if names_readings(name) and named in (None, words_at)]
    return _entries(grid, words_at, sheet, set(readings) - {words_at})


def offer(choice: Choice, texts: Mapping[int, list[str]], names: Mapping[int, str], sheet: Sheet) -> bool:
    """Notes what there is to choose from, and tells whether what the sender chose, if anything, is there."""
    for at in sorted(texts)[:MAX_COLUMNS] if len(texts) > 1 else ():
        name, *sample = (ListEntry(bare(cell), 0).excerpt for cell in (names.get(at, ""), *texts[at][:SAMPLE]))
        choice.offered += (ListColumn(number=at + 1, name=name or None, sample=tuple(sample)),)
    choice.chosen = next((at + 1 for at, name in names.items() if name == choice.chosen != "all"), choice.chosen)
    if not (is_there := choice.chosen in (None, "all", *(at + 1 for at in texts))):
        sheet.whole_faults.append(NO_GROUP if choice is sheet.group else NO_COLUMN.fill(number=choice.chosen))
    return is_there


def ask(choice: Choice, sheet: Sheet) -> None:
    names = (each.name or "".join(each.sample[:1]) for each in choice.offered[:5])
    sheet.whole_faults.append(WHICH.fill(names=" / ".join(names)))


def _astray(rows: list[ListRow], words_at: int | None, headed: Collection[int]) -> list[ListRow]:
    """The rows with a cell that is neither their word, nor their number, nor under a header."""
    filled = Counter(column for row in rows for column in row.cells)
    # A number in a column that is mostly empty is no row number, but the rest of "20,000 Leagues" or "Apollo,13".
    numbering = {column for column in filled if words_at is not None and 2 * filled[column] > len(rows)}
    others = ((row, row.cells.keys() - {words_at, *headed}) for row in rows)
    return [row for row, columns in others if not all(at in numbering and is_number(row.cells[at]) for at in columns)]


def _entries(grid: ListGrid, words_at: int | None, sheet: Sheet, readings: Collection[int] = ()) -> Iterator[ListEntry]:
    """The cells of one column, or else every cell. A reading that is longer than any clue would bar nothing."""
    places = [(row, at) for row in grid.rows for at in (row.cells if words_at is None else [words_at])]
    for row, column in sheet.bounded(places):
        if column in row.unclosed:
            sheet.refuse(row.line, OPEN_QUOTE)
        elif column in row.cells:
            texts = (text for at in readings for text in re.split(_BETWEEN_READINGS, bare(row.cells.get(at, ""))))
            notes = (*row.line.notes, *(("readings", text) for text in texts if len(text) <= MAX_LENGTH))
            yield ListEntry(row.cells[column], row.line.number, row.line.place, notes)
        elif grid.of_records:
            sheet.refuse(row.line, NOT_A_WORD)
        else:
            sheet.drop("no_word", row.line)
