"""The REST API."""

from contextlib import suppress
from hashlib import sha256
from typing import Literal

from chalicelib.api import creating, request_log
from chalicelib.api.games import GameList, summary
from chalicelib.api.http import MAX_FILE_BODY, Reply, Request, Route
from chalicelib.matches.service import NewMatch, NewPlayer, NewRequest
from chalicelib.matches.state import Holder
from chalicelib.matches.views.captions import Captions, FileFrames, captions
from chalicelib.matches.views.replay import Replay, ReplayPage
from chalicelib.matches.views.story import NO_EXTRAS, Extras, Page, Since, Story
from chalicelib.matches.views.view import FullOptions, Ticket, View
from chalicelib.matches.waiting import RETRY_SECONDS, Wait, WaitQuery
from chalicelib.sdk import Action, Analysis, Reason, Refusal, Shown
from chalicelib.sdk.models import Input
from chalicelib.sdk.reading import read
from chalicelib.store import StoreUnavailable
from chalicelib.wordgames.list_shapes import DraftList, ListPreview

NOT_READY = Reason("unavailable", "The store cannot be used: {cause}", "保存先を使えません: {cause}")


class Health(Shown):
    status: Literal["ok"] = "ok"


class Readiness(Shown):
    status: Literal["ok"] = "ok"


class Doorbell(Shown):
    url: str | None
    """A WebSocket address, or `null` if there is none."""


def get_health(request: Request) -> Reply:
    """Says that the server is up. It does not touch the store."""
    return Reply.of(Health())


def get_readiness(request: Request) -> Reply:
    """Says whether the store answers, for a monitor or a load balancer. If it does not, the 503 names the cause."""
    wiring = request.wiring
    try:
        if wiring.require_writable:
            wiring.require_writable()
        wiring.log.newest("ready")
    except StoreUnavailable as failure:
        request_log.write(event="not_ready", error=request_log.describe(failure))
        raise NOT_READY(cause=str(failure)) from None
    return Reply.of(Readiness())


def list_games(request: Request) -> Reply:
    """Lists the games, with their rules and options."""
    return Reply.of(GameList(games=[summary(game, request.language or "en") for game in request.wiring.games.values()]))


def get_doorbell(request: Request) -> Reply:
    """Says where the socket is, on which the server pushes news of matches.

    Connect and send `{"watch": "<match id>", "after": <version>, "token": "<token>"}`, again every five minutes. The
    server sends `{"match_id", "version", "view"}` in reply and after commits, or `{"error": "<code>"}`. Without
    `after`, or if it would be too large, there is no `view`: fetch it when that version is newer than yours. Messages
    may be lost, repeated or out of order, so watch again after 90 quiet seconds.
    """
    return Reply.of(Doorbell(url=request.live_url))


def create_match(request: Request) -> Reply:
    """Opens a lobby, with the caller as its host."""
    return creating.if_allowed(request, request.wiring.service.create)


def join_match(request: Request) -> Reply:
    """Joins a lobby. A token of the match before, sent as `Authorization`, passes a lock. Any other is ignored."""
    service, former_holder = request.wiring.service, None
    with suppress(Refusal):
        former_holder = service.signer.claims(request.token or "").holder
    return Reply.of(service.join(request.match_id, request.json(), request.caller(), former_holder), 201)


def request_seat(request: Request) -> Reply:
    """Asks for a seat: one's own after a lost phone, somebody else's as a substitute, or a new one as a latecomer.

    The ticket's token gives the spectator's view until the request is admitted, and the seat afterwards.
    """
    return Reply.of(request.wiring.service.request_seat(request.match_id, request.json(), request.caller()), 201)


def get_view(request: Request) -> Reply:
    """Shows the match as the token's seat sees it, or without a token as a spectator does."""
    holder = request.holder_if_any()
    return _tagged(request.wiring.service.look(request.match_id, holder, *_since(request)), holder)


def wait_for_view(request: Request) -> Reply:
    """Waits until the match has moved, and then shows it as a plain GET would.

    It answers 200 also when its time is up. With too many waiting it answers at once, and adds `Retry-After`.
    """
    holder = request.holder() if request.query.get("until") == "turn" else request.holder_if_any()
    asked = read(WaitQuery, request.query)
    held = request.wiring.wait(Wait(request.match_id, holder, asked.after, asked.until, asked.seconds))
    reply = get_view(request)
    return reply if held else reply._replace(headers={**reply.headers, "Retry-After": str(RETRY_SECONDS)})


def send_action(request: Request) -> Reply:
    """Sends one action, and answers with the view that follows it."""
    holder = request.holder()
    seen = request.wiring.service.act(request.match_id, holder, request.json(), request.caller(), *_since(request))
    return _tagged(seen, holder)


def list_events(request: Request) -> Reply:
    """Tells the public story of a match, at any time."""
    return Reply.of(request.wiring.service.story(request.match_id, read(Page, request.query)))


def get_replay(request: Request) -> Reply:
    """Replays a match that is over, from any seat, with one frame for each commit."""
    return Reply.of(request.wiring.service.replay(request.match_id, read(ReplayPage, request.query)))


