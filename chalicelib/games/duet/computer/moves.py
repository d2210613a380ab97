"""A computer's play in Duet, from the table and its own key."""

from collections import Counter
from collections.abc import Sequence
from math import log
from random import Random

from chalicelib.games.duet.dealing import OVERLAP
from chalicelib.games.duet.events import OTHER, Identity, Key, Side
from chalicelib.games.duet.view import DuetTable, open_to, showing
from chalicelib.wordgames.computer.clues import Board, Hint, give_clue
from chalicelib.wordgames.computer.guesses import Heard, choose_guess, hunches
from chalicelib.wordgames.computer.lexicon import lexicon_for
from chalicelib.wordgames.words import Word

COSTS: dict[Identity, float] = {"bystander": 0.2, "assassin": 10.0}
"""Of a wrong guess, in agents."""
DREAD = 3.0
"""How much pull a card would need to make up for certainly being an assassin."""


def clue_for(table: DuetTable, side: Side, key: Key, words: Sequence[Word], rng: Random) -> Hint:
    cards = open_to(table, OTHER[side])
    board = Board(
        showing={card: words[card] for card in showing(table)},
        agents=[card for card in cards if key[card] == "agent"],
        costs={card: COSTS[key[card]] for card in cards if key[card] != "agent"},
        said=[clue.word for clue in table.clues],
        daring=_daring(table),
        is_last=_is_last_clue(table, side),
    )
    return give_clue(lexicon_for([word.word for word in words]), board, rng)


def guess_for(table: DuetTable, side: Side, key: Key | None, rng: Random, *, may_pass: bool = True) -> int | None:
    """`None` passes. Without a key, it goes by the clues alone."""
    words, cards = [card.word for card in table.cards], open_to(table, side)
    doubts = {}
    if key:
        chances = other_key(table, side, key)
        cards = [card for card in cards if chances[key[card]]["agent"]]
        usual = {own: DREAD * odds["assassin"] - log(odds["agent"]) for own, odds in chances.items() if odds["agent"]}
        doubts = {card: usual[key[card]] - min(usual.values()) for card in cards}
    heard = [
        Heard(
            clue.word,
            clue.count,
            tuple(words[card] for card in clue.guesses if side not in table.cards[card].missed_by),
        )
        for clue in table.clues
        if clue.side != side
    ]
    ranked = hunches(lexicon_for(words), {card: words[card] for card in cards}, heard, rng, doubts=doubts)
    # After a side's last clue, a pass only puts its guesses off until sudden death, where a miss costs more.
    more_clues = not _is_last_clue(table, OTHER[side])
    return choose_guess(ranked, may_pass and more_clues and bool(table.clues[-1].guesses), _daring(table))


def other_key(table: DuetTable, side: Side, key: Key) -> dict[Identity, dict[Identity, float]]:
    """For an untried card that is this on one's own key, the chance that it is that on the other side's."""
    unseen = {own: Counter(row) for own, row in OVERLAP.items()}
    guessed = {card for clue in table.clues if clue.side != side for card in clue.guesses}
    for number, card in enumerate(table.cards):
        if side in card.missed_by:
            unseen[key[number]]["bystander"] -= 1
        # One of its own agents that the other side found says nothing of their key.
        elif card.found and (number in guessed or key[number] != "agent"):
            unseen[key[number]]["agent"] -= 1
    return {own: {theirs: left / row.total() for theirs, left in row.items()} for own, row in unseen.items()}


def _is_last_clue(table: DuetTable, giver: Side) -> bool:
    """The sides take turns, until one of them is done."""
    return table.turns_left <= (1 if table.sides[OTHER[giver]].done else 2)


def _daring(table: DuetTable) -> float:
    """None while one agent a turn will do, and all of it once two are needed."""
    return min(1, max(0, table.agents_left / max(table.turns_left, 1) - 1))
