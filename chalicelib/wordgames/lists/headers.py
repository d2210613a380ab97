"""Finds the row that names a table's columns, and the column of words in it."""

import re
from collections.abc import Mapping
from functools import partial
from itertools import takewhile

from chalicelib.sdk import Phrase, fold
from chalicelib.sdk.typed_text import MAX_LENGTH
from chalicelib.wordgames.lists.entries import ListEntry, ListGrid, ListRow, most
from chalicelib.wordgames.lists.sheet import MAX_COLUMNS, Sheet

DELIMITERS = "\t,;、，；|"
MAX_TITLE_ROWS = 6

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
_READINGS = "readings?|(読み|よみ)(方|かた|がな|仮名)?|ヨミ|ふりがな|フリガナ"
_REMARKS = (
    "notes?|memo|comments?|remarks?|category|tags?|meaning|definition|description|translation|level|difficulty"
    f"|メモ|備考|コメント|カテゴリー?|ジャンル|分類|タグ|意味|説明|訳|難易度|{_READINGS}"
)
# What R and pandas call a column that has no name.
_DEFAULT_HEADERS = ("x", "V1", "0")
_SURELY_A_TITLE = r"(?i)[:：]|\b(title|list|words|code ?names?)\b|リスト|一覧|単語|お題|コードネーム"
_LIKE_A_WORD = "[a-zß-ÿ]+|[ぁ-ヶー]+"


def _is(header: str, cell: str) -> bool:
    return len(cell) <= MAX_LENGTH and bool(re.fullmatch(header, fold(cell)))


names_words, names_readings = partial(_is, _WORDS), partial(_is, _READINGS)
is_number = re.compile(r"\d++(\.0|[.)．）])?").fullmatch


def word_column(names: Mapping[int, str]) -> int | None:
    """The column that is called "word", or else the only one beside remarks and numbers."""
    named = next((column for column, name in names.items() if names_words(name)), None)
    if named is not None or not any(_is(_REMARKS, name) for name in names.values()):
        return named
    others = [column for column, name in names.items() if not _is(f"{_NUMBERS}|{_REMARKS}", name)]
    return others[0] if len(others) == 1 else None


def is_header(row: ListRow) -> bool:
    """It names the column of words, alone or beside a column of numbers, which may bring columns of remarks."""
    cells = row.cells.values() if len(row.cells) <= MAX_COLUMNS else ()
    names = [cell for cell in cells if not _is(_NUMBERS, cell)]
    if len(names) < len(cells):
        names = [name for name in names if not _is(_REMARKS, name)]
    return len(names) == 1 and names_words(names[0])


def under_header(rows: list[ListRow], sheet: Sheet) -> ListGrid:
    if (at := _header_at(rows, sheet)) is None:
        return ListGrid(rows, {})
    header = rows[at]
    sheet.drop("heading", *(row.line for row in rows[: at + 1]))
    if header.cells.keys() == {0} and not _is(_NEVER_A_CARD, header.cells[0]):
        sheet.possible_words.append(ListEntry(header.cells[0], header.line.number))
    return ListGrid(rows[at + 1 :], header.cells)


def _header_at(table: list[ListRow], sheet: Sheet) -> int | None:
    top = table[: MAX_TITLE_ROWS + 1]
    if not _has_columns(table):
        # "word,note" is a header, though the rows below it mostly have no note.
        first = list(table[0].cells.values())[:MAX_COLUMNS] if len(table) > 1 else []
        if any(map(names_words, first)) and any(_is(_REMARKS, cell) for cell in first):
            return 0
        headers = (at for at, row in enumerate(top) if is_header(row))
        return next((at for at in headers if at == 0 or _follows_titles(table, at, sheet)), None)
    above_numbering = takewhile(lambda row: len(row.cells) == 1 or not is_number(row.cells[min(row.cells)]), top)
    headers = (at for at, row in enumerate(above_numbering) if _heads_columns(table, at))
    found = [at for at in headers if at == 0 or _has_columns(table[at + 1 :])]
    # The widest, since a title such as "Codenames" may stand above the real header.
    return max(found, key=lambda at: (len(table[at].cells), max(table[at].cells)), default=None)


def _heads_columns(table: list[ListRow], at: int) -> bool:
    row = table[at]
    if row.cells.keys() == {1} and row.cells[1] in _DEFAULT_HEADERS:
        return True
    if len(row.cells) > MAX_COLUMNS or any(map(is_number, row.cells.values())):
        return False
    if len(row.cells) == 1:
        return is_header(row)
    below = table[at + 1].cells if at + 1 < len(table) else {}
    if any(is_number(below.get(column, "")) and _is(_NUMBERS, name) for column, name in row.cells.items()):
        return True
    # Amid rows of text as wide as itself, "word" is a word.
    stands_out = row.after_gap or all(len(above.cells) < len(row.cells) for above in table[:at])
    return word_column(row.cells) is not None and (stands_out or any(map(is_number, below.values())))


def _follows_titles(table: list[ListRow], at: int, sheet: Sheet) -> bool:
    """Whether a later `word` in a single column is a header, so that the rows above it are not words."""
    titles, header, below = table[:at], table[at], table[at + 1 :]
    # Gaps and delimiters that run through the whole list do not by themselves set anything apart.
    by_gap = header.after_gap and not most([row.after_gap for row in titles[1:] + below])
    delimited = [bool(re.search(f"[{DELIMITERS}]", row.line.text)) for row in table]
    texts = [" ".join(row.cells.values()) for row in titles]
    if not below or not (by_gap or all(delimited[:at])):
        return False
    if re.search(_SURELY_A_TITLE, texts[0]):
        return True
    if is_apart := by_gap or len(header.cells) > 1 or not any(delimited[at + 1 :]):
        in_doubt = at > len(below) or (at > 1 and all(re.fullmatch(_LIKE_A_WORD, text) for text in texts))
    else:
        in_doubt = " " in texts[0] or any(re.search(_SURELY_A_TITLE, text) for text in texts)
    for title in titles if in_doubt else ():
        sheet.refuse(title.line, TITLE_OR_WORD)
    return is_apart


def _has_columns(table: list[ListRow]) -> bool:
    return most([len(row.cells) > 1 for row in table])
