"""Endless positions for one idea."""

from typing import Any

from diceoclock.core.protocol import Variant
from diceoclock.puzzles.search import Puzzle, Wanted, drawn, search

# In the search's units. Wider than the day's puzzles, since some ideas are never far apart.
_LEAST_MARGIN = 0.5
_EXAMPLE_MARGIN = 2


def to_practise(variant: Variant[Any], idea: str, seed: str) -> Puzzle:
    players, answers = variant.taught.IDEAS[idea]
    wanted = Wanted(idea, drawn(seed, answers), players, least_margin=_LEAST_MARGIN)
    return next(filter(None, search(variant, wanted, seed)))


def example(variant: Variant[Any], idea: str) -> Puzzle:
    """For the idea's lesson. It is always the same, and its answer is clear."""
    players, (answer, *_) = variant.taught.IDEAS[idea]
    wanted = Wanted(idea, answer, players, least_margin=_EXAMPLE_MARGIN)
    return next(filter(None, search(variant, wanted, f"example/{idea}")))
