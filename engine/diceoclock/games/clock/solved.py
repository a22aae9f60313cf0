"""The solver's solutions, as the wheel stores them."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from diceoclock.core import solutions
from diceoclock.games.clock import solo
from diceoclock.games.clock.catalogue import CATALOGUE
from diceoclock.games.clock.rules import CLASSIC, KIDS, Rules

_STORED = {CLASSIC, KIDS, *CATALOGUE}


class Solution(NamedTuple):
    """Solo play under one set of rules."""

    # By score. Infinite where no finish is possible.
    turns_left: Sequence[float]
    # By score: the chance to finish in one turn, when nothing else counts.
    last_turn: Sequence[float]
    # The chance that a game from 0 takes 1 turn, 2 turns, and so on.
    lengths: Sequence[float]


def stored(name: str) -> Sequence[float]:
    return solutions.load("diceoclock.games.clock", name)


@lru_cache(maxsize=256)
def solution(rules: Rules) -> Solution:
    """A watch that is not in the catalogue is solved on first use."""
    values = stored(rules.name) if rules in _STORED else solo.solution_values(rules)
    size = rules.target
    left = [turns or inf for turns in values[:size]]
    return Solution(left, values[size : 2 * size], values[2 * size :])


def turns_left(rules: Rules, score: int) -> float:
    """Expected turns to finish alone, under best play."""
    return 0.0 if score == rules.target else solution(rules).turns_left[score]
