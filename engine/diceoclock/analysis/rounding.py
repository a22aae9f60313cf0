"""A review's figures as they are printed: rounded, and still adding up."""

from collections.abc import Sequence
from typing import TypedDict

from diceoclock.analysis.advice import CHANCE
from diceoclock.analysis.review import MISTAKES_SHOWN, TOLERANCE, Account

_LEAST_SHOWN = 0.01


class Figures(TypedDict):
    """In the review's unit, a chance being in percent."""

    start: float
    luck: float
    cost: float
    gifts: float


def rounded_figures(
    account: Account, mistakes: Sequence[float], unit: str, direction: int
) -> Figures:
    """Luck is what remains of the result, since it is the figure that a player can least check.

    `mistakes` are their costs, the highest first. Those that are listed never exceed the total.
    """
    scale = _scale(unit)
    start, gifts = round(account.start * scale, 1), _rounded(account.gifts * scale)
    cost = round(sum(_rounded(own * scale) for own in mistakes[:MISTAKES_SHOWN]), 2)
    if len(mistakes) > MISTAKES_SHOWN:
        cost = max(cost, _rounded(account.cost * scale))
    luck = direction * (round(account.result * scale, 1) - start) + cost - gifts
    return {"start": start, "luck": round(luck, 2) + 0.0, "cost": cost, "gifts": gifts}


def rounded_cost(cost: float, unit: str) -> float:
    """Still in its unit. One that would round to nothing is left as it is."""
    return _rounded(cost * _scale(unit)) / _scale(unit) or cost


def rounded_value(value: float, best: float, unit: str) -> float:
    """A move's value beside the best one's, a chance being in percent. A mistake never ties."""
    gap = abs(value - best)
    least = _LEAST_SHOWN if gap > TOLERANCE else 0
    if unit == CHANCE:
        # With one decimal on both, the difference would often not be the review's.
        return round(_rounded(best * 100) - max(_rounded(gap * 100), least), 2)
    shown = max(abs(round(value, 2) - round(best, 2)), least)
    return round(round(best, 2) + (shown if value > best else -shown), 2)


def _scale(unit: str) -> int:
    return 100 if unit == CHANCE else 1


def _rounded(value: float) -> float:
    """One decimal, or two where one would show a real difference as nothing."""
    return round(value, 2 if value < 0.1 else 1)
