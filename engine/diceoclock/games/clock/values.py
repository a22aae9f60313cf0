"""What each move of Clock is worth. A turn is solved here, from the stored values of its ends."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf

from diceoclock.core.protocol import ROLL
from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.clock.moves import STOP
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.prospects import win_chance
from diceoclock.games.clock.rules import Rules
from diceoclock.games.clock.solo import stop_values
from diceoclock.games.clock.solved import turns_left

# In a solo game, a move within this many turns of the best is as good.
_SAME_TURNS = 1e-3


def values(position: ClockPosition) -> dict[str, float]:
    if position.to_move is None:
        return {}
    if position.contenders:
        return {ROLL: win_chance(position, position.seat)}
    if position.leavers:
        return values(position.without_leavers())
    rules, bank = position.rules, position.turn.bank
    rolling, stops = solve_turn(rules, position.scores, position.seat)
    sign = -1 if len(position.scores) == 1 else 1
    found = {ROLL: sign * rolling[turn_graph(rules).place(position.turn)]}
    if STOP in position.legal():
        found[STOP] = sign * stops[bank]
    return found


def plays_to_the_score(position: ClockPosition, best: str) -> bool:
    """Whether the best move against these rivals would be a mistake alone."""
    if len(position.scores) == 1:
        return False
    alone = _values_alone(position)
    return alone[best] > min(alone.values()) + _SAME_TURNS


def jump_decides(position: ClockPosition) -> bool:
    """Whether, alone, rolling would beat a stop that brought no jump."""
    return _values_alone(position)[ROLL] < 1 + turns_left(position.rules, position.total)


def _values_alone(position: ClockPosition) -> dict[str, float]:
    own = (position.scores[position.seat],)
    return values(ClockPosition(position.rules, own, (0,), (0,), turn=position.turn))


def depends_on_own_score(position: ClockPosition, best: str) -> bool:
    """Whether the best move would be a mistake with this dial at the start of a solo game."""
    rules, turn = position.rules, position.turn
    # A jump would be a reason of its own.
    start = 1 if rules.jump(turn.bank) else 0
    early = values(ClockPosition(rules, (start,), (0,), (0,), turn=turn))
    return early.get(best, inf) > min(early.values())


# Large enough for every solo score of classic and the kids' version. An entry is at most 128 KB.
@lru_cache(maxsize=160)
def solve_turn(
    rules: Rules, scores: tuple[int, ...], seat: int
) -> tuple[Sequence[float], list[float]]:
    """The value of rolling by place, and of stopping by bank. Solo, it is minus the turns."""
    zeros = (0,) * len(scores)
    start = ClockPosition(rules, scores, zeros, zeros, seat)

    def ending_on(score: int) -> float:
        if len(scores) == 1:
            return -1 - turns_left(rules, score)
        return win_chance(start.after_turn(score), seat)

    score = scores[seat]
    stops = stop_values(rules, score, ending_on)
    return turn_graph(rules).roll_values(stops, ending_on(score), ending_on(rules.target)), stops
