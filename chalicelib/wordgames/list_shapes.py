"""A word list as it is sent, and as it is previewed. Apart from `lists/`, so that a cold start loads no reader."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, PlainValidator

from chalicelib.sdk import Phrase, Shown
from chalicelib.sdk.models import Input
from chalicelib.sdk.refusals import Unacceptable
from chalicelib.wordgames.words import Notes

Why = Literal["heading", "repeat", "no_word"]
Doubt = Literal["mark", "heading", "several_words", "spreadsheet_error"]

NOT_A_LIST = Phrase(
    "Give an array of words, or one text with a word on each line.",
    "単語の配列か、1行に1語ずつ書いたテキストを指定してください。",
)


class NotedWord(Input):
    """A word with notes for the referee. A word that is in a pack also takes the pack's notes."""

    word: str
    readings: tuple[str, ...] = ()
    """How it is read. Refused as `reading`."""
    parts: tuple[str, ...] = ()
    """The words that it is made of. Refused as `part_of_word`."""
    forbidden: tuple[str, ...] = ()
    """Any other clue to refuse, such as a translation. Refused as `translation`."""


GivenList = str | list[str | NotedWord]


def text_or_array(given: object) -> str | Sequence[object]:
    if not isinstance(given, str | list | tuple):
        raise Unacceptable(NOT_A_LIST)
    return given


class DraftList(Input):
    words: Annotated[str | Sequence[object], PlainValidator(text_or_array, json_schema_input_type=GivenList)]
    """A text or an array, as the options `words` and `extra_words` take it."""
    column: Annotated[int | None, Field(ge=1, le=1_000)] = None
    """The `number` of one of `columns`, to take the words from there. A list with no columns ignores it."""


class ListedWord(Shown):
    word: str
    readings: Notes = ()
    parts: Notes = ()
    forbidden: Notes = ()


class DroppedRow(Shown):
    number: int
    """Of the row, or of the entry in an array or a single line."""
    text: str
    why: Why


class StrayWord(Shown):
    word: str
    doubt: Doubt
    meant: tuple[str, ...]
    """What may have been meant in its place: `owl` for `-owl`, and nothing for `#N/A`."""


class ListColumn(Shown):
    number: int
    name: str | None
    sample: tuple[str, ...]


class ListPreview(Shown):
    words: tuple[ListedWord, ...]
    """Ready to send as `words` or `extra_words`. While there are `faults`, some may be missing."""
    faults: tuple[str, ...]
    """Why a match would refuse the list: a message for each bad row, up to 20."""
    strays: tuple[StrayWord, ...]
    """The first 100 of `words` that look like a slip. A match takes them as they are."""
    dropped: tuple[DroppedRow, ...]
    """Up to 100 of the rows that gave no new word."""
    dropped_count: int
    columns: tuple[ListColumn, ...]
    """Those to choose from, if there is a choice."""
    column: int | None
    """The one of `columns` that the words came from, or `null` if one has to be chosen."""
