"""Whether the chances in an analysis come true. docs/computers.md explains the figures."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from arena.intervals import ratio
from arena.stories.play import Commit, play
from chalicelib.games.codenames import CODENAMES
from chalicelib.games.duet import DUET
from chalicelib.games.timebomb import TIMEBOMB
from chalicelib.sdk import Outcome
from chalicelib.sdk.game import AnyGame

MATCHES = 500
CALLS = (0.6, 0.7, 0.8, 0.9)
"""With two sides, the calls below 50% are the mirror of these."""
REACH = 0.05
"""A moment counts for a call if a side's chance is this near to it."""


class Sample(NamedTuple):
    game: AnyGame
    tables: Sequence[tuple[int, dict[str, Any]]]
    """The number of players and the options, which the matches take in turn."""
    slips: float = 0


PACKS = [(4, {"language": language}) for language in ("ja", "en")]
DUETS = [(2, {"language": language, "turns": turns}) for turns in (6, 7, 8, 9) for language in ("ja", "en")]
ROWS = {
    "Time Bomb": Sample(TIMEBOMB, [*((players, {}) for players in range(2, 9)), (5, {"spy": True})]),
    "Codenames": Sample(CODENAMES, PACKS),
    "Duet": Sample(DUET, DUETS),
    "Codenames, with slips": Sample(CODENAMES, PACKS, slips=0.2),
    "Duet, with slips": Sample(DUET, DUETS, slips=0.2),
}


def report(matches: int, seed: int) -> Iterator[str]:
    yield f"| Won, of the moments called | {' | '.join(f'{call:.0%}' for call in CALLS)} |"
    yield "|---" * (len(CALLS) + 1) + "|"
    for name, (game, tables, slips) in ROWS.items():
        count = matches // 4 if slips else matches
        played = (play(game, *tables[n % len(tables)], Random(f"{seed} {n}"), slips) for n in range(count))
        yield row(name, [list(forecasts(game, commits)) for commits in played])


def forecasts(game: AnyGame, commits: Sequence[Commit]) -> Iterator[tuple[float, bool]]:
    """Gives each side's chance after the deal and after each move but the last, and whether that side won."""
    outcome = commits[-1].events[-1]
    assert game.chances and isinstance(outcome, Outcome)
    for commit in commits[:-1]:
        if commit is commits[0] or any(event.ends_step for event in commit.events):
            yield from ((chance, side == outcome.winner) for side, chance in game.chances(commit.state).items())


def row(name: str, matches: Sequence[Sequence[tuple[float, bool]]]) -> str:
    cells = []
    for call in CALLS:
        near = [[won for chance, won in match if abs(chance - call) <= REACH] for match in matches]
        cells.append(ratio(near).percent() if sum(map(bool, near)) > 1 else "")
    return f"| {name} | {' | '.join(cells)} |"
