"""Best play in TOP 3, as the `Strategy` protocol asks for it."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from diceoclock.core.protocol import Yardstick
from diceoclock.core.seats import chances_given
from diceoclock.games.top3.attempt import DICE
from diceoclock.games.top3.match import ATTEMPTS, POINTS, Match
from diceoclock.games.top3.position import Top3Position
from diceoclock.games.top3.prospects import mean_points, total_chances, win_chance
from diceoclock.games.top3.reasons import reason as reason
from diceoclock.games.top3.rolls import possible_rolls
from diceoclock.games.top3.values import values as values

_HALVING_POINTS_AN_ATTEMPT = 1.5


def worth(position: Top3Position, end: Top3Position) -> tuple[float, ...]:
    match, with_joker = position.match, position.with_joker
    begun = bool(position.attempt.kept or position.attempt.rolled)
    if match.players == 1:
        # Only the end tells how many attempts a points match has.
        ahead = (end.match.made - match.made - begun) * mean_points(with_joker)
        return (match.total(0) + ahead + (max(values(position).values()) if begun else 0),)
    chances = _chances(match, with_joker)
    if not begun:
        return chances
    return chances_given(max(values(position).values()), match.seat, chances, match.leavers)


def exact(position: Top3Position) -> bool:
    match = position.match
    if match.players == 1:
        return match.format.kind != POINTS
    return len(match.staying) == 2 and match.format.kind == ATTEMPTS


def yardstick(start: Top3Position, end: Top3Position) -> Yardstick | None:
    """None for a game to points: its aim is few attempts, and that is not solved."""
    if not exact(start):
        return None
    attempts = end.match.made
    chances = total_chances(attempts, start.with_joker)
    return Yardstick(_HALVING_POINTS_AN_ATTEMPT * attempts, chances)


def warm_up(start: Top3Position) -> Iterator[Callable[[], object]]:
    yield partial(possible_rolls, DICE, start.with_joker)
    yield partial(values, start)


@lru_cache(maxsize=8)
def _chances(match: Match, with_joker: bool) -> tuple[float, ...]:
    return tuple(win_chance(match, with_joker, seat) for seat in range(match.players))
