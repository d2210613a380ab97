"""The tools. A class's docstring and fields are what an assistant reads of it. A seat's handle is its token."""

import re
from abc import abstractmethod
from dataclasses import replace
from functools import cache
from typing import Annotated, Any

from pydantic import Field

from chalicelib.api import creating, request_log
from chalicelib.api.games import summary
from chalicelib.api.http import Request
from chalicelib.api.mcp import text
from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.auth.ids import read_match_id
from chalicelib.matches.auth.tokens import Claims
from chalicelib.matches.features.computers import require_computers
from chalicelib.matches.features.configure import read_game
from chalicelib.matches.refusals import MATCH_FULL, STORE_UNAVAILABLE
from chalicelib.matches.views.story import Extras
from chalicelib.matches.views.view import Ticket, View
from chalicelib.matches.waiting import USUAL_SECONDS, Wait
from chalicelib.sdk import Language, Reason, Refusal
from chalicelib.sdk.models import Input
from chalicelib.sdk.reading import read
from chalicelib.store import StoreUnavailable

Json = dict[str, Any]

INSTRUCTIONS = (
    "naisho hosts party games with hidden information, which you play as one of the players. Given an invitation, call "
    "`join`. Then call `wait` and `act` in turn until the match is over, without asking your user between moves. Your "
    "user may be at the table too, so never show them your secrets during play."
)
COMMITS_TOLD = 60
"""A result tells of no more than these, and only of those in the cache, so that it never reads the log again."""

NOT_FOR_AN_ASSISTANT = Reason(
    "illegal_move",
    "An assistant may not admit a seat request, whoever asks for it. A person can, in the web app.",
    "アシスタントは、だれに頼まれても席のリクエストを承認できません。人がウェブから承認してください。",
)
SEAT_GIVEN_AWAY = Reason(
    "illegal_move",
    "That holds your `seat`, and whoever read it could play as you and see your secrets.",
    "`seat` が含まれています。これを読んだ人は、あなたの代わりに操作し、秘密を見ることができてしまいます。",
)

_CODE_IN_A_LINK = re.compile(r"[#&](?:room|match)=([0-9A-Za-z-]+)")

Name = Annotated[str, Field(description="Your name at the table, such as your own. At most 32 characters.")]


class Tool(Input):
    @abstractmethod
    def run(self, request: Request) -> Json: ...


class ListGames(Tool):
    """Lists the games, with their numbers of players and their options."""

    def run(self, request: Request) -> Json:
        games = [summary(game, "en") for game in request.wiring.games.values()]
        facts = {"id", "title", "min_players", "max_players", "computers"}
        return _result(text.of_games(games), games=[game.model_dump(include=facts) for game in games])


class _AtATable(Tool):
    language: Language = Field(
        "en", description="The language of the rules and the board. Send your user's with every call."
    )

    @property
    def caller(self) -> Caller:
        return Caller("rest", None, self.language)

    @property
    def extras(self) -> Extras:
        return Extras(screen=self.language)

    def arrived(self, request: Request, ticket: Ticket, note: str = "", **more: str) -> Json:
        service = request.wiring.service
        view = service.look(*service.signer.claims(ticket.token), None, self.extras)
        return self.shown(request, ticket.token, view, None, note, **more)

    def shown(self, request: Request, seat: str, view: View, after: int | None, note: str = "", **more: str) -> Json:
        report = text.Report(view, request.wiring.games[view.game], after, self.language, request.wiring.clock())
        return _result(
            report.text(filter(None, [f"seat: {seat}", note])),
            seat=seat,
            **view.model_dump(include={"match_id", "version", "status", "you"}),
            your_turn=report.is_your_turn,
            legal_actions=report.offers,
            **more,
        )


class CreateMatch(_AtATable):
    """Opens a room with you as its host, and gives an invitation for the other players. Once they have joined, `act`
    with `start`. `language` also chooses the language of the game's words."""

    game: str = Field(description="An id from `list_games`.")
    name: Name
    computers: int = Field(0, ge=0, description="How many of the server's computer players to seat.")
    options: dict[str, object] | None = Field(None, description="Those that `list_games` names.")
    passphrase: str | None = Field(None, description="Only if the server asks for one. Your user may know it.")

    def run(self, request: Request) -> Json:
        service, game = request.wiring.service, read_game(self.game, request.wiring.games)
        if self.computers:
            require_computers(game)
        if self.computers >= game.max_players:
            raise MATCH_FULL(title=game.title, most=game.max_players)
        body = self.model_dump(exclude={"computers", "language"}) | {"bot": True}
        ticket = creating.guarded(request, body, self.caller, request.wiring.rooms.create)
        for _ in range(self.computers):
            service.act(*service.signer.claims(ticket.token), {"type": "add_computer"}, self.caller)
        link = f"{request.base_url}/#room={ticket.room_id}"
        return self.arrived(request, ticket, f"Give this invitation to the other players: {link}", invitation=link)


