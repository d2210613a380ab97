"""Why a match says no, whatever its game."""

from chalicelib.sdk.refusals import Reason

# Finding a match, and being known to it
MATCH_NOT_FOUND = Reason(
    "match_not_found",
    "There is no such match. Check the code; the match may also have expired or been erased.",
    "その試合は見つかりません。コードを確認してください。保存期限が過ぎたか、削除された可能性もあります。",
)
TOKEN_INVALID = Reason(
    "token_invalid",
    "This token is not valid for this match. Send the one from your ticket as `Authorization: Bearer <token>`.",
    "このトークンはこの試合では使えません。参加したときのトークンを送ってください。",
)
TOKEN_REVOKED = {
    "left": Reason(
        "token_revoked",
        "You no longer have a seat in this match. You can watch it, or ask for a seat.",
        "この試合にあなたの席はもうありません。観戦するか、席をリクエストしてください。",
    ),
    "kicked": Reason(
        "token_revoked", "The host removed you from this match.", "ホストがあなたをこの試合から外しました。"
    ),
    "replaced": Reason(
        "token_revoked",
        "Your seat has gone to another device, another person or a computer. You can watch, or ask for it back.",
        "あなたの席は、別の端末・ほかの人・コンピュータのいずれかに引き継がれました。観戦するか、席をリクエストしてください。",
    ),
    "declined": Reason("token_revoked", "Your seat request was declined.", "席のリクエストは見送られました。"),
}
NOT_SEATED = Reason(
    "not_seated",
    "You do not have a seat yet. Wait until your request is admitted.",
    "まだ席がありません。リクエストが承認されるまでお待ちください。",
)
LEFT_OUT = Reason(
    "not_seated",
    "The next match has no seat for you: it is full or has started, or your name is taken. Ask for its invitation.",
    "満員・開始済み・同じ名前の人がいる、のいずれかのため、次の試合に入れませんでした。参加者に招待してもらってください。",
)

# Retries
KEY_REUSED = Reason(
    "idempotency_key_reused",
    "This Idempotency-Key was used for another request. Use a fresh one for each command.",
    "このIdempotency-Keyは別のリクエストで使用済みです。コマンドごとに新しいものを使ってください。",
)
KEY_TOO_OLD = Reason(
    "idempotency_key_reused",
    "This Idempotency-Key was first used over an hour ago, and no longer gives a ticket. Ask for your seat instead.",
    "このIdempotency-Keyは最初の使用から1時間を過ぎたため、もう使えません。席をリクエストしてください。",
)
STALE_STEP = Reason(
    "stale_step",
    "The match has moved on since you chose this. Look again, then choose.",
    "選んだあとに試合が進みました。最新の盤面を見て、もう一度選んでください。",
)
TOO_BUSY = Reason(
    "unavailable",
    "Too much is happening in this match at once. Send it again.",
    "この試合に操作が集中しています。もう一度送ってください。",
)
STORE_UNAVAILABLE = Reason(
    "unavailable",
    "The store did not answer. A command may have landed: send it again with the same Idempotency-Key.",
    "データベースが応答しません。操作は届いている可能性があります。同じIdempotency-Keyでもう一度送ってください。",
)

# Phases
HOST_ONLY = Reason("host_only", "Only the host may do that.", "それができるのはホストだけです。")
OVER = Reason(
    "wrong_phase",
    "This match is over. Its players can open a rematch.",
    "この試合は終わりました。もう一回遊ぶこともできます。",
)
STARTED = Reason(
    "wrong_phase",
    "This match has started, and that is for the lobby.",
    "試合が始まったので、その操作はもうできません。",
)
TOO_LATE_TO_JOIN = Reason(
    "wrong_phase",
    "This match has started. Ask for a seat as a latecomer.",
    "試合はもう始まっています。途中参加をリクエストしてください。",
)
NOT_STARTED = Reason("wrong_phase", "This match has not started yet.", "試合はまだ始まっていません。")
JUST_JOIN = Reason("wrong_phase", "The lobby is still open: just join.", "まだ募集中です。そのまま参加できます。")
OTHER_GAME = Reason("wrong_phase", "{title} has no such action.", "{title}にその操作はありません。")
NO_REMATCH_YET = Reason(
    "wrong_phase", "A rematch opens once this match is over.", "次の試合は、この試合が終わってから始められます。"
)
NO_REPLAY_YET = Reason(
    "match_not_over",
    "The replay and the analysis open once the match is over.",
    "リプレイと分析は試合が終わってから見られます。",
)

