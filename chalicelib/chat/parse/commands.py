"""The commands of every match, whatever its game."""

import re
from collections import Counter
from collections.abc import Callable
from re import Match as Found
from typing import Any

from chalicelib.chat.parse.settings import MatchView, read_setting, setting_called
from chalicelib.chat.refusals import HOW_MANY, WHICH_REQUEST
from chalicelib.matches import refusals
from chalicelib.sdk import Phrase, PlayerId, fold, listed
from chalicelib.sdk.chat import ANYTHING, Body, ChatView, Command, bare, called, forms, in_lobby, in_play, named
from chalicelib.sdk.chat.typed import ASKING, DO_IT, FIRM, INVITING, WILLING, with_digits

NO_CLOCK = Phrase("off", "なし")
MAX_COMPUTERS = 31
"""For one message."""
_HOW_MANY = re.compile(f"[x×]?(?:([0-9]{{1,2}})[人体台つ]?)? ?(?:追加)?(?:{DO_IT}|(?:入|い)れて(?:ください)?)?")


def request_handles(view: ChatView[Any]) -> dict[str, str]:
    """What each seat request is called in a command: its name, and where two share one, its id too."""
    uses = Counter(map(fold, view.requests.values()))
    return {request: name if uses[fold(name)] == 1 else f"{name} {request}" for request, name in view.requests.items()}


def _answering(action: str) -> Callable[[ChatView[Any], Found[str]], Body]:
    def read(view: ChatView[Any], found: Found[str]) -> Body:
        handles = request_handles(view)
        if not found[0] and len(handles) > 1:
            raise WHICH_REQUEST(names=listed(Phrase(handle, handle) for handle in handles.values()))
        request = called(found[0], handles) if found[0] else next(iter(handles), None)
        if request is None:
            raise refusals.NO_SUCH_REQUEST()
        return {"type": action, "request": request}

    return read


def _set_clock(view: MatchView, found: Found[str]) -> Body:
    seconds = int(found["number"]) * (60 if found["minutes"] else 1) if found["number"] else None
    return {"type": "configure", "options": {view.game.options.clock_option() or "turn_seconds": seconds}}


def _how_many(typed: str) -> int | None:
    found = (_HOW_MANY.fullmatch(with_digits(form)) for form in forms(typed) or [""])
    return next((int(count[1] or 1) for count in found if count), None)


def _add_computers(view: ChatView[Any], found: Found[str]) -> list[Body]:
    if view.in_play and found[0]:
        return [{"type": "add_computer", "replaces": named(found[0], view.names)}]
    if not (count := _how_many(found[0])):
        raise HOW_MANY(prefix=view.prefix)
    return [{"type": "add_computer"}] * min(count, MAX_COMPUTERS)


def _is_about_a_seat(view: ChatView[Any], found: Found[str], sender: PlayerId | None) -> bool:
    if view.in_play:
        return bool(sender and called(found[0], view.names))
    return view.in_lobby and _how_many(found[0]) is not None


def _is_a_kick(view: ChatView[Any], found: Found[str], sender: PlayerId | None) -> bool:
    return (view.in_lobby and sender == view.host) or (not view.over and called(found[0], view.names) is not None)


def _always(view: ChatView[Any], found: Found[str], sender: PlayerId | None) -> bool:
    return True


def _from_a_player(view: ChatView[Any], found: Found[str], sender: PlayerId | None) -> bool:
    return not view.over and sender is not None


# Getting a table together
JOIN = Command(
    verb=Phrase("join", "参加"),
    aliases=("さんか", "途中参加", "im in", "i'm in", "i’m in", "count me in"),
    endings=WILLING,
    does=Phrase("take a seat", "参加する"),
    helps=in_lobby,
)
LEAVE = Command(
    verb=Phrase("leave", "退出"),
    aliases=("たいしゅつ",),
    read=bare("leave"),
    meant=lambda view, found, sender: view.in_lobby and sender is not None,
    does=Phrase("leave the lobby", "参加をやめる"),
    helps=in_lobby,
)
START = Command(
    verb=Phrase("start", "開始"),
    aliases=(
        "スタート",
        "かいし",
        "試合開始",
        "ゲーム開始",
        "始めます",
        "はじめます",
        "始めよう",
        "はじめよう",
        "始めましょう",
        "start the game",
    ),
    endings=f"{WILLING}|{DO_IT}",
    read=bare("start"),
    meant=lambda view, found, sender: view.in_lobby,
    does=Phrase("start the match (host)", "試合を始める（ホスト）"),
    helps=in_lobby,
)
KICK = Command(
    verb=Phrase("kick", "キック"),
    takes=ANYTHING,
    read=lambda view, found: {"type": "kick", "player": named(found[0], view.names)},
    meant=_is_a_kick,
    example=Phrase("aki", "あき"),
)
COMPUTER = Command(
    verb=Phrase("computer", "コンピュータ"),
    aliases=(
        *(word + more for word in ("コンピュータ", "コンピューター") for more in ("追加", "を")),
        *("コンピューター", "computers", "cpu", "add a computer", "add computer"),
    ),
    takes=".*",
    read=_add_computers,
    meant=_is_about_a_seat,
    does=Phrase("add that many computers (host)", "その人数だけコンピュータを入れる（ホスト）"),
    example=Phrase("3", "3"),
    helps=in_lobby,
)
ADMIT = Command(
    verb=Phrase("admit", "承認"),
    aliases=("しょうにん",),
    takes=".*",
    read=_answering("admit"),
    meant=lambda view, found, sender: bool(view.requests) and not view.over,
    example=Phrase("aki", "あき"),
)
DECLINE = ADMIT._replace(verb=Phrase("decline", "却下"), aliases=("きゃっか",), read=_answering("decline"))
HOST = Command(
    verb=Phrase("host", "ホスト"),
    endings="(?:やります|します|を?(?:代|か)わります)?|please",
    read=bare("take_host"),
    meant=_from_a_player,
    does=Phrase("take over from a host who is away", "いないホストの代わりを引き受ける"),
    helps=lambda view: not view.over and len(view.names) - len(view.computers) > 1,
)
REMATCH = Command(
    verb=Phrase("rematch", "もう一回"),
    aliases=("もう1回", "もういっかい", "もっかい", "もう一戦", "もう一試合", "再戦", "play again"),
    endings=rf"{INVITING}|\?",
    meant=lambda view, found, sender: not view.in_play,
)

