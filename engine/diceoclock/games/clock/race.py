"""What racing a ghost needs to know of a solo game of Clock."""

from collections.abc import Iterator

from diceoclock.core.contract import Result
from diceoclock.games.clock.position import ClockPosition


def progress(position: ClockPosition) -> tuple[int, int]:
    # All turns draw from one row of dice, so a ghost's turn may have used dice still to come.
    return position.turns[0], position.rolls[0]


def best_case(position: ClockPosition) -> Result:
    return {"turns": position.turns[0] + 1, "rolls": position.rolls[0] + 1}


def finishes(position: ClockPosition) -> Iterator[tuple[int, Result]]:
    """By the face that finishes."""
    for face, _ in position.outcomes():
        after = position.play(face)
        if after.to_move is None:
            yield int(face), after.result(0)
