"""The longest legal match.

It is Codenames, because only that has talk in the lobby, where seats come and go. A rematch opens with 32 players.
200 more join in turn, each in place of one who leaves, and every seat uses up its talk. The host sends 200
`configure`s, 20 with the largest word list, and all but three leave. In play 29 latecomers use up their talk, the
other seat requests are made, and 500 moves are played without covering a card.
"""

import json
from itertools import count

from chalicelib.matches.features.clock import CONFIGURES
from chalicelib.matches.features.play import MOVES, TALK
from chalicelib.matches.features.seat_requests import REQUESTS, WAITING_FOR_A_SEAT
from chalicelib.matches.features.seats import JOINS
from chalicelib.matches.log.cache import MatchCache
from chalicelib.matches.log.journal import STREAM_PREFIX
from chalicelib.storage.memory import MemoryLog
from chalicelib.wordgames.options import WORD_LISTS
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.laws.ledger import Ledger
from tests.support.group import Group

LARGEST_LIST = [{"word": f"w{number:04}", "parts": ["a", "b", "c"]} for number in range(5000)]
SEATS = 32


class OneStream(MemoryLog):
    """Reads the end of a long log without looking at all of it."""

    def read(self, stream, after=0):
        items = self._streams.get(stream, {})
        return [items[version] for version in range(after + 1, len(items) + 1)]


def longest_match():
    """Its items, and its group."""
    api = HandlerApi(wire(OneStream(), cache=MatchCache(max_bytes=10**9)))
    names = (f"{number:03}" + "𠮷" * 29 for number in count())
    first = Group.gather(Ledger(lambda: api), "codenames", SEATS, words=LARGEST_LIST, turn_seconds=10)
    first.act("p1", "abort")
    group = first.rematch()
    stream = STREAM_PREFIX + group.id

    def repeat(times, who, action, **fields):
        """The same action again writes the same commit but for its key, so those are copied rather than sent."""
        [item] = api.wiring.log.read(stream, after=group.act(who, action, **fields)["version"] - 1)
        key = json.loads(item.data)["key_hash"]
        for version in range(item.version + 1, item.version + times):
            api.wiring.log.append(item._replace(version=version, data=item.data.replace(key, f"{version:032x}")))

    def talk_to_the_limit(who, action, **fields):
        repeat(TALK.most, who, action, **fields)
        group.send(who, action, **fields).refused("limit_reached")

    def thin_out_to(players):
        for who in list(group.tokens)[players:]:
            group.act(who, "leave")
            del group.tokens[who]

    def ask(replaces=None):
        request = group.ask(next(names), replaces)
        return request, group.tokens.pop(request)

    for who in group.tokens:
        talk_to_the_limit(who, "sit")
    for _ in range(JOINS.most):
        thin_out_to(SEATS - 1)
        talk_to_the_limit(group.join(next(names)), "sit")
    thin_out_to(3)
    repeat(WORD_LISTS.most, "p1", "configure", options={"words": LARGEST_LIST})
    options = {"mode": "shared_spymaster", "clue_check": "off"}
    repeat(CONFIGURES.most - WORD_LISTS.most, "p1", "configure", options=options)
    group.send("p1", "configure").refused("limit_reached")
    group.start()

    latecomers = []
    for _ in range(SEATS - 3):
        request, token = ask()
        latecomers.append(group.act("p1", "admit", request=request)["players"][-1]["id"])
        group.tokens[latecomers[-1]] = token
    left_open = SEATS * WAITING_FOR_A_SEAT.most
    for _ in range(REQUESTS.most - len(latecomers) - left_open):
        request, token = ask("p2")
        group.act("p2", "admit", request=request)
        group.tokens["p2"] = token

    while (view := group.view())["step"] < MOVES.most:
        if view["table"]["phase"] == "clue":
            waiting = group.act(view["waiting_for"][0], "clue", word="𠮷" * 32, count=9, intent=list(range(25)))
            for who in [who for who in latecomers if who in waiting["waiting_for"]]:
                talk_to_the_limit(who, "suggest", card=0)
                latecomers.remove(who)
        else:
            api.wiring.clock.advance(seconds=10)
            group.act("p1", "call_time")
    for seat in list(group.tokens) * WAITING_FOR_A_SEAT.most:
        ask(seat)
    group.act("p1", "abort")
    group.call_rematch("p1").ok(201)
    return api.wiring.log.read(stream), group.through(api)
