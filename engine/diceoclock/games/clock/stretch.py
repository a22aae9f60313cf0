"""The last stretch: the scores that are within one roll of the target."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import TypedDict

from diceoclock.games.clock.rules import SIDES, Rules
from diceoclock.games.clock.turn import FRESH_TURN

# Odds such as "3 in 7" have no larger number than this. Only "1 in 12" and the like may.
_SIMPLE = 10


class Odds(TypedDict):
    """A chance as people say it: about `times` in `of`."""

    times: int
    of: int


class Miss(TypedDict):
    """A turn in the last stretch that lost its bank."""

    turn: int
    # Where it stood at its bust, or where its overshoot landed.
    total: int
    # From the nearest total that finishes. It is negative if the turn fell short.
    off: int


class Stretch(TypedDict):
    # To finish in a turn that never stops.
    odds: Odds
    # The mover's latest, the earliest first.
    misses: Sequence[Miss]


def stretch_of(rules: Rules) -> range:
    return range(max(rules.target - SIDES, 0), rules.target)


def may_roll_for_finish(rules: Rules, score: int, players: int) -> bool:
    """A watch offers it in all of its stretch or in none, so that the offer gives no advice.

    Far ahead of a rival on a watch, a stop can be best even where alone it never is.
    """
    if score not in stretch_of(rules) or (rules.is_watch and players > 1):
        return False
    from diceoclock.games.clock.solved import rolling_is_best  # start-up needs no solution

    return rolling_is_best(rules, stretch_of(rules))


def odds_from(rules: Rules, score: int) -> Odds | None:
    """None outside the last stretch, and where no turn can finish."""
    if score not in stretch_of(rules):
        return None
    from diceoclock.games.clock.solved import solution  # start-up needs no solution

    chance = solution(rules).last_turn[score]
    return as_odds(chance) if chance else None


def as_odds(chance: float) -> Odds:
    times, of = _nearest_fraction(chance)
    return {"times": times, "of": of}


@lru_cache(maxsize=256)
def _nearest_fraction(chance: float) -> tuple[int, int]:
    simple = [(times, of) for of in range(2, _SIMPLE + 1) for times in range(1, of)]
    rare = (1, max(round(1 / chance), _SIMPLE))
    return min([*simple, rare], key=lambda own: abs(own[0] / own[1] - chance))


def miss_of(rules: Rules, number: int, score: int, faces: Sequence[int], last_face: int) -> Miss:
    """`faces` are the turn's good rolls, and `last_face` lost its bank."""
    turn = reduce(lambda own, face: own.after(rules, face), faces, FRESH_TURN)
    if turn.taken(rules, last_face):
        total = score + turn.bank
        return {"turn": number, "total": total, "off": total - rules.target}
    total = score + turn.after(rules, last_face).bank
    return {"turn": number, "total": total, "off": total - rules.target - (rules.window or 0)}
