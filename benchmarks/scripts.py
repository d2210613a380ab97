"""How the measured matches are played. The players see every card, so that no match ends early."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from chalicelib.matches.state import Match
from chalicelib.sdk import PlayerId

NAMES = ("あき", "はると", "Mika", "ゆうな")

Turn = tuple[PlayerId, dict[str, Any]]


class Script(NamedTuple):
    game: str
    lobby: Sequence[Turn]
    moves: int
    """How many a log holds after its start, whatever its length. The rest is talk."""
    move: Callable[[Match], Turn]
    talk: Callable[[Match], Turn | None]


def _cut(match: Match) -> Turn:
    state = match.state
    others = [seat for seat in state.hands if seat != state.nipper]
    target, card = next(
        (seat, card) for seat in others for card, wire in state.face_down(seat).items() if wire == "silence"
    )
    return state.nipper, {"type": "cut", "target": target, "card": card}


def _claim(match: Match) -> Turn:
    return f"p{match.version % len(NAMES) + 1}", {"type": "claim", "defuse": match.version % 3, "boom": False}


def _clue_guess_or_pass(match: Match) -> Turn:
    state = match.state
    crew = state.crews[state.turn]
    if state.phase == "clue":
        return crew.spymaster, {"type": "clue", "word": "ノスタルジー", "count": 2}
    if len(state.attempts[-1].guesses) < 2:
        return crew.operatives[0], {"type": "guess", "card": state.uncovered(state.turn)[0]}
    return crew.operatives[0], {"type": "pass"}


def _suggest(match: Match) -> Turn | None:
    state = match.state
    cards = state.uncovered(state.turn)
    suggestion = {"type": "suggest", "card": cards[match.version % len(cards)]}
    return (state.crews[state.turn].operatives[0], suggestion) if state.phase == "guess" else None


_SEATS = [(team, role) for team in ("red", "blue") for role in ("spymaster", "operative")]
_SITS = [(f"p{place}", {"type": "sit", "team": team, "role": role}) for place, (team, role) in enumerate(_SEATS, 1)]

TIME_BOMB = Script("timebomb", [], 4, _cut, _claim)
CODENAMES = Script("codenames", _SITS, 24, _clue_guess_or_pass, _suggest)
