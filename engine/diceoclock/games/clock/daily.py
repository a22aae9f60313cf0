"""Clock's daily challenge: its dice, and the best result for someone who knows them."""

from diceoclock.core.contract import Result
from diceoclock.core.dice import faces
from diceoclock.core.protocol import DailyRules
from diceoclock.games.clock.moves import STOP
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.turn import CLASSIC, SIDES

FACES_LISTED = 100


def _dice(seed: str) -> list[int]:
    return faces(seed, SIDES, FACES_LISTED)


def _dice_text(seed: str) -> str:
    return " ".join(["Faces:", *map(str, _dice(seed))])


def _par(seed: str) -> Result:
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


DAILY = DailyRules(None, _par, _dice, _dice_text)
