"""Skill, luck, the result score and the medal of a solo game. docs/rules.md defines them."""

from collections.abc import Sequence
from math import floor
from typing import Literal, NamedTuple

FLAWLESS = 100
GOLD = 95
SILVER = 75
# A sum of chances that is exactly on a half percent may come out a little below it.
_ROUNDING_ERROR = 1e-9

Medal = Literal["gold", "silver", "bronze"]
MEDALS: tuple[Medal, ...] = ("gold", "silver", "bronze")


class Grades(NamedTuple):
    skill: int
    luck_score: int
    result_score: int


def skill(cost: float, halving_cost: float) -> int:
    """Of a game with at least one mistake."""
    return floor(FLAWLESS * 2 ** (-cost / halving_cost))


def luck_score(result: float, chances: Sequence[float], direction: int) -> int:
    """`result` is without its cost, and `chances[n]` is how often best play ends on n."""
    whole = floor(result)
    below, above = (_share_below(n, chances) for n in (whole, whole + 1))
    share = below + (result - whole) * (above - below)
    percent = 100 * (share if direction > 0 else 1 - share)
    return max(1, min(99, floor(percent + 0.5)))


def result_score(result: int, chances: Sequence[float], direction: int) -> int:
    """How often best play ends worse, in percent. An equal end counts half."""
    share = _share_below(result, chances)
    return floor(100 * (share if direction > 0 else 1 - share) + 0.5 + _ROUNDING_ERROR)


def _share_below(result: int, chances: Sequence[float]) -> float:
    """An equal result counts half."""
    if result < 0:
        return 0.0
    return sum(chances[:result]) + sum(chances[result : result + 1]) / 2


def medal(score: int | None, hinted: bool) -> Medal:
    if hinted or score is None or score < SILVER:
        return "bronze"
    return "gold" if score >= GOLD else "silver"
