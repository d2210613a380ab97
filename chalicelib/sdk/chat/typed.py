"""How people type in a chat: with punctuation, emoji, polite endings and half a name."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from chalicelib.sdk.phrases import Phrase
from chalicelib.sdk.refusals import Refusal
from chalicelib.sdk.typed_text import NUMBERS, fold, fold_word

# What may follow a command's word. Each is a pattern for folded text, in which a question ends in one "?".
FIRM = (
    "[をで]?(?:(?:します|する|しとく|いたします|させて(?:ください|いただきます|もらいます)?|(?:お願い|おねがい)(?:します|いたします)?)?"
    "[よねわぞっで]?|(?:希望)?(?:です)?)|please|pls|now"
)
"""Matches an ending which says that the sender is carrying out the command."""
WILLING = (
    f"{FIRM}|(?:[をでにが]|でも)?(?:(?:しよ|やろ|遊ぼ|あそぼ|始めよ|はじめよ|いこ|行こ)(?:う|っと)?|やる"
    "|(?:し|やり|遊び|あそび|始め|はじめ|いき|行き)(?:ましょう?|ます|たい(?:です|な)?))[よぜかっ]{0,2}"
)
"""Also matches an ending which says that the sender would like to. That is not enough for a move that cannot be taken
back."""
INVITING = (
    f"{WILLING}|[をでは]?(?:(?:する|やる人?|やろう|しよう|しない|やらない|遊ばない|どう|(?:し|やり)(?:ます|ません)|anyone)\\?"
    "|(?:し|やり|遊び)(?:ませんか|ますか)\\??|開始|すたーと)"
)
"""Also matches an ending that proposes the command to the group."""
ASKING = (
    "(?:[をは]?(?:(?:なん)?だっけ|なに|(?:教えて|おしえて|見せて|みせて|出して|(?:表示|確認)?(?:して)?)(?:ください)?|見たい|ちょうだい"
    "|(?:お願い|おねがい)(?:します|いたします)?)|please|pls|now)\\??"
)
"""Matches an ending that asks the bot for something. 秘密です is only a way of not answering."""
DO_IT = "して(?:ください)?"
"""This ending is only for commands that cannot be meant as an order to another player."""
SELF = "私|わたし|あたし|僕|ぼく|俺|おれ|自分|うち(?=も)"
"""What people call themselves."""

NO_SUCH_NAME = Phrase(
    "Nobody here is called “{name}”. Who is it?", "「{name}」という人は見当たりません。どの人ですか？"
)
WHICH_NAME = Phrase("Which “{name}” is it?", "どの「{name}」ですか？")

MAX_DECORATION = 24
_MEANINGFUL = "∞❌❎✖×🙅🚫⛔👎"
_FLOURISH = re.compile(
    r"(?:(?<![A-Za-z ]) ?(?:w{1,9}|\(?笑\)?)| (?:lol|thanks|[:;]-?[DP])|(?<=[す!、。 ])よろしく(?:お願いします|です|ね)?"
    r"|m?\((?:(?![a-z]{2})[^()ぁ-ヶ一-龥0-9]){3,12}\)[mノ]?)$"  # A face, as in m(_ _)m.
)
DRAWN_OUT = re.compile("(?<=[まで])[ー〜~ぁぇっ]+(?=す)|(?<=た)[ー〜~ぁ]+(?=い)|(?<=じゃ)[ー〜~]+")
_POLITE = re.compile(
    "(?:で?(?:お願い|おねがい)します|にします|します|でー?す|で|,? please|(?<=[0-9枚つ番])(?:だ|です|や)?[よねで]?)$"
)
_NUMBERS = NUMBERS | {"none": 0, "ひとり": 1, "ふたり": 2}
# It stands apart or has a counter, since 統一 and "someone" are words.
_LAST_NUMBER = re.compile(
    f"(.*)((?:(?<![^ 、,」で])|(?=.[枚つ番本人]))(?:{'|'.join(_NUMBERS)}))(?=$|[ 枚つ番本人])", re.IGNORECASE
)
_TITLE = re.compile("^@| ?(?:さん|くん|ちゃん)$")
_CHATTER = re.compile(
    r"^(?:it|me|us|that|this|what|who|is|was|the|a|you|not|so|i|we|they|again|maybe)\b"
    "|(?:ない|ないで|ません|待って|まって|どうしよう|考え中|難しい|むずい|かな|っけ|ちょうだい|ください)[よねなあ]?$"
)


class UnclearName(Refusal):
    def __init__(self, question: Phrase, typed: str, names: Iterable[str]) -> None:
        super().__init__("illegal_move", question.fill(name=typed))
        self.typed, self.names = typed, list(names)


def is_decoration(char: str) -> bool:
    return unicodedata.category(char)[0] in "PSZM" and char not in _MEANINGFUL


def without_leading_decoration(text: str) -> str:
    return next((text[place:] for place, char in enumerate(text) if not is_decoration(char)), "")


def peeled(text: str) -> Iterator[str]:
    """The text, and then with less and less at its end. A name or a card may itself end in an emoji or a ー."""
    for _ in range(MAX_DECORATION):
        yield text
        shorter = _FLOURISH.sub("", text)
        if shorter == text and not (text and (is_decoration(text[-1]) or text[-1] == "ー")):
            return
        text = text[:-1] if shorter == text else shorter


def ending(text: str) -> str:
    """Gives the end of a message in the form that the patterns above expect."""
    *_, bare = peeled(text)
    words = DRAWN_OUT.sub("", fold_word(without_leading_decoration(bare))).replace("下さい", "ください")
    return words + ("?" if is_question(text) else "")


def is_question(text: str) -> bool:
    *_, bare = peeled(text)
    return any(char in "?❓❔🤔" for char in text[len(bare) :])


def is_chatter(text: str) -> bool:
    """Whether what follows a command's word reads as the rest of a sentence."""
    return _CHATTER.search(ending(text).rstrip("?")) is not None


