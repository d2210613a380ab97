"""Matches in play, set up and moved on through the API."""

from contextlib import contextmanager
from datetime import timedelta

from tests.support.group import Group
from tests.support.processes import wait_for


@contextmanager
def earlier(server, **time):
    server.wiring.clock.behind = timedelta(**time)
    yield
    server.wiring.clock.behind = timedelta()


@contextmanager
def past_the_guard(server, group, event, times=1):
    """What a phone sends meanwhile was sent 40 seconds ago. It lasts until the match has had so many such events."""

    def count():
        return sum(each["type"] == event for commit in group.commits() for each in commit["events"])

    before = count()
    with earlier(server, seconds=40):
        yield
        wait_for(lambda: count() >= before + times, event)


def room(server, game, players=3, **options):
    """A room's id, and its first lobby."""
    ticket = server.post("/v1/rooms", {"game": game, "name": "n1", "options": options}).ok(201)
    group = Group(server, ticket["match_id"], {"p1": ticket["token"]})
    for number in range(2, players + 1):
        group.join(f"n{number}")
    return ticket["room_id"], group


def next_lobby(server, room_id, *names):
    tickets = [server.post(f"/v1/rooms/{room_id}/players", {"name": name}).ok(201) for name in names]
    return Group(server, tickets[0]["match_id"], {ticket["player_id"]: ticket["token"] for ticket in tickets})


def mover(group):
    return group.view()["waiting_for"][0]


def codenames(server, players=4, **options):
    """A started match, with its key."""
    group = Group.gather(server, "codenames", players, language="en", **options).start()
    return group, group.view(mover(group))["secret"]["key"]


def word(group, card):
    return group.view()["table"]["cards"][card]["word"]


def agents(group, key):
    """The cards of the team whose turn it is."""
    turn = group.view()["table"]["turn"]
    return [card for card, identity in enumerate(key) if identity == turn]


def cut_safely(group, sparing=None):
    """Makes the cut least likely to end the match, and returns it."""
    hands = {seat: group.view(seat)["secret"]["hand"] for seat in group.tokens}
    offers = group.view(mover(group))["legal_actions"]
    cuts = [offer for offer in offers if offer["type"] == "cut" and offer["target"] != sparing]
    safest = min(cuts, key=lambda cut: (hands[cut["target"]]["boom"], hands[cut["target"]]["defuse"]))
    group.act(mover(group), safest)
    return safest
