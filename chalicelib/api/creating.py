"""Who may open a match or a room: the operator's passphrase, and the quota of each address."""

import unicodedata
from collections.abc import Callable
from contextlib import nullcontext
from hmac import compare_digest

from chalicelib.api.http import Reply, Request
from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.views.view import Ticket
from chalicelib.sdk import Reason
from chalicelib.sdk.refusals import Code

Create = Callable[[object, Caller], Ticket]

REFUSALS: tuple[Code, ...] = ("token_revoked", "passphrase_required", "match_not_found")

NO_PASSPHRASE = Reason(
    "passphrase_required",
    "This server needs a passphrase to open a match. Ask whoever runs it.",
    "このサーバーで部屋をつくるには合言葉が必要です。運営している人に聞いてください。",
)
WRONG_PASSPHRASE = Reason(
    "passphrase_required",
    "That is not the passphrase. Ask whoever runs this server.",
    "合言葉が違います。サーバーを運営している人に確かめてください。",
)


def if_allowed(request: Request, create: Create) -> Reply:
    return Reply.of(guarded(request, request.json(), request.caller(), create), 201)


def guarded(request: Request, body: object, caller: Caller, create: Create) -> Ticket:
    """`create` never sees the passphrase, so that it is in no hash and no log."""
    quota = request.wiring.quota
    # A body or a passphrase of the wrong type is left for `create` to refuse.
    if isinstance(body, dict) and isinstance(body.get("passphrase"), str | None):
        _require_passphrase(body.pop("passphrase", None), request.wiring.settings.create_passphrase)
    # The quota knows only the keys that this process has seen, and a repeat is likeliest after a restart.
    if quota and request.wiring.service.has_created(caller):
        quota = None
    with quota.spending(request.client_address, caller.key) if quota else nullcontext():
        return create(body, caller)


def _require_passphrase(given: str | None, passphrase: str | None) -> None:
    if passphrase is None:
        return
    if not given:
        raise NO_PASSPHRASE()
    # Normalising a long run of accents takes quadratic time.
    if len(given) > 4 * len(passphrase) + 64 or not compare_digest(_as_typed(given), _as_typed(passphrase)):
        raise WRONG_PASSPHRASE()


def _as_typed(text: str) -> bytes:
    """A Japanese keyboard may give full-width letters, and a phone adds a space."""
    return unicodedata.normalize("NFKC", text).strip().encode(errors="surrogatepass")
