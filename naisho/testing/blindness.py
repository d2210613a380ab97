"""The law of blind rules: deal again all that a viewer cannot know, decide the same command with the same dice,
and they must see the same thing happen."""

from collections import Counter
from random import Random

from chalicelib.matches.views.view import view
from chalicelib.sdk import Outcome, PlayerId
from naisho.testing.dice import Dice
from naisho.testing.differences import require_same
from naisho.testing.logs import Log
from naisho.testing.positions import Position, positions
from naisho.testing.subject import SCALE, Subject

THROWS = 6
"""How often each command that uses the dice is tried."""


def require_blind_rules(subject: Subject, items: Log) -> Counter[str]:
    """Checks a spectator and, in rotation, one seat. Counts the decisions that it compared, by action."""
    rng, tally = Random(0), Counter[str]()
    for position in positions(subject, items):
        seats = list(position.match.players)
        for command in position.commands(rng, of_each_kind=2 * SCALE):
            for _ in range(THROWS):
                seed = rng.random()
                dice = Dice(seed)
                if (real := position.after(command, dice)) is None:
                    break
                for seat in (None, seats[tally.total() // 2 % len(seats)]):
                    # A card that the command turns up is no longer a secret, so it lies there in both deals.
                    other = position.redealt(seat, rng, knowing=real)
                    again = Dice(seed, picking=dice.picks if _picks_a_secret(real, position) else ())
                    truth = _witnessed(real, position, seat), dice.odds
                    fiction = _witnessed(other.after(command, again), other, seat), again.odds
                    where = f"{seat or 'an onlooker'} at version {position.match.version}"
                    require_same(truth, fiction, f"leak in the rule for {command[1].type}, to {where}")
                    tally[command[1].type] += 1
                if not dice.thrown:
                    break
    return tally


def _picks_a_secret(after: Position, before: Position) -> bool:
    """Whether chance picked a hidden card. The same throw would rightly land on another card in a re-deal, so that is
    given the same card, at the same odds."""
    return any(event.type in after.subject.picked for event in after.since(before))


def _witnessed(after: Position | None, before: Position, seat: PlayerId | None) -> object:
    """The end of a match reveals everything, so there only the way to it is compared."""
    if after is None:
        return "refused"
    match = after.match
    told = [event.public() for event in after.since(before) if not isinstance(event, Outcome)]
    return told, "the end" if match.over else view(match, seat, acting=False).model_dump()
