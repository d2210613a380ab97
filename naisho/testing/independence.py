"""The law of independence: what chance shows a viewer says nothing about what it hides from them.

A command that uses the dice is decided many times, and each result is dealt again for the viewer. For every pair of
a fact in their view and a hidden fact, we count the throws in which the pair holds only in the real deal, and those
in which it holds only in the other. With fair rules the two deals are equally likely, so that is a fair coin."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from math import comb
from random import Random
from typing import Any

from chalicelib.matches.views.view import view
from chalicelib.sdk import PlayerId
from naisho.testing.dice import Dice
from naisho.testing.logs import Log
from naisho.testing.positions import Command, Position, positions
from naisho.testing.subject import SCALE, Subject

THROWS = 1000 * SCALE
FALSE_ALARMS = 1e-6
"""At most this share of counts fail under fair rules, whatever the seed: it is divided among all the pairs."""


def require_independence(subject: Subject, items: Log) -> list[int]:
    """Counts the deal and each later use of chance, for a spectator and a seat. Gives each count's number of pairs,
    which is 0 where nothing was hidden."""
    rng, pairs = Random(0), []
    for position, command, after in _uses_of_chance(subject, items, rng):
        match = after.match
        in_the_dark = [p for p in match.players if match.game.secret(match.state, p) != match.game.reveal(match.state)]
        counts = {seat: Count() for seat in (None, *rng.sample(in_the_dark, min(1, len(in_the_dark))))}
        for _ in range(THROWS):
            # The secrets that were there before must vary too, or there would be nothing to count them against.
            real = position.redealt(None, rng).after(command, rng)
            if real and not real.match.over:
                for seat, count in counts.items():
                    count.add(_seen(real, seat), _hidden(real), _hidden(real.redealt(seat, rng)))
        for seat, count in counts.items():
            pairs.append(count.pairs)
            if not count.pairs:
                continue
            chance, fact, secret = count.strangest()
            assert chance * count.pairs > FALSE_ALARMS, (
                f"leak in the odds of {command[1].type}: {fact} tells {seat or 'an onlooker'} about {secret}"
            )
    return pairs


class Count:
    """Each fact has a number whose bits are the throws in which it held."""

    def __init__(self) -> None:
        self._bit = 1
        self._seen, self._real, self._other = (defaultdict[str, int](int) for _ in range(3))

    def add(self, seen: set[str], real: set[str], other: set[str]) -> None:
        for throws, facts in ((self._seen, seen), (self._real, real - other), (self._other, other - real)):
            for fact in facts:
                throws[fact] |= self._bit
        self._bit <<= 1

    @property
    def pairs(self) -> int:
        return len(set(self._seen.values())) * len(self._real.keys() | self._other.keys())

    def strangest(self) -> tuple[float, str, str]:
        """The pair whose count a fair coin is least likely to give, with that chance."""
        facts = {throws: fact for fact, throws in sorted(self._seen.items(), key=repr)}
        secrets = [(secret, self._real[secret], self._other[secret]) for secret in {*self._real, *self._other}]
        return min(
            (_as_uneven((throws & real).bit_count(), (throws & other).bit_count()), fact, secret)
            for (throws, fact), (secret, real, other) in product(facts.items(), secrets)
        )


@cache
def _as_uneven(heads: int, tails: int) -> float:
    """The chance that so many tosses of a fair coin fall at least this unevenly."""
    tosses, fewer = heads + tails, min(heads, tails)
    ways = total = comb(tosses, fewer)
    for k in range(fewer, 0, -1):
        ways = ways * k // (tosses - k + 1)
        total += ways
    return min(1, 2 * total / (1 << tosses))


def _uses_of_chance(subject: Subject, items: Log, rng: Random) -> Iterable[tuple[Position, Command, Position]]:
    """The first command to use the dice for each set of events, with where it stood and where it led."""
    found: dict[frozenset[str], tuple[Position, Command, Position]] = {}
    for position in positions(subject, items):
        for command in position.commands(rng, of_each_kind=2):
            dice = Dice(rng.random())
            if (after := position.after(command, dice)) and dice.thrown and not after.match.over:
                kinds = frozenset(event.type for event in after.since(position))
                found.setdefault(kinds, (position, command, after))
    return found.values()


def _seen(position: Position, seat: PlayerId | None) -> set[str]:
    return set(_facts(view(position.match, seat, acting=False).model_dump(include={"table", "secret", "players"})))


def _hidden(position: Position) -> set[str]:
    return set(_facts(position.match.game.reveal(position.match.state).model_dump()))


def _facts(value: Any, path: str = "") -> Iterator[str]:
    """Gives facts such as `.roles.p2=bomber`."""
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(part, dict | list | tuple):
            yield from _facts(part, f"{path}.{key}")
        else:
            yield f"{path}.{key}={part}"
