"""The rolls of TOP 3: how they are written, how likely they are, and what a seed gives."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from diceoclock.core.dice import stream
from diceoclock.core.errors import MalformedMove, quoted
from diceoclock.top3.attempt import DICE, FACES, SIDES

_FACE_OF = {str(face): face for face in FACES}


class Roll(NamedTuple):
    faces: tuple[int, ...]
    joker: int

    def __str__(self) -> str:
        return ",".join(map(str, self.faces)) + (f"/{self.joker}" if self.joker else "")


def parse_face(move: str, text: str) -> int:
    if text not in _FACE_OF:
        raise MalformedMove(move, f"a face is 1 to {SIDES}, not {quoted(text)}")
    return _FACE_OF[text]


def parse_roll(move: str) -> Roll:
    dice, slash, joker = move.partition("/")
    faces = tuple(parse_face(move, text) for text in dice.split(","))
    return Roll(faces, parse_face(move, joker) if slash else 0)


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
    return joker, tuple(tuple(next(faces) for _ in range(dice)) for dice in range(DICE, 0, -1))
