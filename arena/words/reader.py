"""The spymaster's test: a sheet of opening clues for a reader who has seen neither key nor associations.

Only a reader from outside can judge clues. Two computers that share a list of associations agree with each other.
"""

import re
from collections.abc import Iterator, Sequence
from random import Random

from arena.intervals import mean, share
from arena.words.play import opening
from chalicelib.games.codenames import view
from chalicelib.games.codenames.computer import moves
from chalicelib.games.codenames.state import State
from chalicelib.sdk import Language, fold, fold_word

INSTRUCTIONS = """\
# You are an operative in Codenames. Each board has 25 words, and a clue with the number of words that it means.
# Answer each on one line: its number, a colon, and that many of its words, surest first, parted by commas.
# You may stop after the first word if you would pass. Example: "7: ANCHOR, SAIL"
"""
_BOARD = re.compile(r"^(\d+)\. .+ (\d)\n(.+)$", re.MULTILINE)
_ANSWER = re.compile(r"(\d+) ?[:.](.+)")


def sheet(language: Language, boards: int, seed: int) -> Iterator[str]:
    yield INSTRUCTIONS
    for number in range(1, boards + 1):
        state, rng = board(language, seed, number)
        hint = moves.clue_for(view.table(state), state.key, state.words, rng)
        yield f"{number}. {hint.word} {len(hint.intent)}\n{_words(state)}\n"


def score(language: Language, seed: int, sheet: str, answers: str) -> Iterator[str]:
    """The keys are dealt again from the seed. A turn ends at its first miss, or when the count is reached."""
    guesses, counts, turns = _read_answers(answers), [], []
    for number, count, words in _BOARD.findall(sheet):
        state, _ = board(language, seed, int(number))
        if words != _words(state):
            raise ValueError(f"board {number} of the sheet was not dealt with this language and seed")
        counts.append(int(count))
        turns.append(list(_turn(state, int(number), guesses.get(int(number), [])[: int(count)])))
    if len(turns) < 2:
        raise ValueError("the sheet needs two boards or more")
    figures = (
        mean(counts).number(),
        share([turn[0] == "agent" for turn in turns]).percent(),
        mean([turn.count("agent") for turn in turns]).number(),
        share(["assassin" in turn for turn in turns]).percent(),
    )
    yield "| Pack | Boards | Mean count | First guess is an agent | Agents found | Turns that hit the assassin |"
    yield "|---|---|---|---|---|---|"
    yield f"| {language} | {len(turns)} | {' | '.join(figures)} |"


def board(language: Language, seed: int, number: int) -> tuple[State, Random]:
    rng = Random(f"reader {seed} {number}")
    return opening(language, rng)[0], rng


def _words(state: State) -> str:
    return ", ".join(card.word for card in state.words)


def _read_answers(text: str) -> dict[int, list[str]]:
    answers = {}
    for place, line in enumerate(map(fold, text.splitlines()), 1):
        if answer := _ANSWER.fullmatch(line):
            words = (fold_word(word) for word in re.split("[,、]", answer[2]))
            answers[int(answer[1])] = list(dict.fromkeys(filter(None, words)))
        elif line and not line.startswith("#"):
            raise ValueError(f'line {place} of the answers is not like "7: ANCHOR, SAIL"')
    return answers


def _turn(state: State, number: int, guesses: Sequence[str]) -> Iterator[str]:
    identities = {fold_word(card.word): identity for card, identity in zip(state.words, state.key, strict=True)}
    if not guesses:
        raise ValueError(f"board {number} has no answer")
    for guess in guesses:
        if guess not in identities:
            raise ValueError(f"{guess!r} is not on board {number}")
        if identities[guess] != state.turn:
            yield identities[guess]
            return
        yield "agent"
