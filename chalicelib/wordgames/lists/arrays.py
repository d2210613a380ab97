"""A list that a program sends as an array. Its words are taken as they stand."""

import json
from collections.abc import Iterator, Mapping, Sequence

from chalicelib.sdk import Phrase
from chalicelib.sdk.reading import MAX_FAULTS
from chalicelib.wordgames.lists.entries import ENTRY, ListEntry
from chalicelib.wordgames.lists.sheet import Sheet

NOTES = ("readings", "parts", "forbidden")

NOT_A_WORD = Phrase(
    'This is not a word. Write it in double quotes, alone or as {"word": "…"}.',
    '単語として読めません。"" で囲んだ文字か、{"word": "…"} の形にしてください。',
)
UNKNOWN_KEY = Phrase(
    "This name is unknown. An entry may have “word”, “readings”, “parts” and “forbidden”.",
    "この項目名は使えません。使えるのは「word」「readings」「parts」「forbidden」です。",
)
NOT_NOTES = Phrase('Write its “{kind}” as ["…", "…"].', '「{kind}」は ["…", "…"] の形で書いてください。')


def array_entries(array: Sequence[object], sheet: Sheet) -> Iterator[ListEntry]:
    for number, item in enumerate(array, start=1):
        if isinstance(item, str):
            yield ListEntry(item, number, ENTRY)
            continue
        fields = item if isinstance(item, dict) else {"word": item}
        if unknown := [key for key in fields if key not in ("word", *NOTES)]:
            sheet.refuse(ListEntry(str(unknown[0]), number, ENTRY), UNKNOWN_KEY)
        else:
            yield from noted_entry(fields.get("word"), fields, number, sheet)
        if len(sheet.bad_rows) >= MAX_FAULTS:
            return


def noted_entry(word: object, fields: Mapping[str, object], number: int, sheet: Sheet) -> Iterator[ListEntry]:
    """The word with the notes among `fields`, unless it is refused."""
    if not isinstance(word, str):
        shown = "…" if isinstance(word, list | dict) else json.dumps(word)
        return sheet.refuse(ListEntry(shown, number, ENTRY), NOT_A_WORD)
    notes: list[tuple[str, str]] = []
    for kind in filter(fields.__contains__, NOTES):
        given = fields[kind]
        if not isinstance(given, list | tuple) or not all(isinstance(note, str) for note in given):
            return sheet.refuse(ListEntry(word, number, ENTRY), NOT_NOTES.fill(kind=kind))
        notes += ((kind, note) for note in dict.fromkeys(given))
    yield ListEntry(word, number, ENTRY, tuple(notes))
