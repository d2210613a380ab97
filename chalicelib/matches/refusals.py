"""The refusals and checks that several parts of the engine share. The others stand beside their rule."""

from chalicelib.matches.state import Holder, Match, folded
from chalicelib.sdk import PlayerId, Reason
from chalicelib.sdk.game import AnyGame, Games

MATCH_NOT_FOUND = Reason(
    "match_not_found",
    "There is no such match. Check the code; the match may also have expired or been erased.",
    "その試合は見つかりません。コードを確認してください。保存期限が過ぎたか、削除された可能性もあります。",
)
GAME_NOT_INSTALLED = Reason(
    "game_not_installed",
    "This match needs the game “{game}”, which is no longer installed on this server. It opens again once the game is back.",
    "この試合のゲーム「{game}」は、いまこのサーバーに入っていません。入れ直されると、また開けるようになります。",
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
    "declined": Reason("token_revoked", "Your seat request was declined.", "席のリクエストは承認されませんでした。"),
}
NOT_SEATED = Reason(
    "not_seated",
    "You do not have a seat yet. Wait until your request is admitted.",
    "まだ席がありません。リクエストが承認されるまでお待ちください。",
)
STALE_STEP = Reason(
    "stale_step",
    "The match has moved on since you chose this. Look again, then choose.",
    "選んだあとに試合が進みました。最新の盤面を見て、もう一度選んでください。",
)
STORE_UNAVAILABLE = Reason(
    "unavailable",
    "The store did not answer. A command may have landed: send it again with the same Idempotency-Key.",
    "データベースが応答しません。操作は届いている可能性があります。同じIdempotency-Keyでもう一度送ってください。",
)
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
NOT_STARTED = Reason("wrong_phase", "This match has not started yet.", "試合はまだ始まっていません。")
OTHER_GAME = Reason("wrong_phase", "{title} has no such action.", "{title}にその操作はありません。")
MATCH_FULL = Reason("match_full", "{title} has room for {most} players.", "{title}の定員は{most}人です。")
NAME_TAKEN = Reason(
    "name_taken",
    "A player is already called “{name}”. Choose another name.",
    "「{name}」という名前の人がもういます。別の名前にしてください。",
)
NO_SUCH_PLAYER = Reason("illegal_move", "This match has no such player.", "その人はこの試合にいません。")
NO_SUCH_REQUEST = Reason("illegal_move", "No such request is open.", "そのリクエストはないか、もう処理されています。")
NO_COMPUTERS = Reason("illegal_move", "No computer plays {title}.", "{title}にはコンピュータがいません。")


def require_known(match: Match, holder: Holder | None) -> None:
    if not match.knows(holder):
        departure = match.gone.get(holder or "")
        raise TOKEN_REVOKED[departure.how if departure else "left"]()


def require_host(match: Match, player: PlayerId) -> None:
    if player != match.host:
        raise HOST_ONLY()


def require_unfinished(match: Match) -> None:
    if match.over:
        raise OVER()


def require_lobby(match: Match, otherwise: Reason = STARTED) -> None:
    require_unfinished(match)
    if match.started:
        raise otherwise()


def require_play(match: Match, otherwise: Reason = NOT_STARTED) -> None:
    require_unfinished(match)
    if not match.started:
        raise otherwise()


def require_player(match: Match, player: PlayerId) -> None:
    if player not in match.players:
        raise NO_SUCH_PLAYER()


def require_free_name(match: Match, name: str, but: PlayerId | None = None) -> None:
    if folded(name) in {folded(player.name) for player in match.players.values() if player.id != but}:
        raise NAME_TAKEN(name=name)


def require_installed(games: Games, game: str) -> AnyGame:
    if game not in games:
        raise GAME_NOT_INSTALLED(game=game)
    return games[game]
