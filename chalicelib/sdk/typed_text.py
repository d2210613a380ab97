"""Text that people type: how it is accepted, and when two texts are the same."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, WithJsonSchema

from chalicelib.sdk.phrases import Phrase
from chalicelib.sdk.refusals import Unacceptable

MAX_LENGTH = 32

# Controls, line breaks, direction overrides and isolates, and lone surrogates.
FORBIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# `str.strip` alone would also take off some control characters.
_SPACES = " \t\r\n\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
# What draws nothing without being in the category Cf: fillers, variation selectors, the blank braille cell.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
# One of these can turn the sentence around a name, from anywhere in it. Phones add them to copied text.
_DIRECTION_MARKS = dict.fromkeys((0x061C, 0x200E, 0x200F))
# At either end these join nothing. A variation selector or a flag's tags there belong to the last character.
_LOOSE_ENDS = "\xad\u034f\u115f\u1160\u180e\u200b\u200c\u200d\u2060\u2061\u2062\u2063\u2064\u2800\u3164\ufeff\uffa0"
_NO_INK_ALONE = {"Cf", "Mc", "Me", "Mn", "Zs"}
# The object replacement character and the null notehead are symbols, and draw nothing.
_PLACEHOLDERS = "\ufffc\U0001d159"
_HIRAGANA = {code: code - 0x60 for code in (*range(ord("ァ"), ord("ヶ") + 1), ord("ヽ"), ord("ヾ"))}
_NUMERALS = (
    "zero 〇 零 ゼロ",
    "one 一 ひとつ",
    "two 二 ふたつ",
    "three 三 みっつ",
    "four 四 よっつ",
    "five 五 いつつ",
    "six 六 むっつ",
    "seven 七 ななつ",
    "eight 八 やっつ",
    "nine 九 ここのつ",
)
NUMBERS = {numeral: number for number, numerals in enumerate(_NUMERALS) for numeral in numerals.split()}
"""The numbers that people spell out, in a count or a command."""

EMPTY = Phrase("It is empty. Type at least one visible character.", "空です。見える文字を1文字以上入力してください。")
TOO_LONG = Phrase(
    "It has {length} characters; the most is {most}.", "{length}文字あります。{most}文字以内にしてください。"
)
HAS_CONTROL = Phrase(
    "It holds the control character U+{code:04X}. Remove it.",
    "使えない制御文字（U+{code:04X}）が含まれています。取り除いてください。",
)


def fold(text: str) -> str:
    """The form in which names and commands are compared: no case, width, invisible character or extra space."""
    if not text.isascii():
        visible = "".join(char for char in _BLANK.sub("", text) if unicodedata.category(char) != "Cf")
        # Case folding can leave text denormalised, so it is normalised on both sides.
        text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(text.lower().split())


def fold_word(text: str) -> str:
    """The form in which words and clues are compared: folded, and katakana read as hiragana."""
    return fold(text).translate(_HIRAGANA)


def trimmed(text: str) -> str:
    """Gives the text without direction marks, and without spaces or invisible characters at either end."""
    return text.translate(_DIRECTION_MARKS).strip(_SPACES + _LOOSE_ENDS)


def is_visible(text: str) -> bool:
    """Whether it holds more than spaces, invisible characters and combining marks."""
    return any(
        unicodedata.category(char) not in _NO_INK_ALONE for char in _BLANK.sub("", text) if char not in _PLACEHOLDERS
    )


def tidy(text: str, most: int = MAX_LENGTH) -> str:
    """A name, clue, word or line as it is kept, or `Unacceptable`."""
    text = trimmed(text)
    if control := FORBIDDEN.search(text):
        raise Unacceptable(HAS_CONTROL.fill(code=ord(control[0])))
    if len(text) > most:
        raise Unacceptable(TOO_LONG.fill(length=len(text), most=most))
    if not is_visible(text):
        raise Unacceptable(EMPTY)
    return text


ShortText = Annotated[
    str,
    AfterValidator(tidy),
    WithJsonSchema({"type": "string", "minLength": 1, "description": f"At most {MAX_LENGTH} characters once trimmed."}),
]
