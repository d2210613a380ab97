"""The pieces of a list: the grid that every parser gives, its rows, and an entry as it is cleaned and quoted back."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from chalicelib.sdk import Phrase, fold
from chalicelib.sdk.refusals import Unacceptable
from chalicelib.sdk.typed_text import FORBIDDEN, MAX_LENGTH, tidy

QUOTED_LENGTH = 40
CELL_BREAK = "\x1e"
"""Stands for a line break inside a spreadsheet's cell, which ends no row."""

ROW = Phrase("Row {number}, “{text}”: {fault}", "{number}行目「{text}」: {fault}")
ENTRY = Phrase("Entry {number}, “{text}”: {fault}", "{number}番目「{text}」: {fault}")
TOO_LONG = Phrase(
    "It has {length} characters; the most is {most}. Shorten it, or give each word a line of its own.",
    "{length}文字あります。{most}文字以内に縮めるか、1行に1語ずつ書いてください。",
)
OPEN_QUOTE = Phrase(
    "Its quotes do not enclose one word on one line. Close or remove them.",
    "引用符が1行の中で1語を囲んでいません。引用符を閉じるか、取り除いてください。",
)
GARBLED = Phrase(
    "The text is garbled. Save the file as UTF-8, or copy the words from the program that shows them properly.",
    "文字化けしています。ファイルをUTF-8で保存し直すか、正しく表示されている画面から単語をコピーしてください。",
)

# What Windows-1252 makes of the bytes that continue a UTF-8 character.
_TRAIL = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
_WRONG_ENCODING = (
    r"\ufffd|\x00|^\?{2,}$"  # Bytes that a decoder gave up on, and UTF-16.
    f"|[ÂÃ]{_TRAIL}|[ÐÑ]{_TRAIL}[ÐÑ]|[ã-éïð]{_TRAIL}{{2}}|â€"  # UTF-8 read as Windows-1252.
    "|[縺繧繝][^ぁ-ん]|ƒ.ƒ|‚.‚"  # UTF-8 read as Shift_JIS, and Shift_JIS as Windows-1252.
)


class ListEntry(NamedTuple):
    """A text, and where its sender can find it. Rows and entries count from 1."""

    text: str
    number: int
    place: Phrase = ROW
    notes: tuple[tuple[str, str], ...] = ()
    """Each note is a pair of its kind and its text."""

    @property
    def excerpt(self) -> str:
        """The text, made short enough and safe to quote back."""
        text = self.text.strip()
        short = text if len(text) <= QUOTED_LENGTH else text[:QUOTED_LENGTH] + "…"
        return FORBIDDEN.sub("\ufffd", unicodedata.normalize("NFC", re.sub(f"[\t{CELL_BREAK}]", " ", short)))


class ListRow(NamedTuple):
    line: ListEntry
    cells: dict[int, str]
    """The cells by column, without the empty ones."""
    after_gap: bool = False
    unclosed: Collection[int] = ()
    """The columns in which a quote is left open, which matters only if the word is there."""


class ListGrid(NamedTuple):
    rows: list[ListRow]
    names: Mapping[int, str]
    """The header's cells, or the keys of records."""
    words_at: int | None = None
    """The column in which the format keeps the words, as Anki does."""
    of_records: bool = False
    """Whether a program wrote it, so that a row without a word is a fault, and a bullet is part of its word."""


def cleaned(text: str) -> str:
    """The word as it goes on a card, empty if the text is blank, or `Unacceptable`."""
    if text.isascii() and text.isalnum() and len(text) <= MAX_LENGTH:
        return text
    # Tabs and line breaks inside an entry are left for `tidy` to refuse: they may be parting two words.
    text = re.sub(r"[^\S\x00-\x1f\x85\u2028\u2029]+", " ", text.replace("\ufeff", "").replace("\u200b", "").strip())
    if re.search(_WRONG_ENCODING, text):
        raise Unacceptable(GARBLED)
    if CELL_BREAK in text:
        raise Unacceptable(OPEN_QUOTE)
    # Normalising a long run of accents takes quadratic time, and could not bring it under the limit.
    if len(text) <= 4 * MAX_LENGTH:
        text = unicodedata.normalize("NFC", text)
        if not fold(text):
            return ""
    if len(text) > MAX_LENGTH:
        raise Unacceptable(TOO_LONG.fill(length=len(text), most=MAX_LENGTH))
    return tidy(text)


def unquoted(cell: str) -> str:
    if len(cell) > 1 and cell[0] + cell[-1] in ('""', "“”", "''"):
        return cell[1:-1].replace('""', '"').strip()
    return cell


def most(answers: Sequence[object]) -> bool:
    return 2 * sum(map(bool, answers)) > len(answers)
