"""A year of puzzles, pinned. It runs on CPython and inside Pyodide."""

from datetime import date, timedelta
from hashlib import sha256

from diceoclock.puzzles.day import puzzle

# A date's puzzles never change. If this fails, undo the change that moved them.
DIGEST = "607ced271273d5fd54c1492b385413d3fb8980311815bf36085a16d4819a8bc2"


def puzzles_of_2027():
    for offset in range(365):
        seed = f"diceoclock/1/puzzles/{date(2027, 1, 1) + timedelta(offset)}"
        yield [puzzle(seed, number) for number in range(5)]


def digest(year):
    lines = (
        f"{own.setup.variant} {len(own.setup.seats)} {' '.join(own.moves)} {own.best}"
        for five in year
        for own in five
    )
    return sha256("\n".join(lines).encode()).hexdigest()
