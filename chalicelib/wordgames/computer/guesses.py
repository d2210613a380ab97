"""Reads clues: which card a side's clues point to most surely, and whether that is sure enough."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import exp, prod
from random import Random
from typing import NamedTuple

from chalicelib.wordgames.computer.lexicon import Lexicon
from chalicelib.wordgames.words import Count

SURE = 0.45
"""The confidence below which it passes, if it may."""
OWED = 0.2
"""This takes the place of `SURE` while the running clue has not had its count and the card has `FAINT` pull."""
FAINT = 1.5
PLAIN = 5.0
"""The pull at which a word plainly fits a clue."""
EARLIER = 0.75
"""How far an earlier clue is trusted: the computer may have miscounted what is left of it."""
MEMORY = 6
"""How many of each side's clues it keeps in mind. It bounds the time that a guess takes."""
THEIRS = 0.2
"""How much the pull of an opponent's clue counts against a card."""


@dataclass(frozen=True)
class HeardClue:
    """A clue to the guessing side."""

    word: str
    count: Count
    found: tuple[str, ...] = ()
    """The side's agents that were guessed in its turn."""


class Hunch(NamedTuple):
    card: int
    confidence: float
    """The confidence runs from 0 to 1."""
    is_owed: bool = False
    """It fits the running clue, which has not had its count."""


def hunches(
    lexicon: Lexicon,
    cards: Mapping[int, str],
    heard: Sequence[HeardClue],
    rng: Random,
    theirs: Sequence[str] = (),
    doubts: Mapping[int, float] = {},
) -> list[Hunch]:
    """Every card, the surest first. The last clue heard is the running one, and `theirs` are the opponents' clues.

    `doubts` is what else speaks against a card, in units of pull.
    """
    heard = [replace(clue, word=lexicon.as_meant(clue.word)) for clue in heard[-MEMORY:]]

    def pulls(clue: str) -> dict[int, float]:
        return {card: lexicon.pull(clue, word) for card, word in cards.items()}

    # A count of 0 says that no agent is like its word.
    warnings = [(1.0, pulls(clue.word)) for clue in heard if clue.count == 0] + [
        (THEIRS, pulls(it)) for it in theirs[-MEMORY:]
    ]
    against = {card: max((weight * max(0, pull[card]) for weight, pull in warnings), default=0) for card in cards}
    against = {card: warned + doubts.get(card, 0) for card, warned in against.items()}
    beliefs: list[tuple[float, dict[int, float]]] = []
    fitting: set[int] = set()
    for age, word, owed in _open_clues(lexicon, heard):
        pull, trust = pulls(word), 1 if age == 0 else EARLIER
        beliefs.append((trust, _chances({card: pull[card] - against[card] for card in cards}, owed)))
        if age == 0 and owed and lexicon.understands(word, [*cards.values(), *heard[-1].found]):
            fitting = {card for card in cards if pull[card] >= FAINT}
    found = [
        Hunch(card, 1 - prod(1 - trust * chances[card] for trust, chances in beliefs), card in fitting)
        for card in cards
    ]
    rng.shuffle(found)
    return sorted(found, key=lambda hunch: (-hunch.confidence, against[hunch.card]))


def choose_guess(ranked: Sequence[Hunch], may_pass: bool, daring: float = 0) -> int | None:
    """Picks a card, or `None` to pass. `daring` runs from 0 with time in hand, to 1 when this turn is probably the
    last."""
    best = ranked[0]
    enough = min(OWED if best.is_owed else SURE, SURE * (1 - 0.7 * daring))
    return None if may_pass and best.confidence < enough else best.card


def _open_clues(lexicon: Lexicon, heard: Sequence[HeardClue]) -> Iterator[tuple[int, str, int | None]]:
    """How many turns ago each was given, its word, and how many of its agents are left: `None` if it did not say."""
    owed = [None if clue.count == "unlimited" else clue.count for clue in heard]
    for turn, clue in enumerate(heard):
        for agent in clue.found:
            # An agent answers the clue of its own turn, unless it plainly fits an earlier one better.
            fits = {n: lexicon.pull(heard[n].word, agent) for n in range(turn + 1) if owed[n] != 0}
            answered = max((n for n in fits if n == turn or fits[n] >= PLAIN), key=fits.__getitem__, default=turn)
            if left := owed[answered]:
                owed[answered] = left - 1
    return ((len(heard) - 1 - turn, clue.word, owed[turn]) for turn, clue in enumerate(heard) if owed[turn] != 0)


def _chances(pulls: Mapping[int, float], owed: int | None) -> dict[int, float]:
    """That each card is among those meant: it has to beat all that a reader would rank below them."""
    meant = sum(pull >= PLAIN for pull in pulls.values()) if owed is None else owed
    odds = {card: exp(pull) for card, pull in pulls.items()}
    if not meant:
        return {card: own / (own + exp(PLAIN + 1)) for card, own in odds.items()}
    ranked = sorted(odds.values(), reverse=True)
    rest, last_meant = sum(ranked[meant:]), ranked[:meant][-1]
    return {card: own / (rest + max(own, last_meant)) for card, own in odds.items()}
