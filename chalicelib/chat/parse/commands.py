"""The commands of every match, whatever its game."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from re import Match as Found
from typing import Any

from chalicelib.chat.parse.settings import CLOCK, SET, MatchView
from chalicelib.chat.refusals import HOW_MANY, WHICH_REQUEST
from chalicelib.matches import refusals
from chalicelib.sdk import Phrase, PlayerId, fold, listed
from chalicelib.sdk.chat import ANYTHING, Body, ChatView, Command, Cues, bare, in_lobby, in_play
from chalicelib.sdk.chat.typed import (
    ASKING,
    DO_IT,
    FIRM,
    INVITING,
    SELF,
    WILLING,
    called,
    forms,
    is_chatter,
    named,
    with_digits,
)

STAND_IN = Phrase("", "の交代")
"""A button puts this after the name, since 承認 あき would read as letting あき in."""
MAX_COMPUTERS = 31
"""The most computers that one message may add."""
_HOW_MANY = re.compile(f"[x×]?(?:([0-9]{{1,2}})[人体台つ]?)? ?(?:追加)?(?:{DO_IT}|(?:入|い)れて(?:ください)?)?")


def request_handles(view: ChatView[Any]) -> dict[str, str]:
    """What each seat request is called in a command: its name, and where two share one, its id too."""
    uses = Counter(map(fold, view.requests.values()))
    return {request: name if uses[fold(name)] == 1 else f"{name} {request}" for request, name in view.requests.items()}


def _answering(action: str) -> Callable[[MatchView, Found[str]], Body]:
    def read(view: MatchView, found: Found[str]) -> Body:
        handles = request_handles(view)
        if not found[0] and len(handles) > 1:
            raise WHICH_REQUEST(names=listed(Phrase(handle, handle) for handle in handles.values()))
        if name := found[0]:
            request = (
                called(name, handles)
                or called(name.removesuffix(STAND_IN.ja), handles)
                or called(name, view.requests_also_called)
            )
        else:
            request = next(iter(handles), None)
        if request is None:
            raise refusals.NO_SUCH_REQUEST()
        return {"type": action, "request": request}

    return read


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


def _from_a_player(view: ChatView[Any], found: Found[str], sender: PlayerId | None) -> bool:
    return not view.over and sender is not None


def _asked_as(words: str) -> Cues:
    return Cues(lambda view, sender: True, plain=f"(?:{words})(?:{ASKING})")


# Getting a table together
JOIN = Command(
    verb=Phrase("join", "参加"),
    aliases=("さんか", "途中参加", "im in", "i'm in", "i’m in", "count me in"),
    endings=WILLING,
    cues=Cues(
        lambda view, sender: view.in_lobby and sender is None,
        plain="(?:やる|やります|やりたい|[入い]れて|[混ま]ぜて|入る|入ります)(?:[よわで]|です|ください)?",
        probable=f"(?:{SELF})も|me too|same|in|ノ|🙋.*|✋",
    ),
    does=Phrase("take a seat", "参加する"),
    helps=in_lobby,
)
LEAVE = Command(
    verb=Phrase("leave", "退出"),
    aliases=("たいしゅつ",),
    read=bare("leave"),
    meant=lambda view, found, sender: view.in_lobby and sender is not None,
    cues=Cues(
        lambda view, sender: bool(sender) and not view.over,
        plain="(?:ごめん[、 ]?|先に?)?(?:(?:[抜ぬ]け|落ち)(?:る|ます)|退出(?:する|します)?)[ねわよ]?|i'm (?:out|leaving)|gotta go",
    ),
    does=Phrase("leave the lobby", "参加をやめる"),
    helps=in_lobby,
)
NAME = Command(
    verb=Phrase("name", "名前"),
    aliases=("なまえ", "名前変更", "rename"),
    takes=ANYTHING,
    read=lambda view, found: {"type": "rename", "name": found[0].strip("「」")},
    meant=lambda view, found, sender: not view.over and bool(sender) and not is_chatter(found[0]),
    does=Phrase("play under the name that friends call you", "自分の呼び名を変える"),
    example=Phrase("aki", "あき"),
    helps=in_lobby,
)
LOCK = Command(
    verb=Phrase("lock", "ロック"),
    read=bare("lock"),
    meant=lambda view, found, sender: sender == view.host and not view.over,
)
UNLOCK = LOCK._replace(verb=Phrase("unlock", "ロック解除"), aliases=("アンロック",), read=bare("unlock"))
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
DECLINE = ADMIT._replace(
    verb=Phrase("decline", "却下"),
    aliases=("きゃっか",),
    read=_answering("decline"),
    cues=Cues(
        lambda view, sender: view.names.get(sender or "") in view.requests.values(),
        plain="(?:まだ)?(?:います|いる)よ?|(?:i'm )?(?:still )?here",
    ),
)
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

# In play
TIME = Command(
    verb=Phrase("time", "時間切れ"),
    aliases=("じかんぎれ",),
    read=bare("call_time"),
    meant=lambda view, found, sender: view.in_play and bool(sender) and (view.timed or view.waiting_for != [sender]),
    does=Phrase("move on once the clock has run out", "制限時間が過ぎたら先へ進める"),
    helps=lambda view: view.timed,
)
PAUSE = TIME._replace(
    verb=Phrase("pause", "一時停止"),
    aliases=(),
    endings=f"{FIRM}|{DO_IT}",
    read=bare("pause"),
    meant=lambda view, found, sender: view.timed and sender is not None,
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
SKIP = Command(
    verb=Phrase("skip", "スキップ"),
    aliases=("飛ばして", "とばして", "飛ばす", "飛ばそう"),
    takes=".*",
    sentence="{}をスキップ",
    endings=f"{WILLING}|{DO_IT}|ください",
    meant=lambda view, found, sender: view.in_play and bool(sender and (not found[0] or called(found[0], view.names))),
    does=Phrase("get past a player who has gone", "いない人の番を、時間切れかコンピュータとの交代で進める"),
    helps=in_play,
)
ABORT = Command(verb=Phrase("abort", "中止"), aliases=("ちゅうし",), read=bare("abort"), meant=_from_a_player)

# Looking
_asked_at_any_time = partial(Command, endings=ASKING, meant=lambda view, found, sender: True)
SECRET = Command(
    verb=Phrase("secret", "ひみつ"),
    aliases=("秘密",),
    takes="(?P<match>[0-9a-zー-]{12,20})?",
    endings=ASKING,
    cues=_asked_as(f"(?:(?:{SELF})の)?(?:役職|役割|手札|お題|キー|正解)|(?:my )?(?:role|hand|word|key)"),
    private=True,
    does=Phrase("see what only you may see", "自分だけの情報を見る"),
    helps=in_play,
)
BOARD = _asked_at_any_time(
    verb=Phrase("board", "盤面"),
    aliases=(
        "ばんめん",
        "結果",
        "結果発表",
        "result",
        "状況",
        *(
            f"{now}{whose}の{turn}"
            for now in ("", "今", "いま")
            for whose in ("誰", "だれ")
            for turn in ("番", "ターン")
        ),
        "whose turn",
        "whose turn is it",
    ),
    cues=_asked_as("status|state"),
)
RULES = _asked_at_any_time(verb=Phrase("rules", "ルール"), aliases=("ルール説明",))
STANDINGS = _asked_at_any_time(
    verb=Phrase("standings", "成績"), aliases=("せいせき", "戦績"), cues=_asked_as("scores?|スコア")
)
REPLAY = _asked_at_any_time(verb=Phrase("replay", "リプレイ"))
HELP = _asked_at_any_time(
    verb=Phrase("help", "ヘルプ"),
    aliases=("使い方", "つかいかた", "遊び方", "遊びかた", "あそび方", "あそびかた", "how to play"),
)

LOOKING = (SECRET, BOARD, RULES, STANDINGS, REPLAY, HELP)
COMMANDS = (
    *(JOIN, LEAVE, NAME, START, KICK, COMPUTER, ADMIT, DECLINE, REMATCH, SET, CLOCK, LOCK, UNLOCK),
    *(TIME, PAUSE, RESUME, NUDGE, SKIP, HOST, ABORT, *LOOKING),
)
