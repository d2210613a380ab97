"""How people type a list by hand: with headings such as 【動物】, with bullets, or all on one line."""

import re
from itertools import compress, pairwise

from chalicelib.sdk import Phrase
from chalicelib.sdk.typed_text import MAX_LENGTH
from chalicelib.wordgames.lists.entries import ListEntry, ListRow, most, unquoted
from chalicelib.wordgames.lists.headers import names_words
from chalicelib.wordgames.lists.markup import bare
from chalicelib.wordgames.lists.sheet import Sheet

UNMARKED = Phrase(
    "The other rows have a number or a bullet, and this one has none. Give it one, or remove the row.",
    "ほかの行にある番号や記号が、この行にはありません。同じように付けるか、この行を削除してください。",
)

BULLET = re.compile(r"[-*]\s(\[[ xX]\]\s)?|[•・]|[(（]?\d++([)）]|[.．:](?!\d))")
# These count only if every row has one, as a word may begin with any of them.
_RARER_BULLET = r"([+–—>]\s|[･·‣◦●○■□◆◇★☆▶☐☑✓✔①-⑳㉑-㉟])(?=\s*+\w)"
# The pattern has one group for each style of heading. "#1 fan" and Excel's "#N/A" are not headings.
_STYLES = re.compile(
    r"(【[^】]+】)|(\[[^\]]+\]|［[^］]+］)|(〈.+〉|《.+》|＜.+＞|〔.+〕)|([#＃]++(?!N/A)[^\d\s].*)|([■◆▼□◇].+)"
    r"|(==.+==|--.+--|──.+──)|(\*\*.+\*\*)|(.+[:：])|(★.+★|☆.+☆)|(<[^ -~]+>)"
)
# They are no delimiters in a longer list, where a row that holds one is a phrase.
COMMAS = "،؛､﹐﹑՝፣၊"
_UNSPACED_SCRIPT = "[\u3040-\u30ff\u3400-\u9fff\uff66-\uff9f\U0001f300-\U0001faff]"
_JOINING_WORDS = {"a", "an", "and", "at", "de", "der", "for", "in", "la", "of", "on", "the", "to", "und", "von", "&"}
_MAX_WORDS_IN_A_NAME = 12


def heading_style(text: str) -> int | None:
    found = _STYLES.fullmatch(text) if len(text) <= 4 * MAX_LENGTH else None
    return found.lastindex if found else None


def without_headings(rows: list[ListRow], sheet: Sheet) -> list[ListRow]:
    """The first row sets the style of the headings. Where two in a row have it, it is how the words are written."""
    alone = (row.cells.get(0, "") if len(row.cells) == 1 and row.line.text[:2] != '"#' else "" for row in rows)
    styles = map(heading_style, alone)
    if len(rows) < 2 or (style := next(styles)) is None:
        return rows
    styled = [True, *(other == style for other in styles)]
    if (True, True) in pairwise(styled):
        return rows
    # Nothing follows the last row, so it heads nothing.
    headings = {row.line: bare(row.cells[0]) for row in compress(rows[:-1], styled)}
    sheet.drop("heading", *headings)
    sheet.possible_words += (ListEntry(word, line.number) for line, word in headings.items())
    return [row for row in rows if row.line not in headings]


def without_bullets(entries: list[ListEntry], sheet: Sheet) -> list[ListEntry]:
    """Takes off "1. " or "- ", if the list is written that way: one "3.14" or "7 Wonders" stays whole."""
    marks = [BULLET.match(entry.text) for entry in entries]
    if not most(marks):
        counts = all(entry.text.split()[:-1][:1] == [str(count)] for count, entry in enumerate(entries, start=1))
        marks = [re.match(r"\d++" if counts else _RARER_BULLET, entry.text) for entry in entries]
        marks = marks if all(marks) else []
    if len(marks) < 2:
        return entries
    for entry in compress(entries, (not mark for mark in marks)):
        sheet.refuse(entry, UNMARKED)
    marked = zip(entries, marks, strict=True)
    return [ListEntry(unquoted(entry.text[mark.end() :].strip()), *entry[1:]) for entry, mark in marked if mark]


def words_of_line(row: ListRow) -> list[str]:
    """Gives the line's words in order, with an empty text for each empty cell."""
    cells = [row.cells.get(column, "") for column in range(max(row.cells) + 1)]
    label = re.match(r"([^:：]++)[:：]\s*+(?=\S)", cells[0])
    if label and names_words(label[1]):
        cells[0] = cells[0][label.end() :]
    elif len(cells) > 2 and row.line.text.count("【") == 1:
        cells[0] = re.sub(r"^【[^】]++】\s*+(?=\S)", "", cells[0])
    if '"' not in row.line.text and re.search(f"[{COMMAS}]", row.line.text):
        return [word.strip() for word in re.split(f"[{COMMAS}]", COMMAS[0].join(cells))]
    return cells if len(row.cells) > 1 or row.line.text.lstrip()[0] in "\"“'" else spaced_words(cells[-1])


def spaced_words(text: str) -> list[str]:
    """One gap may lie in a name, as in 山田　太郎. Several part a list, unless the script puts spaces in its names."""
    for gap in (r" ?+\u3000\s*+|\s{2,}+", r"\s/\s|／"):
        if len(words := re.split(gap, text)) > 2:
            return words
    words = text.split()
    if len(words) > _MAX_WORDS_IN_A_NAME or sum(bool(re.search(_UNSPACED_SCRIPT, word)) for word in words) > 2:
        return words
    is_a_name = not _JOINING_WORDS.isdisjoint(text.lower().split()) or (len(text) <= MAX_LENGTH and not text.islower())
    return words if len(words) > 3 and not is_a_name else [text]
