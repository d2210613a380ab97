"""A list that was kept as JSON, in whatever shape a program or a chatbot gave it."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from chalicelib.sdk import Phrase
from chalicelib.wordgames.lists.arrays import NOTES, noted_entry
from chalicelib.wordgames.lists.columns import offer_columns
from chalicelib.wordgames.lists.entries import ENTRY, Entry
from chalicelib.wordgames.lists.headers import names_words, word_column
from chalicelib.wordgames.lists.sheet import MAX_COLUMNS, Sheet

DEEPEST = 3

NOT_JSON = Phrase(
    "The text looks like JSON, but a bracket, quote or comma is out of place. Mend it, or give one word a line.",
    "JSONのようですが、かっこ・引用符・カンマのどれかが合っていません。直すか、1行に1語ずつ書いてください。",
)
NO_LIST = Phrase(
    "This JSON holds no list of words. Give one word a line.",
    "このJSONには単語のリストがありません。1行に1語ずつ書いてください。",
)
WHICH_COLUMN = Phrase(
    "It is not clear which of these holds the words: {names}. Choose one, or remove the others.",
    "{names} のどれが単語か判断できません。1つを選ぶか、ほかを削除してください。",
)

# A string in either kind of quotes, or a comma with nothing after it, as Python and JavaScript allow.
_LOOSE = r"""("(?:[^"\\\n]|\\.)*+"?)|'((?:[^'"\\\n])*+)'|,(?=\s*+[\]}])"""


def looks_like_json(text: str) -> bool:
    return bool(re.match(r"""\s*+(\[\s*+(["“'{]|\[\s*+["\d]|\]\s*+$)|\{\s*+["“'])""", text))


def parsed(text: str) -> object:
    """Also JSON Lines, single or curly quotes, and trailing commas. Raises `ValueError`."""
    if '"' not in text:
        text = re.sub("[“”]", '"', text)
    try:
        return _loaded(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and text.lstrip().startswith("{"):
            return _loaded("[" + re.sub(r"\}(?=[ \r]*+\n\s*+\{)", "},", text) + "]")
    return _loaded(re.sub(_LOOSE, lambda found: found[1] or ("" if found[2] is None else f'"{found[2]}"'), text))


def json_entries(document: object, sheet: Sheet) -> Iterator[Entry]:
    items = _list_in(document, sheet)
    records = [item for item in items if isinstance(item, dict | list)]
    key = _key_of_words([_fields(record) for record in records[:MAX_COLUMNS]], sheet) if records else None
    if records and key is None:
        return
    for number, item in enumerate(items, start=1):
        if isinstance(item, str):
            yield Entry(item, number, ENTRY)
            continue
        fields = _fields(item) if isinstance(item, dict | list) else {str(key): item}
        yield from noted_entry(fields.get(str(key)), fields, number, sheet)
        if sheet.has_enough_faults:
            return


def _loaded(text: str) -> object:
    try:
        return json.loads(text)
    except RecursionError:
        raise ValueError from None


def _list_in(document: object, sheet: Sheet) -> list[object]:
    """The list itself, or the one under a key such as "words"."""
    if isinstance(document, list):
        return document
    if isinstance(document, dict) and isinstance(document.get("word"), str):
        return [document]
    lists = dict(islice(_lists(document, DEEPEST), MAX_COLUMNS))
    if not lists:
        sheet.refuse_whole(NO_LIST)
        return []
    if named := [name for name in lists if names_words(name)]:
        lists = {name: lists[name] for name in named}
    if len(lists) == 1:
        return next(iter(lists.values()))
    samples = {name: [item for item in items if isinstance(item, str)] for name, items in lists.items()}
    return lists.get(_chosen(samples, sheet) or "", [])


def _lists(node: object, depth: int) -> Iterator[tuple[str, list[object]]]:
    if isinstance(node, dict) and depth:
        for name, value in node.items():
            yield from [(name, value)] if isinstance(value, list) else _lists(value, depth - 1)


def _fields(record: dict[str, object] | list[object]) -> dict[str, object]:
    return record if isinstance(record, dict) else {str(at): cell for at, cell in enumerate(record, start=1)}


def _key_of_words(records: list[dict[str, object]], sheet: Sheet) -> str | None:
    texts: dict[str, list[str]] = {}
    for record in records:
        for key, value in islice(record.items(), MAX_COLUMNS):
            if isinstance(value, str) and key not in NOTES:
                texts.setdefault(key, []).append(value)
    return _chosen(texts, sheet) if len(texts) > 1 else next(iter(texts), "word")


def _chosen(texts: dict[str, list[str]], sheet: Sheet) -> str | None:
    names = dict(enumerate(texts))
    column = offer_columns(dict(enumerate(texts.values())), names, word_column(names), sheet)
    if column is None:
        quoted = ", ".join(Entry(name, 0).excerpt for name in islice(texts, 5))
        sheet.refuse_whole(WHICH_COLUMN.fill(names=quoted))
    return None if column is None else names.get(column)
