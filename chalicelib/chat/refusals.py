"""Why the game master says no, where the match itself has not."""

import re
from typing import Any

from chalicelib.sdk import Phrase, Reason, Refusal
from chalicelib.sdk.chat import ChatView

STALE = Reason(
    "stale_step",
    "That one is out of date. Use the newest board: “{prefix}board” shows it.",
    "その操作は古くなっています。最新の盤面からどうぞ（「{prefix}盤面」で表示）。",
)
NO_MATCH = Reason(
    "match_not_found",
    "No match is on here. Send “{prefix}help” to pick a game.",
    "いま進行中の試合はありません。「{prefix}ヘルプ」からゲームを選べます。",
)
WHICH_MATCH = Reason(
    "match_not_found",
    "I can't find that match. Tap Secret on the board in your group, or send “help” to play here.",
    "試合が見つかりません。グループの盤面にある「ひみつ」をタップするか、「ヘルプ」からゲームを選んでください。",
)
BUSY = Reason(
    "wrong_phase",
    "{title} is already on here: “{prefix}board” shows it. You can open another once it ends or its host aborts it, or in {wait} "
    "if no player acts. With no host, a player sends “{prefix}host”.",
    "いまは{title}が進行中です（「{prefix}盤面」で表示）。終わってから、もう一度送ってください。"
    "止まっているときは、ホストが中止するか（「{prefix}ホスト」で交代できます）、だれも操作しないまま{wait}たつと始められます。",
)
LOBBY_IS_OPEN = Reason(
    "wrong_phase",
    "{title} is already on here: “{prefix}board” shows its lobby, where the host can also change the game.",
    "ここでは{title}の参加者を募集中です（「{prefix}盤面」で表示）。ゲームの変更も、ホストがそこからできます。",
)
NO_ROOM_YET = Reason("wrong_phase", "Standings are kept from the next match on.", "成績は次の試合から記録します。")
NO_REPLAY_YET = Reason(
    "match_not_over", "The replay opens once the match is over.", "リプレイは、試合が終わると見られます。"
)
FOR_A_GROUP = Reason(
    "wrong_phase",
    "That is for the match's own group. Send it there.",
    "それは、試合をしているグループで送ってください。",
)
ANONYMOUS = Reason(
    "not_seated",
    "I couldn't tell who sent that. Try from your phone, or play on the web.",
    "どなたの発言か分かりませんでした。スマートフォンから送るか、ウェブで参加してください。",
)
NO_SEAT = Reason(
    "not_seated",
    "You have no seat in this match. To play, send “{prefix}join” in its chat.",
    "この試合にあなたの席はありません。遊ぶには、みんなのチャットで「{prefix}参加」と送ってください。",
)
DID_NOT_PLAY = Reason(
    "not_seated",
    "That is for this match's players. Join once they open a rematch, or send “{prefix}help” to pick a game.",
    "この試合の参加者用の操作です。次の募集を待って参加するか、「{prefix}ヘルプ」からゲームを選んでください。",
)
HOW_MANY = Reason(
    "illegal_move", "Say how many, like this: {prefix}computer 3", "人数を指定してください。例：{prefix}コンピュータ 3"
)
WHICH_REQUEST = Reason(
    "illegal_move", "Whose request? Add the name: {names}.", "どのリクエストですか？名前を続けて送ってください：{names}"
)
WAIT_FOR_REMATCH = Reason(
    "not_seated",
    "You get a seat as soon as one of this match's players opens the rematch.",
    "この試合の参加者が「もう一回」を押すと、いっしょに参加できます。",
)
NOT_YOUR_QUESTION = Reason(
    "not_your_turn", "That button is for the person who was asked.", "そのボタンは、質問された本人だけが押せます。"
)
NOT_ALONE = Reason(
    "illegal_move",
    "No computer plays {title}. Play it in a group, or pick another game.",
    "{title}はコンピュータとは遊べません。グループで遊ぶか、ほかのゲームを選んでください。",
)
YOUR_OWN_TURN = Reason(
    "illegal_move",
    "It is your own turn. To give your seat to a computer, send “{prefix}I'm leaving”.",
    "いまはあなたの番です。コンピュータに任せて抜けるときは「{prefix}退出」と送ってください。",
)
NO_STAND_IN = Reason(
    "illegal_move",
    "No computer can stand in here, but you may just go. The others go on once the clock has run out.",
    "このゲームは途中で交代できませんが、そのまま離れて大丈夫です。残った人は、制限時間が過ぎたら「{prefix}時間切れ」で進められます。",
)
SET_A_CLOCK = Reason(
    "wrong_phase",
    "No computer can stand in here. The host sends “{prefix}clock 30”, and 30 s later anybody “{prefix}skip”. "
    "With no host, send “{prefix}host”.",
    "このゲームはコンピュータが代われません。ホストが「{prefix}制限時間 30」と送れば、30秒後に「{prefix}スキップ」で進めます。"
    "ホストがいないときは「{prefix}ホスト」で交代できます。",
)
NO_WAY_PAST = Reason(
    "wrong_phase",
    "This game has neither computers nor a clock, so it cannot go on without a player. The host can send "
    "“{prefix}abort”. With no host, send “{prefix}host”.",
    "このゲームは、全員がいないと進められません。やめるときは、ホストが「{prefix}中止」と送ってください。"
    "ホストがいないときは「{prefix}ホスト」で交代できます。",
)
CLOCK_IS_PAUSED = Reason(
    "wrong_phase",
    "The clock is paused. The host sends “{prefix}resume”. With no host, send “{prefix}host”.",
    "一時停止中です。ホストが「{prefix}再開」と送ってください。ホストがいないときは「{prefix}ホスト」で交代できます。",
)
ALREADY_SEATED = Reason("illegal_move", "{name} is already in.", "{name}はもう参加しています。")
ALREADY_ASKED = Reason("illegal_move", "{name} has already asked for a seat.", "{name}のリクエストは受け付け済みです。")

