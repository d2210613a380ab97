"""How a computer behaves beside people in any word game. It waits wherever a person could make the same move."""

from collections.abc import Callable, Sequence

from chalicelib.sdk import Company, PlayerId
from chalicelib.wordgames.actions import Guess, Pass, Suggest
from chalicelib.wordgames.words import WordTable


def due(company: Company[WordTable], awaited: Sequence[PlayerId], would_guess: Callable[[], bool]) -> PlayerId | None:
    """Computers that share a seat's knowledge think alike, so the first speaks for all."""
    table, computers, nudged = company
    computer = next((seat for seat in awaited if seat in computers), None)
    if computer is None or nudged or not is_beside_a_person(company, awaited):
        return computer
    return computer if table.phase == "guess" and computer not in table.suggestions and would_guess() else None


def may_nudge(company: Company[WordTable], awaited: Sequence[PlayerId], person: PlayerId) -> bool:
    return person in awaited and any(seat in company.computers for seat in awaited)


def as_guesser(
    company: Company[WordTable], awaited: Sequence[PlayerId], you: PlayerId, best: int | None
) -> Suggest | Guess | Pass:
    """`best` is the card that it would guess now, if any. Once nudged, it keeps to the one that it suggested."""
    if is_beside_a_person(company, awaited):
        if not company.nudged:
            return Suggest(card=best)
        best = company.table.suggestions.get(you, best)
    return Pass() if best is None else Guess(card=best)


def is_beside_a_person(company: Company[WordTable], awaited: Sequence[PlayerId]) -> bool:
    return any(seat not in company.computers for seat in awaited)
