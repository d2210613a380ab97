"""What a clue says under a count that was typed into it, or under polite or fond dress."""

import re

from chalicelib.sdk import fold, fold_word
from chalicelib.wordgames.counts import split_count

# B2 and F-1 are names, and no initial with a count.
_CODE = r"[a-z]-?\d"
# A clue is given as `carrot2`, since it may be a name like R2D2, but it is judged as `carrot 2` too.
_BEFORE_LAST_DIGIT = r"(?<![\d ])(?<!\d\.)(?=\d\D*$)"
# It may be all that is left, where an app has taken the count off. After hiragana it may end the word.
_PARTICLE = "(?<=[^ぁ-ん])[でがはをの]$"
_POLITE = "^[おご御]"
_FOND = (
    "(?:(?:ちゃん|さん|くん|さま|様|君)(?:です)?|です[よね]?|でーす|だ[よね]|(?<=[^ぁ-ん])(?:[にともへだ]|から|とか|って|たち))"
    "[!。]*$"
)
# These only look like a shorter word in disguise, or have a meaning of their own: お釣り is not fishing.
_WORDS_OF_THEIR_OWN = frozenset(
    """
    お金 お釣り お袋 お玉 お盆 お手 お足 お頭 お腹 お宅 お札 お陰 お上 お局 お節 お冷 お蔵 お針 お鉢 お日様 お日さま
    お守り お化け お通し お造り ご飯 御飯 御所 御殿 御門 御影 御中 御前 御用 御子 御柱
    おかね おつり おふくろ おたま おぼん おなか おたく おとり おかめ おかみ おかげ おかし おくら おうし おまる おかず
    おはぎ おしり おかま おひれ おはこ おかん おもり おうみ おかき おこし おしめ おいど おつき
    おがむ おさめ おせん おてん おくび おうめ おいわ お岩 おとう おねじ とうさん とうちゃん かんさん たいさん りゅうさん
    ごとう ごたい ごはん ごかい ごえん ごぼう ごうし ごいし ごばん ごほん ごせん ごかん ごてん
    赤ちゃん 鉄ちゃん 金ちゃん 金さん 寅さん 奥さん 奥様 坊ちゃん 上様 貴様 外様 模様 仕様 同様 多様 文様 人様
    暴君 主君 諸君 名君 あかちゃん たくさん かいさん ふじさん たんさん さかさま いかさま ありさま
    最も 常に 特に 実に 時に 先に 心から 根から
    1piece 1up 3kings 3musketeers 3stooges 3bears 4seasons 4square 5guys 5star 5stars 6pack 7dwarfs 7dwarves 7seas 7up
    7wonders 8ball 8mile 9ball 9lives
    """.split()  # noqa: SIM905
)


def without_count(clue: str) -> list[str]:
    """What else the clue may be, without a count at its end and the particle that leads to it."""
    folded = fold(clue)
    counted = None if re.fullmatch(_CODE, folded) else split_count(re.sub(_BEFORE_LAST_DIGIT, " ", folded))
    bare = counted.word if counted and not counted.is_first else re.sub(_PARTICLE, "", folded)
    return [bare] if bare != folded else []


def undressed(clue: str) -> list[str]:
    """The words that the clue may only dress up: 城 for お城, 猫 for 猫ちゃん, 傘 for 2 傘.

    Many honest words begin or end so by chance, so these are fouls only as a whole word on the board.
    """
    word, found = fold(clue), []
    if (counted := split_count(word)) and counted.is_first and not _stands_alone(word):
        found.append(word := counted.word)
    if not _stands_alone(word):
        plain = re.sub(_FOND, "", word)
        found += [plain, re.sub(_POLITE, "", word), *([] if _stands_alone(plain) else [re.sub(_POLITE, "", plain)])]
    # One kana is left of too many words, such as おか and ごま.
    return [text for text in dict.fromkeys(found) if text != fold(clue) and not re.fullmatch("[ぁ-ゖ]?", text)]


def _stands_alone(word: str) -> bool:
    return fold_word(word).replace(" ", "") in _WORDS_OF_THEIR_OWN
