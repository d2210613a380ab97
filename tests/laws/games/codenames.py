"""Codenames, for the laws."""

from naisho.testing.logs import shuffle_among

WORDS = [f"{consonant}{vowel}zq" for consonant in "bdfgk" for vowel in "aeiou"]
NOTED = {"word": "氷山", "readings": ["ひょうざん"], "parts": ["氷"], "forbidden": ["iceberg"]}

TABLES = {
    "teams": (4, {"mode": "teams", "words": WORDS, "turn_seconds": 60}),
    "coop": (2, {"mode": "coop", "words": WORDS, "clue_check": "penalise"}),
    "shared_spymaster": (3, {"mode": "shared_spymaster", "words": WORDS, "clue_check": "off", "language": "en"}),
    "shared_operative": (3, {"mode": "shared_operative", "words": WORDS, "clue_check": "penalise"}),
    "auto": (3, {"mode": "auto", "language": "ja", "clue_check": "refuse", "words": WORDS, "extra_words": [NOTED]}),
    "relaxed": (2, {"mode": "coop", "words": WORDS, "clue_check": "relaxed"}),
}

picked = {"codenames.agent_covered"}
"""When time runs out in co-op, chance covers one of the enemy's agents."""


def redeal(events, seat, rng):
    """Only a spymaster knows the uncovered cards, and only its giver what a clue meant."""
    crews = [crew for event in events if event["type"] == "codenames.teams_formed" for crew in event["crews"].values()]
    has_key = seat and any(crew["spymaster"] == seat for crew in crews)
    covered = {e["card"] for e in events if e["type"] in ("codenames.card_guessed", "codenames.agent_covered")}
    for event in events:
        if event["type"] == "codenames.board_dealt" and not has_key:
            shuffle_among([(event["key"], card) for card in range(25) if card not in covered], rng)
        elif event["type"] == "codenames.clue_given" and event["by"] != seat:
            event["intent"] = rng.choice([None, rng.sample(range(25), 3)])


def samples(view):
    board = [card["word"] for card in view["table"]["cards"]] if view["table"] else WORDS
    return {"word": ["qzxv", board[view["version"] % 25]], "count": [0, 2, "unlimited"], "intent": [None, [3, 7]]}


def means(action, view):
    """A guess by word is listed by its card."""
    board = [card["word"] for card in view["table"]["cards"]] if view["table"] else []
    if action["type"] == "guess" and action.get("word") in board:
        return {"type": "guess", "card": board.index(action["word"])}
    return action


def lots(view):
    table = view["table"]
    first, second = ("red", "blue") if table["turn"] == "red" else ("blue", "red")
    sides = {first: "first", second: "second"}
    yield "starting team", first, {"red": 1, "blue": 1}
    yield "first spymaster", table["teams"][first]["spymaster"], {player["id"]: 1 for player in view["players"]}
    for card, identity in enumerate(view["reveal"]["key"]):
        yield f"card {card}", sides.get(identity, identity), {"first": 9, "second": 8, "bystander": 7, "assassin": 1}
    yield from places(table)


def places(table):
    board = [card["word"] for card in table["cards"]]
    for word in {WORDS[0], NOTED["word"]} & set(board):
        yield f"place of {word}", board.index(word), dict.fromkeys(range(25), 1)
