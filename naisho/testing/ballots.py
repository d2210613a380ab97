"""The law of ballots: secret choices that are made at once count the same in any order."""

from collections.abc import Iterable
from itertools import islice, permutations
from random import Random

from chalicelib.sdk import Action, PlayerId
from naisho.testing.differences import require_same
from naisho.testing.logs import Log
from naisho.testing.positions import Command, Position, positions
from naisho.testing.subject import Subject

MAX_ORDERS = 120


def require_any_order(subject: Subject, items: Log) -> int:
    """Wherever several seats have a secret choice to make, they make it in each order. Counts those ballots."""
    rng, ballots = Random(0), 0
    for position in positions(subject, items):
        choices = {seat: _secret_choices(position, seat) for seat in position.match.waiting_for}
        if len(choices) > 1 and all(choices.values()):
            chosen = [(seat, rng.choice(offered)) for seat, offered in choices.items()]
            first, *others = (_result(position, order) for order in islice(permutations(chosen), MAX_ORDERS))
            for other in others:
                require_same(first, other, f"the order matters at version {position.match.version}")
            ballots += 1
    return ballots


def _secret_choices(position: Position, seat: PlayerId) -> list[Action]:
    choices = position.choices(seat) if position.match.started else ()
    return [action for action in choices if action.is_private and position.after((seat, action), Random(0))]


def _result(position: Position, commands: Iterable[Command]) -> object:
    for command in commands:
        after = position.after(command, Random(0))
        assert after, f"another seat's secret choice has spoilt {command[0]}'s at version {position.match.version}"
        position = after
    match = position.match
    return match.table.model_dump_json(), [match.secret(seat) for seat in match.players], match.ending
