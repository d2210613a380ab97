"""A word list as it is sent, and as it is previewed. Apart from `lists/`, so that a cold start loads no reader."""

from base64 import b64decode
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PlainValidator, model_validator

from chalicelib.sdk import Omitted, Phrase, Shown
from chalicelib.sdk.models import Input
from chalicelib.sdk.reading import explained_by
from chalicelib.sdk.refusals import Unacceptable
from chalicelib.wordgames.words import Notes

Number = Annotated[int, Field(ge=1, le=1_000)]
Why = Literal["heading", "repeat", "no_word"]
Doubt = Literal["mark", "heading", "several_words", "spreadsheet_error"]

NOT_A_LIST = Phrase(
    "Give an array of words, or one text with a word on each line.",
    "単語の配列か、1行に1語ずつ書いたテキストを指定してください。",
)
WORDS_OR_FILE = Phrase("Give either `words` or `file`.", "`words` か `file` のどちらか一方を指定してください。")
NOT_BASE64 = Phrase("Give the file's bytes in Base64.", "ファイルの内容をBase64で指定してください。")
NO_TEXT = Phrase(
    "That file holds no text. Save it as text or CSV.", "文字を読み取れません。CSVなどで保存してください。"
)
BAD_COLUMN = Phrase('It must be a number from 1 to 1,000, or "all".', '1〜1,000の番号か "all" を指定してください。')
BAD_GROUP = Phrase(
    'It must be the number or name of a group, or "all".', 'グループの番号か名前、または "all" を指定してください。'
)


class NotedWord(Input):
    """A word with notes for the referee. A word that is in a pack also takes the pack's notes."""

    word: str
    readings: tuple[str, ...] = ()
    """How it is read. Refused as `reading`."""
    parts: tuple[str, ...] = ()
    """The words that it is made of. Refused as `part_of_word`."""
    forbidden: tuple[str, ...] = ()
    """Any other clue to refuse, such as a translation. It is refused as `translation`."""


GivenList = str | list[str | NotedWord]


def text_or_array(given: object) -> str | Sequence[object]:
    if not isinstance(given, str | list | tuple):
        raise Unacceptable(NOT_A_LIST)
    return given


def _decoded(file: str) -> str:
    import chardet  # Only a file should pay for loading its models.

    try:
        saved = b64decode("".join(file.split()), validate=True)
    except ValueError:
        raise Unacceptable(NOT_BASE64) from None
    encoding = chardet.detect(saved, max_bytes=len(saved) + 1, prefer_superset=True)["encoding"]
    if not encoding or not (text := saved.decode(encoding, "replace")).strip():
        raise Unacceptable(NO_TEXT)
    return text


class DraftList(Input):
    words: Annotated[str | Sequence[object] | None, PlainValidator(text_or_array, json_schema_input_type=GivenList)] = (
        None
    )
    """A text or an array, as the options `words` and `extra_words` take it."""
    file: Annotated[Annotated[str, AfterValidator(_decoded)] | None, Omitted] = None
    """A file's bytes in Base64, in any common encoding. Send it in place of `words`."""
    column: Annotated[Number | Literal["all"] | None, explained_by(BAD_COLUMN)] = None
    """The `number` of one of `columns`, to take the words from there, or `all`. A list with no columns ignores it."""
    group: Annotated[Number | Annotated[str, Field(min_length=1)] | None, explained_by(BAD_GROUP)] = None
    """The `number` or `name` of one of `groups`, or `all`. A list with no groups ignores it."""

    @model_validator(mode="after")
    def _has_one_list(self) -> Self:
        if (self.words is None) == (self.file is None):
            raise Unacceptable(WORDS_OR_FILE)
        return self


class ListedWord(Shown):
    word: str
    readings: Notes = ()
    parts: Notes = ()
    forbidden: Notes = ()


class DroppedRow(Shown):
    number: int
    """The number of the row, or of the entry in an array or a single line."""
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
    """The words, ready to send as `words` or `extra_words`. While there are `faults`, some may be missing."""
    faults: tuple[str, ...]
    """Why a match would refuse the list: a message for each bad row, up to 20."""
    strays: tuple[StrayWord, ...]
    """The first 100 of `words` that look like a slip. A match takes them as they are."""
    dropped: tuple[DroppedRow, ...]
    """Up to 100 of the rows that gave no new word."""
    dropped_count: int
    columns: tuple[ListColumn, ...]
    """The columns to choose from, if there is a choice."""
    column: int | str | None
    """The `number` of the column that the words came from, `all`, or `null` if one has to be chosen."""
    groups: tuple[ListColumn, ...]
    """The groups of records to choose from, if there is a choice. Their fields are the `columns`."""
    group: int | str | None
    """The group that the words came from. It takes the same values as `column`."""
    text: str | None
    """The `file` as it was decoded."""
