"""Refusals as RFC 9457 problems. Only this layer knows status codes."""

import json
from typing import Annotated, NamedTuple

from chalicelib.api.http import Reply
from chalicelib.sdk import Language, Omitted, Phrase, Reason, Refusal, Shown
from chalicelib.sdk.refusals import Code

NOT_FOUND = Reason(
    "not_found",
    "There is nothing at this path. /docs lists the routes.",
    "このパスには何もありません。ルートの一覧は /docs にあります。",
)
METHOD_NOT_ALLOWED = Reason(
    "method_not_allowed", "This path takes {allowed}.", "このパスで使えるメソッドは {allowed} です。"
)
NOT_HTTP = Reason(
    "malformed_request",
    "This is not valid HTTP. Percent-encode the address, and keep the headers under 64 KB.",
    "HTTPとして読めません。URLをパーセントエンコードし、ヘッダーを64 KB以内にしてください。",
)
SIGNATURE_INVALID = Reason(
    "signature_invalid",
    "The request's signature is missing, wrong or too old.",
    "リクエストの署名がないか、正しくないか、古すぎます。",
)
RATE_LIMITED = Reason(
    "rate_limited",
    "Too many requests are arriving. Wait a moment, then send it again.",
    "アクセスが集中しています。少し待ってから、もう一度送ってください。",
)
INTERNAL_ERROR = Reason("internal_error", "Something went wrong on the server.", "サーバーでエラーが発生しました。")


class Kind(NamedTuple):
    status: int
    title: Phrase


KINDS: dict[Code, Kind] = {
    "malformed_json": Kind(400, Phrase("Malformed JSON", "JSONを読めません")),
    "malformed_request": Kind(400, Phrase("Malformed request", "リクエストを読めません")),
    "token_missing": Kind(401, Phrase("Token missing", "トークンがありません")),
    "token_invalid": Kind(401, Phrase("Token invalid", "トークンが無効です")),
    "token_revoked": Kind(401, Phrase("Token revoked", "席がなくなりました")),
    "signature_invalid": Kind(401, Phrase("Signature invalid", "署名が無効です")),
    "host_only": Kind(403, Phrase("Host only", "ホスト専用の操作です")),
    "match_not_over": Kind(403, Phrase("Match not over", "試合はまだ終わっていません")),
    "not_seated": Kind(403, Phrase("Not seated", "席がありません")),
    "passphrase_required": Kind(403, Phrase("Passphrase required", "合言葉が必要です")),
    "locked": Kind(403, Phrase("Locked", "参加がロックされています")),
    "match_not_found": Kind(404, Phrase("Match not found", "試合が見つかりません")),
    "room_not_found": Kind(404, Phrase("Room not found", "部屋が見つかりません")),
    "not_found": Kind(404, Phrase("Not found", "見つかりません")),
    "method_not_allowed": Kind(405, Phrase("Method not allowed", "このメソッドは使えません")),
    "stale_step": Kind(409, Phrase("Stale step", "試合が進みました")),
    "wrong_phase": Kind(409, Phrase("Wrong phase", "いまはできません")),
    "not_your_turn": Kind(409, Phrase("Not your turn", "あなたの番ではありません")),
    "illegal_move": Kind(409, Phrase("Illegal move", "ルール上できません")),
    "too_soon": Kind(409, Phrase("Too soon", "まだ早すぎます")),
    "match_full": Kind(409, Phrase("Match full", "満員です")),
    "name_taken": Kind(409, Phrase("Name taken", "その名前は使われています")),
    "not_enough_players": Kind(409, Phrase("Not enough players", "人数が足りません")),
    "limit_reached": Kind(409, Phrase("Limit reached", "上限に達しました")),
    "game_not_installed": Kind(409, Phrase("Game not installed", "このゲームは入っていません")),
    "body_too_large": Kind(413, Phrase("Body too large", "本文が大きすぎます")),
    "invalid_request": Kind(422, Phrase("Invalid request", "入力内容に誤りがあります")),
    "invalid_clue": Kind(422, Phrase("Invalid clue", "そのヒントは使えません")),
    "idempotency_key_reused": Kind(422, Phrase("Idempotency key reused", "Idempotency-Keyが使用済みです")),
    "rate_limited": Kind(429, Phrase("Rate limited", "アクセスが集中しています")),
    "internal_error": Kind(500, Phrase("Internal error", "サーバーエラー")),
    "unavailable": Kind(503, Phrase("Unavailable", "一時的に利用できません")),
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


class FieldError(Shown):
    field: str
    """The path of the field, such as `options.words`. It is empty for the body as a whole."""
    message: str


class Problem(Shown):
    """An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing."""

    status: int
    title: str
    code: Code
    """The code is stable, so branch on it."""
    detail: str
    """The cause and, where there is one, the way out. Fit to show to a player."""
    errors: Annotated[list[FieldError] | None, Omitted] = None
    """The faulty fields, if the code is `invalid_request`."""
    rule: Annotated[str | None, Omitted] = None
    """The rule that the clue breaks, if the code is `invalid_clue`."""


def problem(refusal: Refusal, language: Language | None) -> Reply:
    language = language or "en"
    status, title = KINDS[refusal.code]
    shown = Problem(
        status=status,
        title=title.say(language),
        code=refusal.code,
        detail=refusal.detail.say(language),
        errors=[FieldError(field=field, message=message.say(language)) for field, message in refusal.faults] or None,
        **refusal.members,
    )
    # A detail may quote a lone surrogate from the request, which UTF-8 cannot carry.
    body = json.dumps(shown.model_dump(), ensure_ascii=False).encode(errors="replace").decode()
    headers = {"Content-Type": "application/problem+json", "Content-Language": language, **_HEADERS.get(status, {})}
    if refusal.retry_after:
        headers["Retry-After"] = str(refusal.retry_after)
    return Reply(body, status, headers)
