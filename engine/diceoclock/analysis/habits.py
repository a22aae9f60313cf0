"""Sorts a player's decisions by idea, and prices the mistakes that they repeat.

A decision has the first idea in its game's `ideas.py` that fits. Habits are taken from the latest
ten solo games, or else from the latest ten against others, without hints or practice. Tried on two
players' Clock, the estimate that larger tables use erred by less than `CLEAR_MARGIN`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TypedDict

from diceoclock.analysis.advice import CHANCE, compared, unit_of
from diceoclock.analysis.review import TOLERANCE, weigh
from diceoclock.core.contract import Unit
from diceoclock.play.game import Game, Transition
from diceoclock.play.record import PRACTICE, Record

# Fewer decisions about an idea, or fewer mistakes of one kind, show no habit.
LEAST_DECISIONS = 10
LEAST_MISTAKES = 3
# A game's worth of a habit under this would be shown as nothing.
_LEAST_PRICE = 0.05
_LEAST_CHANCE = 0.002
_COST_DIGITS = 4
# Among three or more the chances are estimates, which cannot tell apart moves that are closer.
CLEAR_MARGIN = 0.005


class Mistake(TypedDict):
    # Of the game's move, from 0.
    number: int
    idea: str
    habit: str
    cost: float


class Decisions(TypedDict):
    """One person's, in one game."""

    unit: Unit
    by_idea: dict[str, int]
    mistakes: Sequence[Mistake]


class Habit(TypedDict):
    habit: str
    idea: str
    # What it costs in a game, on average.
    price: float
    unit: Unit


def shows_habits(record: Record) -> bool:
    unaided = not record.hinted and record.mode != PRACTICE
    return unaided and record.game.variant.ideas is not None and record.game.reviewable


def decisions_of(
    game: Game, steps: Iterable[Transition], seat: int | None = None
) -> Decisions | None:
    """Of a seat, or else of the only person. None if the game has no ideas or no review."""
    variant, seats = game.variant, len(game.setup.seats)
    own = game.setup.own_seat if seat is None else seat
    if variant.ideas is None or own is None or not game.reviewable:
        return None
    if seats == 1 and not variant.solved.exact(game.position):
        return None
    by_idea: Counter[str] = Counter()
    mistakes: list[Mistake] = []
    for number, (before, move, _) in enumerate(steps):
        if before.to_move != own or len(legal := before.legal()) < 2:
            continue
        if not game.is_own_move(own, number):
            continue
        values, best, cost = weigh(variant, before, legal, move)
        other = compared(values, best, move)
        estimated = seats > 2 and not variant.solved.exact(before)
        if estimated and abs(values[best] - values[other]) < CLEAR_MARGIN:
            continue
        idea = variant.ideas.idea(before, best, other)
        by_idea[idea] += 1
        if cost > TOLERANCE:
            habit, cost = variant.ideas.habit(before, best, move), round(cost, _COST_DIGITS)
            mistakes.append({"number": number, "idea": idea, "habit": habit, "cost": cost})
    return {"unit": unit_of(variant, game.position), "by_idea": dict(by_idea), "mistakes": mistakes}


def habits(games: Sequence[Decisions]) -> list[Habit]:
    """Of games with one unit, the costliest first."""
    found: list[Habit] = []
    for habit, mistakes in _by_habit(games).items():
        idea, unit, own = mistakes[0]["idea"], games[0]["unit"], price(games, habit)
        repeated = len(mistakes) >= LEAST_MISTAKES and count_about(games, idea) >= LEAST_DECISIONS
        if repeated and own >= (_LEAST_CHANCE if unit == CHANCE else _LEAST_PRICE):
            found.append({"habit": habit, "idea": idea, "price": own, "unit": unit})
    return sorted(found, key=lambda own: (-own["price"], own["habit"]))


def price(games: Sequence[Decisions], habit: str) -> float:
    return sum(mistake["cost"] for mistake in _by_habit(games)[habit]) / len(games)


def count_about(games: Iterable[Decisions], idea: str) -> int:
    return sum(game["by_idea"].get(idea, 0) for game in games)


def _by_habit(games: Iterable[Decisions]) -> dict[str, list[Mistake]]:
    found: dict[str, list[Mistake]] = defaultdict(list)
    for game in games:
        for mistake in game["mistakes"]:
            found[mistake["habit"]].append(mistake)
    return found
