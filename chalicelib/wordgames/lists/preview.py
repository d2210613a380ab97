"""A list as it would be read, for its sender to look over before a match uses it."""

import re
from itertools import islice

from chalicelib.sdk import Language
from chalicelib.wordgames.list_shapes import Doubt, DraftList, DroppedRow, ListedWord, ListPreview, StrayWord
from chalicelib.wordgames.lists import read_sheet
from chalicelib.wordgames.lists.by_hand import BULLET, COMMAS, heading_style, spaced_words
from chalicelib.wordgames.lists.markup import bare

MAX_STRAYS = 100

_SPREADSHEET_ERROR = r"#(N/A|(NAME|REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)[!?])|#{3,}|NaN"
_LEADING = "-‐–—−－=＝+＋*＊•・･·●○>＞_~:：;/\\|.。` "
_TRAILING = f"=＝*＊•・_:：;；/\\|,、，{COMMAS}` "
_PAIRS = dict(zip("([{（「『【“", ")]}）」』】”", strict=True))


def preview(draft: DraftList, language: Language) -> ListPreview:
    sheet = read_sheet(draft.file or draft.words or "", draft.column, draft.group)
    words = sheet.words()
    strays = (StrayWord(word=each.word, doubt=why[0], meant=why[1]) for each in words if (why := stray(each.word)))
    dropped = sorted(sheet.dropped, key=lambda row: row[0].number)
    return ListPreview(
        words=tuple(map(ListedWord.of, words)),
        faults=tuple(fault.say(language) for fault in sheet.faults()),
        strays=tuple(islice(strays, MAX_STRAYS)),
        dropped=tuple(DroppedRow(number=entry.number, text=entry.excerpt, why=why) for entry, why in dropped),
        dropped_count=sheet.dropped_count,
        columns=sheet.column.offered,
        column=sheet.column.chosen if sheet.column.offered else None,
        groups=sheet.group.offered,
        group=sheet.group.chosen if sheet.group.offered else None,
        text=draft.file,
    )


def stray(word: str) -> tuple[Doubt, tuple[str, ...]] | None:
    """Why a word looks like a slip, as -owl and #N/A do, and what may have been meant in its place."""
    if word.isalnum() and word != "NaN":
        return None
    if re.fullmatch(_SPREADSHEET_ERROR, word):
        return "spreadsheet_error", ()
    # A face such as ^_^ or a sign such as + is all marks, and meant so.
    if (unmarked := _unmarked(word)) != word and any(map(str.isalnum, unmarked)):
        return "mark", (unmarked,)
    if heading_style(word) and any(map(str.isalnum, word)):
        return "heading", ()
    words = [part.strip() for part in re.split(f"[{COMMAS}]", word) if part.strip()]
    words = words if len(words) > 1 else spaced_words(word)
    return ("several_words", tuple(words)) if len(words) > 1 else None


def _unmarked(word: str) -> str:
    if re.fullmatch(r"[-+−.]\d.*|\.[A-Z]+", word):  # -1, .5 and .NET
        return word
    bullet = BULLET.match(word)
    word = bare(word[bullet.end() :] if bullet else word).lstrip(_LEADING).rstrip(_TRAILING)
    for opening, closing in _PAIRS.items():
        if word.count(opening) != word.count(closing):
            word = word.removeprefix(opening).removesuffix(closing)
    return word.strip('"') if word.count('"') % 2 and not word[-2:-1].isdigit() else word
