"""Replays and grades share codes. Friends play the same dice, so most moves are played once."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypedDict

from diceoclock.analysis.grades import Grades
from diceoclock.analysis.review import daily_score, grades_of, watchmaker_end, weigh
from diceoclock.core.contract import Result
from diceoclock.core.errors import DiceOClockError
from diceoclock.core.protocol import ROLL, Position
from diceoclock.core.setup import Setup
from diceoclock.play.game import Game
from diceoclock.play.variants import variant_named
from diceoclock.sharing.code import Digits, read_label


class Replay(TypedDict):
    """What only playing a code's game can tell."""

    result: Result
    # None in a game that gives no skill, and until it is graded.
    skill: int | None
    luck_score: int | None
    result_score: int | None
    # As an unhinted daily on its date. None for a challenge, and while it needs grading.
    daily_score: int | None


class _Stretch(NamedTuple):
    """The moves from one choice up to the next, or to the end."""

    position: Position
    legal: tuple[str, ...]
    moves: int
    # The turns or points that `position` no longer holds.
    forgotten: int
    # Of the first move, if it was weighed.
    cost: float


def replays(codes: Sequence[str], graded: bool) -> Sequence[Replay | None]:
    """None for a code that is no whole game. Grading takes the solver, so it is optional."""
    found: list[Replay | None] = []
    for code in codes:
        try:
            found.append(_replay(code, graded))
        except DiceOClockError:
            found.append(None)
    return found


def best_replay(game: Game) -> Replay | None:
    """The Watchmaker's game on a solo game's dice. None if it gives no skill."""
    end = watchmaker_end(game)
    found = end and grades_of(game.variant, game.position_at(0), end, [])
    return _graded(game.setup, end.result(0), found) if end and found else None


def _replay(code: str, graded: bool) -> Replay:
    label = read_label(code)
    game, digits = Game(label.setup), Digits(label.decisions)
    variant, seed, start = game.variant, game.setup.seed or "", game.position
    graded = graded and game.coached and variant.grading is not None
    stretch = _remembered_stretch if variant.without_past else _stretch
    position, legal, moves, forgotten, costs = start, start.legal(), 0, 0, []
    while legal:
        move = digits.take_move(position, legal)
        position, legal, more, gain, cost = stretch(variant.name, seed, position, move, graded)
        moves, forgotten = moves + more, forgotten + gain
        costs.append(cost)
    digits.check_end(moves)
    result = dict(position.result(0))
    result[variant.measure] += forgotten
    found = grades_of(variant, start, position, costs, forgotten) if graded else None
    return _graded(label.setup, result, found)


def _graded(setup: Setup, result: Result, found: Grades | None) -> Replay:
    skill, luck_score, result_score = found or (None, None, None)
    return {
        "result": result,
        "skill": skill,
        "luck_score": luck_score,
        "result_score": result_score,
        "daily_score": daily_score(setup, result, found),
    }


def _stretch(name: str, seed: str, position: Position, move: str, graded: bool) -> _Stretch:
    variant, legal, moves, forgotten = variant_named(name), position.legal(), 0, 0
    cost = weigh(variant, position, legal, move).cost if graded and len(legal) > 1 else 0.0
    while True:
        position = position.play(position.draw(seed) if move == ROLL else move)
        legal, moves = position.legal(), moves + 1
        if len(legal) != 1:
            break
        move = legal[0]
    if legal and variant.without_past:
        position, forgotten = variant.without_past(position)
    return _Stretch(position, legal, moves, forgotten, cost)


# One date's results of Clock take about 200 entries, and those of TOP 3 about 50.
_remembered_stretch: Callable[..., _Stretch] = lru_cache(maxsize=1024)(_stretch)
