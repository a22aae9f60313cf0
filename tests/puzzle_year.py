"""A year of puzzles, pinned. It runs on CPython and inside Pyodide."""

from datetime import date, timedelta
from hashlib import sha256

from diceoclock.dailies.puzzles.five import puzzle

# A date's puzzles never change. If these fail, undo the change that moved them.
DIGEST = "607ced271273d5fd54c1492b385413d3fb8980311815bf36085a16d4819a8bc2"
JANUARY = "4afe7cc80874068d2d1e357e336ca47c85b52c1df4f1f9999f7b7669330d93a0"


def puzzles_of_2027(days=365):
    for offset in range(days):
        seed = f"diceoclock/1/puzzles/{date(2027, 1, 1) + timedelta(offset)}"
        yield [puzzle(seed, number) for number in range(5)]


def digest(year):
    lines = (
        f"{own.setup.variant} {len(own.setup.seats)} {' '.join(own.moves)} {own.best}"
        for five in year
        for own in five
    )
    return sha256("\n".join(lines).encode()).hexdigest()
