"""What the word games read alike in a chat: a clue, a card's word, and words to mix in."""

import re
from re import Match as Found

from chalicelib.sdk import Phrase, PlayerId, Reason
from chalicelib.sdk.chat import ANYTHING, Body, ChatView, Command, Cues, bare, in_lobby, in_play
from chalicelib.sdk.chat.typed import FIRM, forms, is_chatter
from chalicelib.sdk.screens import Entry
from chalicelib.wordgames.actions import Clue, Guess, Pass
from chalicelib.wordgames.counts import COUNT_LAST, PAUSES, UNLIMITED, split_count
from chalicelib.wordgames.words import WordTable, card_named

COUNT_TOO_LARGE = Reason(
    "illegal_move", "The count is 0 to 9, or “unlimited”.", "枚数は0〜9か「無制限」にしてください。"
)

# A spymaster who thinks aloud also ends on a number, as in 赤はあと3枚.
_NO_THOUGHT = (
    r"(?!.*(?:あと|残り|のこり|もう|まだ|たぶん|多分|とりあえず|やっぱり?|うーん|えっと|待って|まって|全部で|^(?:今|じゃあ?|いや|はい|うん|ok)"
    r"|\b(?:wait|hm+|um+|maybe|only|just|need|me|in|at|is|have|got))[ 、,.]*[0-9一二三]|.* one$)"
)
_ONE_WORD = "[^ぁ-ゖ 、]+[ぁ-ゖ]{0,2}[^ぁ-ゖ 、]*|[ぁ-ゖー]{1,6}(?=[ 、])"
"""Hiragana that run on into で are a sentence, as これで2枚 is."""


def card_called(view: ChatView[WordTable], typed: str) -> int | None:
    words = [card.word for card in view.table.cards] if view.table else []
    return next((card for form in forms(typed) if (card := card_named(form, words)) is not None), None)


def word_of_card(view: ChatView[WordTable], entry: Entry) -> list[str]:
    return [view.table.cards[entry["card"]].word] if view.table else []


def _clue(view: ChatView[WordTable], found: Found[str]) -> Body:
    if (counted := split_count(found[0])) is None or counted.is_first:
        raise COUNT_TOO_LARGE()
    return {"type": "clue", "word": counted.word, "count": counted.count_typed}


def _guess(view: ChatView[WordTable], found: Found[str]) -> Body:
    card = card_called(view, found[0])
    return {"type": "guess", "word": found[0]} if card is None else {"type": "guess", "card": card}


def _is_to_clue(view: ChatView[WordTable], player: PlayerId | None) -> bool:
    return view.table is not None and view.table.phase == "clue" and player in view.waiting_for


def _is_to_guess(view: ChatView[WordTable], player: PlayerId | None) -> bool:
    return view.table is not None and view.table.phase in ("guess", "sudden_death") and player in view.waiting_for


def _is_a_guess(view: ChatView[WordTable], found: Found[str], sender: PlayerId | None) -> bool:
    """“Guess again” is talk, unless it names a card or comes from somebody who is to guess."""
    names_a_card = card_called(view, found[0]) is not None
    is_talk = is_chatter(found[0]) and re.match("[ -~]|し|でき|待|まっ|どう|考え|わか|分か|.*かな$", found[0])
    return view.in_play and (names_a_card or (_is_to_guess(view, sender) and not is_talk))


def _add_words(view: ChatView[WordTable], found: Found[str]) -> Body:
    separators = "[、,]" if re.search("[、,]", found[0]) or found[0].isascii() else " "
    words = [word.strip(f"{PAUSES}!") for word in re.split(separators, found[0])]
    return {"type": "configure", "options": {"extra_words": list(filter(None, words))}}


def _is_a_list(view: ChatView[WordTable], found: Found[str], sender: PlayerId | None) -> bool:
    """“Words fail me” is not."""
    if re.search("[、,]", found[0]):
        return not view.over
    return not (view.over or (found[0].isascii() and " " in found[0]) or is_chatter(found[0]) or found[0][:2] == "って")


CLUE = Command(
    verb=Phrase("clue", "ヒント"),
    aliases=("hint", "clue is", "my clue is", "ヒント 出します", "ヒント いきます"),
    # The chat has made a digit of a number that is spelt out, unless it is talk, as “a hard one” is.
    takes=f"(?=.*(?:[0-9]|{UNLIMITED})){COUNT_LAST}",
    action=Clue,
    read=_clue,
    write=lambda view, clue: (clue["word"], clue["count"]),
    cues=Cues(
        _is_to_clue,
        plain=f"{_NO_THOUGHT}(?:「.+」|(?:{_ONE_WORD})(?=[ 、で]))[ 、で]*(?:[0-9一二三四五六七八九∞]|無制限)[^ 0-9]{{0,4}}",
        probable=f"{_NO_THOUGHT}(?:[^ ]{{1,12}} ?){{1,3}}",
        has_arguments=True,
    ),
    due=_is_to_clue,
    if_overheard=Phrase(
        "Everybody has heard it, though: please try to forget it.",
        "ただ、いまのヒントはもう全員に聞こえています。聞かなかったことにしてください。",
    ),
    does=Phrase("give a clue, for 0 to 9 cards or unlimited", "ヒントを出す（枚数は0〜9か「無制限」）"),
    example=Phrase("animal 2", "動物 2"),
    helps=in_play,
)
GUESS = Command(
    verb=Phrase("guess", "回答"),
    aliases=("解答", "かいとう", "答え"),
    takes=ANYTHING,
    sentence="「{}」を回答",
    action=Guess,
    read=_guess,
    write=word_of_card,
    meant=_is_a_guess,
    due=_is_to_guess,
    does=Phrase("guess a card", "カードを選ぶ"),
    example=Phrase("apple", "りんご"),
    helps=in_play,
)
PASS = Command(
    verb=Phrase("pass", "パス"),
    action=Pass,
    read=bare("pass"),
    cues=Cues(
        _is_to_guess,
        plain="(?:ターン|回答)(?:終了|エンド|終わり)|end (?:the |our )?turn",
        probable=f"(?:これで|ここで)?(?:ここまで|終わり|おわり|終了|以上|やめと?く|やめます|ストップ|スキップ)に?(?:{FIRM})|stop|done|skip",
    ),
    meant=lambda view, found, sender: bool(sender and view.in_play and view.table and view.table.phase == "guess"),
    due=_is_to_guess,
    does=Phrase("stop guessing", "回答を終える"),
    helps=in_play,
)
WORDS = Command(
    verb=Phrase("words", "単語追加"),
    aliases=("単語を追加", "たんごついか", "add words"),
    takes=ANYTHING,
    read=_add_words,
    adds_to="extra_words",
    meant=_is_a_list,
    does=Phrase("mix in words of your own (host)", "好きな単語をまぜる（ホスト）"),
    example=Phrase("apple, orange", "りんご、みかん"),
    helps=in_lobby,
)
