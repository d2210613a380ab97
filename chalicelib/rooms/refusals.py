"""Why a room says no."""

from chalicelib.sdk import Reason

ROOM_NOT_FOUND = Reason(
    "room_not_found",
    "There is no such room. Check the code; the room may also have expired or been erased.",
    "その部屋は見つかりません。コードを確認してください。保存期限が過ぎたか、削除された可能性もあります。",
)
IN_PLAY = Reason(
    "wrong_phase",
    "A match is being played. Ask for a seat in it, or join when it is over.",
    "いまは試合中です。席をリクエストするか、終わってから参加してください。",
)
ONLY_FOR_THE_OLD_MATCH = Reason(
    "not_seated",
    "You asked for a seat in a match that is over. Join the next one by the room's link.",
    "リクエストした席の試合は終わりました。次の試合には、部屋のリンクから参加してください。",
)
