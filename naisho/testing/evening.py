"""Seeded random play through the API: a lobby with comings and goings, a match, and its rematch."""

from collections import defaultdict
from collections.abc import Set
from datetime import datetime
from itertools import count
from random import Random
from typing import Any, NamedTuple, Self

from chalicelib.matches.log.journal import STREAM_PREFIX
from chalicelib.storage.memory import MemoryLog
from chalicelib.store import Item
from naisho.testing.attempts import attempts, listing
from naisho.testing.client import Answer, Api, RaisingApi
from naisho.testing.group import HOUSEKEEPING, Group
from naisho.testing.parts import StoppedClock, wire
from naisho.testing.subject import Table

MAX_TRIES = 5000


class Command(NamedTuple):
    """A request that was committed, with the time and the whole store as they stood before it."""

    path: str
    body: bytes
    headers: dict[str, str]
    at: datetime
    before: tuple[Item, ...]


class Shelf(MemoryLog):
    """A store that keeps the order of its items, and can give the last one back."""

    def __init__(self) -> None:
        super().__init__()
        self.items: list[Item] = []

    def append(self, item: Item) -> bool:
        if fresh := super().append(item):
            self.items.append(item)
        return fresh

    def take_back(self) -> None:
        item = self.items.pop()
        del self._streams[item.stream][item.version]


class Evening(Api):
    """The client of one group, which sends each command with a key."""

    def __init__(self, table: Table, seed: int, **parts: Any) -> None:
        self.table, self.seed, self.rng, self.commands = table, seed, Random(f"{table} {seed}"), list[Command]()
        self.shelf, self.clock = Shelf(), StoppedClock()
        self.wiring = wire(self.shelf, f"deal {table} {seed}", clock=self.clock, games=table.subject.games, **parts)
        self._api = RaisingApi(self.wiring)

    @property
    def items(self) -> list[Item]:
        """The items of every match, in the order of writing."""
        return self.shelf.items

    @property
    def log(self) -> list[Item]:
        """The log of the match that was played."""
        return self.wiring.log.read(STREAM_PREFIX + self.group.id)

    def whole(self) -> Self:
        return self.gather().play(second_thoughts=1 + self.seed % 8).rematch()

    def gather(self) -> Self:
        """The first host sets the match up and leaves, so that every event of a lobby is in every log."""
        group = self.group = Group.gather(self, self.table.game, 2)
        group.act("p1", "configure", options=self.table.options)
        group.act("p1", "leave")
        group.act("p2", "kick", player=group.join("n3"))
        for number in range(4, self.table.players + 3):
            group.join(f"n{number}")
        group.act("p2", "decline", request=group.ask("あき", replaces="p4"))
        for _ in range(3):
            self._choose(self.rng.choice(self._seats()), but=HOUSEKEEPING | {"start"})
        while (answer := group.send("p2", "start")).status != 200:
            assert self.table.subject.game.seating, f"this table cannot start: {answer.json['detail']}"
            self._choose(self.rng.choice(self._seats()), but=HOUSEKEEPING | {"start"})
        return self

    def play(self, second_thoughts: int) -> Self:
        """So many moves that end the match are taken back: blind play would seldom see the end of the rules."""
        group, rng = self.group, self.rng
        surprises = [self._latecomer, self._lost_phone, self._clock_runs_out, self._clock_runs_out]
        for tries in count():
            if (view := group.view())["status"] != "playing":
                break
            waiting = view["waiting_for"]
            assert waiting, f"the match is not over, but it waits for nobody: {view['table']}"
            assert tries < MAX_TRIES, f"random play does not reach the end, and has come to {view['table']}"
            if surprises and rng.random() < 0.15:
                surprises.pop(rng.randrange(len(surprises)))()
            else:
                self._choose(rng.choice(waiting if rng.random() < 0.7 else self._seats()), but=HOUSEKEEPING)
            if second_thoughts and group.view()["status"] == "finished":
                second_thoughts -= 1
                self.commands.pop()
                self.shelf.take_back()
                self.wiring.cache.forget(group.id)
        return self

    def rematch(self) -> Self:
        self.follow_up = self.group.rematch("p2")
        self.follow_up.act("p2", "abort")
        return self

    def _seats(self) -> list[str]:
        return [player["id"] for player in self.group.view()["players"]]

    def _choose(self, who: str, but: Set[str]) -> None:
        """First a kind of action and then one of that kind, or 25 cards would crowd out a pass."""
        subject, view, kinds = self.table.subject, self.group.view(who), defaultdict(list)
        offered = {offer["type"] for offer in view["legal_actions"]} - but
        for attempt in attempts(subject, view):
            if attempt["type"] in offered:
                kinds[attempt["type"]].append(attempt)
        if kinds:
            kind = self.rng.choice(list(kinds.values()))
            action = next((each for each in self.rng.sample(kind, len(kind)) if listing(subject, each, view)), None)
            assert action, f"the laws cannot make the {kind[0]['type']} that {who} is offered: give them `samples`"
            assert self.group.send(who, action).status in (200, 409, 422)

    def _latecomer(self) -> None:
        request = self.group.ask("late")
        if self.group.send("p2", "admit", request=request).status == 200:
            seat = self.group.view(request)["you"]
            self.group.tokens[seat] = self.group.tokens.pop(request)

    def _lost_phone(self) -> None:
        request = self.group.ask("new phone", replaces="p4")
        self.clock.advance(seconds=30)
        self.group.act("p2", "admit", request=request)
        self.group.tokens["p4"] = self.group.tokens.pop(request)

    def _clock_runs_out(self) -> None:
        if deadline := self.group.view()["deadline"]:
            self.clock.now = max(self.clock.now, datetime.fromisoformat(deadline))
            self.group.act("p4", "call_time")

    def _send(self, method: str, path: str, body: bytes, headers: dict[str, str]) -> Answer:
        if method != "POST":
            return self._api.call(method, path, body, headers=headers)
        self.clock.advance(milliseconds=1250)
        headers = headers | {"Idempotency-Key": self.rng.randbytes(16).hex()}
        command = Command(path, body, headers, self.clock(), tuple(self.items))
        answer = self._api.post(path, body, headers=headers)
        if len(self.items) > len(command.before):
            self.commands.append(command)
        return answer
