"""Reads a count that was typed with its clue, as in 動物　③, 動物は3枚, CARROT (2) or 3 animals.

Patterns stay text until first used, for the cold start.
"""

import re
import unicodedata
from typing import NamedTuple

from chalicelib.sdk.typed_text import NUMBERS
from chalicelib.wordgames.words import Count

MAX_COUNT = 9
UNLIMITED = "unlimited|infinity|無制限|むせいげん|無限|∞"

_NUMBERS = NUMBERS | {"いち": 1, "に": 2, "さん": 3, "よん": 4}
_UNIT = "(?: ?(?:枚|まい|個|こ|つ|語|cards?|words?))?"
_PLAINLY_A_COUNT = (
    f"[0-9]{{1,4}}|{UNLIMITED}|[一二三四五六七八九](?=枚|まい|個|つ)|(?:いち|に|さん|よん)(?=枚|まい|個)"
    "|(?:ひと|ふた|みっ|よっ|いつ|むっ|なな|やっ|ここの)つ"
)
# Without a gap before them, these belong to the word, as in 統一 or "anyone".
_AFTER_A_GAP = r"(?<!\w)(?:zero|one|two|three|four|five|six|seven|eight|nine|ゼロ|[〇零一二三四五六七八九])"

# Japanese may leave out the space before the count. English may not, or R2D2 would be a clue for two.
COUNT_LAST = (
    r"""(?P<word>.+?(?:[ ,:;!"')(\[/=~]|[.]{2}|(?<![ -~])))(?:(?<![!-~])x ?)?"""
    rf"(?P<count>{_PLAINLY_A_COUNT}|{_AFTER_A_GAP}){_UNIT}(?:です|だよ?|で)?[ )\]」】!。.]*+"
)
# The gap is needed here, or 3月 would be a clue for three.
_COUNT_FIRST = rf"[(\[【]?(?P<count>{_PLAINLY_A_COUNT}){_UNIT}[ ,、:・)\]】]++(?P<word>(?![0-9]{{3}}\b).+)"

_QUOTED = "[「『“‘\"'(【](.+)[」』”’\"')】] ?(?:[でがはをのにと]|です|for)?"
_COUNTING = "[ 、,](?:枚数は?|for)$"
# After hiragana only で is taken for a particle: まんが and きのこ are words.
_PARTICLE = "(?:(?<=[^ぁ-ゖ])(?:[がはをの]|です|について)|(?<=.)で)$"
_ENDS_IN_DE = "[^ぁ-ゖ]*(?:う|そ|ふ|は|むか|かえ|ひと|くま|やつ|ひの|なでな|おもい|思い|(?:はつ)?もう|はんそ|ながそ)で"
_DOTTED = r"(?a)(?:\w\.){2,}|\.\w+"
PAUSES = " 、。,:;「」『』"


class Counted(NamedTuple):
    word: str
    count_typed: Count
    is_first: bool = False
    """Whether the count stood before the word."""


def split_count(typed: str) -> Counted | None:
    """A number above `MAX_COUNT` is no count: Apollo 13 is a name."""
    text = " ".join(unicodedata.normalize("NFKC", typed).split())
    for pattern in (COUNT_LAST, _COUNT_FIRST):
        if found := re.fullmatch(pattern, text, re.IGNORECASE):
            said = found["count"].lower()
            count = int(said) if said.isdecimal() else _NUMBERS.get(said)
            if count is None or count <= MAX_COUNT:
                word = _without_particle(found["word"]) if pattern == COUNT_LAST else _undressed(found["word"])
                return Counted(word, "unlimited" if count is None else count, pattern != COUNT_LAST)
    return None


def _without_particle(before_count: str) -> str:
    typed = re.sub(_COUNTING, "", before_count.rstrip())
    if quoted := re.fullmatch(_QUOTED, typed.strip(" 、。,:(")):
        return quoted[1]
    word = _undressed(typed)
    return word if re.fullmatch(_ENDS_IN_DE, word) else _undressed(re.sub(_PARTICLE, "", word))


def _undressed(typed: str) -> str:
    if re.fullmatch(_DOTTED, word := typed.strip(PAUSES)):
        return word
    return typed.strip("".join(filter(_is_dress, typed))) or word or typed


def _is_dress(char: str) -> bool:
    """The ends of C++ and 100% are none, nor are the marks that other scripts spell with."""
    if char.isascii():
        return char in " !?.,:;-=/~()[]\"'"
    return (unicodedata.category(char)[0] in "PSZ" or char == "\ufe0f") and char != "°"