def get_analysis(request: Request) -> Reply:
    """Tells the story of a match that is over, with who was winning when, and what a computer makes of its moves."""
    wiring, match_id = request.wiring, request.match_id
    wiring.journal.load(match_id)  # This refuses a match that has expired or been erased since it was analysed.
    body = wiring.cache.analysis(match_id, lambda: wiring.service.analysis(match_id).model_dump_json())
    headers = {"ETag": f'"{sha256(body.encode()).hexdigest()[:32]}"', "Cache-Control": "private, no-cache"}
    return Reply(body, 200, headers)


def open_rematch(request: Request) -> Reply:
    """Gives the caller a ticket for the follow-up of a match that is over.

    The first call opens that lobby, with the same players, game and options, and the caller as its host. If the
    room's link opened it, the caller is seated there if that is still possible.
    """
    holder = request.holder()
    if request.body.strip() and (body := request.json()) is not None:
        read(Input, body)
    return Reply.of(request.wiring.rooms.rematch(request.match_id, holder, request.caller()), 201)


def caption_frames(request: Request) -> Reply:
    """Words the frames of a replay file whose events have no `text`. It reads no match and stores nothing."""
    return Reply.of(captions(read(FileFrames, request.json()), request.wiring.games))


def get_options(request: Request) -> Reply:
    """Gives the host the match's options in full, as `configure` takes them. A view only counts a word list."""
    return Reply.of(request.wiring.service.options(request.match_id, request.holder()))


def preview_word_list(request: Request) -> Reply:
    """Shows how a word list would be read: its words, its bad rows, and what was left out. It stores nothing."""
    from chalicelib.wordgames.lists.preview import preview  # No cold start should pay for the readers.

    return Reply.of(preview(read(DraftList, request.json()), request.language or "en"))


def answer_mcp(request: Request) -> Reply:
    from chalicelib.api.mcp.protocol import answer  # No other cold start should pay for it.

    return answer(request)


def _since(request: Request) -> tuple[int | None, Extras]:
    since = read(Since, request.query) if request.query else None
    return (since.after, since.extras) if since else (None, NO_EXTRAS)


def _tagged(view: View, holder: Holder | None) -> Reply:
    body = view.model_dump_json()
    tag = sha256(f"{holder}{body}".encode()).hexdigest()[:32]
    return Reply(body, 200, {"ETag": f'"{tag}"', "Cache-Control": "private, no-cache", "Vary": "Authorization"})


MATCH = "/v1/matches/{match_id}"
ROUTES = [
    Route("GET", "/v1/health", get_health, Health),
    Route("GET", "/v1/ready", get_readiness, Readiness, refusals=("unavailable",)),
    Route("GET", "/v1/games", list_games, GameList),
    Route("GET", "/v1/live", get_doorbell, Doorbell),
    Route("POST", "/v1/matches", create_match, Ticket, 201, body=NewMatch, refusals=creating.REFUSALS),
    Route(
        "POST",
        f"{MATCH}/players",
        join_match,
        Ticket,
        201,
        body=NewPlayer,
        refusals=("token_revoked", "locked", "wrong_phase", "match_full", "name_taken", "limit_reached"),
    ),
    Route(
        "POST",
        f"{MATCH}/requests",
        request_seat,
        Ticket,
        201,
        body=NewRequest,
        refusals=("token_revoked", "wrong_phase", "illegal_move", "name_taken", "limit_reached"),
    ),
    Route("GET", MATCH, get_view, View, token="optional", query=Since),
    Route(
        "GET",
        f"{MATCH}/wait",
        wait_for_view,
        View,
        token="optional",
        query=WaitQuery,
        refusals=("token_missing",),
        waits=True,
    ),
    Route(
        "POST",
        f"{MATCH}/actions",
        send_action,
        View,
        token="required",
        body=Action,
        query=Since,
        refusals=(
            *("not_seated", "host_only", "stale_step", "wrong_phase", "not_your_turn", "illegal_move", "too_soon"),
            *("match_full", "name_taken", "not_enough_players", "limit_reached", "invalid_clue"),
        ),
    ),
    Route("GET", f"{MATCH}/options", get_options, FullOptions, token="required", refusals=("host_only",)),
    Route("GET", f"{MATCH}/events", list_events, Story, query=Page),
    Route("GET", f"{MATCH}/replay", get_replay, Replay, query=ReplayPage, refusals=("match_not_over",), costly=True),
    Route("GET", f"{MATCH}/analysis", get_analysis, Analysis, refusals=("match_not_over",), costly=True),
    Route(
        "POST",
        f"{MATCH}/rematch",
        open_rematch,
        Ticket,
        201,
        token="required",
        refusals=("not_seated", "locked", "wrong_phase"),
    ),
    Route("POST", "/v1/captions", caption_frames, Captions, body=FileFrames, costly=True),
    Route(
        "POST",
        "/v1/word-lists/preview",
        preview_word_list,
        ListPreview,
        body=DraftList,
        max_body=MAX_FILE_BODY,
        costly=True,
    ),
    Route("POST", "/mcp", answer_mcp, waits=True),
]