def forms(text: str) -> list[str]:
    """What may be meant by it, the most literal first."""
    quoted = [text[1:-1]] if text[:1] + text[-1:] == "「」" else []
    *decorated, bare = peeled(text)
    found = [text, *quoted, *decorated, bare, *peeled(_POLITE.sub("", bare))]
    return list(filter(None, dict.fromkeys([*found, *map(without_leading_decoration, found)])))


def with_digits(text: str) -> str:
    """Writes the text's last number as a digit, if it is spelt out. “A hard one” has none."""
    if not (found := _LAST_NUMBER.match(text)) or is_chatter(text):
        return text
    return found[1] + str(_NUMBERS.get(found[2].lower(), found[2])) + text[found.end() :]


def called(name: str, names: Mapping[str, str], *, whole: bool = False) -> str | None:
    """Who is meant: by their name, in any kana and with or without さん, or by a beginning that is theirs alone."""
    fitting = _fitting(name, names, whole)
    return fitting[0] if len(fitting) == 1 else None


def named(name: str, names: Mapping[str, str]) -> str:
    fitting = _fitting(name, names, whole=False)
    if len(fitting) != 1:
        raise UnclearName(WHICH_NAME if fitting else NO_SUCH_NAME, name, (names[key] for key in fitting or names))
    return fitting[0]


def _fitting(name: str, names: Mapping[str, str], whole: bool) -> list[str]:
    typed = forms(name)
    for form in (fold, lambda text: _TITLE.sub("", fold(text)), _loosely):
        known = {key: form(other) for key, other in names.items()}
        for wanted in filter(None, map(form, typed)):
            if fitting := [key for key in known if known[key] == wanted]:
                return fitting
    for wanted in () if whole else filter(None, map(_loosely, typed)):
        if fitting := [key for key in known if without_leading_decoration(known[key]).startswith(wanted)]:
            return fitting
    return []


def _loosely(name: str) -> str:
    return _TITLE.sub("", fold_word(name))
