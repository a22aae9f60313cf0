"""Clock players who follow a rule rather than the solver."""

import re
from collections.abc import Callable

from diceoclock.core.protocol import ROLL
from diceoclock.games.clock.moves import STOP
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.rules import FACES, SIDES, Rules
from diceoclock.games.clock.turn import Turn, advance

Thumb = Callable[[Rules, int, Turn], bool]

BOT_HELP = "stop-at-N (1 to 59) and stop-after-N (1 to 7)"
ENOUGH = 20
ENOUGH_BEFORE_A_DOUBLE = 28
ENOUGH_FOR_A_JUMP = 10
# Rough guesses, in points and as a share of the bank, for looking one roll ahead.
_GROUND_OF_A_TURN = 12
_SAVED_FROM_A_BARRED_TOTAL = 0.5


def parking(rules: Rules) -> range:
    """The scores with the most ways to finish: the farthest that one roll still covers."""
    return range(rules.target - SIDES, rules.target - SIDES + 3)


def _enough(rules: Rules, score: int, turn: Turn) -> bool:
    return turn.bank >= ENOUGH


def _park(rules: Rules, score: int, turn: Turn) -> bool:
    zone = parking(rules)
    return _enough(rules, score, turn) or (score < zone.start and score + turn.bank in zone)


def _shun_traps(rules: Rules, score: int, turn: Turn) -> bool:
    return _park(rules, score, turn) and score + turn.bank < parking(rules).stop


def _use_twists(rules: Rules, score: int, turn: Turn) -> bool:
    total = score + turn.bank
    if total >= parking(rules).start:
        return _shun_traps(rules, score, turn)
    if turn.doubling:
        return turn.bank >= ENOUGH_BEFORE_A_DOUBLE
    return turn.bank >= (ENOUGH_FOR_A_JUMP if rules.jump(total) else ENOUGH)


# Each rule of thumb includes those before it.
THUMBS: dict[str, Thumb] = {
    "enough": _enough,
    "park": _park,
    "shun_traps": _shun_traps,
    "use_twists": _use_twists,
}


def look_one_roll_ahead(rules: Rules, score: int, turn: Turn) -> bool:
    """Stops if one more roll loses ground on average. It needs no number, so it fits any watch."""

    def ground(after: Turn | None) -> float:
        total = score + after.bank if after else score
        reach = rules.reach(total)
        if reach == "finish":
            return rules.target + _GROUND_OF_A_TURN
        if reach == "overshoot" or total <= score:
            return _ground_at(rules, score)
        if total in rules.barred:
            return _ground_at(rules, score) + (total - score) * _SAVED_FROM_A_BARRED_TOTAL
        return _ground_at(rules, total + rules.jump(total))

    return ground(turn) > sum(ground(advance(rules, turn, face)) for face in FACES) / SIDES


def _ground_at(rules: Rules, score: int) -> int:
    """Where a finish can overshoot, a score past the parking is worse than one short of it."""
    last = parking(rules)[-1] + (SIDES if rules.window is None else rules.window)
    return min(score, 2 * last - score)


def _steady(position: ClockPosition) -> bool:
    stops = look_one_roll_ahead if position.rules.is_watch else _park
    return not position.last_round and stops(position.rules, position.score, position.turn)


def _beginner(position: ClockPosition) -> bool:
    """Chases when behind, is timid when ahead, and creeps as near the target as it can."""
    if position.last_round:
        return False
    if position.total > position.rules.target - SIDES // 2:
        return True
    behind = position.score < max(position.rival_scores, default=0)
    return position.turn.bank >= (32 if behind else 9)


def simple_bot(name: str) -> Callable[[ClockPosition], str] | None:
    """`beginner`, `steady`, `stop-at-N` (a bank) or `stop-after-N` (rolls)."""
    stops = _stopping_rule(name)
    if stops is None:
        return None
    return lambda position: STOP if STOP in position.legal() and stops(position) else ROLL


def _stopping_rule(name: str) -> Callable[[ClockPosition], bool] | None:
    # Larger numbers would hardly ever stop, and a game would run for hours.
    if rule := re.fullmatch(r"stop-at-([1-9]|[1-5][0-9])", name):
        bank = int(rule[1])
        return lambda position: position.turn.bank >= bank
    if rule := re.fullmatch(r"stop-after-([1-7])", name):
        rolls = int(rule[1])
        return lambda position: position.turn.rolls >= rolls
    return {"beginner": _beginner, "steady": _steady}.get(name)
