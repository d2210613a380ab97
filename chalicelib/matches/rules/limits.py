"""How much one match may hold. Each is counted apart, so chatter cannot block play or the recovery of a seat."""

from chalicelib.sdk.refusals import Limit

JOINS = Limit(
    200,
    "This match has had its {most} joins. Open a new one.",
    "参加は1試合につき{most}回までです。新しい試合を作ってください。",
)
REQUESTS = Limit(200, "This match has had its {most} seat requests.", "席のリクエストは1試合につき{most}回までです。")
WAITING_LATECOMERS = Limit(
    10,
    "{most} latecomers are waiting already. The host can admit or decline some.",
    "すでに{most}人が途中参加を待っています。ホストの返事をお待ちください。",
)
WAITING_FOR_A_SEAT = Limit(
    3,
    "{most} requests for that seat are open already. Its holder or the host can decline some.",
    "その席にはすでに{most}件のリクエストがあります。本人かホストの返事をお待ちください。",
)
MOVES = Limit(
    500,
    "This match has had its {most} moves. The host can abort it, and anyone can then open a rematch.",
    "1試合の手数の上限（{most}手）に達しました。ホストが中止すると、次の試合を始められます。",
)
CONFIGURES = Limit(
    200,
    "The options have been changed or the clock paused {most} times, which is the most.",
    "設定の変更と一時停止は、1試合につき合わせて{most}回までです。",
)
HOSTING = Limit(
    30,
    "This seat has given away or bid for hosting {most} times, which is the most.",
    "ホストの交代や立候補は1人{most}回までです。",
)
TALK = Limit(
    200,
    "This seat has used its {most} claims, suggestions and seat choices. It can still play.",
    "宣言・提案・席選びは1人{most}回までです。プレイはそのまま続けられます。",
)
