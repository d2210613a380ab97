"""What a Codenames player may type in a chat."""

from collections.abc import Callable, Iterator, Mapping
from re import Match as Found
from typing import TypeVar

from chalicelib.games.codenames.actions import Challenge, Concede, Cover, Stand
from chalicelib.games.codenames.events import (
    ROLES,
    TEAMS,
    Phase,
    Role,
    Team,
    seat_name,
)
from chalicelib.games.codenames.view import CodenamesTable, challenger
from chalicelib.sdk import Phrase, PlayerId, fold
from chalicelib.sdk.chat import ANYTHING, Body, ChatView, Command, Cues, Script, Variant, bare, in_lobby
from chalicelib.sdk.chat.typed import WILLING
from chalicelib.sdk.screens import Button, Buttons, Entry, Part, Text
from chalicelib.wordgames.actions import NOT_ON_THE_BOARD
from chalicelib.wordgames.chat import CLUE, GUESS, PASS, WORDS, card_called, word_of_card
from chalicelib.wordgames.events import ANY

CodenamesView = ChatView[CodenamesTable]
KeyT = TypeVar("KeyT")

# なし is also a pear, so there is a second way to say it.
NO_CARD = (Phrase("none", "なし"), Phrase("no card", "しない"))
TEAMS_IN_KANA: dict[Team, Phrase] = {"red": Phrase("red", "あか"), "blue": Phrase("blue", "あお")}


def _either(*phrases: Phrase) -> str:
    return "|".join(word for phrase in phrases for word in phrase)


def _chosen(choices: Mapping[KeyT, Phrase], word: str | None) -> KeyT | None:
    return next((key for key, phrase in choices.items() if fold(word or "") in phrase), None)


def _read_sit(view: CodenamesView, found: Found[str]) -> Body:
    team = _chosen(TEAMS, found["team"]) or _chosen(TEAMS_IN_KANA, found["team"])
    return {"type": "sit", "team": team, "role": _chosen(ROLES, found["role"])}


def _read_cover(view: CodenamesView, found: Found[str]) -> Body:
    card = card_called(view, found[0])
    if card is None and not any(fold(found[0]) in phrase for phrase in NO_CARD):
        raise NOT_ON_THE_BOARD(word=found[0])
    return {"type": "cover", "card": card}


def _write_cover(view: CodenamesView, cover: Entry) -> list[str]:
    if cover["card"] is not None:
        return word_of_card(view, cover)
    first, second = map(view.read, NO_CARD)
    # A second argument keeps it out of the sentence, which is for cards.
    return [first if card_called(view, first) is None else second, ""]


def _in(phase: Phase) -> Callable[[CodenamesView], bool]:
    return lambda view: bool(view.in_play and view.table and view.table.phase == phase)


def _awaited_in(phase: Phase) -> Callable[[CodenamesView, PlayerId], bool]:
    return lambda view, player: _in(phase)(view) and player in view.waiting_for


def _may_be_challenged(view: CodenamesView) -> bool:
    return bool(view.in_play and view.table and challenger(view.table))


SIT = Command(
    verb=Phrase("sit", "席"),
    takes=f"(?=.)(?P<team>{_either(*TEAMS.values(), *TEAMS_IN_KANA.values(), ANY)})?(?:チーム| team)?"
    f"[ の・]?(?P<role>{_either(*ROLES.values(), ANY)})?",
    read=_read_sit,
    cues=Cues(
        lambda view, sender: view.in_lobby and bool(sender),
        plain=f"(?P<argument>.*(?:チーム| team|{_either(*ROLES.values())}))(?:{WILLING}|がいい)",
        probable=f"(?P<argument>赤|青|red|blue)(?:{WILLING}|がいい)",
        has_arguments=True,
    ),
    does=Phrase("choose a seat", "席を選ぶ"),
    example=Phrase("red spymaster", "赤 スパイマスター"),
    helps=in_lobby,
)
CHALLENGE = Command(
    verb=Challenge.verb,
    action=Challenge,
    aliases=("異議あり", "いぎあり"),
    read=bare("challenge"),
    meant=lambda view, found, sender: bool(sender) and _may_be_challenged(view),
    does=Phrase("object to the other spymaster's clue", "相手のヒントに異議を出す"),
    helps=_may_be_challenged,
)
CONCEDE = Command(
    verb=Concede.verb,
    action=Concede,
    aliases=("みとめる",),
    read=bare("concede"),
    meant=lambda view, found, sender: bool(sender) and _in("challenge")(view),
    due=_awaited_in("challenge"),
    does=Phrase("accept a challenge, and the penalty", "異議を認めてペナルティを受ける"),
    helps=_in("challenge"),
)
STAND = CONCEDE._replace(
    verb=Stand.verb,
    action=Stand,
    aliases=("ぞっこう",),
    read=bare("stand"),
    does=Phrase("reject a challenge", "異議を退けて続ける"),
)
COVER = Command(
    verb=Phrase("cover", "めくる"),
    aliases=("覆う", "おおう", "覆います"),
    takes=ANYTHING,
    sentence="「{}」をめくる",
    action=Cover,
    read=_read_cover,
    write=_write_cover,
    # At other times めくる is an operative's word for a guess.
    meant=lambda view, found, sender: _in("cover")(view),
    due=_awaited_in("cover"),
    private=True,
    does=Phrase("cover an agent, or none; choose from your secret", "エージェントをめくる（「ひみつ」から選びます）"),
    example=Phrase("apple", "りんご"),
    helps=_in("cover"),
)

COMMANDS = (SIT, WORDS, CLUE, GUESS, PASS, CHALLENGE, CONCEDE, STAND, COVER)
VARIANTS = (
    Variant(Phrase("auto", "おまかせ"), "mode", "auto"),
    Variant(Phrase("teams", "チーム戦"), "mode", "teams"),
    Variant(Phrase("coop", "協力"), "mode", "coop", ("co-op", "協力モード")),
    Variant(Phrase("shared_spymaster", "共通スパイマスター"), "mode", "shared_spymaster", ("shared spymaster",)),
    Variant(Phrase("shared_operative", "共通諜報員"), "mode", "shared_operative", ("shared operatives",)),
)


def lobby(view: CodenamesView) -> Iterator[Part]:
    language = view.language
    yield Text(view.say("Choose a seat, or leave it to chance.", "席は選んでも、おまかせでもOKです。"), "note")
    yield from (Buttons([_sit(view, team, role) for team in TEAMS]) for role in ROLES)
    if any(view.seats.values()):
        yield Buttons([view.button(SIT, ANY.say(language), label=view.say("Any seat", "おまかせに戻す"))])


def _sit(view: CodenamesView, team: Team, role: Role) -> Button:
    label = seat_name(team, role).say(view.language).capitalize()
    return view.button(SIT, TEAMS[team].say(view.language), ROLES[role].say(view.language), label=label)


SCRIPT = Script(
    variants=VARIANTS,
    commands=COMMANDS,
    lobby=lobby,
    brief=(),
    computers_for_one=3,
    turns=lambda table: len(table.clues),
)
