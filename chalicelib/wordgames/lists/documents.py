"""Makes a grid of a JSON or YAML document, in whatever shape a program or a chatbot gave it."""

from collections.abc import Iterator
from itertools import islice

from chalicelib.sdk import Phrase
from chalicelib.wordgames.lists.arrays import noted_entry
from chalicelib.wordgames.lists.choosing import SAMPLE, ask, offer
from chalicelib.wordgames.lists.entries import ListGrid, ListRow
from chalicelib.wordgames.lists.headers import names_words, word_column
from chalicelib.wordgames.lists.sheet import MAX_COLUMNS, Sheet

MAX_DEPTH = 3

NO_LIST = Phrase("This JSON holds no list of words.", "このJSONには単語のリストがありません。")


def document_grid(document: object, sheet: Sheet, *, of_sections: bool = False) -> ListGrid:
    """Sections are parts of one list, so all are taken unless one is chosen."""
    items = sheet.bounded(_chosen_items(document, sheet, of_sections))
    names = dict(enumerate(_keys(items)))
    columns = {name: at for at, name in names.items()}
    rows, words_at = [], word_column(names) or 0
    for number, item in enumerate(items, start=1):
        texts = _texts(item)
        cells = {columns[key]: text for key, text in texts.items() if key in columns}
        notes = {key: value for key, value in item.items() if key not in texts} if isinstance(item, dict) else {}
        lines = noted_entry(next(iter(texts.values()), item), notes, number, sheet)
        rows += [ListRow(line, {words_at: item} if isinstance(item, str) else cells) for line in lines]
    return ListGrid(rows, names, of_records=True)


def lists_in(node: object, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], list[object]]]:
    """Each list, after the keys that lead to it. One record alone is a list too."""
    if isinstance(node, list):
        yield path, node
    elif isinstance(node, dict) and not path and isinstance(node.get("word"), str):
        yield path, [node]
    elif isinstance(node, dict) and len(path) < MAX_DEPTH:
        for key, value in node.items():
            yield from lists_in(value, (*path, key))


def _chosen_items(document: object, sheet: Sheet, of_sections: bool) -> list[object]:
    found = dict(islice(lists_in(document), MAX_COLUMNS))
    found = {path: items for path, items in found.items() if path and names_words(path[-1])} or found
    groups = dict(enumerate(found.values()))
    if not groups:
        sheet.whole_faults.append(NO_LIST)
    if len(groups) < 2:
        return groups.get(0, [])
    # Groups that have no fields to choose from are offered as columns.
    has_fields = any(len(_keys(items)) > 1 for items in groups.values())
    choice = sheet.group if has_fields or sheet.group.chosen else sheet.column
    if of_sections or sheet.column.chosen == "all":
        choice.chosen = choice.chosen or "all"
    samples = {at: [text for item in items[:SAMPLE] for text in _texts(item).values()] for at, items in groups.items()}
    offer(choice, samples, dict(enumerate(map(" / ".join, found))), sheet)
    if choice.chosen is None:
        ask(choice, sheet)
    # While no group is chosen, the fields of all are offered.
    takes_all = choice.chosen == "all" or (choice.chosen is None and has_fields)
    return [item for at, items in groups.items() if takes_all or choice.chosen == at + 1 for item in items]


def _keys(items: list[object]) -> list[str]:
    records = islice((item for item in items if isinstance(item, dict | list)), MAX_COLUMNS)
    return list(dict.fromkeys(key for record in records for key in _texts(record)))


def _texts(item: object) -> dict[str, str]:
    fields = item.items() if isinstance(item, dict) else enumerate(item if isinstance(item, list) else [item], start=1)
    return {str(key): value for key, value in islice(fields, MAX_COLUMNS) if isinstance(value, str)}
