"""The evenings that the laws read: random play at each table, and scripts for what random play does not reach."""

from dataclasses import replace
from functools import cache

from naisho.testing.evening import Evening
from naisho.testing.group import HOUSEKEEPING
from tests.support.room import Room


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
    return Evening(table, seed, **parts).whole()


evening = cache(fresh_evening)
"""Played once, for all the laws that only read it."""
