"""Best play in Clock: the tables value the ends of a turn, and the turn is worked out here."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import inf

from diceoclock.clock.graph import turn_graph
from diceoclock.clock.position import STOP, ClockPosition
from diceoclock.clock.standing import turns_left, win_chance
from diceoclock.clock.turn import FACES, Rules
from diceoclock.core.fields import Json
from diceoclock.core.protocol import ROLL
from diceoclock.core.seats import chances_given

_TURNS_WORTH_A_WORD = 1


def values(position: ClockPosition) -> dict[str, float]:
    if position.to_move is None:
        return {}
    if position.contenders:
        return {ROLL: win_chance(position, position.seat)}
    rules, bank = position.rules, position.turn.bank
    rolling, stops = _solve_turn(rules, position.scores, position.seat)
    sign = -1 if len(position.scores) == 1 else 1
    found = {ROLL: sign * rolling[turn_graph(rules).place[position.turn]]}
    if STOP in position.legal():
        found[STOP] = sign * stops[bank]
    return found


def worth(position: ClockPosition, end: ClockPosition) -> tuple[float, ...]:
    in_mid_turn = position.turn.bank > 0
    if len(position.scores) == 1:
        if in_mid_turn:
            return (position.turns[0] + min(values(position).values()),)
        return (position.turns[0] + turns_left(position.rules, position.scores[0]),)
    chances = tuple(win_chance(position, seat) for seat in range(len(position.scores)))
    if in_mid_turn:
        return chances_given(max(values(position).values()), position.seat, chances)
    return chances


def exact(position: ClockPosition) -> bool:
    return len(position.scores) <= 2 or bool(position.contenders)


def reason(position: ClockPosition, best: str, other: str) -> Json:
    view = position.view()
    stop = view["stop"]
    finish = next((face for face in FACES if position.fate(face) == "finish"), None)
    numbers = {"risk": view["risk"], "bank": view["bank"], "score": stop["score"]}
    if best == STOP:
        if stop["jump"]:
            return {"type": "take_jump", "jump": stop["jump"]} | numbers
        return {"type": "good_spot" if _is_good_spot(position) else "bank_it"} | numbers
    if position.last_round:
        return {"type": "last_chance"} | numbers
    rules, score = position.rules, position.scores[position.seat]
    if stop["only_face"]:
        trap = {"face": stop["only_face"], "turns": round(turns_left(rules, stop["score"]), 1)}
        return {"type": "jump_trap" if stop["jump"] else "trap"} | trap | numbers
    left = partial(turns_left, rules)
    spot = min(range(score, stop["score"]), key=left)
    if left(stop["score"]) - left(spot) >= _TURNS_WORTH_A_WORD:
        turns = {"turns": round(left(stop["score"]), 1), "spot_turns": round(left(spot), 1)}
        return {"type": "past_best", "spot": spot} | turns | numbers
    if left(stop["score"]) >= left(score):
        return {"type": "no_closer"} | numbers
    if finish:
        return {"type": "can_finish", "face": finish} | numbers
    return {"type": "double_next" if view["doubling"] else "worth_risk"} | numbers


def _is_good_spot(position: ClockPosition) -> bool:
    """Whether stopping reaches a score that no later score beats."""
    rules, total = position.rules, position.total
    later = range(total, rules.target - 1)
    return turns_left(rules, total) <= min(turns_left(rules, score) for score in later)


# Large enough for every solo score; an entry is at most 57 KB.
@lru_cache(maxsize=160)
def _solve_turn(
    rules: Rules, scores: tuple[int, ...], seat: int
) -> tuple[Sequence[float], list[float]]:
    """Rolling's worth by turn and stopping's by bank. Solo turns count as negative worth."""
    zeros = (0,) * len(scores)
    start = ClockPosition(rules, scores, zeros, zeros, seat)

    def ending_on(score: int) -> float:
        if len(scores) == 1:
            return -1 - turns_left(rules, score)
        return win_chance(start.after_turn(score), seat)

    score = scores[seat]
    stops = [
        -inf if total == score or rules.dead_end(total) else ending_on(total + rules.jump(total))
        for total in range(score, rules.target)
    ]
    graph = turn_graph(rules)
    return graph.roll_values(len(stops), stops, ending_on(score), ending_on(rules.target)), stops
