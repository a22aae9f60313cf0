"""Each puzzle's legal moves and best move, so that reading a result needs no search.

`answer_key.bin` is one line of JSON that lists the distinct choices, and then one byte for each
puzzle from `FIRST_DAY` on: its choice's place in that list. `solver.py` writes it.
"""

import json
import pkgutil
from functools import cache, lru_cache
from typing import NamedTuple

from diceoclock.core.dates import day_number
from diceoclock.dailies.puzzles.five import COUNT, puzzle

FILE = "answer_key.bin"
FIRST_DAY = day_number("2016-01-01")


class Choice(NamedTuple):
    legal: tuple[str, ...]
    best: str


def covers(date: str) -> bool:
    return 0 <= (day_number(date) - FIRST_DAY) * COUNT < len(shipped()[1])


@lru_cache(maxsize=512)
def choice_at(seed: str, number: int) -> Choice:
    """A date that the file does not cover is searched. `number` counts from 0."""
    date = seed.rpartition("/")[2]
    if not covers(date):
        return searched(seed, number)
    choices, places = shipped()
    return choices[places[(day_number(date) - FIRST_DAY) * COUNT + number]]


def searched(seed: str, number: int) -> Choice:
    found = puzzle(seed, number)
    return Choice(found.position.legal(), found.best)


@cache
def shipped() -> tuple[list[Choice], bytes]:
    listed, _, places = (pkgutil.get_data(__name__, FILE) or b"").partition(b"\n")
    return [Choice(tuple(legal), best) for legal, best in json.loads(listed)], places
