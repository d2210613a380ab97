"""Time Bomb, for the laws."""

from collections import Counter

from naisho.testing.logs import shuffle_among

TABLES = {
    "three": (3, {"turn_seconds": 60}),
    "two": (2, {}),
    "spy": (5, {"spy": True}),
}


def redeal(events, seat, rng):
    """A seat knows its role, which wires it holds but not where, and the wires that were cut."""
    cut = set()
    for event in reversed(events):
        if event["type"] == "timebomb.wire_cut":
            cut.add((event["target"], event["card"]))
        elif event["type"] == "timebomb.wires_dealt":
            hands = event["hands"]
            down = [(who, card) for who in hands for card in range(len(hands[who])) if (who, card) not in cut]
            shuffle_among([(hands[who], card) for who, card in down if who == seat], rng)
            shuffle_among([(hands[who], card) for who, card in down if who != seat], rng)
            cut = set()
        elif event["type"] == "timebomb.roles_dealt":
            others = [(event["roles"], who) for who in event["roles"] if who != seat]
            shuffle_among(others + [(event["unused"], card) for card in range(len(event["unused"]))], rng)
    _judge_claims_again(events)


def _judge_claims_again(events):
    for event in events:
        if event["type"] == "timebomb.wires_dealt":
            down = {who: dict(enumerate(hand)) for who, hand in event["hands"].items()}
        elif event["type"] == "timebomb.wire_cut":
            del down[event["target"]][event["card"]]
        elif event["type"] == "timebomb.claimed":
            held = event["held"] = sorted(down[event["player"]].values())
            event["truthful"] = (event["defuse"], event["boom"]) == (held.count("defuse"), "boom" in held)


def samples(view):
    seats = [player["id"] for player in view["players"]]
    return {"target": [*seats, "ota", "p99"], "card": range(6), "defuse": range(7)}


def lots(view):
    table, reveal = view["table"], view["reveal"]
    wires = Counter(wire for hand in reveal["hands"].values() for wire in hand)
    yield "nipper", table["nipper"], {player["id"]: 1 for player in view["players"]}
    for seat, hand in reveal["hands"].items():
        yield f"role of {seat}", reveal["roles"][seat], table["role_pool"]
        for card, wire in enumerate(hand):
            yield f"wire {card} of {seat}", wire, wires
