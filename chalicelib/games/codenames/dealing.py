"""Laying out a board, and what a group remembers of earlier ones."""

from collections.abc import Mapping

from chalicelib.games.codenames.events import OTHER, BoardDealt, CodenamesOptions, Identity, Team
from chalicelib.games.codenames.state import State
from chalicelib.sdk.game import Context, Memory
from chalicelib.sdk.models import PlayerId
from chalicelib.wordgames.dealing import deal_words, remember_words
from chalicelib.wordgames.stored import CARDS


def deal(first: Team, context: Context[CodenamesOptions]) -> BoardDealt:
    words, afresh = deal_words(context.options, context.memory, context.rng)
    identities: tuple[Identity, ...] = (first, OTHER[first], "bystander", "assassin")
    return BoardDealt(
        words=words, key=tuple(context.rng.sample(identities, counts=(9, 8, 7, 1), k=CARDS)), afresh=afresh
    )


def remember(state: State, memory: Memory, persons: Mapping[PlayerId, str]) -> Memory:
    if not state.words:
        return memory
    spymasters = tuple(persons[crew.spymaster] for crew in state.crews.values() if crew.spymaster)
    return {**remember_words(state.words, state.afresh, memory), "spymasters": spymasters}
