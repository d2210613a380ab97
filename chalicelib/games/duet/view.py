"""What Duet shows, and to whom."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal

from chalicelib.games.duet import actions
from chalicelib.games.duet.actions import Sit
from chalicelib.games.duet.events import OTHER, DuetOutcome, Identity, Key, Side
from chalicelib.games.duet.state import Phase, State, evolve
from chalicelib.sdk import Ending, Hindsight, Offer, Phrase, PlayerId, Refusal, Shown
from chalicelib.wordgames.actions import (
    CLUE_PROMPT,
    NO_CLUE_DUE,
    NO_GUESS_DUE,
    Clue,
    Guess,
    Pass,
    Suggest,
    guessing,
    why_not_open,
)
from chalicelib.wordgames.events import MISSION_COMPLETE, MISSION_FAILED, reviewed
from chalicelib.wordgames.words import Count


class DuetSeat(Shown):
    side: Side


class DuetCard(Shown):
    word: str
    found: bool
    """It is covered, as an agent."""
    missed_by: tuple[Side, ...]
    """The sides that found a bystander here, and may not guess it again."""


class DuetSide(Shown):
    players: tuple[PlayerId, ...]
    done: bool
    """The agents of its key are all found, so it gives no more clues."""


class DuetSides(Shown):
    a: DuetSide
    b: DuetSide

    def __getitem__(self, side: Side) -> DuetSide:
        return self.a if side == "a" else self.b


class DuetClue(Shown):
    side: Side
    """The side that gave the clue."""
    word: str
    count: Count


class DuetPastClue(DuetClue):
    guesses: tuple[int, ...]
    ruling: Literal["penalised"] | None


class DuetGuess(Shown):
    side: Side
    """The side that guessed."""
    card: int
    identity: Identity
    """What the card is on the other side's key."""


class DuetTable(Shown):
    cards: list[DuetCard]
    """The cards, row by row."""
    sides: DuetSides
    giver: Side | None
    """The side that gives this turn's clue. `null` before the first clue, and in sudden death."""
    phase: Phase
    turns_left: int
    """The running one included."""
    agents_left: int
    clue: DuetClue | None
    clues: list[DuetPastClue]
    """Guesses in sudden death belong to none of them."""
    last_guess: DuetGuess | None
    suggestions: dict[PlayerId, int]


class DuetKey(Shown):
    key: Key
    """What each card is when the other side guesses it."""


class DuetKeys(Shown):
    a: Key
    b: Key


class DuetReveal(Shown):
    keys: DuetKeys


class DuetReviewedClue(DuetClue):
    version: int
    by: PlayerId
    name: str
    """The name of whoever held that seat then."""
    intent: tuple[int, ...] | None
    """The cards that its giver said they meant."""
    guesses: tuple[int, ...]
    ruling: Literal["penalised"] | None


class DuetReview(Shown):
    clues: list[DuetReviewedClue]


def seat_of(state: State, player: PlayerId) -> DuetSeat | None:
    return DuetSeat(side=side) if (side := state.sides.get(player)) else None


def table(state: State) -> DuetTable:
    a, b = (DuetSide(players=state.players_of(side), done=side in state.done) for side in OTHER)
    return DuetTable(
        cards=[
            _card(word=entry.word, found=card in state.found, missed_by=state.missed_by.get(card, ()))
            for card, entry in enumerate(state.words)
        ],
        sides=DuetSides(a=a, b=b),
        giver=state.giver,
        phase=state.phase,
        turns_left=state.turns_left,
        agents_left=state.agents_left,
        clue=DuetClue.of(state.attempts[-1].clue) if state.phase == "guess" else None,
        clues=[DuetPastClue.of(clue, guesses=guesses, ruling=ruling) for clue, guesses, ruling in state.attempts],
        last_guess=DuetGuess.of(state.last_guess) if state.last_guess else None,
        suggestions=dict(state.suggestions),
    )


