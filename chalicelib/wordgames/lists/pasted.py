"""Finds the list in a pasted text or a file, and gives it to the parser of its format."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

import yaml

from chalicelib.sdk import Phrase
from chalicelib.sdk.refusals import Unacceptable
from chalicelib.wordgames.lists.by_hand import without_bullets
from chalicelib.wordgames.lists.choosing import words_in
from chalicelib.wordgames.lists.documents import document_grid, lists_in
from chalicelib.wordgames.lists.entries import ListEntry, ListGrid
from chalicelib.wordgames.lists.headers import names_words
from chalicelib.wordgames.lists.markup import bare, shielded, without_tags
from chalicelib.wordgames.lists.sheet import Sheet
from chalicelib.wordgames.lists.tables import table_grid

MALFORMED = Phrase(
    "The text looks like {format}, but a bracket, quote or other mark is out of place. Mend it, or give one word a line.",
    "{format}のようですが、かっこや引用符などの記号が合っていません。直すか、1行に1語ずつ書いてください。",
)
ALIAS = Phrase("YAML's aliases (*name) are not read. Write the words out.", "YAMLのエイリアス（*名前）は使えません。")

# A chatbot talks around its list, a program gives it a name, and a file may begin with comments.
_CODE_BLOCK = r"(?s)(?>.*?```)(?:[\w+-]*+[ \r]*+\n|json)?+(.*?)```.*+"
_BRACKETS = r"(?s)(?:(?:#|//)[^\n]*+\n)*+[^\[{]*+(.*[\]}]).*+"
_JSON = r"""\s*+(\[\s*+(["“'{]|\[\s*+["\d]|\]\s*+$)|\{\s*+["“'])"""
# A string in either kind of quotes, or a comma with nothing after it, as Python and JavaScript allow.
_LOOSE_JSON = r"""("(?:[^"\\\n]|\\.)*+"?)|'((?:[^'"\\\n])*+)'|,(?=\s*+[\]}])"""
_YAML_PAIR = r'(?m)^ *+[^\s"{\[:#][^"\n:]*+: ++'


def pasted_entries(text: str, sheet: Sheet) -> Iterable[ListEntry]:
    text = text.replace("\ufeff", "").replace("\u200b", "")
    block = re.fullmatch(_CODE_BLOCK, text) if text.count("```") == 2 else None
    if block and (re.match(_JSON, block[1]) or len(block[1].strip().splitlines()) > sum(map(bool, _around(block)))):
        sheet.drop("heading", *sheet.numbered(_around(block)))
        text = "\n" * text.count("\n", 0, block.start(1)) + block[1]
    spaced = text.replace("\xa0", " ").replace("\u3000", " ")
    try:
        grid = _yaml(spaced, sheet) or _json(spaced, sheet) or table_grid(shielded(without_tags(text)), sheet)
    except Unacceptable as refused:
        sheet.whole_faults.append(refused.message)
        return ()
    entries = words_in(grid, sheet) if grid.of_records else without_bullets(list(words_in(grid, sheet)), sheet)
    return (ListEntry(bare(entry.text), *entry[1:]) for entry in entries)


def _yaml(text: str, sheet: Sheet) -> ListGrid | None:
    """Bullets under a heading are YAML too, but are read as lines if they are not indented, or one is `- #1 fan`."""
    has_pairs = bool(re.search(rf"{_YAML_PAIR}\S", text))
    items = r"^ *+- " if has_pairs else r":\r?\n ++- "
    if re.match(_JSON, text) or not re.search(rf"{_YAML_PAIR}\[|{items}", text) or ("- #" in text and not has_pairs):
        return None
    try:
        events = iter(yaml.parse(text, yaml.CBaseLoader))
        [document] = [_yaml_node(event, events) for event in events if isinstance(event, yaml.NodeEvent)]
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        if isinstance(error, Unacceptable) and " &" in text:  # With no anchor, `- *star` is a bullet.
            raise
        keys = re.findall(r"(?m)^ *+- (\w++): ", text)
        if len(keys) >= 2 * len(set(keys)) > 0:  # As lines, these records would put their keys on cards.
            raise Unacceptable(MALFORMED.fill(format="YAML")) from None
        return None
    lists = dict(lists_in(document))
    is_data = lists and all(_are_data(items, bool(path)) for path, items in lists.items())
    return document_grid(document, sheet, of_sections=not has_pairs) if is_data else None


def _yaml_node(event: yaml.Event, events: Iterator[yaml.Event]) -> object:
    """It has strings only and no aliases, so that `no` stays a word and a small text stays small."""
    if isinstance(event, yaml.AliasEvent):
        raise Unacceptable(ALIAS)
    if isinstance(event, yaml.ScalarEvent):
        return event.value
    inside = takewhile(lambda inner: not isinstance(inner, yaml.CollectionEndEvent), events)
    items = [_yaml_node(inner, events) for inner in inside]
    is_mapping = isinstance(event, yaml.MappingStartEvent)
    return dict(zip(map(str, items[::2]), items[1::2], strict=True)) if is_mapping else items


def _are_data(items: list[object], has_key: bool) -> bool:
    """Records name their word, or share a key. `- Alien: Covenant` among other titles does neither."""
    if not (records := [item for item in items if isinstance(item, dict)]):
        return has_key
    shared = set(records[0]).intersection(*records)
    return any(map(names_words, shared)) or (len(records) == len(items) and len(records) * len(shared) > 1)


def _json(text: str, sheet: Sheet) -> ListGrid | None:
    part = None if re.match(_JSON, text) else re.fullmatch(_BRACKETS, text)
    json_text, remarks = (part[1], _around(part)) if part else (text, [])
    # The brackets must hold the greater part, since one row of a plain list may have some too.
    outside = sum(len(re.findall(r"[^\s,][^,]*+", line)) for line in remarks if line[:1] not in "#/")
    if not re.match(_JSON, json_text) or json_text.count(",") < outside:
        return None
    try:
        document = _parsed_json(json_text)
    except (ValueError, RecursionError) as error:
        if part:
            return None
        number = getattr(error, "lineno", 1)
        sheet.refuse(ListEntry(text.split("\n")[number - 1], number), MALFORMED.fill(format="JSON"))
        return ListGrid([], {})
    sheet.drop("heading", *sheet.numbered(remarks))
    return document_grid(document, sheet)


def _parsed_json(text: str) -> object:
    """This also reads JSON Lines, single or curly quotes, and trailing commas."""
    text = text if '"' in text else re.sub("[“”]", '"', text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and text.lstrip().startswith("{"):
            return json.loads("[" + re.sub(r"\}(?=[ \r]*+\n\s*+\{)", "},", text) + "]")
    return json.loads(
        re.sub(_LOOSE_JSON, lambda found: found[1] or ("" if found[2] is None else f'"{found[2]}"'), text)
    )


def _around(part: re.Match[str]) -> list[str]:
    """The lines around the list, each in its place."""
    around = part.string[: part.start(1)] + "\n" * part[1].count("\n") + part.string[part.end(1) :]
    return [line.partition("```")[0].strip() for line in around.split("\n")]
