"""A game as one emoji for each turn. It shows no face of any die."""

from itertools import groupby

from diceoclock.play.game import Game

ROW = 5
MOST_ROWS = 4
_LONG_RUN = 4
_GAP = "…"


def marks_of(game: Game) -> list[str]:
    return list(filter(None, (game.variant.wording.mark(after) for _, _, after in game.steps())))


def line(marks: list[str], room: int) -> str:
    """The marks in one line. Long runs become counts, and past `room` the middle is left out."""
    if len(marks) <= ROW:
        return "".join(marks)
    pieces = ["".join(run) for run in _runs(marks)]
    if len(whole := "".join(pieces)) <= max(room, 30):
        return whole
    return "".join([*pieces[:3], _GAP, *pieces[-3:]])


def grid(marks: list[str], rows: int) -> list[str]:
    """The marks in short rows. To fit, long runs become counts, and then the middle is cut."""
    cells, room = marks, rows * ROW
    if len(cells) > room:
        cells = [cell for run in _runs(marks) for cell in run]
    if len(cells) > room:
        start = room // 2
        cells = [*cells[:start], _GAP, *cells[start + 1 - room :]]
    return ["".join(cells[at : at + ROW]) for at in range(0, len(cells), ROW)]


def _runs(marks: list[str]) -> list[list[str]]:
    """The cells of each run of equal marks. A long run is one cell, with its count."""
    runs = (list(run) for _, run in groupby(marks))
    return [run if len(run) < _LONG_RUN else [f"{run[0]}×{len(run)}"] for run in runs]
