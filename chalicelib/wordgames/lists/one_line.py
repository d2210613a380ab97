"""A list on a single line, where spaces and other scripts' commas may part the words."""

import re

from chalicelib.sdk.typed_text import MAX_LENGTH
from chalicelib.wordgames.lists.headers import names_words
from chalicelib.wordgames.lists.rows import Row

# They are no delimiters in a longer list, where a row that holds one is a phrase.
COMMAS = "،؛､﹐﹑՝፣၊"
_UNSPACED_SCRIPT = "[\u3040-\u30ff\u3400-\u9fff\uff66-\uff9f\U0001f300-\U0001faff]"
_JOINING_WORDS = {"a", "an", "and", "at", "de", "der", "for", "in", "la", "of", "on", "the", "to", "und", "von", "&"}
_MAX_WORDS_IN_A_NAME = 12


def words_of_line(row: Row) -> list[str]:
    """In order, with an empty text for each empty cell."""
    cells = [row.cells.get(column, "") for column in range(max(row.cells) + 1)]
    label = re.match(r"([^:：]++)[:：]\s*+(?=\S)", cells[0])
    if label and names_words(label[1]):
        cells[0] = cells[0][label.end() :]
    elif len(cells) > 2 and row.line.text.count("【") == 1:
        cells[0] = re.sub(r"^【[^】]++】\s*+(?=\S)", "", cells[0])
    if '"' not in row.line.text and re.search(f"[{COMMAS}]", row.line.text):
        return [word.strip() for word in re.split(f"[{COMMAS}]", COMMAS[0].join(cells))]
    if len(row.cells) > 1:
        return cells
    text = cells[-1]
    return [text] if row.line.text.lstrip()[0] in "\"“'" else spaced_words(text)


def spaced_words(text: str) -> list[str]:
    """One gap may lie in a name, as in 山田　太郎. Several part a list, unless the script puts spaces in its names."""
    for gap in (r" ?+\u3000\s*+|\s{2,}+", r"\s/\s|／"):
        if len(words := re.split(gap, text)) > 2:
            return words
    words = text.split()
    if len(words) > _MAX_WORDS_IN_A_NAME:
        return words
    if sum(bool(re.search(_UNSPACED_SCRIPT, word)) for word in words) > 2:
        return words
    is_a_name = not _JOINING_WORDS.isdisjoint(text.lower().split()) or (len(text) <= MAX_LENGTH and not text.islower())
    return words if len(words) > 3 and not is_a_name else [text]
