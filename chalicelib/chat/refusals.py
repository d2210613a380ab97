"""Why the game master says no, where the match itself has not."""

from chalicelib.sdk import Phrase, Reason, Refusal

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
    "{title} is already on here: “{prefix}board” shows it. You can open another once its host aborts it, or in {wait} if no player acts.",
    "ここでは{title}が進行中です（「{prefix}盤面」で表示）。ホストが中止するか、参加者がだれも操作しないまま{wait}たつと、新しく始められます。",
)
LOBBY_IS_OPEN = Reason(
    "wrong_phase",
    "{title} is already on here: “{prefix}board” shows its lobby, where the host can also change the game.",
    "ここでは{title}の参加者を募集中です（「{prefix}盤面」で表示）。ゲームの変更も、ホストがそこからできます。",
)
NO_ROOM_YET = Reason("wrong_phase", "Standings are kept from the next match on.", "成績は次の試合から記録します。")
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
ALREADY_SEATED = Reason("illegal_move", "{name} is already in.", "{name}はもう参加しています。")
ALREADY_ASKED = Reason("illegal_move", "{name} has already asked for a seat.", "{name}のリクエストは受け付け済みです。")

MINUTES = Phrase("{minutes} min", "{minutes}分")
HOURS = Phrase("{hours} h {minutes} min", "{hours}時間{minutes}分")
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
"""For a game's name: there may be no board to ask for."""


def in_chat_words(refusal: Refusal, prefix: str) -> Phrase:
    """The service speaks to REST clients where it names a field, a step, a key or a token."""
    match refusal.code:
        case "invalid_request" if refusal.faults:
            return refusal.faults[0].message
        case "stale_step" | "idempotency_key_reused" | "token_revoked":
            return STALE(prefix=prefix).detail
        case "unavailable":
            return TROUBLE.fill(prefix=prefix)
    return refusal.detail