MINUTES = Phrase("{minutes} min", "{minutes}分")
HOURS = Phrase("{hours} h {minutes} min", "{hours}時間{minutes}分")
PICK_ONE = Phrase("Which is it? Tap one.", "どれにしますか？タップで選べます。")
TYPE_IT_SO = Phrase("Type it like this: {samples}", "このように送ってください：{samples}")
TELL_THE_GROUP = Phrase(
    "Your group has not seen this yet. Tap Show the result there, or send “result”.",
    "グループにはまだ伝わっていません。グループで「結果を見る」を押すか、「結果」と送ってください。",
)
TROUBLE = Phrase(
    "Something went wrong on my side. Send “{prefix}board” to see whether that counted.",
    "うまく処理できませんでした。反映されたかどうかは「{prefix}盤面」で確認してください。",
)
TROUBLE_OPENING = Phrase(
    "Something went wrong on my side. Please send that again.", "うまく処理できませんでした。もう一度送ってください。"
)
"""This answers a game's name, when there may be no board to ask for."""

THE_HOST = Phrase("The host is {who}.", "ホストは{who}です。")
THE_AWAITED = Phrase("We are waiting for {who}.", "{who}を待っています。")
WAYS_OUT = {
    "host_only": Phrase(
        "If the host has gone, send “{prefix}host”.", "ホストがいなくなったら「{prefix}ホスト」と送ると交代できます。"
    ),
    "not_your_turn": Phrase(
        "To get past somebody who has gone, send “{prefix}skip”.",
        "番の人がいなくなったときは「{prefix}スキップ」と送ってください。",
    ),
    "too_soon": Phrase("Try again then.", "過ぎてから、もう一度どうぞ。"),
    "not_enough_players": Phrase("Others can tap Join.", "遊ぶ人に「参加」を押してもらってください。"),
    "match_full": Phrase("A seat comes free when somebody leaves.", "だれかが「退出」すると席が空きます。"),
    "game_not_installed": Phrase(
        "To play another game, send “{prefix}help”.", "ほかのゲームは「{prefix}ヘルプ」から選べます。"
    ),
    "wrong_phase": Phrase("“{prefix}board” shows what is due.", "いまできることは「{prefix}盤面」で確認できます。"),
}
"""The advice that is added, by code, to a refusal that does not say what to do."""
LOCKED_OUT = Phrase(
    "The host has locked this group's table. Once one of the last match's players opens a lobby, tap Join.",
    "参加がロックされています。前の試合の参加者が募集を始めたら、「参加」を押してください。",
)


def in_chat_words(refusal: Refusal, prefix: str, view: ChatView[Any] | None = None) -> Phrase:
    """The service speaks to REST clients where it names a field, a step, a key or a token, and it names no player."""
    match refusal.code:
        case "invalid_request" if refusal.faults:
            return refusal.faults[0].message
        case "stale_step" | "idempotency_key_reused" | "token_revoked":
            return STALE(prefix=prefix).detail
        case "unavailable":
            return TROUBLE.fill(prefix=prefix)
        case "locked":
            return LOCKED_OUT
    way_out = WAYS_OUT.get(refusal.code)
    is_said = re.search("ください|送|押|盤面|本人", refusal.detail.ja)
    if is_said or not way_out:
        return refusal.detail
    said = refusal.detail
    if view and refusal.code == "host_only":
        said = said.then(THE_HOST.fill(who=view.who(view.host)))
    elif view and view.waiting_for and refusal.code == "not_your_turn":
        said = said.then(THE_AWAITED.fill(who=view.who(*view.waiting_for)))
    return said.then(way_out.fill(prefix=prefix))