class Join(_AtATable):
    """Takes a seat in the lobby to which you were invited. The result has the rules, and the `seat` that the other
    tools need."""

    invitation: str = Field(max_length=2000, description="The link or the 12-character code that you were given.")
    name: Name
    seat: str | None = Field(None, description="If you have one: your seat in this match, or in the one before it.")

    def run(self, request: Request) -> Json:
        wiring, linked = request.wiring, _CODE_IN_A_LINK.search(self.invitation)
        code, body = read_match_id(linked[1] if linked else self.invitation), {"name": self.name, "bot": True}
        claims = wiring.service.signer.claims(self.seat) if self.seat else None
        if wiring.rooms.log.read(code):
            return self.arrived(request, wiring.rooms.join(code, body, self.caller, claims))
        ticket, holder = (self._seat_again(request, code, claims), claims.holder) if claims else (None, None)
        return self.arrived(request, ticket or wiring.service.join(code, body, self.caller, holder))

    def _seat_again(self, request: Request, code: str, claims: Claims) -> Ticket | None:
        """A match's invitation leads to its follow-up, once a person has opened one."""
        history = request.wiring.journal.get(claims.match_id)
        if history is None or not history.match.knows(claims.holder):
            return None
        if (rematch := history.match.rematch) and code in (claims.match_id, rematch.match_id):
            return request.wiring.rooms.rematch(*claims, self.caller)
        return request.wiring.service.ticket(history.match, claims.holder) if code == claims.match_id else None


class _Seated(_AtATable):
    seat: str = Field(description="From `join` or `create_match`. It is a secret: never say it at the table.")
    after: int | None = Field(
        None,
        ge=0,
        description="The `version` of your last result. You are told what happened since; with 0, the rules.",
    )

    def seen(self, request: Request, action: Json | None = None, note: str = "") -> Json:
        """By default the news begins after the seat's own last commit."""
        service = request.wiring.service
        if action is None:
            service = replace(service, journal=service.journal.reading_once())
        match_id, holder = service.signer.claims(self.seat)
        latest = service.journal.load(match_id).tail[-COMMITS_TOLD:]
        own = [moment.after.version for moment in latest if moment.commit.holder == holder]
        after = max(own, default=0) if self.after is None else self.after
        told = max(after, latest[0].before.version)
        if action is None:
            view = service.look(match_id, holder, told, self.extras)
        else:
            view = service.act(match_id, holder, action, self.caller, told, self.extras)
        return self.shown(request, self.seat, view, after, note)


class Look(_Seated):
    """Shows the match as your seat sees it now, and what you may do."""

    def run(self, request: Request) -> Json:
        return self.seen(request)


class WaitForTurn(_Seated):
    """Waits until you are to act or the match is over, and then shows it as `look` does. With `after`, it first waits
    for something to happen. It returns after 20 seconds all the same: people take their time, so call it again."""

    def run(self, request: Request) -> Json:
        claims = request.wiring.service.signer.claims(self.seat)
        held = request.wiring.wait(Wait(*claims, self.after or 0, "turn", USUAL_SECONDS))
        return self.seen(request, note="" if held else "Too many are waiting here. Pause before you `wait` again.")


class Act(_Seated):
    """Makes one move or says one line, and shows what follows."""

    action: dict[str, object] = Field(
        description='One of your legal actions, with what it needs filled in, such as {"type": "say", "message": "Hi"}.'
    )

    def run(self, request: Request) -> Json:
        """Whatever the table says to an assistant, it cannot give a seat away: neither another's, nor its own."""
        request.wiring.service.signer.claims(self.seat)
        if self.action.get("type") == "admit":
            raise NOT_FOR_AN_ASSISTANT()
        if self.seat.rpartition(".")[2] in str(self.action):
            raise SEAT_GIVEN_AWAY()
        return self.seen(request, self.action)


TOOLS: dict[str, type[Tool]] = {
    "list_games": ListGames,
    "create_match": CreateMatch,
    "join": Join,
    "look": Look,
    "wait": WaitForTurn,
    "act": Act,
}


@cache
def listed() -> list[Json]:
    return [
        {
            "name": name,
            "description": " ".join((tool.__doc__ or "").split()),
            "inputSchema": {k: v for k, v in tool.model_json_schema().items() if k not in ("title", "description")},
            "annotations": {"readOnlyHint": tool in (ListGames, Look, WaitForTurn), "destructiveHint": False},
        }
        for name, tool in TOOLS.items()
    ]


def call(request: Request, name: str, arguments: object) -> Json:
    try:
        return read(TOOLS[name], arguments).run(request)
    except Refusal as refusal:
        detail = refusal.detail
    except StoreUnavailable as error:
        request_log.write(route="/mcp", error=request_log.describe(error))
        detail = STORE_UNAVAILABLE().detail
    language: Language = "ja" if isinstance(arguments, dict) and arguments.get("language") == "ja" else "en"
    return {"content": [{"type": "text", "text": detail.say(language)}], "isError": True}


def _result(said: str, **facts: object) -> Json:
    """Some clients show their model nothing but `structuredContent`, so the text is in there too."""
    return {"content": [{"type": "text", "text": said}], "structuredContent": {**facts, "text": said}, "isError": False}
