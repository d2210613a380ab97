"""A Duet board whose keys are in order: a's agents come first."""

from chalicelib.games.duet.events import OTHER, SealedBoard, SidesFormed, TurnBegan
from chalicelib.games.duet.rules import OVERLAP
from chalicelib.matches.features.lobby import Started
from chalicelib.wordgames.actions import Clue, Guess
from chalicelib.wordgames.words import Word
from naisho.testing.scene import Scene
from tests.laws.games.codenames import WORDS

A, B = "p1", "p2"
PLAYER = {"a": A, "b": B}
PAIRS = [(one, other) for one, row in OVERLAP.items() for other, count in row.items() for _ in range(count)]
KEYS = dict(zip("ab", zip(*PAIRS, strict=True), strict=True))


def cards(a=None, b=None):
    return [card for card, pair in enumerate(PAIRS) if a in (None, pair[0]) and b in (None, pair[1])]


def board(laid=WORDS, **options):
    dealt = SealedBoard(words=tuple(Word(word=word) for word in laid), keys=KEYS, afresh=False)
    opening = Started(), SidesFormed(a=(A,), b=(B,)), dealt, TurnBegan(giver=None, turns_left=9)
    return Scene("duet", 2, **options).given(*opening)


def sudden_death(**options):
    return board(**options).given(TurnBegan(giver=None, turns_left=0))


def turn(scene, giver, *guesses, word="qzxv"):
    """Returns the events of its last move."""
    events = scene.play(PLAYER[giver], Clue(word=word, count=1))
    for card in guesses:
        events = scene.play(PLAYER[OTHER[giver]], Guess(card=card))
    return events
