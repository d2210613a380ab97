"""A computer's play in Codenames, from what its seat sees."""

from collections.abc import Sequence
from random import Random

from chalicelib.games.codenames.events import OTHER, Identity, Team
from chalicelib.games.codenames.view import CodenamesTable, PastClue
from chalicelib.wordgames.computer.clues import Board, Hint, give_clue
from chalicelib.wordgames.computer.guesses import Heard, choose_guess, hunches
from chalicelib.wordgames.computer.lexicon import Lexicon, lexicon_for
from chalicelib.wordgames.words import Word

BYSTANDER, OPPONENT, DEFEAT = 0.2, 1.1, 10.0
"""What a wrong guess costs, in agents."""
PACE = 2
"""The agents that a team finds in a usual turn."""


def clue_for(table: CodenamesTable, key: Sequence[Identity], words: Sequence[Word], rng: Random) -> Hint:
    """`words` are the board's, with the notes that the referee will hold the clue to."""
    showing, them = _uncovered(table), OTHER[table.turn]
    costs = {"bystander": BYSTANDER, "assassin": DEFEAT, them: DEFEAT if _is_last_turn(table) else OPPONENT}
    board = Board(
        showing={card: words[card] for card in showing},
        agents=[card for card in showing if key[card] == table.turn],
        costs={card: costs[key[card]] for card in showing if key[card] != table.turn},
        said=[clue.word for clue in table.clues],
        daring=_daring(table),
        is_last=_is_last_turn(table),
    )
    return give_clue(lexicon_of(table), board, rng)


def guess_for(table: CodenamesTable, rng: Random) -> int | None:
    """`None` passes."""
    heard = [_heard(table, clue) for clue in table.clues if clue.team == table.turn]
    theirs = [clue.word for clue in table.clues if clue.team != table.turn and clue.count != 0]
    ranked = hunches(lexicon_of(table), _uncovered(table), heard, rng, theirs)
    is_last = _is_last_turn(table)
    # In `coop` the enemy never misses, so a pass in the last turn loses.
    may_pass = bool(table.clues[-1].guesses) and not (is_last and table.mode == "coop")
    return choose_guess(ranked, may_pass, daring=1 if is_last else _daring(table))


def cover_for(table: CodenamesTable, key: Sequence[Identity]) -> int:
    """Of its own agents, the one that is hardest to pair. Of the enemy's in `coop`, the one most in the way."""
    lexicon, showing = lexicon_of(table), _uncovered(table)
    ours: Team = OTHER[table.turn] if table.mode == "coop" else table.turn

    def closeness(card: int) -> float:
        agents = (word for other, word in showing.items() if key[other] == ours and other != card)
        return max((lexicon.pull(showing[card], agent) for agent in agents), default=0)

    return (max if table.mode == "coop" else min)((card for card in showing if key[card] == table.turn), key=closeness)


def lexicon_of(table: CodenamesTable) -> Lexicon:
    return lexicon_for([card.word for card in table.cards])


def _is_last_turn(table: CodenamesTable) -> bool:
    """Whether the opponents have one agent left, and so will most likely win in their next turn."""
    return table.teams[OTHER[table.turn]].left == 1


def _daring(table: CodenamesTable) -> float:
    """How far the team is from finishing at its usual pace before the other does."""
    ours, theirs = table.teams[table.turn].left, table.teams[OTHER[table.turn]].left
    turns_left = theirs if table.mode == "coop" else -(-theirs // PACE)
    return min(1, max(0, ours / turns_left - PACE) / PACE)


def _heard(table: CodenamesTable, clue: PastClue) -> Heard:
    guessed = (table.cards[card] for card in clue.guesses)
    return Heard(clue.word, clue.count, tuple(card.word for card in guessed if card.identity == clue.team))


def _uncovered(table: CodenamesTable) -> dict[int, str]:
    return {number: card.word for number, card in enumerate(table.cards) if card.identity is None}
