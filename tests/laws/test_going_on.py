"""From any state, those who are there can go on. And somebody who is there, and objects, keeps their seat."""

from datetime import datetime
from random import Random

import pytest

from chalicelib.wiring import GAMES
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from naisho.testing.subject import SCALE
from tests.support.group import filled_in
from tests.support.room import Room

SEEDS = range(12 * SCALE)
SIDE_ISSUES = ("take_host", "make_host", "lock", "unlock", "pause", "resume", "rename", "decline", "claim", "suggest")
every_game = pytest.mark.parametrize("game", sorted(GAMES))


class Table:
    """A room's lobby or match after some random play, with bids, requests, locks, pauses and idle hours."""

    def __init__(self, game, seed):
        self.rng = rng = Random(f"{game} {seed}")
        self.api = HandlerApi(wire(seed=f"deal {game} {seed}"))
        self.clock = self.api.wiring.clock
        clock = {GAMES[game].options.clock_option(): rng.choice([None, None, 600])}
        self.room = Room(self.api, game, *(f"n{number}" for number in range(rng.randint(4, 5))), **clock)
        self.group, self.seats = self.room.group, list(self.room.group.tokens)
        if rng.random() < 0.7:
            self.group.start()
        for _ in range(rng.randrange(8)):
            self._stir()

    def _stir(self):
        group, rng, seat = self.group, self.rng, self.rng.choice(self.seats)
        self.clock.advance(seconds=rng.choice([1, 20, 40, 400, 4000]))
        view = group.view(seat)
        if view["status"] == "playing" and rng.random() < 0.3:
            group.send(*group.next_move(rng))
        elif rng.random() < 0.2:
            self.api.post(f"{group.path}/requests", {"name": "passer-by", "replaces": seat})
        elif offers := [offer for offer in view["legal_actions"] if offer["type"] in SIDE_ISSUES]:
            kind = rng.choice(sorted({offer["type"] for offer in offers}))
            group.send(seat, filled_in(rng.choice([offer for offer in offers if offer["type"] == kind]), rng))

    def host(self):
        return next(player["id"] for player in self.group.view()["players"] if player["host"])

    def name(self, seat):
        return next(player["name"] for player in self.group.view()["players"] if player["id"] == seat)

    def wait(self, then=lambda: None):
        """Thirty seconds, `then` what is due, and the rest of a running clock."""
        self.clock.advance(seconds=30)
        then()
        if deadline := self.group.view()["deadline"]:
            self.clock.now = max(self.clock.now, datetime.fromisoformat(deadline))

    def come_back(self, seat):
        """A new device joins under its name, or else asks for its seat. Returns the request, if it needed one."""
        if (answer := self.room.knock(self.name(seat))).status == 201 and answer.json["match_id"] == self.group.id:
            self.room.keep(answer.json)
            return None
        return self.group.ask(self.name(seat), seat)

    def call_for_the_absent(self, seat, there):
        """The first step of the page's one control. Returns the second."""
        view = self.group.view(seat)
        absent = [other for other in view["waiting_for"] if other not in there]
        if view["status"] == "playing" and GAMES[view["game"]].computer and view["paused"] is None:
            asked = [self.group.act(seat, "add_computer", replaces=other)["requests"][-1] for other in absent]
            return [{"type": "admit", "request": request["id"]} for request in asked]
        is_host = self.host() in there or self.group.act(seat, "take_host")["host_bid"] is None
        return [] if is_host else [{"type": "take_host"}]


