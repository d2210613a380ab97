"""The word lists that players bring: an array or a pasted text."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo

from chalicelib.sdk.refusals import Unacceptable
from chalicelib.wordgames.list_shapes import GivenList, text_or_array
from chalicelib.wordgames.lists.arrays import array_entries
from chalicelib.wordgames.lists.sheet import Sheet
from chalicelib.wordgames.words import CARDS, Word


def read_sheet(given: str | Sequence[object], column: int | str | None = None, group: int | str | None = None) -> Sheet:
    """All that reading a list finds, faults included."""
    sheet = Sheet(column, group)
    if isinstance(given, str):
        from chalicelib.wordgames.lists.pasted import pasted_entries  # Only a text should pay for its parsers.
    sheet.take(pasted_entries(given, sheet) if isinstance(given, str) else array_entries(given, sheet))
    return sheet


def read_list(given: object, needed: int = 0) -> tuple[Word, ...]:
    """The different words of a list, in its order, or `Unacceptable` with a message for each bad row.

    Where only its headings would make up the `needed` words, they were probably meant as words.
    """
    sheet = read_sheet(text_or_array(given))
    if faults := sheet.faults():
        raise Unacceptable(*faults)
    words = sheet.words()
    if len(words) < needed:
        sheet.take(sheet.possible_words[: needed - len(words)])
        if len(filled := sheet.words()) == needed:
            return filled
    return words


def _read_option(given: object, info: ValidationInfo) -> object:
    if isinstance(given, list) and info.mode == "json":
        return tuple(given)  # Only a log is read as JSON, and its list was checked when it was given.
    return read_list(given, CARDS if info.field_name == "words" else 0)


WordList = Annotated[tuple[Word, ...], BeforeValidator(_read_option, json_schema_input_type=GivenList)]
