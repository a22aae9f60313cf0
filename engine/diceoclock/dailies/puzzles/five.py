"""Which five puzzles a seed gives. A released date's puzzles never change; a test pins a year.

Each is reached by legal moves, for one player or two, and has exact values. Its best move leads the
next by at least 0.1 turns, 0.1 points or 0.01 of the chance to win. The five cover four or five
ideas, Steady gets at least two wrong, and none has an answer that the table itself tells.

They follow from the rules, the solutions, Steady and the ideas, so a change to any of those can
move them. In 2027, which `tests/puzzle_year.py` pins, no candidate comes within two of the
solutions' rounding steps of a threshold.
"""

from functools import lru_cache
from itertools import count
from math import inf
from typing import NamedTuple

from diceoclock.core.protocol import ROLL, AnyVariant
from diceoclock.games import clock, top3
from diceoclock.games.clock.moves import STOP
from diceoclock.puzzles.search import Puzzle, Wanted, drawn, try_game

_CLOCK, _TOP3 = clock.VARIANTS[0], top3.VARIANTS[1]


class _Slot(NamedTuple):
    variant: AnyVariant
    least_margin: float
    most_margin: float
    # An option that is listed twice is drawn twice as often.
    options: tuple[Wanted, ...]


def _fooling(idea: str, answer: str, players: int = 1) -> Wanted:
    return Wanted(idea, answer, players, fools_steady=True)


# From one puzzle to the next the margin narrows. The last two are always for two players.
_SLOTS = (
    _Slot(_CLOCK, 3.5, inf, (
        _fooling("trap", ROLL), _fooling("trap", ROLL, 2), Wanted("trap", STOP),
        Wanted("trap", STOP, 2),
        _fooling("double", ROLL), Wanted("double", STOP),
        Wanted("jump", ROLL), _fooling("jump", STOP),
    )),
    _Slot(_TOP3, 2.5, 9, (
        _fooling("joker", "joker"), _fooling("joker", "joker"), Wanted("joker", "lowest"),
        Wanted("room", "lowest"), _fooling("score", "higher", 2), _fooling("score", "higher", 2),
        Wanted("score", "lowest", 2), Wanted("score", "lowest", 2), _fooling("score", "joker", 2),
    )),
    _Slot(_CLOCK, 1.75, 5, (
        _fooling("double", ROLL), _fooling("double", ROLL, 2), _fooling("double", ROLL, 2),
        _fooling("jump", STOP, 2), _fooling("jump", STOP), _fooling("stopping", STOP),
    )),
    _Slot(_TOP3, 1, 4.5, (
        _fooling("score", "higher", 2), _fooling("score", "higher", 2),
        _fooling("score", "joker", 2), Wanted("score", "lowest", 2), Wanted("score", "lowest", 2),
    )),
    _Slot(_CLOCK, 1, 2.5, (
        Wanted("score", STOP, 2), Wanted("trap", ROLL, 2), Wanted("stopping", ROLL, 2),
        Wanted("jump", ROLL, 2), _fooling("jump", STOP, 2), _fooling("double", ROLL, 2),
        _fooling("trap", STOP, 2),
    )),
)  # fmt: skip
COUNT = len(_SLOTS)
_STEADY_MISSES = 2


@lru_cache(maxsize=4)
def _plan(seed: str) -> list[Wanted]:
    """Draws an option for each slot, until no two are alike and Steady would miss enough."""
    for attempt in range(1000):
        plan = [drawn(f"{seed}/plan/{attempt}/{n}", slot.options) for n, slot in enumerate(_SLOTS)]
        kinds = {
            (own.idea, own.answer if slot.variant is _TOP3 else "")
            for slot, own in zip(_SLOTS, plan, strict=True)
        }
        if len(kinds) == len(plan) and sum(own.fools_steady for own in plan) >= _STEADY_MISSES:
            break
    return plan


@lru_cache(maxsize=512)
def search_step(seed: str, number: int, step: int) -> Puzzle | None:
    """One short try at a puzzle; the first that succeeds is used. Both numbers count from 0."""
    variant, least, most, _ = _SLOTS[number]
    wanted = _plan(seed)[number]._replace(least_margin=least, most_margin=most)
    return try_game(variant, wanted, f"{seed}/{number + 1}/{step}")


@lru_cache(maxsize=4 * COUNT)
def puzzle(seed: str, number: int) -> Puzzle:
    return next(filter(None, (search_step(seed, number, step) for step in count())))


def variant_at(number: int) -> AnyVariant:
    return _SLOTS[number].variant
