"""TOP 3's daily challenge: its dice, and the best result for someone who knows them."""

from diceoclock.core.contract import Result
from diceoclock.core.protocol import DailyRules
from diceoclock.core.setup import Format
from diceoclock.games.top3.attempt import Attempt
from diceoclock.games.top3.match import ATTEMPTS
from diceoclock.games.top3.rolls import seeded_rolls

DAILY_ATTEMPTS = 10
_ATTEMPTS = range(1, DAILY_ATTEMPTS + 1)


def _dice(seed: str) -> list[dict[str, object]]:
    drawn = (seeded_rolls(seed, attempt) for attempt in _ATTEMPTS)
    return [{"joker": joker, "rolls": [list(roll) for roll in rolls]} for joker, rolls in drawn]


def _dice_text(seed: str) -> str:
    lines = []
    for attempt in _ATTEMPTS:
        joker, rolls = seeded_rolls(seed, attempt)
        written = "; ".join(",".join(map(str, roll)) for roll in rolls)
        lines.append(f"Attempt {attempt}: joker {joker}; {written}")
    return "\n".join(lines)


def _par(seed: str) -> Result:
    """Each attempt has dice of its own, so the best of each add up."""
    drawn = (seeded_rolls(seed, attempt) for attempt in _ATTEMPTS)
    return {"points": sum(_most(Attempt(joker=joker), rolls) for joker, rolls in drawn)}


def _most(attempt: Attempt, rolls: tuple[tuple[int, ...], ...]) -> int:
    attempt = attempt._replace(rolled=rolls[len(attempt.kept)])
    ways = map(attempt.choose, attempt.choices())
    points = (after.points if ended else _most(after, rolls) for after, ended in ways)
    return max(points, default=attempt.points)


DAILY = DailyRules(Format(ATTEMPTS, DAILY_ATTEMPTS), _par, _dice, _dice_text)