@every_game
@pytest.mark.parametrize("seed", SEEDS)
def test_with_any_tokens_lost_those_who_are_there_can_go_on(game, seed):
    """It takes one wait, and one more to get a first seat back if no token is left."""
    table = Table(game, seed)
    group, rng = table.group, table.rng
    there = rng.sample(table.seats, rng.randint(1, len(table.seats)))
    kept = there[: rng.choice([0, rng.randint(1, len(there))])]
    for seat in set(table.seats) - set(kept):
        del group.tokens[seat]
    table.clock.advance(seconds=90)  # They notice that nothing is happening.
    if (before := group.view())["status"] == "finished":
        goes_on_in_a_new_match(table, kept)
        return

    for seat in kept if before["status"] == "lobby" else ():
        group.act(seat, "here")
    requests = {seat: table.come_back(seat) for seat in there if seat not in kept}
    seated = [seat for seat in there if not requests.get(seat)]
    requests = {seat: request for seat, request in requests.items() if request}
    if not seated and (before["locked"] or before["paused"] is not None):
        table.wait()
        for request in requests.values():
            group.send(request, "admit", request=request).refused("not_seated")
        goes_on_in_a_new_match(table, [])
        return

    if not seated:
        table.wait()
        seat = next(iter(requests))
        assert group.act(requests[seat], "admit", request=requests[seat])["you"] == seat
        group.tokens[seat], seated = group.tokens[requests.pop(seat)], [seat]
    second_steps = table.call_for_the_absent(seated[0], there)
    table.wait(then=lambda: [group.send(seated[0], action) for action in second_steps if action["type"] == "take_host"])
    for action in second_steps:
        if action["type"] == "admit":
            group.send(seated[0], action)
    for seat in sorted(requests, key=lambda seat: seat != table.host()):
        answerer = table.host() if table.host() in seated else seated[0]
        if group.send(answerer, "admit", request=requests[seat]).status == 200:
            group.tokens[seat] = group.tokens[requests[seat]]
            seated.append(seat)
    assert sorted(seated) == sorted(there) or group.view()["status"] == "finished"
    goes_on(table, before, there)


def goes_on(table, before, there):
    group = table.group
    view, host = group.view(), table.host()
    if view["status"] == "lobby":
        absent = [seat for seat in table.seats if seat not in there]
        answer = group.send(host, "start", without=absent)
        assert answer.status == 200 or (
            answer.refused("not_enough_players") and len(there) < GAMES[view["game"]].min_players
        )
    elif not GAMES[view["game"]].computer or view["paused"] is not None:
        group.act(host, "abort")
        assert table.room.knock("next", group.tokens[host]).ok(201)["view"]["status"] == "lobby"
    else:
        may_nudge = any(offer["type"] == "nudge" for offer in group.view(there[0])["legal_actions"])
        assert view["step"] > before["step"] or set(view["waiting_for"]) & set(there) or may_nudge


def goes_on_in_a_new_match(table, kept):
    """With no token left, a lock or a pause holds for its hour, and no longer."""
    if not kept:
        table.clock.advance(hours=1)
    ticket = table.room.knock("next", table.group.tokens[kept[0]] if kept else None, abandon=True).ok(201)
    assert [player["name"] for player in ticket["view"]["players"] if player["host"]] == ["next"]


@every_game
@pytest.mark.parametrize("seed", range(3 * SCALE))
def test_somebody_who_objects_within_thirty_seconds_keeps_their_seat(game, seed):
    table = Table(game, seed)
    group, rng = table.group, table.rng
    holder = rng.choice(table.seats)
    others, visitors = [seat for seat in table.seats if seat != holder], []

    def object_():
        if group.view()["status"] == "lobby":
            group.act(holder, "here")
        for request in group.view()["requests"]:
            if request["replaces"] == holder:
                group.send(holder, "decline", request=request["id"])

    for _ in range(6):
        object_()
        table.room.knock(table.name(holder))
        asked = table.api.post(f"{group.path}/requests", {"name": table.name(holder), "replaces": holder})
        visitors += [asked.json] if asked.status == 201 else []
        group.send(rng.choice(others), "add_computer", replaces=holder)
        table.clock.advance(seconds=29.9)
        for ticket in visitors:
            admit = {"type": "admit", "request": ticket["request_id"]}
            assert table.api.post(f"{group.path}/actions", admit, token=ticket["token"]).status != 200
        for request in group.view()["requests"]:
            for other in others if request["replaces"] == holder else ():
                assert group.send(other, "admit", request=request["id"]).status != 200
        assert group.view(holder)["you"] == holder
