"""Seeded random play through the API: a lobby with comings and goings, a match, and its rematch."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from functools import cache
from random import Random
from typing import NamedTuple

from chalicelib.matches.log.journal import STREAM_PREFIX
from chalicelib.storage.memory import MemoryLog
from tests.laws.attempts import attempts, listing
from tests.support.client import Api, HandlerApi
from tests.support.group import HOUSEKEEPING, Group
from tests.support.parts import wire
from tests.support.room import Room


class Command(NamedTuple):
    """A request that was committed, with the time and the whole store as they stood before it."""

    path: str
    body: bytes
    headers: dict
    at: datetime
    before: tuple


class Shelf(MemoryLog):
    """A store that keeps the order of its items, and can give the last one back."""

    def __init__(self):
        super().__init__()
        self.items = []

    def append(self, item):
        if fresh := super().append(item):
            self.items.append(item)
        return fresh

    def take_back(self):
        item = self.items.pop()
        del self._streams[item.stream][item.version]


class Evening(Api):
    """The client of one group, which sends each command with a key."""

    def __init__(self, table, seed, **parts):
        self.table, self.rng, self.commands = table, Random(f"{table} {seed}"), []
        self.wiring = wire(Shelf(), seed=f"deal {table} {seed}", **parts)
        self._api = HandlerApi(self.wiring)

    @property
    def items(self):
        """Of every match, in the order of writing."""
        return self.wiring.log.items

    @property
    def log(self):
        """Of the match that was played."""
        return self.wiring.log.read(STREAM_PREFIX + self.group.id)

    def gather(self):
        """The first host sets the match up and leaves, so that every event of a lobby is in every log."""
        group = self.group = Group.gather(self, self.table.game, self.table.players + 2)
        group.act("p1", "configure", options=self.table.options)
        group.act("p1", "kick", player="p3")
        group.act("p1", "leave")
        group.act("p2", "decline", request=group.ask("あき", replaces="p4"))
        for _ in range(3):
            self._choose(self.rng.choice(self._seats()), but=HOUSEKEEPING | {"start"})
        while group.send("p2", "start").status != 200:
            self._choose(self.rng.choice(self._seats()), but=HOUSEKEEPING | {"start"})
        return self

    def play(self, second_thoughts):
        """So many moves that end the match are taken back: blind play would seldom see the end of the rules."""
        group, rng = self.group, self.rng
        surprises = [self._latecomer, self._lost_phone, self._clock_runs_out, self._clock_runs_out]
        while waiting := group.view()["waiting_for"]:
            if surprises and rng.random() < 0.15:
                surprises.pop(rng.randrange(len(surprises)))()
            else:
                self._choose(rng.choice(waiting if rng.random() < 0.7 else self._seats()), but=HOUSEKEEPING)
            if second_thoughts and group.view()["status"] == "finished":
                second_thoughts -= 1
                self.commands.pop()
                self.wiring.log.take_back()
                self.wiring.cache.forget(group.id)
        return self

    def rematch(self):
        self.follow_up = self.group.rematch("p2")
        self.follow_up.act("p2", "abort")
        return self

    def _seats(self):
        return [player["id"] for player in self.group.view()["players"]]

    def _choose(self, who, but):
        """First a kind of action and then one of that kind, or 25 cards would crowd out a pass."""
        view, kinds = self.group.view(who), defaultdict(list)
        offered = {offer["type"] for offer in view["legal_actions"]} - but
        for action in attempts(view):
            if action["type"] in offered:
                kinds[action["type"]].append(action)
        if kinds:
            kind = self.rng.choice(list(kinds.values()))
            action = next(action for action in self.rng.sample(kind, len(kind)) if listing(action, view))
            assert self.group.send(who, action).status in (200, 409, 422)

    def _latecomer(self):
        request = self.group.ask("late")
        if self.group.send("p2", "admit", request=request).status == 200:
            seat = self.group.view(request)["you"]
            self.group.tokens[seat] = self.group.tokens.pop(request)

    def _lost_phone(self):
        request = self.group.ask("new phone", replaces="p4")
        self.wiring.clock.advance(seconds=30)
        self.group.act("p2", "admit", request=request)
        self.group.tokens["p4"] = self.group.tokens.pop(request)

    def _clock_runs_out(self):
        if deadline := self.group.view()["deadline"]:
            self.wiring.clock.now = max(self.wiring.clock.now, datetime.fromisoformat(deadline))
            self.group.act("p4", "call_time")

    def _send(self, method, path, body, headers):
        if method != "POST":
            return self._api.call(method, path, body, headers=headers)
        self.wiring.clock.advance(milliseconds=1250)
        headers = headers | {"Idempotency-Key": self.rng.randbytes(16).hex()}
        command = Command(path, body, headers, self.wiring.clock(), tuple(self.items))
        answer = self._api.post(path, body, headers=headers)
        if len(self.items) > len(command.before):
            self.commands.append(command)
        return answer


class EveningWithComputers(Evening):
    """In a room: two people and three computers, with each event of hosting, and at last the room's next lobby."""

    def gather(self):
        self.room = Room(self, self.table.game, "あき", "Ben", "ちか", **self.table.options | {"turn_seconds": 60})
        group = self.group = self.room.group
        for _ in range(2):
            group.act("p1", "add_computer")
        group.act("p2", "take_host")
        group.act("p1", "keep_host")
        group.act("p1", "make_host", player="p2")
        for action in ("start", "pause", "resume"):
            group.act("p2", action)
        group.act(request := group.ask("late"), "withdraw")
        group.act("p3", "add_computer", replaces="p3")
        del group.tokens["p3"], group.tokens[request]
        return self

    def play(self):
        while self.group.view()["waiting_for"]:
            self._choose(self.rng.choice(["p1", "p2"]), but=HOUSEKEEPING)
        self.follow_up = self.room.join("Ben").group
        return self


