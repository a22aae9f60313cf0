"""Refuses rules that make no sense, cannot be finished, or are too large to solve."""

from math import inf

from diceoclock.core.errors import BadSetup, TooLarge
from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.clock.rules import SIDES, Rules
from diceoclock.games.clock.solo import best_play
from diceoclock.games.clock.turn import may_stop

MOST_TARGET = 300
MOST_TURNS = 100


def check_rules(rules: Rules) -> None:
    """Solves them on the way."""
    _check_numbers(rules)
    _check_ladders(rules)
    left = best_play(rules).turns_left
    if dead := [score for score in reachable_scores(rules) if left[score] == inf]:
        advice = ": bar it, or widen the window" if dead[0] else ""
        raise BadSetup(f"{rules.name} cannot be finished from a score of {dead[0]}{advice}")
    if left[0] > MOST_TURNS:
        raise TooLarge(f"best play takes over {MOST_TURNS} turns on {rules.name}")


def reachable_scores(rules: Rules) -> list[int]:
    """Those short of the target on which some stops could leave a player, rising."""
    banks, found = set(turn_graph(rules).banks), {0}
    for score in range(rules.target):
        if score in found:
            totals = (score + bank for bank in banks if may_stop(rules, score, bank))
            found.update(total + rules.jump(total) for total in totals if total < rules.target)
    return sorted(found)


def _check_numbers(rules: Rules) -> None:
    if rules.target > MOST_TARGET:
        raise TooLarge(f"the target of {rules.name} is over {MOST_TARGET}")
    ranges = {
        "the target": ([rules.target], 1, MOST_TARGET),
        "the window": ([rules.window or 0], 0, MOST_TARGET),
        "a fatal hour": (rules.fatal, 1, SIDES),
        "a doubler": (rules.doublers, 1, SIDES),
        "a bonus": (rules.bonuses, 0, MOST_TARGET),
        "the twin": ([rules.twin], 0, SIDES - 1),
        "a minus hour": (rules.minus, 1, SIDES),
        "a ladder's foot": ([foot for foot, _ in rules.ladders], 1, rules.target - 1),
        "a barred total": (rules.barred, 1, rules.target - 1),
    }
    for what, (numbers, lowest, highest) in ranges.items():
        for number in numbers:
            if not lowest <= number <= highest:
                raise BadSetup(f"on {rules.name}, {what} is {lowest} to {highest}, not {number}")
    if len(rules.bonuses) > SIDES:
        raise BadSetup(f"{rules.name} has more bonuses than a turn has rolls, which is {SIDES}")


def _check_ladders(rules: Rules) -> None:
    feet = [foot for foot, _ in rules.ladders]
    for foot, top in rules.ladders:
        faults = {
            "shares its foot with another": feet.count(foot) > 1,
            "must lead up": top <= foot,
            "must end below the target": top >= rules.target,
            "ends on a barred total": top in rules.barred,
            "ends on the foot of another": top in feet,
        }
        if fault := next(filter(faults.get, faults), None):
            raise BadSetup(f"on {rules.name}, the ladder from {foot} to {top} {fault}")
