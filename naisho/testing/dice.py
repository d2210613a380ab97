"""Dice that can be thrown again, to fall the same way in another deal."""

from collections.abc import Iterable
from random import Random
from typing import Any


class Dice(Random):
    """Cards are sorted before they are shuffled. That changes no odds, and the order in which the rules gathered
    them, which may be a secret, no longer decides where they land."""

    def __init__(self, seed: float, picking: Iterable[object] = ()) -> None:
        """Where it can, `choice` gives the things in `picking`, one after another."""
        super().__init__(seed)
        self._unthrown, self._picking = self.getstate(), iter(picking)
        self.picks: list[object] = []
        self.odds: list[float] = []

    @property
    def thrown(self) -> bool:
        return self.getstate() != self._unthrown

    def sample(self, population: Any, k: int, *, counts: Iterable[int] | None = None) -> list[Any]:
        if counts:
            population = [card for card, count in zip(population, counts, strict=True) for _ in range(count)]
        return super().sample(sorted(population, key=repr), k)

    def shuffle(self, cards: Any) -> None:
        cards[:] = self.sample(cards, len(cards))

    def choice(self, among: Any) -> Any:
        by_chance = super().choice(among)
        wanted = next(self._picking, by_chance)
        pick = wanted if wanted in among else by_chance
        self.picks.append(pick)
        self.odds.append(among.count(pick) / len(among))
        return pick
