"""Measures what docs/operating.md prices. Run with -s to see the figures."""

import re
from collections import Counter
from math import ceil
from random import Random

import pytest

from chalicelib.storage.memory import MemoryLog
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.client import fresh_key
from tests.support.group import Group
from tests.support.processes import ROOT

MATCHES, PLAYERS = 10, 6


def size(item):
    """As DynamoDB counts it: names and strings in UTF-8, and about 6 bytes for each of four numbers."""
    return len(f"streamversionformatidexpiresttldata{item.stream}{item.id}{item.data}".encode()) + 4 * 6


def send(group, who, action):
    return group.send(who, action, headers=fresh_key()).ok()


def play_timebomb(group, rng):
    """Everybody makes one claim a round, and cuts are random."""
    claimed = 0
    while move := group.next_move(rng):
        if (round_now := group.view()["table"]["round"]) > claimed:
            claimed = round_now
            for player in group.tokens:
                send(group, player, {"type": "claim", "defuse": 1, "boom": False})
        send(group, *move)


def play_codenames(group, rng):
    """Each clue is for two cards. Each guess is suggested first, and three in four are right."""
    key = group.view(group.view()["table"]["teams"]["red"]["spymaster"])["secret"]["key"]
    while (view := group.view())["waiting_for"]:
        table, who = view["table"], view["waiting_for"][0]
        if table["phase"] == "clue":
            send(group, who, {"type": "clue", "word": "qzxv", "count": 2})
        elif table["clue"]["guesses_left"] == 1:
            send(group, who, {"type": "pass"})
        else:
            right = rng.random() < 0.75
            open_cards = [number for number, card in enumerate(table["cards"]) if card["identity"] is None]
            card = rng.choice([number for number in open_cards if (key[number] == table["turn"]) == right])
            send(group, who, {"type": "suggest", "card": card})
            send(group, who, {"type": "guess", "card": card})


@pytest.mark.parametrize(("title", "play"), [("Time Bomb", play_timebomb), ("Codenames", play_codenames)])
def test_the_docs_price_a_match_of_the_size_that_is_stored(title, play):
    log, totals = MemoryLog(), Counter()
    api = HandlerApi(wire(log))
    for seed in range(MATCHES):
        group = Group.gather(api, title.replace(" ", "").lower(), PLAYERS).start()
        play(group, Random(seed))
        sizes = [size(item) for item in log.read(f"match#{group.id}")]
        totals.update(commits=len(sizes), kb=sum(sizes) / 1024, write_units=sum(ceil(it / 1024) for it in sizes))
    measured = [total / MATCHES for total in totals.values()]
    print(title, dict(zip(totals, measured, strict=True)))

    row = re.search(
        rf"^\| {title} \| (\d+) \| (\d+) KB \| (\d+) \|", (ROOT / "docs/operating.md").read_text("utf-8"), re.M
    )
    assert list(map(int, row.groups())) == pytest.approx(measured, rel=0.25)
