"""Telling a command from talk, by its text alone."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from chalicelib.chat.parse.commands import BOARD, COMMANDS
from chalicelib.chat.parse.parsed import Fit, Mark, NearMiss, Opening, ParsedCommand, Reading, split_mark
from chalicelib.chat.parse.scripts import script_of
from chalicelib.sdk import Language, Phrase, fold_word
from chalicelib.sdk.chat import Command, typed
from chalicelib.sdk.game import AnyGame, Games

MAX_LENGTH = 1000
MAX_VERB = 40
_AFTER_VERB = re.compile('[ :、,]+|は(?![ぁ-ゖ])[ :、,]*|(?=[「『“"])')
_ALONE = "(?:ひとり|一人|1人)で?|こんぴゅーたー?と|solo|with computers"
_GOES_ON_AS_TALK = re.compile("[をがのもでにと](?![ぁ-ゖ])|って|あと|もう|まだ")

# What people say before a command, and which commands may follow it.
Allows = Callable[[Command], bool]
MAX_LEAD_INS = 3
_PROPOSING = "みんなで|そろそろ|今から|いまから|(?:let['’]?s|shall we|who wants to|i want to|wanna)(?= )"
_OF_ONESELF = f"(?:{typed.SELF})[もは]?|(?:i|we)(?:['’]ll)?(?= )"
_EMPTY = (
    "naisho|(?:それ|ん)?じゃあ?|では|それでは|ほな|ほんなら|よし|はー?い|ねえ|あ(?=[、 ])|えー?っと|次は?|つぎは"
    "|まずは?|やっぱり?|とりあえず|(?:ok|okay|please|play|show(?: the)?)(?=[ ,])"
)
_LEAD_INS: dict[str, Allows] = {
    # "Let's pass" is put to the team, as パスしよう is, and is not yet their move.
    _PROPOSING: lambda command: bool(re.fullmatch(command.endings, "しよう")),
    # "I'll go" and "I'll help" ask nothing of the bot.
    _OF_ONESELF: lambda command: not re.fullmatch(command.endings, "ください"),
    _EMPTY: lambda command: True,
}


def parse(text: str, games: Games) -> Opening | ParsedCommand | NearMiss | None:
    if len(text) > MAX_LENGTH:
        return None
    text, mark = split_mark(plain(text))
    missed = None
    for start, narrowing in beginnings(text):
        # "Shall we play …?" invites, where a game's name alone with a question mark does not.
        invited = start.rstrip("?") if "play " in text.removesuffix(start).lower() else start
        for parsed in (_opening(invited, games), _command(start, mark, games, narrowing)):
            if isinstance(parsed, Opening | ParsedCommand):
                return parsed
            missed = missed or parsed
    # A button whose verb nobody knows is of a game that has been uninstalled.
    return missed or (mark and _command(BOARD.verb.say(language_of(text)), mark, games, []))


def opening_verb(game: AnyGame) -> Phrase:
    return Phrase(game.id, game.title.ja)


def language_of(text: str) -> Language:
    letters = "".join(filter(str.isalpha, text))
    return "en" if letters and letters.isascii() else "ja"


def _opening(text: str, games: Games) -> Opening | NearMiss | None:
    """One game's name may begin with another's, so all are tried before any is a near miss."""
    missed = None
    for game in games.values():
        verb, script = opening_verb(game), script_of(game)
        for name, rest in starts(text, (game.id, *game.title, *script.aliases)):
            language = language_of(name)
            if found := re.fullmatch(f"(?P<alone>を? ?(?:{_ALONE}))?(?:{typed.INVITING})", typed.ending(rest)):
                return Opening(language, game, {}, is_solo=bool(found["alone"]))
            for word, option, value, aliases in script.variants:
                tails = starts(typed.without_leading_decoration(rest.removeprefix("の")), (*word, *aliases))
                if any(re.fullmatch(typed.INVITING, typed.ending(tail)) for _, tail in tails):
                    return Opening(language, game, {option: value})
            samples = (Phrase(f"{verb.en} {word.en}", f"{verb.ja} {word.ja}") for word, *_ in script.variants)
            missed = missed or NearMiss(language, [verb, *samples])
    return missed


def _command(text: str, mark: Mark | None, games: Games, narrowing: list[Allows]) -> ParsedCommand | NearMiss | None:
    known: list[tuple[str | None, Command]] = [(None, command) for command in COMMANDS]
    known += [(game.id, command) for game in games.values() for command in script_of(game).commands]
    readings: list[tuple[Language, Reading]] = []
    missed: list[tuple[str | None, Command]] = []
    for game, command in known:
        if not all(allows(command) for allows in narrowing):
            continue
        for verb, rest in starts(text, command.verbs):
            if read := _read(command, rest, tapped=mark is not None):
                readings.append((language_of(verb), Reading(game, command, *read)))
            elif _nearly_fits(command, rest):
                language = language_of(verb)
                missed.append((game, command))
        if command.sentence and (found := _read_verb_last(command, text)):
            readings.append(("ja", Reading(game, command, found, Fit.VERB_LAST)))
    if readings:
        readings.sort(key=lambda entry: entry[1].fit)
        return ParsedCommand(readings[0][0], mark, [reading for _, reading in readings])
    return NearMiss(language, list(dict.fromkeys(command.sample for _, command in missed)), missed) if missed else None


def _read(command: Command, rest: str, *, tapped: bool) -> tuple[re.Match[str], Fit] | None:
    gap = _AFTER_VERB.match(rest)
    # One space is all that a button puts there, and a name may begin with punctuation.
    argument = rest[1:] if tapped else rest[gap.end() :] if gap else rest
    alone = re.fullmatch(command.takes, "")
    if alone and not (tapped and argument) and re.fullmatch(command.endings, typed.ending(rest)):
        return alone, Fit.CLEAR
    # Set apart, 希望 or "now" may be a card or a name.
    a_noun = gap and not re.search("[ぁ-ゖ]|please|pls", rest, re.IGNORECASE)
    only_an_ending = not a_noun and rest.strip()[:1].isalpha() and re.fullmatch(typed.INVITING, typed.ending(rest))
    if not tapped and (only_an_ending or typed.is_question(rest) or (not gap and _GOES_ON_AS_TALK.match(rest))):
        return None
    found = fitting(command, argument)
    return found and (found, Fit.CLEAR if gap and not rest.startswith("は") else Fit.RUN_TOGETHER)


def _read_verb_last(command: Command, text: str) -> re.Match[str] | None:
    for verb in command.verbs:
        before, _, after = text.rpartition(verb)
        if before and not verb.isascii() and re.fullmatch(command.endings, typed.ending(after)):
            return fitting(command, re.sub("[をと]? ?$", "", before, count=1))
    return None


def fitting(command: Command, argument: str) -> re.Match[str] | None:
    forms = typed.forms(argument)
    forms += map(typed.with_digits, list(forms))
    return next(filter(None, (re.fullmatch(command.takes, form, re.IGNORECASE) for form in forms)), None)


def _nearly_fits(command: Command, rest: str) -> bool:
    if not command.takes:
        return re.fullmatch(typed.WILLING, typed.ending(rest)) is not None
    if _AFTER_VERB.match(rest) and not rest.startswith("は"):
        return bool(re.search("[0-9]", rest)) or not typed.is_chatter(rest)
    # Hiragana make it a sentence, but for those of ヒントは「くも」です.
    said = re.sub("^は(?=[^ぁ-ゖ])|「.+」|です[。!]*$", "", rest)
    return not re.search("[ぁ-ゖ?]", said) and not typed.is_chatter(rest)


def starts(text: str, words: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each of the words that the text begins with, the longest first, and what follows it."""
    folded = "".join(map(_folded, text[:MAX_VERB]))
    for word in sorted(words, key=len, reverse=True):
        found = _pattern(word).match(folded)
        if found and not (word.isascii() and re.match("[a-z']", folded[found.end() :])):
            yield word, text[found.end() :]


@cache
def _pattern(word: str) -> re.Pattern[str]:
    return re.compile("[ ・:(の]*".join(map(re.escape, fold_word(word).split())))


@lru_cache(maxsize=4096)
def _folded(char: str) -> str:
    """Folds one character into one, so that places in the folded text are places in the typed one."""
    return (fold_word(char) or char)[0]


def plain(text: str) -> str:
    """Gives the text folded in all but case, which a clue keeps."""
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).split())


def beginnings(text: str) -> Iterator[tuple[str, list[Allows]]]:
    """The text, and then with less and less before its command. Each lead-in narrows what that can be."""
    yield text, []
    bare, narrowing = typed.DRAWN_OUT.sub("", typed.without_leading_decoration(text)), list[Allows]()
    if bare != text:
        yield bare, []
    for _ in range(MAX_LEAD_INS):
        for words, allows in _LEAD_INS.items():
            if lead := re.match(f"(?:{words})[ 、,!:]*", bare, re.IGNORECASE):
                bare, narrowing = bare[lead.end() :], [*narrowing, allows]
                break
        else:
            return
        yield bare, narrowing
