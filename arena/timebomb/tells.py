"""How much claims give away about a role, at a table without the spy."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from statistics import fmean

from arena.intervals import Estimate, mean
from arena.timebomb.match import Played
from chalicelib.games.timebomb.computer.beliefs import suspicion
from chalicelib.games.timebomb.events import Role, SealedClaim

SIDES: tuple[Role, ...] = ("police", "bomber")


def lies(played: Sequence[Played], role: Role) -> Estimate:
    return mean([fmean(not said.truthful for said in match.claims_of(role)) for match in played])


def guessed(played: Sequence[Played]) -> Estimate:
    """Learns from half of the matches which role says each thing more often, and guesses in the other half."""
    police, bombers = (_heard(played[::2], role) for role in SIDES)

    def guess(said: SealedClaim) -> Role:
        return "bomber" if bombers[_words(said)] > police[_words(said)] else "police"

    return mean(
        [fmean(guess(said) == role for role in SIDES for said in match.claims_of(role)) for match in played[1::2]]
    )


def unmasking(played: Sequence[Played]) -> Estimate:
    police = _heard(played, "police")
    return mean([fmean(_words(said) not in police for said in match.claims_of("bomber")) for match in played])


def suspected(played: Sequence[Played]) -> Estimate:
    """What a spectator who knows the computers' habits makes of the real bombers, before the first cut."""

    def of(match: Played) -> float:
        chances = suspicion(match.table, takewhile(lambda event: event.type != "wire_cut", match.told))
        return fmean(chances[seat] for seat, role in match.roles.items() if role == "bomber")

    return mean([of(match) for match in played])


def _heard(played: Sequence[Played], role: Role) -> Counter[tuple[int, int, bool]]:
    return Counter(_words(said) for match in played for said in match.claims_of(role))


def _words(said: SealedClaim) -> tuple[int, int, bool]:
    return said.round, said.defuse, said.boom
