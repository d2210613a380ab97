"""Estimates with their 95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def percent(self) -> str:
        return f"{self.value:.1%} ({self.low * 100:.1f} to {self.high * 100:.1f})"

    def points(self) -> str:
        """For a difference between two shares."""
        return f"{self.value * 100:.1f} points ({self.low * 100:.1f} to {self.high * 100:.1f})"

    def number(self) -> str:
        return f"{self.value:.2f} ({self.low:.2f} to {self.high:.2f})"


def share(trials: Sequence[bool]) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too. The trials must be independent."""
    count, value = len(trials), fmean(trials)
    centre = (value + Z**2 / (2 * count)) / (1 + Z**2 / count)
    reach = Z * sqrt(value * (1 - value) / count + Z**2 / (4 * count**2)) / (1 + Z**2 / count)
    return Estimate(value, max(centre - reach, 0), min(centre + reach, 1))


def mean(samples: Sequence[float]) -> Estimate:
    """The normal interval. Give it one sample for each match when the trials within a match are related."""
    value, reach = fmean(samples), Z * stdev(samples) / sqrt(len(samples))
    return Estimate(value, value - reach, value + reach)


def ratio(matches: Sequence[Sequence[bool]]) -> Estimate:
    """The share of all trials, where those of one match are related. The interval counts each match once."""
    trials = sum(map(len, matches))
    value = sum(map(sum, matches)) / trials
    reach = Z * sqrt(sum((sum(match) - value * len(match)) ** 2 for match in matches)) / trials
    return Estimate(value, max(value - reach, 0), min(value + reach, 1))