def secret(state: State, player: PlayerId) -> DuetKey | None:
    return DuetKey(key=state.keys[side]) if (side := state.sides.get(player)) else None


def reveal(state: State) -> DuetReveal:
    return DuetReveal(keys=DuetKeys(a=state.keys["a"], b=state.keys["b"]))


def review(story: Hindsight) -> DuetReview:
    return DuetReview(clues=reviewed(DuetReviewedClue, story, State(), evolve))


def awaited_sides(table: DuetTable) -> list[Side]:
    if table.giver is None:
        return [side for side in OTHER if not table.sides[OTHER[side]].done]
    return [table.giver if table.phase == "clue" else OTHER[table.giver]]


def waiting_for(table: DuetTable) -> Sequence[PlayerId]:
    return [player for side in awaited_sides(table) for player in table.sides[side].players]


def side_of(table: DuetTable, player: PlayerId) -> Side:
    return "a" if player in table.sides.a.players else "b"


def open_to(table: DuetTable, side: Side) -> list[int]:
    """The cards that this side may still guess."""
    return [number for number, card in enumerate(table.cards) if not card.found and side not in card.missed_by]


def showing(table: DuetTable) -> list[int]:
    """The cards that either may, and so the words that the referee protects."""
    return sorted({*open_to(table, "a"), *open_to(table, "b")})


def offers(table: DuetTable, secret: DuetKey | None, player: PlayerId) -> Iterator[Offer]:
    if player not in waiting_for(table):
        return
    if table.phase == "clue":
        yield CLUE_PROMPT
        return
    cards, answering = open_to(table, side_of(table, player)), table.phase == "guess"
    yield from guessing(cards, may_pass=answering and bool(table.clues[-1].guesses), may_suggest=answering)


def why_not(table: DuetTable, player: PlayerId, action: Clue | Guess | Suggest | Pass) -> Refusal:
    if table.phase == "sudden_death" and not isinstance(action, Guess):
        return actions.ONLY_GUESSES()
    if isinstance(action, Clue):
        return actions.THEIR_CLUE() if table.phase == "clue" else NO_CLUE_DUE()
    if table.phase == "clue":
        return NO_GUESS_DUE()
    if player not in waiting_for(table):
        return actions.THEIR_GUESS()
    is_barred = not isinstance(action, Pass) and action.card is not None and not table.cards[action.card].found
    return actions.BARRED() if is_barred else why_not_open(action)


def lobby_offers(seats: Mapping[PlayerId, DuetSeat | None], player: PlayerId) -> Iterator[Offer]:
    return (Sit(side=side) for side in (*OTHER, None))


def ending(outcome: DuetOutcome, table: DuetTable) -> Ending:
    if outcome.reason == "agents_found":
        return Ending(MISSION_COMPLETE, Phrase("All 15 agents were found.", "15人のエージェントが全員見つかりました。"))
    why = Phrase("Time ran out", "時間切れです")
    if outcome.reason == "assassin":
        why = Phrase("An assassin was guessed", "暗殺者を回答してしまいました")
    elif fatal_guess(table):
        why = Phrase("A bystander was guessed in sudden death", "サドンデスで一般市民を回答してしまいました")
    said = Phrase("{why} (agents left: {left}).", "{why}（残りのエージェントは{left}人）。")
    return Ending(MISSION_FAILED, said.fill(why=why, left=table.agents_left))


def fatal_guess(table: DuetTable) -> DuetGuess | None:
    """The guess that lost the match, if one did: an assassin, or a miss in sudden death. A side misses a card only
    once, so a miss that answered none of the other side's clues came after them."""
    guess = table.last_guess
    if guess is None or guess.identity == "agent":
        return None
    had_a_clue = any(guess.card in clue.guesses for clue in table.clues if clue.side != guess.side)
    return guess if guess.identity == "assassin" or not had_a_clue else None


_card = lru_cache(maxsize=1024)(DuetCard)
