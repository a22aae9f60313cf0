"""Calls for the screen of the day's puzzles. Each `number` counts from 0."""

from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.api.teaching import Posed, Solution, against_the_watchmaker, solve
from diceoclock.dailies.puzzles import DAILY, five


class DaysPuzzle(Posed):
    # None until the player has answered it.
    solution: Solution | None


@call
def prepare(date: str, number: int, step: int) -> bool:
    """One short step, from 0, of the search for a puzzle. True once it is found."""
    return five.search_step(DAILY.seed(date), number, step) is not None


@call
def pose(record: str, number: int) -> DaysPuzzle:
    game = open_games.for_reading(record).game
    posed = against_the_watchmaker(five.puzzle(game.setup.seed or "", number))
    answered = number < len(game.moves)
    return {**posed, "solution": solve(posed["puzzle"], game.moves[number]) if answered else None}