# Options
SET = Command(
    verb=Phrase("set", "設定"),
    takes=ANYTHING,
    read=read_setting,
    meant=lambda view, found, sender: not view.over and setting_called(view, found[0]) is not None,
    example=Phrase("Game: …", "ゲーム：…"),
)
CLOCK = Command(
    verb=Phrase("clock", "制限時間"),
    aliases=("せいげんじかん",),
    takes="(?P<number>[0-9]{1,7}) ?(?:s|sec|seconds|秒|(?P<minutes>m|min|minutes?|分))?|off|none|なし|無し",
    read=_set_clock,
    example=Phrase("90", "90"),
)

# In play
TIME = Command(
    verb=Phrase("time", "時間切れ"),
    aliases=("じかんぎれ",),
    read=bare("call_time"),
    meant=lambda view, found, sender: view.timed and sender is not None,
    does=Phrase("move on once the clock has run out", "制限時間が過ぎたら先へ進める"),
    helps=lambda view: view.timed,
)
PAUSE = TIME._replace(
    verb=Phrase("pause", "一時停止"),
    aliases=(),
    endings=f"{FIRM}|{DO_IT}",
    read=bare("pause"),
    does=Phrase("stop the clock (host)", "制限時間を止める（ホスト）"),
)
RESUME = Command(
    verb=Phrase("resume", "再開"),
    endings=WILLING,
    read=bare("resume"),
    meant=lambda view, found, sender: view.in_play and bool(sender and view.clock_seconds) and not view.timed,
)
NUDGE = Command(
    verb=Phrase("go", "進めて"),
    aliases=("すすめて", "進める", "go on", "go ahead"),
    endings=f"{ASKING}|(?:いい)?[ねよ]",
    read=bare("nudge"),
    meant=lambda view, found, sender: view.in_play and bool(sender and view.computers),
    does=Phrase("let a waiting computer go on", "待っているコンピュータを先へ進める"),
    helps=lambda view: view.in_play and bool(view.computers),
)
STAND_IN = COMPUTER._replace(
    does=Phrase("give an absent player's seat to a computer", "抜けた人の席をコンピュータに任せる"),
    example=Phrase("aki", "あき"),
    helps=in_play,
)
"""For the help alone: it is read as `COMPUTER`."""
ABORT = Command(verb=Phrase("abort", "中止"), aliases=("ちゅうし",), read=bare("abort"), meant=_from_a_player)

# Looking
SECRET = Command(
    verb=Phrase("secret", "ひみつ"),
    aliases=("秘密",),
    takes="(?P<match>[0-9a-zー-]{12,20})?",
    endings=ASKING,
    private=True,
    does=Phrase("see what only you may see", "自分だけの情報を見る"),
    helps=in_play,
)
BOARD = Command(
    verb=Phrase("board", "盤面"), aliases=("ばんめん", "結果", "結果発表", "result"), endings=ASKING, meant=_always
)
RULES = Command(verb=Phrase("rules", "ルール"), aliases=("ルール説明",), endings=ASKING, meant=_always)
STANDINGS = Command(verb=Phrase("standings", "成績"), aliases=("せいせき", "戦績"), endings=ASKING, meant=_always)
HELP = Command(
    verb=Phrase("help", "ヘルプ"),
    aliases=("使い方", "つかいかた", "遊び方", "遊びかた", "あそび方", "あそびかた", "how to play"),
    endings=ASKING,
    meant=_always,
)

COMMANDS = (
    *(JOIN, LEAVE, START, KICK, COMPUTER, ADMIT, DECLINE, REMATCH, SET, CLOCK, SECRET),
    *(TIME, PAUSE, RESUME, NUDGE, HOST, ABORT, BOARD, RULES, STANDINGS, HELP),
)
