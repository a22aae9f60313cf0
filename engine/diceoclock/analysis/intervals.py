"""95% confidence intervals for a simulation's means and shares of wins.

Two wins of two give 19.8% to 100%. A mean's interval is rough under 30 runs: for Steady in Clock,
five runs hold the true turns 91 times in 100, and the true skill 82 times.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt

# 95% of a normal distribution lies within this many standard deviations of its mean.
NORMAL_95 = 1.96
# The same for Student's t with 1 to 4 degrees of freedom.
_STUDENT_95 = (12.706, 4.303, 3.182, 2.776)
# With more, it is this series in 1 / degrees, to within 0.001 (Cornish-Fisher).
_STUDENT_SERIES = (NORMAL_95, 2.3723, 2.8225, 2.5558, 1.5895)


@dataclass(frozen=True)
class Estimate:
    """A mean in `unit`, and its interval. `margin` is the distance to the farther end."""

    mean: float
    margin: float
    low: float
    high: float
    unit: str


def mean_of(sample: Sequence[float], unit: str, least: float = -inf, most: float = inf) -> Estimate:
    """Student's interval, for two or more whole numbers."""
    count = len(sample)
    mean = sum(sample) / count
    variance = sum((value - mean) ** 2 for value in sample) / (count - 1)
    # Games can end alike by luck, so they count as if one had differed by 1.
    margin = _student_95(count - 1) * sqrt(max(variance, 1 / count) / count)
    return _between(max(least, mean - margin), mean, min(most, mean + margin), unit)


def share_of(sample: Sequence[float], unit: str) -> Estimate:
    """Wilson's interval with the continuity correction, for numbers from 0 to 1."""
    count, total = len(sample), sum(sample)
    low, high = _least_share(total, count), 1 - _least_share(count - total, count)
    return _between(low, total / count, high, unit)


def _between(low: float, mean: float, high: float, unit: str) -> Estimate:
    return Estimate(mean, max(mean - low, high - mean), low, high, unit)


def _least_share(wins: float, games: int) -> float:
    wins -= 0.5
    if wins <= 0:
        return 0.0
    square = NORMAL_95**2
    spread = NORMAL_95 * sqrt(wins * (games - wins) / games + square / 4)
    return (wins + square / 2 - spread) / (games + square)


def _student_95(degrees: int) -> float:
    if degrees <= len(_STUDENT_95):
        return _STUDENT_95[degrees - 1]
    return sum(term / pow(degrees, power) for power, term in enumerate(_STUDENT_SERIES))
