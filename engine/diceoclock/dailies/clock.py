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
        seed, starts = self.seed(date), [self.variant_on(date).start(self.setup(date))]
        seen: set[tuple[int, int]] = set()
        while True:
            turns = [_rolled_out(start, seed) for start in starts]
            if finishes := [turn[-1] for turn in turns if turn[-1].to_move is None]:
                return min(finishes, key=lambda end: end.rolls).result(0)
            starts = []
            for *stops, lost in turns:
                for end in (*stops, lost):
                    if (key := (end.total + end.jump, end.drawn)) not in seen:
                        seen.add(key)
                        starts.append(end if end is lost else end.play(STOP))


def _rolled_out(start: ClockPosition, seed: str) -> list[ClockPosition]:
    """The positions of a turn that allow a stop, and then its end if no stop is made."""
    stops = []
    position = start
    while position.turns == start.turns:
        if STOP in position.legal():
            stops.append(position)
        position = position.play(position.draw(seed))
    return [*stops, position]


DAILY = ClockDaily()
