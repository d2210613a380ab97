"""A whole evening at random: people come and go, lose phones, retry, run out of time and play again."""

from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import HOUSEKEEPING, TALK, Group, filled_in

GAMES = st.sampled_from(["codenames", "timebomb"])
PICK = st.integers(0, 63)


def pick(choices, number):
    choices = list(choices)
    return choices[number % len(choices)]


def as_a_frame(view):
    return {field: value for field, value in view.items() if field != "computer_caveat"} | {"legal_actions": []}


class Evening(RuleBasedStateMachine):
    """It keeps its own account of who holds each seat, from nothing but the answers that it gets."""

    @initialize(game=GAMES, players=st.integers(2, 5), seed=st.integers(0, 9), started=st.booleans())
    def gather(self, game, players, seed, started):
        self.api, self.rng, self.keys = HandlerApi(wire(seed=seed)), Random(seed), 0
        group = Group.gather(self.api, game, players, turn_seconds=10)
        self.move_to(group.start() if started else group)

    def move_to(self, group):
        self.group, self.holders, self.lost, self.accepted, self.seen = group, dict(group.tokens), set(), [], {}
        self.public = group.view()

    def post(self, route, body, token=None):
        self.keys += 1
        sent = {"path": f"{self.group.path}/{route}", "body": body, "token": token}
        sent["headers"] = {"Idempotency-Key": f"key-{self.keys:016}"}
        answer = self.api.post(**sent)
        if answer.status >= 400:
            assert answer.status in (403, 409), answer.json
            assert self.group.view() == self.public
            return None
        self.accepted.append((sent, answer.status, token or answer.json["token"]))
        return answer.json

    def act(self, who, action):
        before = self.public
        if not self.post("actions", action, self.holders[who]):
            return False
        self.public = self.group.view()
        asked = {request["id"]: request for request in before["requests"]}
        if action["type"] == "admit":
            seat = asked.pop(action["request"])["replaces"] or self.public["players"][-1]["id"]
            self.dismiss(seat)
            if action["request"] in self.holders:
                self.holders[seat] = self.holders.pop(action["request"])
        elif action["type"] in ("leave", "kick"):
            self.dismiss(action.get("player", who))
        elif action.get("replaces") == who:
            self.dismiss(who)
        for request in asked.keys() - {request["id"] for request in self.public["requests"]}:
            self.dismiss(request)
        return True

    def people(self):
        return [player for player in self.public["players"] if not player["computer"]]

    def dismiss(self, name):
        if name in self.holders:
            self.lost.add(self.holders.pop(name))

    def offers(self, wanted):
        return [
            (who, offer)
            for who, token in self.holders.items()
            for offer in self.api.get(self.group.path, token=token).ok()["legal_actions"]
            if wanted(offer["type"])
        ]

    def take_one(self, number, wanted):
        if offers := self.offers(wanted):
            who, offer = pick(offers, number)
            assert self.act(who, filled_in(offer, self.rng)) or offer["type"] in ("admit", "claim", "take_host")

    @precondition(lambda self: self.public["status"] == "lobby")
    @rule(name=st.sampled_from("abcdefg"))
    def join(self, name):
        if ticket := self.post("players", {"name": name}):
            self.holders[ticket["player_id"]] = ticket["token"]
            # Requests lapse with the seat of a computer that made way.
            for request in {r["id"] for r in self.public["requests"]} - {r["id"] for r in ticket["view"]["requests"]}:
                self.dismiss(request)

    @rule(name=st.sampled_from("abcdefg"), seat=PICK, answered=st.booleans(), answerer=PICK)
    def ask_for_a_seat(self, name, seat, answered, answerer):
        replaces = pick([None, *(player["id"] for player in self.public["players"])], seat)
        if ticket := self.post("requests", {"name": name, "replaces": replaces}):
            self.holders[ticket["request_id"]], self.public = ticket["token"], self.group.view()
            if answered:
                self.take_one(answerer, lambda kind: kind == "admit")

    @rule(number=PICK)
    def keep_house(self, number):
        if kinds := {offer["type"] for _, offer in self.offers(lambda kind: kind in TALK | HOUSEKEEPING | {"start"})}:
            self.take_one(number, self.rng.choice(sorted(kinds)).__eq__)

    @precondition(lambda self: self.public["status"] == "lobby")
    @rule()
    def start(self):
        self.take_one(0, lambda kind: kind == "start")

    @precondition(lambda self: self.public["status"] == "playing")
    @rule(moves=st.integers(1, 8))
    def play(self, moves):
        for _ in range(moves):
            if move := Group(self.api, self.group.id, self.holders).next_move(self.rng):
                assert self.act(*move)
                self.each_seat_has_one_holder()

    @precondition(lambda self: self.public["waiting_for"])
    @rule(game=st.none() | GAMES, seconds=st.sampled_from([10, 60, None]))
    def configure(self, game, seconds):
        for host in [player["id"] for player in self.public["players"] if player["host"]]:
            self.act(host, {"type": "configure", "game": game, "options": {"turn_seconds": seconds}})

    @precondition(lambda self: self.public["waiting_for"])
    @rule(seconds=st.sampled_from([30, 5, 60]), caller=PICK)
    def wait_and_call_time(self, seconds, caller):
        self.api.wiring.clock.advance(seconds=seconds)
        self.act(pick(self.holders, caller), {"type": "call_time"})

    @precondition(lambda self: self.accepted)
    @rule(number=PICK)
    def retry(self, number):
        sent, status, token = pick(self.accepted, number)
        answer = self.api.post(**sent)
        assert self.group.view() == self.public
        if token not in self.lost:
            assert answer.ok(status).get("token", token) == token
        elif answer.status == 200:
            assert (sent["body"]["type"] in ("leave", "admit", "add_computer"), answer.json) == (True, self.public)
        else:
            answer.refused("token_revoked")

    @precondition(lambda self: self.public["status"] in ("finished", "aborted") and self.people())
    @rule(caller=PICK)
    def rematch(self, caller):
        self.the_replay_shows_what_each_seat_saw()
        host = pick(self.people(), caller)["id"]
        follow_up = Group(self.api, self.group.id, self.holders).rematch(host)
        for token in self.lost:
            self.api.post(f"{self.group.path}/rematch", token=token).refused("token_revoked")
        kept = [player for player in follow_up.view()["players"] if not player["computer"]][: len(self.people())]
        anew = {"seat": None, "seen_at": f"{self.api.wiring.clock.now:%FT%TZ}"}
        assert kept == [player | anew | {"host": player["id"] == host} for player in self.people()]
        self.move_to(follow_up)

    @invariant()
    def each_seat_has_one_holder(self):
        self.public = self.group.view()
        entries = self.public["players"] + self.public["requests"]
        assert self.holders.keys() == {entry["id"] for entry in entries if not entry["computer"]}
        assert not self.public["waiting_for"] or any(p["host"] and not p["computer"] for p in self.public["players"])
        self.seen["public", self.public["version"]] = as_a_frame(self.public)
        for name, token in self.holders.items():
            view = self.api.get(self.group.path, token=token).ok()
            if name.startswith("r"):
                assert view == self.public
            else:
                assert view["you"] == name
                self.seen[name, view["version"]] = as_a_frame(view)

    @invariant()
    def an_old_token_never_regains_a_seat(self):
        for token in self.lost:
            self.api.get(self.group.path, token=token).refused("token_revoked")

    def the_replay_shows_what_each_seat_saw(self):
        seats = {seat for seat, _ in self.seen}
        replayed = {(seat, frame["version"]): frame["view"] for seat in seats for frame in self.group.frames(seat)}
        assert {moment: replayed[moment] for moment in self.seen} == self.seen

    def teardown(self):
        if hasattr(self, "public"):
            self.take_one(0, lambda kind: kind == "abort")
            self.the_replay_shows_what_each_seat_saw()


TestEvening = pytest.mark.fuzz(Evening.TestCase)
TestEvening.settings = settings(max_examples=60, stateful_step_count=50)
