"""Best play in Clock: the solutions value a turn's ends, and the turn is worked out here."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from math import inf

from diceoclock.core.protocol import ROLL, Yardstick
from diceoclock.core.seats import chances_given
from diceoclock.games.clock.graph import reachable_turns, turn_graph
from diceoclock.games.clock.moves import STOP
from diceoclock.games.clock.outlook import finish_chances, turns_left, win_chance
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.reasons import reason as reason
from diceoclock.games.clock.turn import CLASSIC, KIDS, Rules

_HALVING_TURNS = {CLASSIC: 5, KIDS: 4}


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


def yardstick(start: ClockPosition, end: ClockPosition) -> Yardstick:
    rules = start.rules
    return Yardstick(_HALVING_TURNS[rules], [0.0, *finish_chances(rules, start.scores[0])])


def warm_up(start: ClockPosition) -> Iterator[Callable[[], object]]:
    """The solution, the graph, and then a solo turn from each score."""
    rules = start.rules
    yield partial(turns_left, rules, 0)
    yield partial(reachable_turns, rules)
    yield partial(turn_graph, rules)
    for score in range(rules.target - 1):
        yield partial(_solve_turn, rules, (score,), 0)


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
