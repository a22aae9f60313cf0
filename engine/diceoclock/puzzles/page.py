"""What the build takes from the puzzles for the page. It is not in the wheel."""

from typing import TypedDict

from diceoclock.puzzles.day import COUNT
from diceoclock.puzzles.position import Answered, PuzzlesView


class Types(TypedDict):
    view: PuzzlesView
    event: Answered


NUMBERS = {"PUZZLES": COUNT}
