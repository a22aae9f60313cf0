"""What racing a ghost needs to know of a solo TOP 3."""

from collections.abc import Iterator

from diceoclock.core.contract import Result
from diceoclock.games.top3.attempt import MOST_POINTS
from diceoclock.games.top3.graph import attempt_graph
from diceoclock.games.top3.match import POINTS
from diceoclock.games.top3.position import Top3Position
from diceoclock.games.top3.values import slots_of


def progress(position: Top3Position) -> tuple[int, int]:
    # Each attempt has dice of its own, so a finished one tells nothing of the next.
    return position.match.made, 0


def best_case(position: Top3Position) -> Result:
    match = position.match
    while not match.over:
        match, _ = match.scored(MOST_POINTS)
    result = position._replace(match=match).result(0)
    if match.format.kind == POINTS:
        # Smaller attempts may end nearer the target, and so leave room for a higher total.
        result["points"] = match.format.length - 1 + MOST_POINTS
    return result


def finishes(position: Top3Position) -> Iterator[tuple[int, Result]]:
    """By the points of the attempt at hand, as far as it can still reach them."""
    if not position.match.scored(MOST_POINTS)[0].over:
        return
    slots = [slot for _, slot in slots_of(position.attempt, position.with_joker)]
    for points in attempt_graph(position.with_joker).endings(slots):
        match, _ = position.match.scored(points)
        if match.over:
            yield points, position._replace(match=match).result(0)
