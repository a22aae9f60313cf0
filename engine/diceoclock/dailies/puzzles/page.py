"""What the build takes from the day's puzzles for the page. It is not in the wheel."""

from typing import TypedDict

from diceoclock.core.page import Page
from diceoclock.dailies.puzzles import SCORE_STEP
from diceoclock.dailies.puzzles.five import COUNT
from diceoclock.dailies.puzzles.position import Answered, PuzzlesView


class Types(TypedDict):
    view: PuzzlesView
    event: Answered


PAGE = Page(Types, numbers={"PUZZLES": COUNT, "PUZZLE_SCORE": SCORE_STEP})
