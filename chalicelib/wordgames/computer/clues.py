"""Gives a clue: lists those that suit the agents, imagines a reader's turn on each, and picks among the best."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, islice
from math import exp, log, sqrt
from random import Random
from typing import NamedTuple

from chalicelib.wordgames.actions import Clue
from chalicelib.wordgames.computer.lexicon import Lexicon
from chalicelib.wordgames.referee import judge
from chalicelib.wordgames.referee.forms import clue_forms, forms
from chalicelib.wordgames.referee.notes import ListNotes
from chalicelib.wordgames.words import PackLanguage, Word

SHORTLIST = 16
"""How many clues are weighed against every card. It bounds the time that a clue takes."""
MAX_MEANT = 4
MEANT, LEAD = 3.0, 1.0
"""A second or later agent is counted in if it has this much pull, and this much more than any wrong card."""
DOUBT = 0.9
"""Scales every pull, since a reader does not have the computer's own associations."""
HASTE = 1.0
"""What each further agent meant is worth besides, as it may save a turn."""
WHIM = 0.1
"""How much worse, in agents, a clue may typically be and still be chosen for variety."""


class GiversBoard(NamedTuple):
    """The cards that can still be guessed, by their number, as the giver of a clue sees them."""

    showing: Mapping[int, Word]
    """Every word that the referee protects."""
    agents: Collection[int]
    costs: Mapping[int, float]
    """What guessing each other card would lose, where finding an agent gains 1."""
    said: Collection[str] = ()
    """The match's clues so far."""
    daring: float = 0
    """Daring runs from 0 with time in hand, to 1 when this turn is probably the last."""
    is_last: bool = False
    """Whether no other clue will follow, so that only one that means every agent can win."""
    language: PackLanguage = "en"
    """The referee judges by this language's accents and plurals."""


class Hint(NamedTuple):
    word: str
    intent: tuple[int, ...]
    """One agent or more, the plainest first. The count is their number."""
    is_blind: bool
    """Nothing links the word to them: it is only given because a clue is due."""

    def as_action(self) -> Clue:
        return Clue(word=self.word, count=len(self.intent), intent=list(self.intent))


def give_clue(lexicon: Lexicon, board: GiversBoard, rng: Random) -> Hint:
    """Always one that the referee allows, and of the association list unless a custom list forbids all of those."""
    said = {lexicon.associations.listed(clue) for clue in board.said}
    words = list(board.showing.values())
    # A list's notes may bar thousands of clues, so the referee's test of them comes before any is weighed.
    notes = ListNotes.of_all(words)

    # With words that it does not know, any clue has to do. The safest of a few is still better than the first.
    clues = chain(_promising(lexicon, board), _at_random(lexicon, rng))
    fresh = (
        clue for clue in clues if clue not in said and not notes.bars(clue_forms(clue)) and not _overlaps(clue, words)
    )
    while True:
        best = [max(_weigh(lexicon, board, clue)) for clue in islice(fresh, SHORTLIST)]
        # Gumbel noise: each clue comes first with a chance that grows exponentially with its worth.
        for _, hint in sorted(best, key=lambda option: WHIM * log(rng.expovariate(1) or 1) - option[0]):
            if judge(hint.word, words, board.language) is None:
                return hint


def _promising(lexicon: Lexicon, board: GiversBoard) -> Iterator[str]:
    """Picks clues by a rough score, which only has to bring the good ones into the shortlist."""
    strengths: dict[str, list[float]] = defaultdict(list)
    for card in board.agents:
        for clue, strength in lexicon.clues_for(board.showing[card].word).items():
            strengths[clue].append(strength)
    scores = {clue: sum(map(sqrt, sorted(found)[-MAX_MEANT:])) for clue, found in strengths.items()}
    for card, cost in board.costs.items():
        for clue, strength in lexicon.clues_for(board.showing[card].word).items():
            if clue in scores:
                scores[clue] -= strength**2 * min(0.5 + cost, 3)
    return iter(sorted(scores, key=scores.__getitem__, reverse=True))


def _weigh(lexicon: Lexicon, board: GiversBoard, clue: str) -> Iterator[tuple[float, Hint]]:
    """The agents that a reader can be expected to gain, less the costs, for each count that the clue could have."""
    pulls = {card: lexicon.pull(clue, board.showing[card].word) for card in (*board.agents, *board.costs)}
    odds = {card: exp(DOUBT * pull) for card, pull in pulls.items()}
    agents = sorted(board.agents, key=pulls.__getitem__, reverse=True)
    astray = sum(odds[card] for card in board.costs)
    loss = sum(odds[card] * cost for card, cost in board.costs.items()) * (1 - 0.7 * board.daring)
    plain = max([MEANT, *(pulls[card] + LEAD for card in board.costs)]) * (1 - 0.4 * board.daring)
    meant = agents if board.is_last else agents[: MAX_MEANT + round(2 * board.daring)]
    worth, reached = 0.0, 1.0
    for found, agent in enumerate(meant):
        if found and pulls[agent] < plain and not board.is_last:
            return
        right = sum(odds[card] for card in agents[found:])
        # Luck with the other agents spares a loss, but is no merit of this clue.
        merit = sum(odds[card] for card in agents[found:] if card == agent or pulls[card] >= plain)
        worth += reached * (merit - loss) / (right + astray)
        reached *= right / (right + astray)
        if agent == agents[-1] or not board.is_last:
            hint = Hint(clue, tuple(agents[: found + 1]), is_blind=pulls[agents[0]] < MEANT)
            yield worth + HASTE * found, hint


def _overlaps(clue: str, words: Collection[Word]) -> bool:
    """The referee refuses only what is certain. People would also frown at 雪国 for 雪, "sunny" for SUN or "icy" for ICE."""
    said, cards = forms(clue).plain, [forms(card.word).plain for card in words]
    adjectives = (f"{card[:-1]}y" for card in cards if card.endswith("e"))
    pairs = (sorted((said, card), key=len) for card in (*cards, *adjectives))
    return any(short in long and (len(short) > 2 or not short.isascii()) for short, long in pairs)


def _at_random(lexicon: Lexicon, rng: Random) -> Iterator[str]:
    """Every listed clue, and then nonsense without end, so that no list of forbidden clues can stall a match."""
    clues = list(lexicon.associations.words_of)
    yield from rng.sample(clues, len(clues))
    while True:
        yield "".join(rng.choices("bcdfghjklmnpqrstvwxz", k=6))
