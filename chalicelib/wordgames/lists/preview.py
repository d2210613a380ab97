"""A list as it would be read, for its sender to look over before a match uses it."""

from itertools import islice

from chalicelib.sdk import Language
from chalicelib.wordgames.list_shapes import DraftList, DroppedRow, ListColumn, ListedWord, ListPreview, StrayWord
from chalicelib.wordgames.lists import read_sheet
from chalicelib.wordgames.lists.strays import stray

MAX_STRAYS = 100


def preview(draft: DraftList, language: Language) -> ListPreview:
    sheet = read_sheet(draft.words, draft.column)
    words = sheet.words()
    strays = (StrayWord(word=entry.word, **found._asdict()) for entry in words if (found := stray(entry.word)))
    dropped = sorted(sheet.dropped, key=lambda row: row[0].number)
    return ListPreview(
        words=tuple(map(ListedWord.of, words)),
        faults=tuple(fault.say(language) for fault in sheet.faults()),
        strays=tuple(islice(strays, MAX_STRAYS)),
        dropped=tuple(DroppedRow(number=entry.number, text=entry.excerpt, why=why) for entry, why in dropped),
        dropped_count=sheet.dropped_count,
        columns=tuple(ListColumn(**column._asdict()) for column in sheet.columns),
        column=sheet.column if sheet.columns else None,
    )
