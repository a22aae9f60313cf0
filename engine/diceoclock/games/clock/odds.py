"""What a turn that never stops is worth in the last stretch.

The table gives its chance to finish as the nearest simple odds, and Stop gives that chance for the
score that it would leave. Rolling for the finish needs the app's dice. A watch offers it only solo,
and only if it is best in all of the last stretch, so that the offer tells nothing about one
position.
"""

from functools import lru_cache

from diceoclock.games.clock.rules import Rules
from diceoclock.games.clock.solved import solution

# Odds such as "3 in 7" have no larger number than this. Only "1 in 12" and the like may.
_SIMPLE = 10
# A stored value is exact to a millionth, which makes a product of two of them exact to this.
_ROUNDING = 2e-5


def to_finish(rules: Rules, score: int) -> tuple[int, int] | None:
    """None where no turn can finish."""
    chance = solution(rules).last_turn[score]
    return simple_odds(chance) if chance else None


@lru_cache(maxsize=256)
def simple_odds(chance: float) -> tuple[int, int]:
    """A chance as people say it, such as 1 in 7."""
    simple = [(times, of) for of in range(2, _SIMPLE + 1) for times in range(1, of)]
    rare = (1, max(round(1 / chance), _SIMPLE))
    return min([*simple, rare], key=lambda own: abs(own[0] / own[1] - chance))


@lru_cache(maxsize=32)
def rolling_is_best(rules: Rules) -> bool:
    """Whether, alone, it does as well as best play from every score of the last stretch."""
    left, last_turn, _ = solution(rules)
    scores = (score for score in rules.last_stretch if score not in rules.barred)
    return all(left[score] * last_turn[score] > 1 - _ROUNDING for score in scores)
