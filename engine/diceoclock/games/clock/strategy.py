"""Best play in Clock, as the `Strategy` protocol asks for it."""

from collections.abc import Callable, Iterator
from functools import partial

from diceoclock.core.protocol import Yardstick
from diceoclock.core.seats import chances_given
from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.clock.position import ClockPosition
from diceoclock.games.clock.prospects import finish_chances, win_chance
from diceoclock.games.clock.reasons import reason as reason
from diceoclock.games.clock.rules import CLASSIC, KIDS
from diceoclock.games.clock.solved import turns_left
from diceoclock.games.clock.values import solve_turn
from diceoclock.games.clock.values import values as values

_HALVING_TURNS = {CLASSIC: 5, KIDS: 4}


def worth(position: ClockPosition, end: ClockPosition) -> tuple[float, ...]:
    in_mid_turn = position.turn.rolls > 0
    if len(position.scores) == 1:
        if in_mid_turn:
            return (position.turns[0] + min(values(position).values()),)
        return (position.turns[0] + turns_left(position.rules, position.scores[0]),)
    chances = tuple(win_chance(position, seat) for seat in range(len(position.scores)))
    if in_mid_turn:
        best = max(values(position).values())
        return chances_given(best, position.seat, chances, position.leavers)
    return chances


def exact(position: ClockPosition) -> bool:
    most = 1 if position.rules.is_watch else 2
    return len(position.staying) <= most or bool(position.contenders)


def yardstick(start: ClockPosition, end: ClockPosition) -> Yardstick:
    rules = start.rules
    halving = _HALVING_TURNS.get(rules) or turns_left(rules, 0) / 5
    return Yardstick(halving, [0.0, *finish_chances(rules, start.scores[0])])


def warm_up(start: ClockPosition) -> Iterator[Callable[[], object]]:
    """Loads the solution, builds the graph, and then solves a solo turn from each score."""
    rules = start.rules
    yield partial(turns_left, rules, 0)
    yield partial(turn_graph, rules)
    for score in range(rules.target):
        if score not in rules.barred:
            yield partial(solve_turn, rules, (score,), 0)
