"""The rolls of TOP 3: how likely they are, and what a seed gives."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement, islice
from math import factorial, prod

from diceoclock.core.dice import stream
from diceoclock.games.top3.attempt import DICE, FACES, SIDES
from diceoclock.games.top3.moves import Roll


@cache
def possible_rolls(dice: int, with_joker: bool) -> list[tuple[Roll, float]]:
    """Each roll once, its faces rising, with its probability."""
    jokers = FACES if with_joker else [0]
    found = []
    for faces in combinations_with_replacement(FACES, dice):
        orders = factorial(dice) // prod(map(factorial, Counter(faces).values()))
        found += [(Roll(faces, joker), orders / SIDES**dice / len(jokers)) for joker in jokers]
    return found


@lru_cache(maxsize=32)
def seeded_rolls(seed: str, attempt: int) -> tuple[int, tuple[tuple[int, ...], ...]]:
    """The joker's face and all five rolls of a match's attempt, counted from 1."""
    faces = stream(f"{seed}/{attempt}", SIDES)
    joker = next(faces)
    return joker, tuple([tuple(islice(faces, dice)) for dice in range(DICE, 0, -1)])


@lru_cache(maxsize=128)
def written_rolls(seed: str, attempt: int, with_joker: bool) -> tuple[str, ...]:
    """The same five rolls as moves."""
    joker, (first, *later) = seeded_rolls(seed, attempt)
    return (str(Roll(first, joker if with_joker else 0)), *[str(Roll(roll, 0)) for roll in later])
