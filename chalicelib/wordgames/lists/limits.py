"""How small and how large a match's lists may be."""

from collections.abc import Iterator

from pydantic_core import to_json

from chalicelib.sdk import Phrase
from chalicelib.sdk.refusals import Fault, invalid
from chalicelib.wordgames.words import CARDS, Word, spelling

MAX_WORDS = 5_000
MAX_ROWS = 20_000
MAX_BYTES = 65_536
# A commit holds both lists, and must fit a DynamoDB item of 400 KB with what a rematch remembers.
MAX_STORED_BYTES = 200_000

TOO_FEW = Phrase(
    "A board needs {least} different words, and the list has {count}. Add more, or use them as words to mix in.",
    "異なる単語が{least}語必要ですが、{count}語しかありません。単語を足すか、「まぜる単語」として使ってください。",
)
TOO_MANY = Phrase(
    "The lists have more than {most:,} different words in all. Remove some.",
    "単語が合わせて{most:,}語を超えています。減らしてください。",
).fill(most=MAX_WORDS)
TOO_MANY_ROWS = Phrase(
    "The text has more than {most:,} entries. Remove some.", "項目が{most:,}件を超えています。減らしてください。"
).fill(most=MAX_ROWS)
TOO_LARGE = Phrase(
    "The lists have {size:,} bytes of words and notes in all; the most is {most:,} (64 KB). Remove some.",
    "単語とメモが合わせて{size:,}バイトあります。{most:,}バイト（64 KB）以内に減らしてください。",
)
TOO_MANY_NOTES = Phrase(
    "With their notes the lists take {size:,} bytes to store; the most is {most:,}. Remove some notes.",
    "メモを含めた保存サイズが{size:,}バイトになります。{most:,}バイト以内になるようメモを減らしてください。",
)


def check_lists(words: tuple[Word, ...] | None, extra_words: tuple[Word, ...] | None) -> None:
    """The limits that need both lists at hand. A fault is laid on the list that passes the limit."""
    if words is not None and len(words) < CARDS:
        raise invalid(Fault("options.words", TOO_FEW.fill(least=CARDS, count=len(words))))
    both: tuple[Word, ...] = ()
    for field, entries in (("options.words", words), ("options.extra_words", extra_words)):
        both += entries or ()
        if entries and (excess := next(_excesses(both), None)):
            raise invalid(Fault(field, excess))


def _excesses(words: tuple[Word, ...]) -> Iterator[Phrase]:
    if len(words) > MAX_WORDS and len({spelling(entry.word) for entry in words}) > MAX_WORDS:
        yield TOO_MANY
    texts = (text for entry in words for text in (entry.word, *entry.readings, *entry.parts, *entry.forbidden))
    if (size := len("".join(texts).encode())) > MAX_BYTES:
        yield TOO_LARGE.fill(size=size, most=MAX_BYTES)
    if (size := len(to_json(words)) - len("[]")) > MAX_STORED_BYTES:
        yield TOO_MANY_NOTES.fill(size=size, most=MAX_STORED_BYTES)
