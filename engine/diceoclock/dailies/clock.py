"""Classic Clock on the day's dice."""

from diceoclock.core.contract import Result
from diceoclock.core.dice import faces
from diceoclock.dailies.daily import DiceDaily
from diceoclock.games.clock import VARIANTS
from diceoclock.games.clock.moves import STOP
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.rules import SIDES

FACES_LISTED = 100


class ClockDaily(DiceDaily):
    name = "clock"
    variant = VARIANTS[0]

    def dice(self, date: str) -> list[int]:
        return faces(self.seed(date), SIDES, FACES_LISTED)

    def dice_text(self, date: str) -> str:
        return " ".join(["Faces:", *map(str, self.dice(date))])

    def par(self, date: str) -> Result:
        """Searches turn by turn, so the first finishes found have the fewest turns."""
        seed, starts = self.seed(date), [self.variant.start(self.setup(date))]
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


DAILY = ClockDaily()
