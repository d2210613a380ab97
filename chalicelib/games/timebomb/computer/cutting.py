"""Which wire a computer cuts. A cut turns a wire over, and also hands the nipper to a friend or a foe."""

from collections.abc import Mapping, Sequence
from math import exp
from random import Random
from typing import NamedTuple

from chalicelib.games.timebomb.actions import Cut
from chalicelib.games.timebomb.computer.beliefs import Belief, beliefs
from chalicelib.games.timebomb.events import OTA, Role
from chalicelib.games.timebomb.rules import ROUNDS
from chalicelib.games.timebomb.view import TimeBombSecret, TimeBombTable
from chalicelib.sdk import Event, PlayerId


class Aims(NamedTuple):
    """What each thing is worth to a role, in log odds of choosing the seat. The numbers come from self-play."""

    defuse: float
    """A defuse wire in the first round."""
    haste: float
    """This is added to `defuse` for each later round."""
    last_defuse: float
    """This is added for the defuse wire that ends the match."""
    boom: float
    warning: float
    """The seat says that it has BOOM."""
    outlaw: float
    """The nipper goes to a bomber or the spy."""
    outlaw_opens: float
    """This is added when that seat would open the next round."""
    outlaw_passes_me_by: float
    """Otherwise this is added, by the share of one's own wires that are defuse wires, which it would leave alone."""


AIMS: Mapping[Role, Aims] = {
    "police": Aims(
        defuse=10, haste=9, last_defuse=40, boom=-24, warning=-6, outlaw=-14, outlaw_opens=-9, outlaw_passes_me_by=-10
    ),
    "bomber": Aims(
        defuse=-5, haste=-5, last_defuse=-45, boom=30, warning=1, outlaw=19, outlaw_opens=3, outlaw_passes_me_by=-6
    ),
    "spy": Aims(
        defuse=-18, haste=0, last_defuse=-15, boom=-33, warning=-4.5, outlaw=-3, outlaw_opens=-3, outlaw_passes_me_by=-5
    ),
}


def cut(player: PlayerId, table: TimeBombTable, secret: TimeBombSecret, events: Sequence[Event], rng: Random) -> Cut:
    """Draws a seat, nearly always the best one unless others come close, and then any of its wires."""
    worth = {
        seat: _worth(seat, belief, table, secret)
        for seat, belief in beliefs(player, table, secret, events).items()
        if seat != player and None in table.hands[seat]
    }
    (target,) = rng.choices(list(worth), [exp(value) for value in worth.values()])
    return Cut(target=target, card=rng.choice([card for card, wire in enumerate(table.hands[target]) if wire is None]))


def _worth(seat: PlayerId, belief: Belief, table: TimeBombTable, secret: TimeBombSecret) -> float:
    aims, hand = AIMS[secret.role], secret.hand
    defuse = aims.defuse + aims.haste * (table.round - 1)
    if table.to_defuse - table.defused == 1:
        defuse += aims.last_defuse

    if table.cuts_left > 1:
        outlaw = aims.outlaw + aims.outlaw_passes_me_by * hand.defuse / max(hand.defuse + hand.boom + hand.silence, 1)
    else:
        outlaw = aims.outlaw + aims.outlaw_opens if table.round < ROUNDS else 0
    # Ota-san cuts at random whatever his role, which is halfway between friend and foe.
    distrust = 0.5 if seat == OTA else 1 - belief.roles["police"]

    warns = seat in table.claims and table.claims[seat].boom
    return defuse * belief.defuse + aims.boom * belief.boom + aims.warning * warns + outlaw * distrust
