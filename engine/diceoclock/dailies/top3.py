"""TOP 3 with the joker on the day's dice."""

from diceoclock.core.contract import Result
from diceoclock.core.setup import Format
from diceoclock.dailies.daily import DiceDaily
from diceoclock.games.top3 import VARIANTS
from diceoclock.games.top3.attempt import Attempt
from diceoclock.games.top3.match import ATTEMPTS, DAILY_ATTEMPTS
from diceoclock.games.top3.rolls import seeded_rolls

Rolls = tuple[tuple[int, ...], ...]


class _Top3(DiceDaily):
    name = "top3"
    variant = VARIANTS[1]
    format = Format(ATTEMPTS, DAILY_ATTEMPTS)

    def _attempts(self, date: str) -> list[tuple[int, Rolls]]:
        """Each attempt's joker and rolls."""
        return [seeded_rolls(self.seed(date), n) for n in range(1, DAILY_ATTEMPTS + 1)]

    def dice(self, date: str) -> list[dict[str, object]]:
        attempts = self._attempts(date)
        return [{"joker": joker, "rolls": list(map(list, rolls))} for joker, rolls in attempts]

    def dice_text(self, date: str) -> str:
        lines = []
        for number, (joker, rolls) in enumerate(self._attempts(date), 1):
            written = "; ".join(",".join(map(str, roll)) for roll in rolls)
            lines.append(f"Attempt {number}: joker {joker}; {written}")
        return "\n".join(lines)

    def par(self, date: str) -> Result:
        """Each attempt has dice of its own, so the best of each add up."""
        best = (_most(Attempt(joker=joker), rolls) for joker, rolls in self._attempts(date))
        return {"points": sum(best)}


def _most(attempt: Attempt, rolls: Rolls) -> int:
    attempt = attempt._replace(rolled=rolls[len(attempt.kept)])
    ways = map(attempt.choose, attempt.choices())
    points = (after.points if ended else _most(after, rolls) for after, ended in ways)
    return max(points, default=attempt.points)


DAILY = _Top3()