class EveningWithTalk(Evening):
    """A bot takes a seat over, and everybody says a line if the rules let them."""

    def gather(self):
        group = super().gather().group
        ticket = self.post(f"{group.path}/requests", {"name": "HAL", "replaces": "p4", "bot": True}).ok(201)
        group.act("p4", "admit", request=ticket["request_id"])
        group.tokens["p4"] = ticket["token"]
        for seat in self._seats():
            group.send(seat, "say", message=f"信じて！ <b>{seat}</b>")
        return self

    def _lost_phone(self):
        """The bot keeps its seat, so that the rematch has one."""


class EveningWithALock(Evening):
    """In a room of a game with seats: a lobby that is left for an hour, locked, and started without somebody."""

    def gather(self):
        self.room = Room(self, self.table.game, "あき", "Ben", "ちか", "Dee", **self.table.options)
        group = self.group = self.room.group
        chair = next(offer for offer in group.view("p1")["legal_actions"] if offer.get("role") == "spymaster")
        group.act("p1", "add_computer", seat=chair)
        group.act("p1", chair)
        group.act("p1", "lock")
        self.wiring.clock.advance(hours=1)
        self.room.join("ben")
        group.act("p3", "here")
        group.act("p3", "rename", name="ふゆ")
        for action in ("lock", "unlock", "lock"):
            group.act("p2", action)
        group.act("p2", "start", without=["p4"])
        group.act("p3", "add_computer", replaces="p1")
        group.act("p2", "abort")
        self.room.keep(self.room.knock("ふゆ", group.tokens["p3"]).ok(201))
        self.follow_up = self.room.group
        return self


def evening_with_a_lock(table, seed=0):
    return EveningWithALock(table, seed).gather()


def evening_with_talk(table, seed=0):
    return EveningWithTalk(table, seed).gather().play(second_thoughts=0).rematch()


@cache
def evening_with_computers(table, seed=0):
    # Under load, a run must not be cut short at one time and not at another.
    played = EveningWithComputers(table, seed)
    vars(played.wiring)["service"] = replace(played.wiring.service, run_seconds=600)
    return played.gather().play()


def fresh_evening(table, seed=0, **parts):
    return Evening(table, seed, **parts).gather().play(second_thoughts=1 + seed % 8).rematch()


evening = cache(fresh_evening)
"""Played once, for all the laws that only read it."""
