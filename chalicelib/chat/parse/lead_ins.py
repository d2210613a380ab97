"""What people say before a command."""

import re
from collections.abc import Callable, Iterator

from chalicelib.sdk.chat import Command, typed

Allows = Callable[[Command], bool]

MAX_LEAD_INS = 3
_PROPOSING = "みんなで|そろそろ|今から|いまから|(?:let['’]?s|shall we|who wants to|i want to|wanna)(?= )"
SELF = "私|わたし|あたし|僕|ぼく|俺|おれ|自分|うち(?=も)"
_OF_ONESELF = f"(?:{SELF})[もは]?|(?:i|we)(?:['’]ll)?(?= )"
_EMPTY = (
    "naisho|じゃあ?|では|それでは|よし|はー?い|ねえ|あ(?=[、 ])|次は?|つぎは"
    "|(?:ok|okay|please|play|show(?: the)?)(?=[ ,])"
)


def _lead_in(words: str) -> re.Pattern[str]:
    return re.compile(f"(?:{words})[ 、,!:]*", re.IGNORECASE)


_LEAD_INS: dict[re.Pattern[str], Allows] = {
    # "Let's pass" is put to the team, as パスしよう is, and is not yet their move.
    _lead_in(_PROPOSING): lambda command: bool(re.fullmatch(command.endings, "しよう")),
    # "I'll go" and "I'll help" ask nothing of the bot.
    _lead_in(_OF_ONESELF): lambda command: not re.fullmatch(command.endings, "ください"),
    _lead_in(_EMPTY): lambda command: True,
}


def beginnings(text: str) -> Iterator[tuple[str, list[Allows]]]:
    """The text, and then with less and less before its command. Each lead-in narrows what that can be."""
    yield text, []
    bare, narrowing = typed.without_leading_decoration(text), list[Allows]()
    if bare != text:
        yield bare, []
    for _ in range(MAX_LEAD_INS):
        lead = next(filter(None, (pattern.match(bare) for pattern in _LEAD_INS)), None)
        if lead is None:
            return
        bare, narrowing = bare[lead.end() :], [*narrowing, _LEAD_INS[lead.re]]
        yield bare, narrowing
