"""Time Bomb: how often the computers win, how much their claims give away, and what a move costs."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from time import process_time

from arena.intervals import Estimate, mean, share
from arena.timebomb import tells
from arena.timebomb.match import Lineup, Played, play
from arena.timebomb.players import COMPUTER, HONEST, LIAR, RANDOM, SLEEPER, Events, Player
from chalicelib.games.timebomb.actions import Cut
from chalicelib.games.timebomb.computer import beliefs
from chalicelib.games.timebomb.events import Role
from chalicelib.games.timebomb.view import TimeBombSecret, TimeBombTable
from chalicelib.sdk import PlayerId

MATCHES = 2000
RIVALS = {"Random": RANDOM, "Honest": HONEST, "Liar": LIAR, "Sleeper": SLEEPER}
OTHER_TABLES = ((2, False), (3, False), (4, False), (6, False), (7, False), (8, False), (5, True), (8, True))


def report(matches: int, seed: int) -> Iterator[str]:
    def series(lineup: Lineup, count: int = matches, players: int = 5, spy: bool = False) -> list[Played]:
        return [play(lineup, Random(f"{seed} {number}"), players, spy) for number in range(count)]

    # First, so that the garbage collector's walks over thousands of kept matches are not counted.
    costs = _cold_cuts(max(matches // 100, 1), seed)
    computers = series(_sides(COMPUTER, COMPUTER))
    yield from _heading("Five seats", "Result")
    yield _row("Police wins among five computers", _wins(computers, "police").percent())
    yield _row("Police wins among five random players", _wins(series(_sides(RANDOM, RANDOM)), "police").percent())
    for role in tells.SIDES:
        yield _row(f"A {role} computer's claims that are lies", tells.lies(computers, role).percent())
    yield _row("A computer's role guessed from one claim", tells.guessed(computers).percent())
    yield _row("A bomber's claims that the police never made in that round", tells.unmasking(computers).percent())
    yield _row("How suspect a bomber looks after the opening claims", tells.suspected(computers).percent())

    yield ""
    yield from _heading(
        "Rival", "Four computers' lead over one rival", "Computer police beat rivals", "Rival police beat computers"
    )
    for name, rival in RIVALS.items():
        yield _row(
            name,
            _lead(series(_first_seat(rival), matches // 2)).points(),
            _wins(series(_sides(COMPUTER, rival), matches // 2), "police").percent(),
            _wins(series(_sides(rival, COMPUTER), matches // 2), "police").percent(),
        )

    yield ""
    yield from _heading("Computers", "Police wins", "Spy wins")
    for players, spy in OTHER_TABLES:
        played = series(_sides(COMPUTER, COMPUTER), matches // 10, players, spy)
        label = f"{players} with the spy" if spy else str(players)
        yield _row(label, _wins(played, "police").percent(), _wins(played, "spy").percent() if spy else "")

    yield ""
    yield f"A cut at eight seats with the spy takes {fmean(costs):.0f} ms of CPU, and {max(costs):.0f} ms at most."


def _sides(police: Player, others: Player) -> Lineup:
    return lambda seat, role: police if role == "police" else others


def _first_seat(rival: Player) -> Lineup:
    return lambda seat, role: rival if seat == "p1" else COMPUTER


def _wins(played: Sequence[Played], role: Role) -> Estimate:
    return share([match.winner == role for match in played])


def _lead(played: Sequence[Played]) -> Estimate:
    """The other seats' win rate, less the first seat's."""
    won = ([role == match.winner for role in match.roles.values()] for match in played)
    return mean([fmean(others) - first for first, *others in won])


def _cold_cuts(matches: int, seed: int) -> list[float]:
    """Milliseconds for each cut at the largest table, with nothing remembered from the cut before."""
    costs = []

    def timed(player: PlayerId, table: TimeBombTable, secret: TimeBombSecret, events: Events, rng: Random) -> Cut:
        beliefs.casts_after.cache_clear()
        began = process_time()
        cut = COMPUTER.cut(player, table, secret, events, rng)
        costs.append((process_time() - began) * 1000)
        return cut

    for number in range(matches):
        play(lambda seat, role: Player(COMPUTER.claim, timed), Random(f"{seed} {number}"), players=8, spy=True)
    return costs


def _heading(*titles: str) -> tuple[str, str]:
    return _row(*titles), "|---" * len(titles) + "|"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
