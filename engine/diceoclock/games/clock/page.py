"""What the build takes from Clock for the page. It is not in the wheel."""

from collections.abc import Sequence
from functools import partial
from typing import TypedDict, cast

from diceoclock.core.page import Page
from diceoclock.games.clock import bots
from diceoclock.games.clock.events import Event
from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.clock.ideas import Habit, Idea
from diceoclock.games.clock.moves import STOP
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.reasons import Reason
from diceoclock.games.clock.rules import CLASSIC, KIDS, SIDES, Rules
from diceoclock.games.clock.script import SCRIPT
from diceoclock.games.clock.solo import expected_turns
from diceoclock.games.clock.solved import turns_left
from diceoclock.games.clock.story import AwardKind
from diceoclock.games.clock.values import values
from diceoclock.games.clock.view import ClockView


class Types(TypedDict):
    view: ClockView
    event: Event
    reason: Reason
    idea: Idea
    habit: Habit
    award: AwardKind


def _dead_end(rules: Rules) -> int:
    return next(filter(rules.dead_end, rules.barred))


_NUMBERS = {
    "TARGET": CLASSIC.target,
    "KIDS_TARGET": KIDS.target,
    "DEAD_END": _dead_end(CLASSIC),
    "KIDS_DEAD_END": _dead_end(KIDS),
    "HOURS": SIDES,
    "HALF_ROLL": len(CLASSIC.bonuses),
    "HALF_BONUS": CLASSIC.bonuses[-1],
    "JUMP_EVERY": CLASSIC.ladders[0][0],
    "JUMP_BONUS": CLASSIC.jump(CLASSIC.ladders[0][0]),
    "ENOUGH": bots.ENOUGH,
    "ENOUGH_BEFORE_A_DOUBLE": bots.ENOUGH_BEFORE_A_DOUBLE,
    "ENOUGH_FOR_A_JUMP": bots.ENOUGH_FOR_A_JUMP,
    "PARK_FROM": bots.parking(CLASSIC)[0],
    "PARK_TO": bots.parking(CLASSIC)[-1],
}

_EXAMPLES = {
    "turn": ("clock", "8 12 10 stop 8 6 12 5"),
    "finish": ("clock", "8 12 10 stop 8 6 12 5 stop 9 8"),
    "kids": ("clock-kids", "8 10 stop 3 11"),
}
_ROLLS_IN_PYTHON = f'print(*islice(faces("SEED", {SIDES}), 100))'


class Thumbs(TypedDict):
    """The mean turns of someone who follows each rule of thumb."""

    enough: float
    park: float
    shun_traps: float
    use_twists: float


class Tips(TypedDict):
    """What the solver finds of the author's tips."""

    # The mean turns of someone who always stops after so many good rolls.
    after_three: float
    after_four: float
    # The bank from which best play always stops on `score`, after three good rolls.
    score: int
    alone: int
    rival_behind: int
    rival_near_finish: int


class Lessons(TypedDict):
    """Means are rounded as they are printed, since the page subtracts them."""

    best: float
    thumbs: Thumbs
    tips: Tips
    # By score.
    turns_left: Sequence[float]
    # The score with the fewest turns left, and the first from which only one face finishes.
    spot: int
    trap: int


def _sure_stop(*scores: int) -> int:
    zeros = (0,) * len(scores)
    positions = (
        ClockPosition(CLASSIC, scores, zeros, zeros, turn=own)
        for own in turn_graph(CLASSIC).turns
        if own.rolls == 3 and not own.doubling and not CLASSIC.jump(scores[0] + own.bank)
    )
    best = min if len(scores) == 1 else max
    rolling = (own for own in positions if values(own)[STOP] != best(values(own).values()))
    return max(own.bank for own in rolling) + 1


def _tips(spot: int) -> Tips:
    score = 40
    return {
        "after_three": round(expected_turns(CLASSIC, lambda _, own: own.rolls >= 3), 1),
        "after_four": round(expected_turns(CLASSIC, lambda _, own: own.rolls >= 4), 1),
        "score": score,
        "alone": _sure_stop(score),
        "rival_behind": _sure_stop(score, score - 5),
        "rival_near_finish": _sure_stop(score, spot),
    }


def _lessons() -> Lessons:
    left = [round(turns_left(CLASSIC, score), 2) for score in range(_dead_end(CLASSIC))]
    spot = left.index(min(left))
    means = {
        name: round(expected_turns(CLASSIC, partial(rule, CLASSIC)), 2)
        for name, rule in bots.THUMBS.items()
    }
    return {
        "best": left[0],
        "thumbs": cast(Thumbs, means),
        "tips": _tips(spot),
        "turns_left": left,
        "spot": spot,
        "trap": left.index(left[-1], spot),
    }


PAGE = Page(Types, _NUMBERS, SCRIPT, _EXAMPLES, _lessons, _ROLLS_IN_PYTHON)
