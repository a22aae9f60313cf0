"""The daily challenge's dice, and the best result for someone who knows them."""

from diceoclock.core.fields import Json
from diceoclock.top3.attempt import Attempt
from diceoclock.top3.rolls import seeded_rolls

DAILY_ATTEMPTS = 10
_ATTEMPTS = range(1, DAILY_ATTEMPTS + 1)


def daily_dice(seed: str) -> list[Json]:
    drawn = (seeded_rolls(seed, attempt) for attempt in _ATTEMPTS)
    return [{"joker": joker, "rolls": [list(roll) for roll in rolls]} for joker, rolls in drawn]


def par(seed: str) -> dict[str, int]:
    """Each attempt has dice of its own, so the best of each add up."""
    drawn = (seeded_rolls(seed, attempt) for attempt in _ATTEMPTS)
    return {"points": sum(_most(Attempt(joker=joker), rolls) for joker, rolls in drawn)}


def _most(attempt: Attempt, rolls: tuple[tuple[int, ...], ...]) -> int:
    attempt = attempt._replace(rolled=rolls[len(attempt.kept)])
    ways = map(attempt.choose, attempt.choices())
    points = (after.points if ended else _most(after, rolls) for after, ended in ways)
    return max(points, default=attempt.points)
