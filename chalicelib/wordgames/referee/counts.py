"""A count that was typed into the clue, as in 雪　２, 雲で2枚 or CARROT (2)."""

import re

from chalicelib.sdk import fold

_GAP = r"[\s,、。.:;・/=~〜#×\-–—→(\[「【]"
_ANYWHERE = (
    r"(?<!\d)(?<!\d\.)\d|∞|無制限|無限|([一二三四五六七八九]|いち|に|さん|よん)(枚|まい|個)|[一二三四五六七八九]つ"
    "|(ひと|ふた|みっ|よっ)つ"
)
# Without a gap before them, these belong to the clue, as in 金八 or "anyone".
_AFTER_A_GAP = r"x ?\d|[〇一二三四五六七八九]|ゼロ|zero|one|two|three|four|five|six|seven|eight|nine|unlimited|infinity"
_COUNTED = (
    rf"(?P<clue>.+?)({_GAP}++(for )?({_ANYWHERE}|{_AFTER_A_GAP})|{_ANYWHERE}|(?<=[^ -~])x\d)"
    r" ?(枚|まい|個|こ|つ|語|cards?|words?)?(です)?[)\]」】!。.]*+"
)
# B2 and F-1 are names, and no initial with a count.
_CODE = r"[a-z]-?\d"
# It may be all that is left, where a chat or an app has taken the count off. After hiragana it may end the word.
_PARTICLE = "(?<=[^ぁ-ん])[でがはをの]$"


def without_count(clue: str) -> list[str]:
    """What else the clue may be, without its count and the particle that leads to it. The shortest comes last."""
    folded = fold(clue)
    counted = None if re.fullmatch(_CODE, folded) else re.fullmatch(_COUNTED, folded)
    bare = counted["clue"] if counted else folded
    barest = re.sub(f"{_PARTICLE}|(?<=..)で$" if counted else _PARTICLE, "", bare)
    return [text for text in dict.fromkeys((bare, barest)) if text != folded]
