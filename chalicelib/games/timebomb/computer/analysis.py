"""A finished match through a computer's eyes: the odds of each cut, and who looked suspect when."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Literal

from chalicelib.games.timebomb import view
from chalicelib.games.timebomb.computer.beliefs import beliefs, suspicion
from chalicelib.games.timebomb.events import (
    OTA,
    TIME_CALLED,
    Role,
    SealedClaim,
    SealedCut,
    SealedWires,
    TimeBombEvent,
    Wire,
)
from chalicelib.games.timebomb.state import State, evolve
from chalicelib.sdk import Analysis, Event, PlayerId, Shown

DIGITS = 6
CHARTED_CLAIMS = 3
"""How many claims are charted for each seat and round. Later ones show at the next point, so that endless talk cannot
make a request slow."""

Luck = Literal["lucky", "unlucky"]
STAKES: Mapping[Role, tuple[Wire, ...]] = {
    "police": ("defuse", "boom"),
    "bomber": ("boom", "defuse"),
    "spy": ("silence", "defuse", "boom"),
}
"""The wire that each role hopes for, and then those that it fears."""
ALIKE, LIKELY, UNLIKELY, LONG_SHOT = 0.05, 0.5, 0.25, 0.1


class WireOdds(Shown):
    """The chances for one face-down wire."""

    defuse: float
    boom: float


class SeatOdds(WireOdds):
    """The chances for one of a seat's face-down wires, both 0 if it has none, and for its role."""

    bomber: float


class AnalysedCut(Shown):
    """A cut, with what the cutter could know just before it."""

    version: int
    by: PlayerId
    target: PlayerId
    wire: Wire
    timed_out: bool
    """The clock made this cut at random, so it was not the player's choice."""
    blind: WireOdds
    """The exact odds for one wire of somebody else, with every claim ignored."""
    seats: dict[PlayerId, SeatOdds]
    """A computer's judgement of each other seat."""
    luck: Luck | None
    """A cut is lucky for the cutter's own side if it was a long shot that came off, and unlucky if it was the best
    choice and did not. Most cuts are neither."""


class Suspicion(Shown):
    version: int
    seats: dict[PlayerId, float]
    """A computer's judgement, as a spectator: the chance that each seat is a bomber."""


class TimeBombAnalysis(Analysis):
    cuts: list[AnalysedCut]
    """There is one entry for each of `table.cuts`."""
    suspicion: list[Suspicion]
    """The suspicion after the deal, and after each version that changed it."""


def analysis(story: Iterable[tuple[int, Event]], options: object = None) -> TimeBombAnalysis:
    """Analyses a match from all its events, each with the version of its commit."""
    state = State()
    told: list[Event] = []
    cuts: list[AnalysedCut] = []
    chart: list[Suspicion] = []
    claims: Counter[tuple[int, PlayerId]] = Counter()
    for version, commit in groupby(story, itemgetter(0)):
        charted = False
        for _, event in commit:
            if event.type == TIME_CALLED:
                told.append(event)
            if not isinstance(event, TimeBombEvent):
                continue
            match event:
                case SealedCut():
                    cuts.append(_analysed(version, event, state, told))
                    charted = True
                case SealedClaim():
                    claims[event.round, event.player] += 1
                    charted = claims[event.round, event.player] <= CHARTED_CLAIMS
                case SealedWires():
                    charted = True
            state = evolve(state, event)
            told.append(event.public() or event)
        if charted:
            seats = {seat: round(chance, DIGITS) for seat, chance in suspicion(view.table(state), told).items()}
            if not chart or seats != chart[-1].seats:
                chart.append(Suspicion(version=version, seats=seats))
    return TimeBombAnalysis(cuts=cuts, suspicion=chart)


def _analysed(version: int, cut: SealedCut, before: State, told: Sequence[Event]) -> AnalysedCut:
    table, secret = view.table(before), None if cut.by == OTA else view.secret(before, cut.by)
    seats = {
        seat: SeatOdds(
            defuse=round(belief.defuse, DIGITS),
            boom=round(belief.boom, DIGITS),
            bomber=round(belief.roles["bomber"], DIGITS),
        )
        for seat, belief in beliefs(cut.by, table, secret, told).items()
        if seat != cut.by
    }
    timed_out, choices = told[-1].type == TIME_CALLED, [odds for seat, odds in seats.items() if before.face_down(seat)]
    judged = luck(secret.role, cut.wire, seats[cut.target], choices) if secret and not timed_out else None
    return AnalysedCut.of(
        cut, version=version, timed_out=timed_out, blind=_blind(table, secret), seats=seats, luck=judged
    )


def luck(role: Role, wire: Wire, chosen: WireOdds, choices: Iterable[WireOdds]) -> Luck | None:
    hoped, *feared = STAKES[role]

    def hope_and_risk(odds: WireOdds) -> tuple[float, float]:
        chances = {"defuse": odds.defuse, "boom": odds.boom, "silence": 1 - odds.defuse - odds.boom}
        return chances[hoped], sum(chances[bad] for bad in feared)

    hope, risk = hope_and_risk(chosen)
    is_sound = all(good - bad < hope - risk + ALIKE for good, bad in map(hope_and_risk, choices))
    if wire == hoped:
        return "lucky" if hope < (LONG_SHOT if is_sound else UNLIKELY) else None
    return "unlucky" if is_sound and hope > risk and (wire in feared or hope >= LIKELY) else None


def _blind(table: view.TimeBombTable, secret: view.TimeBombSecret | None) -> WireOdds:
    # Ota-san has not seen his own wires, so to him they are as unknown as the rest.
    own = secret.hand if secret else view.Hand(defuse=0, boom=0, silence=0)
    unknown = sum(hand.count(None) for hand in table.hands.values()) - own.defuse - own.boom - own.silence
    return WireOdds(defuse=(table.to_defuse - table.defused - own.defuse) / unknown, boom=(1 - own.boom) / unknown)
