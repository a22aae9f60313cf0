"""The best solo result for someone who knows the dice."""

from diceoclock.clock.position import STOP, ClockPosition
from diceoclock.clock.turn import CLASSIC


def par(seed: str) -> dict[str, int]:
    """Searches turn by turn, so the first finishes found have the fewest turns."""
    starts = [ClockPosition(CLASSIC, (0,), (0,), (0,))]
    seen: set[tuple[int, int]] = set()
    while True:
        ends = [end for start in starts for end in _ways_to_end(start, seed)]
        if finishes := [end for end in ends if end.to_move is None]:
            return min(finishes, key=lambda end: end.rolls).result(0)
        starts = []
        for end in ends:
            if (key := (end.scores[0], end.drawn)) not in seen:
                seen.add(key)
                starts.append(end)


def _ways_to_end(start: ClockPosition, seed: str) -> list[ClockPosition]:
    ends = []
    position = start
    while position.turns == start.turns:
        if STOP in position.legal():
            ends.append(position.play(STOP))
        position = position.play(position.draw(seed))
    return [*ends, position]
