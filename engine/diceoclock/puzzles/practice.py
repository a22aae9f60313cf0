"""Endless positions for one idea."""

from dataclasses import replace
from itertools import count

from diceoclock.core.protocol import AnyVariant
from diceoclock.core.setup import Seat, Setup
from diceoclock.puzzles.search import Puzzle, Wanted, drawn, try_game

# In the search's units. Lower than for the day's puzzles: some ideas never have a large margin.
_LEAST_MARGIN = 0.5


def to_practise(variant: AnyVariant, idea: str, seed: str) -> Puzzle:
    players, answers, _ = variant.taught.IDEAS[idea]
    wanted = Wanted(idea, drawn(seed, answers), players, least_margin=_LEAST_MARGIN)
    return next(filter(None, (try_game(variant, wanted, f"{seed}/{n}") for n in count())))


def example(variant: AnyVariant, idea: str) -> tuple[Setup, list[str]]:
    """The position in the idea's lesson, as its setup and moves."""
    players, _, moves = variant.taught.IDEAS[idea]
    match = variant.default_format and replace(variant.default_format, length=1)
    return Setup(variant.name, (Seat(),) * players, match), moves.split()
