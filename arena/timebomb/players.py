"""The computer, and simple players to measure it against."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from chalicelib.games.timebomb import computer
from chalicelib.games.timebomb.actions import Claim, Cut
from chalicelib.games.timebomb.computer import cutting
from chalicelib.games.timebomb.view import TimeBombSecret, TimeBombTable, offers
from chalicelib.sdk import Event, PlayerId

Events = Sequence[Event]


class Player(NamedTuple):
    claim: Callable[[PlayerId, TimeBombTable, TimeBombSecret, Events, Random], Claim]
    cut: Callable[[PlayerId, TimeBombTable, TimeBombSecret, Events, Random], Cut]


def _any_claim(player: PlayerId, table: TimeBombTable, secret: TimeBombSecret, events: Events, rng: Random) -> Claim:
    down = table.hands[player].count(None)
    defuse, boom = rng.choice([(count, boom) for boom in (False, True) for count in range(down + 1 - boom)])
    return Claim(defuse=defuse, boom=boom)


def _truth(player: PlayerId, table: TimeBombTable, secret: TimeBombSecret, events: Events, rng: Random) -> Claim:
    return Claim(defuse=secret.hand.defuse, boom=bool(secret.hand.boom))


def _lie(player: PlayerId, table: TimeBombTable, secret: TimeBombSecret, events: Events, rng: Random) -> Claim:
    """Unless it is police, it hides its defuse wires, and claims one where there are none or where BOOM lies."""
    if secret.role == "police":
        return _truth(player, table, secret, events, rng)
    return Claim(defuse=int(secret.hand.boom or not secret.hand.defuse), boom=False)


def _any_cut(player: PlayerId, table: TimeBombTable, secret: TimeBombSecret, events: Events, rng: Random) -> Cut:
    return rng.choice(_cuts(player, table))


def _trusting_cut(player: PlayerId, table: TimeBombTable, secret: TimeBombSecret, events: Events, rng: Random) -> Cut:
    """Believes every claim. The police go for defuse wires and avoid BOOM, and the others do the opposite."""

    def promise(cut: Cut) -> float:
        hand, said = table.hands[cut.target], table.claims.get(cut.target)
        return (said.defuse - hand.count("defuse") - 2 * said.boom) / hand.count(None) if said else 0

    cuts = _cuts(player, table)
    rng.shuffle(cuts)
    return max(cuts, key=promise) if secret.role == "police" else min(cuts, key=promise)


def _cuts(player: PlayerId, table: TimeBombTable) -> list[Cut]:
    return [offer for offer in offers(table, None, player) if isinstance(offer, Cut)]


COMPUTER = Player(computer.claim, cutting.cut)
RANDOM = Player(_any_claim, _any_cut)
HONEST = Player(_truth, _trusting_cut)
LIAR = Player(_lie, _trusting_cut)
SLEEPER = Player(_truth, cutting.cut)
"""Never lies, so only its cuts can give it away. It alone borrows the computer's cutting."""
