"""The reasons that come from a watch's own rules.

Each is a fact of the position that speaks for the best move. Where several hold, the one that
most often decides comes first.
"""

from collections.abc import Iterator
from typing import Literal, TypedDict

from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.rules import FACES, SIDES
from diceoclock.games.clock.solved import turns_left


class Ladder(TypedDict):
    type: Literal["take_ladder", "before_ladder", "ladder_ahead"]
    twist: Literal["ladders"]
    foot: int
    top: int


class Ravine(TypedDict):
    type: Literal["before_ravine"]
    twist: Literal["barred"]
    # The faces that end in it.
    n: int


class RunUp(TypedDict):
    type: Literal["run_up"]
    twist: Literal["barred"]
    # The last total before the ravine.
    edge: int
    score: int


class Bonus(TypedDict):
    type: Literal["bonus_next", "bonus_ahead", "bonus_taken"]
    twist: Literal["bonuses"]
    bonus: int
    # The good rolls until it.
    n: int


class Hours(TypedDict):
    type: Literal["minus_waiting", "twins_closed", "cracked"]
    twist: Literal["minus", "twin", "fatal"]
    n: int
    risk: int


class Plain(TypedDict):
    type: Literal["spare_ready", "spare_gone", "minus_gone", "bell_rung", "bell_spent"]
    twist: Literal["spare", "minus", "doublers"]
    risk: int


TwistReason = Ladder | Ravine | RunUp | Bonus | Hours | Plain
# A bonus farther off than this many good rolls is too unlikely to be the reason.
_ROLLS_IN_SIGHT = 3


def for_stopping(position: ClockPosition) -> Iterator[TwistReason]:
    rules, turn, total, risk = position.rules, position.turn, position.total, position.risk
    totals = _totals_after_a_roll(position)
    for foot, top in rules.ladders:
        if foot == total:
            yield {"type": "take_ladder", "twist": "ladders", "foot": foot, "top": top}
        elif total < foot < max(totals, default=0) and _worse(position, foot + 1):
            yield {"type": "before_ladder", "twist": "ladders", "foot": foot, "top": top}
    if (n := sum(own in rules.barred for own in totals)) > len(totals) // 2:
        yield {"type": "before_ravine", "twist": "barred", "n": n}
    if turn.spare_used:
        yield {"type": "spare_gone", "twist": "spare", "risk": risk}
    if n := len(rules.minus.difference(position.taken)):
        yield {"type": "minus_waiting", "twist": "minus", "n": n, "risk": risk}
    if rules.spare and not turn.spare_used:
        # The facts below are about a risk that the spare still takes away.
        return
    if rules.bonuses and turn.rolls >= len(rules.bonuses):
        yield {"type": "bonus_taken", "twist": "bonuses", "bonus": sum(rules.bonuses), "n": 0}
    if not turn.doubling and rules.doublers.intersection(position.faces):
        yield {"type": "bell_spent", "twist": "doublers", "risk": risk}
    if n := turn.hours.bit_count() - turn.rolls:
        yield {"type": "twins_closed", "twist": "twin", "n": n, "risk": risk}
    if len(rules.fatal) > 1:
        yield {"type": "cracked", "twist": "fatal", "n": len(rules.fatal), "risk": risk}


def for_rolling(position: ClockPosition) -> Iterator[TwistReason]:
    rules, turn, total, risk = position.rules, position.turn, position.total, position.risk
    totals = _totals_after_a_roll(position)
    coming = rules.bonuses[turn.rolls : turn.rolls + _ROLLS_IN_SIGHT]
    if bonus := turn.bonus(rules):
        yield {"type": "bonus_next", "twist": "bonuses", "bonus": bonus, "n": 1}
    if turn.doubling:
        yield {"type": "bell_rung", "twist": "doublers", "risk": risk}
    for foot, top in rules.ladders:
        if foot in totals and foot > position.score:
            yield {"type": "ladder_ahead", "twist": "ladders", "foot": foot, "top": top}
    if _is_small(position):
        return
    edge = next((own for own in range(total, total + SIDES) if own + 1 in rules.barred), total)
    if any(total < own <= edge for own in totals):
        yield {"type": "run_up", "twist": "barred", "edge": edge, "score": total}
    if rules.spare and not turn.spare_used:
        yield {"type": "spare_ready", "twist": "spare", "risk": risk}
    for n, bonus in enumerate(coming, 1):
        if bonus:
            yield {"type": "bonus_ahead", "twist": "bonuses", "bonus": bonus, "n": n}
    if rules.minus and rules.minus.issubset(position.taken):
        yield {"type": "minus_gone", "twist": "minus", "risk": risk}


def _is_small(position: ClockPosition) -> bool:
    """Whether the bank is so small that, with no twist at all, a roll wins twice what it risks."""
    return 2 * position.bank * len(position.taken) <= sum(FACES) - sum(position.taken)


def _totals_after_a_roll(position: ClockPosition) -> list[int]:
    """After each face that is free and does not overshoot."""
    rules, turn = position.rules, position.turn
    banks = (turn.after(rules, face).bank for face in FACES if not turn.taken(rules, face))
    totals = (position.score + bank for bank in banks)
    return [total for total in totals if rules.reach(total) != "overshoot"]


def _worse(position: ClockPosition, score: int) -> bool:
    """Whether a higher score needs more turns than the one that stopping gives."""
    return turns_left(position.rules, score) > turns_left(position.rules, position.total)