# The lobby
MATCH_FULL = Reason("match_full", "{title} has room for {most} players.", "{title}の定員は{most}人です。")
NAME_TAKEN = Reason(
    "name_taken",
    "A player is already called “{name}”. Choose another name.",
    "「{name}」という名前の人がもういます。別の名前にしてください。",
)
TOO_FEW = Reason("not_enough_players", "{title} needs {fewest} players or more.", "{title}には{fewest}人以上必要です。")
NO_SUCH_PLAYER = Reason("illegal_move", "This match has no such player.", "その人はこの試合にいません。")
KICKING_ONESELF = Reason(
    "illegal_move", "You cannot kick yourself. Leave instead.", "自分はキックできません。退出してください。"
)
FIXED_IN_PLAY = Reason(
    "illegal_move",
    "Once the match has started, only these options may change: {options}.",
    "試合が始まったあとに変えられるのは、{options}だけです。",
)

# Hosting
ALREADY_HOST = Reason("illegal_move", "You are the host already.", "あなたはすでにホストです。")
COMPUTER_AS_HOST = Reason("illegal_move", "A computer cannot be the host.", "コンピュータはホストになれません。")
NO_BID = Reason("illegal_move", "Nobody has bid for hosting.", "ホストに立候補している人はいません。")
HOST_MAY_OBJECT = Reason(
    "too_soon",
    "A bid is open, and the host has {seconds} s left to answer it. Try again after that.",
    "ホストの返事を待っています。あと{seconds}秒たってから、もう一度どうぞ。",
)
NOT_ABANDONED = Reason(
    "too_soon",
    "This match is still being played. If nobody acts, it can be abandoned in {minutes} min.",
    "この試合はまだ進行中です。だれも操作しなければ、あと{minutes}分で中止できます。",
)

# Computers
NO_COMPUTERS = Reason("illegal_move", "No computer plays {title}.", "{title}にはコンピュータがいません。")
ONLY_A_STAND_IN = Reason(
    "wrong_phase",
    "This match has started, so a computer can only take over a player's seat.",
    "試合が始まったので、コンピュータはだれかの席を引き継ぐことしかできません。",
)
ALREADY_A_COMPUTER = Reason(
    "illegal_move",
    "A computer has that seat, or has asked for it.",
    "その席はすでにコンピュータが担当しているか、リクエスト中です。",
)
NOBODY_TO_NUDGE = Reason(
    "not_your_turn", "No computer is waiting for you.", "あなたを待っているコンピュータはいません。"
)

# Seat requests
NOTHING_TO_WITHDRAW = Reason(
    "illegal_move", "You have a seat, and no open request.", "席があるので、取り消すリクエストはありません。"
)
NO_SUCH_REQUEST = Reason("illegal_move", "No such request is open.", "そのリクエストはないか、もう処理されています。")
NOT_YOURS_TO_ANSWER = Reason(
    "host_only",
    "Only the seat's holder or the host may answer this request.",
    "このリクエストに答えられるのは、その席の本人かホストだけです。",
)
CHAT_SEAT = Reason(
    "not_your_turn",
    "That seat is played from a chat, so only its player may hand it over.",
    "その席はチャットから参加しているため、本人だけが承認できます。",
)
GUARDED = Reason(
    "too_soon",
    "The seat's holder has {seconds} more seconds to object. Admit the request after that.",
    "本人が断れるように、あと{seconds}秒待ってから承認してください。",
)
NO_LATECOMERS = Reason(
    "illegal_move",
    "{title} cannot seat a latecomer. Leave the request open, and they join the next match if it has a seat.",
    "{title}は途中参加できません。リクエストをそのままにしておくと、空きがあれば次の試合から参加できます。",
)

# The clock
NO_CLOCK = Reason(
    "wrong_phase",
    "This match has no clock. The host can set one.",
    "制限時間が設定されていません。ホストが設定できます。",
)
PAUSED = Reason("wrong_phase", "The clock is paused.", "タイマーは一時停止中です。")
NOT_PAUSED = Reason("wrong_phase", "The clock is not paused.", "タイマーは一時停止していません。")
TIME_LEFT = Reason("too_soon", "There are still {seconds} seconds left.", "制限時間はあと{seconds}秒残っています。")
