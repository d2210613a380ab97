"""A computer at a Time Bomb table. It plays from its seat's view, and leaves people time to claim before it cuts."""

from collections.abc import Sequence
from random import Random

from chalicelib.games.timebomb.actions import Claim, Cut
from chalicelib.games.timebomb.computer import habits
from chalicelib.games.timebomb.computer.analysis import analysis
from chalicelib.games.timebomb.computer.cutting import cut
from chalicelib.games.timebomb.events import OTA
from chalicelib.games.timebomb.view import TimeBombSecret, TimeBombTable
from chalicelib.sdk import Company, Computer, Event, PlayerId, Sight


def due(company: Company[TimeBombTable]) -> PlayerId | None:
    table, computers, nudged = company
    silent = [seat for seat in table.hands if seat not in table.claims and seat != OTA]
    if claimant := next((seat for seat in silent if seat in computers), None):
        return claimant
    return table.nipper if table.nipper in computers and (nudged or not silent) else None


def may_nudge(company: Company[TimeBombTable], person: PlayerId) -> bool:
    return company.table.nipper in company.computers


def choose(sight: Sight[TimeBombTable, TimeBombSecret], rng: Random) -> Claim | Cut:
    table = sight.company.table
    assert sight.secret is not None
    return (cut if sight.you in table.claims else claim)(sight.you, table, sight.secret, sight.events, rng)


def claim(
    player: PlayerId, table: TimeBombTable, secret: TimeBombSecret, events: Sequence[Event], rng: Random
) -> Claim:
    down, to_find = table.hands[player].count(None), table.to_defuse - table.defused
    shares = habits.claims(secret.role, table.round, secret.hand.defuse, bool(secret.hand.boom), down, to_find)
    ((defuse, boom),) = rng.choices(list(shares), list(shares.values()))
    return Claim(defuse=defuse, boom=boom)


COMPUTER = Computer(due=due, may_nudge=may_nudge, choose=choose, analyse=analysis)
