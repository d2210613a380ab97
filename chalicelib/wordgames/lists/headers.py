"""Finds the row that names a table's columns, and the column of words in it."""

import re
from collections.abc import Mapping
from itertools import takewhile

from chalicelib.sdk import Phrase, fold
from chalicelib.sdk.typed_text import MAX_LENGTH
from chalicelib.wordgames.lists.entries import most
from chalicelib.wordgames.lists.rows import DELIMITERS, MAX_TITLE_ROWS, Row
from chalicelib.wordgames.lists.sheet import MAX_COLUMNS, Sheet

TITLE_OR_WORD = Phrase(
    "This could be a title or a word. Remove it if it is a title; if it is a word, put a row that says “word” above it.",
    "見出しか単語か判断できません。見出しなら削除し、単語ならその上に「単語」と書いた行を足してください。",
)

# A list may well begin with "name" or "card", so only what is hardly ever a word on a card counts as a header.
_NEVER_A_CARD = r"(words?|word[ _-]?list|code[ _-]?names?|(単語|ワード|お題)(名|リスト|一覧)?|コードネーム):?"
_WORDS = rf"""(?x) \**+ (
    {_NEVER_A_CARD} | key[ _-]?words? | vocab(ulary)?
  | (英単語|たんご|キーワード|用語|語句|語彙)(名|リスト|一覧)? | 見出し語
  | wort | wörter | wortliste | begriffe? | mots? | palabras? | palavras? | parola | woord(en)? | słow[oa] | kelime(ler)?
  | слов[оа] | 단어(\ ?목록)? | 낱말 | 키워드 | 单词 | 單詞 | 單字 | 词语 | 詞語 | 关键词 | 關鍵詞 | كلمة | الكلمة | كلمات | الكلمات
) (\ ?\([^()]*+\))? :? \**+"""
_NUMBERS = r"#|№|no\.?|nr\.?|id|num|number|index|row|番号|連番|通し番号|項番|번호|序号"
_REMARKS = (
    "notes?|memo|comments?|remarks?|category|tags?|meaning|definition|description|translation|reading|level|difficulty"
    "|メモ|備考|コメント|カテゴリー?|ジャンル|分類|タグ|意味|説明|訳|読み|読み方|よみ|ふりがな|フリガナ|難易度"
)
# What R and pandas call a column that has no name.
_DEFAULT_HEADERS = ("x", "V1", "0")
_SURELY_A_TITLE = r"(?i)[:：]|\b(title|list|words|code ?names?)\b|リスト|一覧|単語|お題|コードネーム"

is_number = re.compile(r"\d++(\.0|[.)．）])?").fullmatch


def names_words(cell: str) -> bool:
    return _is(cell, _WORDS)


def could_be_a_word(header: Row) -> bool:
    return header.cells.keys() == {0} and not _is(header.cells[0], _NEVER_A_CARD)


def word_column(names: Mapping[int, str]) -> int | None:
    """The column that is called "word", or else the only one beside remarks and numbers."""
    named = next((column for column, name in names.items() if names_words(name)), None)
    if named is not None or not any(_is(name, _REMARKS) for name in names.values()):
        return named
    others = [column for column, name in names.items() if not _is(name, f"{_NUMBERS}|{_REMARKS}")]
    return others[0] if len(others) == 1 else None


def is_header(row: Row) -> bool:
    """It names the column of words, alone or beside a column of numbers, which may bring columns of remarks."""
    cells = row.cells.values() if len(row.cells) <= MAX_COLUMNS else ()
    names = [cell for cell in cells if not _is(cell, _NUMBERS)]
    if len(names) < len(cells):
        names = [name for name in names if not _is(name, _REMARKS)]
    return len(names) == 1 and names_words(names[0])


def header_at(table: list[Row], sheet: Sheet) -> int | None:
    top = table[: MAX_TITLE_ROWS + 1]
    if not _has_columns(table):
        if len(table) > 1 and _names_remarks(table[0]):
            return 0
        headers = (at for at, row in enumerate(top) if is_header(row))
        return next((at for at in headers if at == 0 or _follows_titles(table, at, sheet)), None)
    above_numbering = takewhile(lambda row: len(row.cells) == 1 or not is_number(row.cells[min(row.cells)]), top)
    headers = (at for at, row in enumerate(above_numbering) if _heads_columns(table, at))
    found = [at for at in headers if at == 0 or _has_columns(table[at + 1 :])]
    # The widest, since a title such as "Codenames" may stand above the real header.
    return max(found, key=lambda at: (len(table[at].cells), max(table[at].cells)), default=None)


def _names_remarks(row: Row) -> bool:
    """As "word,note" does, above rows that mostly have no note."""
    cells = row.cells.values() if len(row.cells) <= MAX_COLUMNS else ()
    return any(map(names_words, cells)) and any(_is(cell, _REMARKS) for cell in cells)


def _heads_columns(table: list[Row], at: int) -> bool:
    row = table[at]
    if row.cells.keys() == {1} and row.cells[1] in _DEFAULT_HEADERS:
        return True
    if len(row.cells) > MAX_COLUMNS or any(map(is_number, row.cells.values())):
        return False
    if len(row.cells) == 1:
        return is_header(row)
    below = table[at + 1].cells if at + 1 < len(table) else {}
    if any(is_number(below.get(column, "")) and _is(name, _NUMBERS) for column, name in row.cells.items()):
        return True
    # Amid rows of text as wide as itself, "word" is a word.
    stands_out = row.after_gap or all(len(above.cells) < len(row.cells) for above in table[:at])
    return word_column(row.cells) is not None and (stands_out or any(map(is_number, below.values())))


def _follows_titles(table: list[Row], at: int, sheet: Sheet) -> bool:
    """Whether a later `word` in a single column is a header, so that the rows above it are not words."""
    titles, header, below = table[:at], table[at], table[at + 1 :]
    # Gaps and delimiters that run through the whole list do not by themselves set anything apart.
    by_gap = header.after_gap and not most([row.after_gap for row in titles[1:] + below])
    by_delimiters = all(map(_is_delimited, titles))
    if not below or not (by_gap or by_delimiters):
        return False
    if by_gap or len(header.cells) > 1 or not any(map(_is_delimited, below)):
        return True
    texts = [" ".join(row.cells.values()) for row in titles]
    if re.search(_SURELY_A_TITLE, texts[0]):
        return True
    if " " in texts[0] or any(re.search(_SURELY_A_TITLE, text) for text in texts):
        sheet.refuse(titles[0].line, TITLE_OR_WORD)
    return False


def _is(cell: str, header: str) -> bool:
    return len(cell) <= MAX_LENGTH and bool(re.fullmatch(header, fold(cell)))


def _has_columns(table: list[Row]) -> bool:
    return most([len(row.cells) > 1 for row in table])


def _is_delimited(row: Row) -> bool:
    return not set(DELIMITERS).isdisjoint(row.line.text)
