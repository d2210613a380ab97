"""What a computer says of its wires."""

from collections.abc import Sequence
from random import Random

from chalicelib.games.timebomb.actions import Claim
from chalicelib.games.timebomb.computer import habits
from chalicelib.games.timebomb.view import TimeBombSecret, TimeBombTable
from chalicelib.sdk import Event, PlayerId


def claim(
    player: PlayerId, table: TimeBombTable, secret: TimeBombSecret, events: Sequence[Event], rng: Random
) -> Claim:
    down, to_find = table.hands[player].count(None), table.to_defuse - table.defused
    shares = habits.claims(secret.role, table.round, secret.hand.defuse, bool(secret.hand.boom), down, to_find)
    ((defuse, boom),) = rng.choices(list(shares), list(shares.values()))
    return Claim(defuse=defuse, boom=boom)
