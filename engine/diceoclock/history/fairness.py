"""The player's own faces against what fair dice would show."""

from collections.abc import Sequence
from math import sqrt
from typing import Literal, TypedDict

from diceoclock.analysis.intervals import NORMAL_95
from diceoclock.core.contract import GameId
from diceoclock.history.summary import Summary
from diceoclock.play.record import PRACTICE
from diceoclock.play.variants import main_variant

# Fewer rolls of each face than this say nothing either way.
_ENOUGH_PER_FACE = 5
_NORMAL_99_ONE_SIDED = 2.326

Spread = Literal["few", "usual", "unusual"]


class Fairness(TypedDict):
    counts: Sequence[int]
    total: int
    expected: float
    # A fair face's count lies between these 19 times in 20.
    low: float
    high: float
    verdict: Spread


def fairness(game: GameId, summaries: Sequence[Summary]) -> Fairness:
    sides = main_variant(game).sides
    # Practice repeats a day's dice, which would count them twice.
    counted = [s["faces"] for s in summaries if s["game"] == game and s["mode"] != PRACTICE]
    counts = [sum(faces[face] for faces in counted) for face in range(sides)]
    total = sum(counts)
    expected = total / sides
    spread = NORMAL_95 * sqrt(expected * (1 - 1 / sides))
    return {
        "counts": counts,
        "total": total,
        "expected": expected,
        "low": max(0.0, expected - spread),
        "high": expected + spread,
        "verdict": _verdict(counts, expected),
    }


def _verdict(counts: list[int], expected: float) -> Spread:
    """A chi-squared test at 1%, with Wilson and Hilferty's approximation of its limit."""
    if expected < _ENOUGH_PER_FACE:
        return "few"
    freedom = len(counts) - 1
    variance = 2 / (9 * freedom)
    limit = freedom * (1 - variance + _NORMAL_99_ONE_SIDED * sqrt(variance)) ** 3
    chi_squared = sum((count - expected) ** 2 for count in counts) / expected
    return "usual" if chi_squared <= limit else "unusual"
