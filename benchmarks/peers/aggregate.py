"""Time Bomb as an `eventsourcing` aggregate, with one event for each of naisho's commits and the same facts in it.

Its events are explicit classes and its state is changed in place, which is the library's fastest style.
"""

from typing import Any
from uuid import uuid4

from eventsourcing.domain import Aggregate

from benchmarks.recordings import Recording
from chalicelib.sdk import PlayerId


class TimeBomb(Aggregate):
    class Opened(Aggregate.Created):
        facts: dict[str, Any]

    class Committed(Aggregate.Event):
        step: int
        actor: PlayerId
        holder: str
        key_hash: str
        request_hash: str

        def apply(self, match: Any) -> None:
            match.step = self.step
            match.receipts[self.key_hash] = self.request_hash

    class Joined(Committed):
        player: PlayerId
        name: str

        def apply(self, match: Any) -> None:
            super().apply(match)
            match.players[self.player] = {"name": self.name, "holder": self.holder}

    class Started(Committed):
        roles: dict[str, Any]
        deal: dict[str, Any]

        def apply(self, match: Any) -> None:
            super().apply(match)
            match.roles = self.roles
            match.deal(self.deal)

    class Claimed(Committed):
        round: int
        player: PlayerId
        defuse: int
        boom: bool
        truthful: bool
        held: list[str]

        def apply(self, match: Any) -> None:
            super().apply(match)
            match.claims[self.player] = self
            match.talk[self.actor] = match.talk.get(self.actor, 0) + 1

    class WireCut(Committed):
        round: int
        by: PlayerId
        target: PlayerId
        card: int
        wire: str
        nipper: PlayerId
        deal: dict[str, Any] | None = None

        def apply(self, match: Any) -> None:
            super().apply(match)
            match.cuts.append(self)
            match.face_up.add((self.target, self.card))
            match.nipper, match.cuts_left = self.nipper, match.cuts_left - 1
            if self.deal:
                match.deal(self.deal)

    def __init__(self, facts: dict[str, Any]) -> None:
        self.step = 0
        self.players = {member["player"]: member for member in facts["members"]}
        self.receipts: dict[str, str] = {}
        self.talk: dict[PlayerId, int] = {}
        self.cuts: list[TimeBomb.WireCut] = []

    def deal(self, dealt: dict[str, Any]) -> None:
        self.round, self.cuts_left, self.nipper = dealt["round"], dealt["cuts"], dealt["nipper"]
        self.hands = dealt["hands"]
        self.face_up: set[tuple[PlayerId, int]] = set()
        self.claims: dict[PlayerId, TimeBomb.Claimed] = {}

    def cut(self, player: PlayerId, target: PlayerId, card: int) -> None:
        """A cut that ends neither the round nor the match."""
        if player != self.nipper or target == player or (target, card) in self.face_up:
            raise ValueError("an illegal cut")
        stamp = {"holder": self.players[player]["holder"], "key_hash": uuid4().hex, "request_hash": uuid4().hex}
        cut = {"by": player, "target": target, "card": card, "wire": self.hands[target][card], "nipper": target}
        self.trigger_event(self.WireCut, step=self.step + 1, actor=player, round=self.round, **stamp, **cut)


def retold(recording: Recording) -> TimeBomb:
    """A new aggregate, not yet saved, to which all of that has happened."""
    opening, *commits = recording.commits
    match = TimeBomb(opening.events[0].model_dump(mode="json"))
    for commit in commits:
        stamp = {name: getattr(commit, name) for name in ("step", "actor", "holder", "key_hash", "request_hash")}
        first, *more = (event.model_dump(mode="json", exclude={"type"}) for event in commit.events)
        match commit.events[0].type:
            case "match.joined":
                match.trigger_event(TimeBomb.Joined, **stamp, player=first["player"], name=first["name"])
            case "match.started":
                match.trigger_event(TimeBomb.Started, **stamp, roles=more[0], deal=more[1])
            case "timebomb.claimed":
                match.trigger_event(TimeBomb.Claimed, **stamp, **first)
            case "timebomb.wire_cut":
                match.trigger_event(TimeBomb.WireCut, **stamp, **first, deal=more[0] if more else None)
    if (match.version, match.nipper) != (recording.match.version, recording.match.state.nipper):
        raise RuntimeError("the aggregate is not the match that naisho played")
    return match
