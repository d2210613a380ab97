"""A group of friends in one match, who play it through the API."""

from typing import Any, Self

from chalicelib.matches.decide import MATCH_ACTIONS
from chalicelib.sdk.models import by_type
from naisho.testing.client import Answer, Api, Headers
from naisho.testing.subject import Json

HOUSEKEEPING = by_type(MATCH_ACTIONS).keys() - {"start", "nudge"}
"""The engine's actions that take a match no nearer to its end."""


class Group:
    """`tokens` holds each player's under their id, and each seat request's under its own."""

    def __init__(self, api: Api, match_id: str, tokens: dict[str, str]) -> None:
        self.api, self.id, self.tokens = api, match_id, tokens
        self.path = f"/v1/matches/{match_id}"

    @classmethod
    def gather(cls, api: Api, game: str, players: int, **options: object) -> Self:
        ticket = api.post("/v1/matches", {"game": game, "name": "n1", "options": options}).ok(201)
        group = cls(api, ticket["match_id"], {"p1": ticket["token"]})
        for number in range(2, players + 1):
            group.join(f"n{number}")
        return group

    def through(self, api: Api) -> Self:
        """The same group, talking to another instance."""
        return type(self)(api, self.id, self.tokens)

    def join(self, name: str) -> str:
        return self._keep(self.api.post(f"{self.path}/players", {"name": name}).ok(201))

    def ask(self, name: str, replaces: str | None = None) -> str:
        return self._keep(self.api.post(f"{self.path}/requests", {"name": name, "replaces": replaces}).ok(201))

    def look(self, who: str | None = None, **more: Any) -> Answer:
        return self.api.get(self.path, token=self.tokens[who] if who else None, **more)

    def view(self, who: str | None = None) -> Any:
        return self.look(who).ok()

    def send(self, who: str, action: str | Json, headers: Headers | None = None, **fields: Any) -> Answer:
        body = {"type": action, **fields} if isinstance(action, str) else action
        return self.api.post(f"{self.path}/actions", body, token=self.tokens[who], headers=headers)

    def act(self, who: str, action: str | Json, **fields: Any) -> Any:
        return self.send(who, action, **fields).ok()

    def start(self) -> Self:
        self.act(self.view()["waiting_for"][0], "start")
        return self

    def call_rematch(self, who: str, **more: Any) -> Answer:
        return self.api.post(f"{self.path}/rematch", token=self.tokens[who], **more)

    def rematch(self, host: str = "p1") -> Self:
        """The follow-up, with everybody who gets a ticket for it."""
        follow_up = type(self)(self.api, self.call_rematch(host).ok(201)["match_id"], {})
        for answer in map(self.call_rematch, self.tokens):
            if answer.status == 201:
                follow_up._keep(answer.json)
        return follow_up

    def commits(self, changes: bool = False) -> list[Json]:
        return self._pages("events?", "commits", changes)

    def frames(self, seat: str = "all", changes: bool = False) -> list[Json]:
        return self._pages(f"replay?as={seat}&", "frames", changes)

    def _pages(self, route: str, field: str, changes: bool) -> list[Json]:
        route += "changes=true&" if changes else ""
        entries, after = list[Json](), 0
        while after is not None:
            page = self.api.get(f"{self.path}/{route}after={after}").ok()
            entries, after = entries + page[field], page["next"]
        return entries

    def _keep(self, ticket: Json) -> str:
        name: str = ticket["player_id"] or ticket["request_id"]
        self.tokens[name] = ticket["token"]
        return name
