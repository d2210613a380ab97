"""Duet, for the laws."""

from chalicelib.games.duet.events import OTHER
from chalicelib.games.duet.rules import OVERLAP
from naisho.testing.logs import shuffle_among
from tests.laws.games import codenames
from tests.laws.games.codenames import NOTED, WORDS

TABLES = {
    "three": (3, {"words": WORDS, "turns": 6, "turn_seconds": 60, "clue_check": "penalise"}),
    "two": (2, {"words": WORDS, "extra_words": [NOTED]}),
    "four": (4, {"words": WORDS, "turns": 11, "clue_check": "off", "language": "en"}),
    "relaxed": (2, {"words": WORDS, "turns": 6, "clue_check": "relaxed"}),
}

samples, means = codenames.samples, codenames.means


def redeal(events, seat, rng):
    """On a key that is not the seat's, cards may change places that nobody has tried on it and that match on the other."""
    own, keys, guesses = None, {}, []
    for event in events:
        match event["type"].removeprefix("duet."):
            case "board_dealt":
                keys = event["keys"]
            case "sides_formed":
                own = next((side for side in "ab" if seat in event[side]), None)
            case "side_joined" if event["player"] == seat:
                own = event["side"]
            case "card_guessed" | "card_risked":
                guesses.append(event)
            case "clue_given" if event["by"] != seat:
                event["intent"] = rng.choice([None, rng.sample(range(25), 3)])
    found = [guess["card"] for guess in guesses if guess["identity"] == "agent"]
    for side in sorted(keys.keys() - {own}):
        key, real, tried = keys[side], list(keys[side]), {guess["card"] for guess in guesses if guess["side"] != side}
        for identity in OVERLAP:
            alike = [card for card in range(25) if keys[OTHER[side]][card] == identity and card not in tried]
            shuffle_among([(key, card) for card in alike], rng)
        if _done_at(key, found) != _done_at(real, found):
            key[:] = real


def _done_at(key, found):
    """Everybody is told with which guess a key is done."""
    agents = [card for card in found if key[card] == "agent"]
    return agents[-1] if len(agents) == key.count("agent") else None


def lots(view):
    odds = {(one, other): cards for one, row in OVERLAP.items() for other, cards in row.items()}
    for card, pair in enumerate(zip(*view["reveal"]["keys"].values(), strict=True)):
        yield f"card {card}", pair, odds
    for player in view["players"]:
        yield f"side of {player['id']}", player["seat"]["side"], {"a": 1, "b": 1}
    yield from codenames.places(view["table"])
