"""A review's figures as they are printed: rounded, and still adding up."""

from typing import TypedDict

from diceoclock.analysis.advice import CHANCE
from diceoclock.analysis.review import Account


class Figures(TypedDict):
    """In the review's unit, a chance being in percent."""

    start: float
    luck: float
    cost: float
    gifts: float


def rounded_figures(account: Account, unit: str, direction: int) -> Figures:
    """Luck is what remains of the result, since it is the figure that a player can least check."""
    scale = 100 if unit == CHANCE else 1
    start = round(account.start * scale, 1)
    cost, gifts = (_rounded(value * scale) for value in (account.cost, account.gifts))
    luck = direction * (round(account.result * scale, 1) - start) + cost - gifts
    return {"start": start, "luck": round(luck, 2) + 0.0, "cost": cost, "gifts": gifts}


def _rounded(value: float) -> float:
    """One decimal, or two where one would show a real difference as nothing."""
    return round(value, 2 if value < 0.1 else 1)
