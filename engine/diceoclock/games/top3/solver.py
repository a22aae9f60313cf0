"""Solves TOP 3: the first seat's chance in a match of attempts for two."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from diceoclock.games.top3.attempt import FRESH_ATTEMPT, Attempt, Choice
from diceoclock.games.top3.graph import ENDINGS, attempt_graph
from diceoclock.games.top3.match import MAX_ATTEMPTS
from diceoclock.games.top3.prospects import MAX_LEAD
from diceoclock.games.top3.rolls import possible_rolls

Floats = NDArray[np.float64]


def solutions() -> dict[str, Floats]:
    """Every file of `solutions/`, by its name."""
    return {"duel": _solve(with_joker=False), "duel-joker": _solve(with_joker=True)}


def _solve(with_joker: bool) -> Floats:
    """A row for each number of attempts that the two have left, a column for each lead."""
    leads = np.arange(-MAX_LEAD, MAX_LEAD + 1)
    chances: Floats = (np.sign(leads) + 1) / 2
    rows = []
    for left in range(1, 2 * MAX_ATTEMPTS + 1):
        # With an odd number left the second seat moves, and plays for the lowest value.
        side = -1 if left % 2 else 1
        prizes = [
            side * chances[np.clip(leads + side * points, -MAX_LEAD, MAX_LEAD) + MAX_LEAD]
            for points in range(ENDINGS)
        ]
        chances = side * _best_attempt(prizes, with_joker)
        rows.append(chances)
    return np.stack(rows)


def _best_attempt(prizes: list[Floats], with_joker: bool) -> Floats:
    worth = list(prizes)
    for row in attempt_graph(with_joker).rows:
        best = [chance * np.max([worth[slot] for slot in slots], axis=0) for slots, chance in row]
        worth.append(np.sum(best, axis=0))
    return worth[-1]


def expected_points(with_joker: bool, choose: Callable[[Attempt], Choice]) -> float:
    """The exact mean of an attempt for someone who follows a rule."""

    @cache
    def before_roll(attempt: Attempt) -> float:
        total = 0.0
        for roll, chance in possible_rolls(attempt.dice_left, with_joker and not attempt.kept):
            rolled = attempt._replace(joker=roll.joker or attempt.joker, rolled=roll.faces)
            after, ended = rolled.choose(choose(rolled)) if rolled.choices() else (rolled, True)
            total += chance * (after.points if ended else before_roll(after))
        return total

    return before_roll(FRESH_ATTEMPT)
