"""What each move of TOP 3 is worth: points in a solo game, and otherwise the chance to win."""

from functools import lru_cache

from diceoclock.core.errors import DiceOClockError
from diceoclock.core.protocol import ROLL
from diceoclock.games.top3.attempt import Attempt
from diceoclock.games.top3.graph import ENDINGS, attempt_graph
from diceoclock.games.top3.match import Match
from diceoclock.games.top3.moves import CHOICES, legal_moves
from diceoclock.games.top3.position import Top3Position
from diceoclock.games.top3.prospects import win_chance

# Two moves this close differ only by rounding.
SAME_POINTS = 1e-9


def values(position: Top3Position) -> dict[str, float]:
    if position.match.over:
        return {}
    return _values(position, None if position.match.players == 1 else position.match)


def mean_points_of(position: Top3Position) -> dict[str, float]:
    """What the attempt scores on average after each move, if it is played for points."""
    return _values(position, None)


def plays_to_the_score(position: Top3Position, best: str) -> bool:
    """Whether the best move in this match would be a mistake alone."""
    points = mean_points_of(position)
    return points[best] < max(points.values()) - SAME_POINTS


def _values(position: Top3Position, match: Match | None) -> dict[str, float]:
    if position.real_dice:
        raise DiceOClockError("real-dice entries leave out the rolls, so there is no advice")
    solved = _solve_attempt(match, position.with_joker)
    return {move: solved[slot] for move, slot in slots_of(position.attempt, position.with_joker)}


@lru_cache(maxsize=2048)
def slots_of(attempt: Attempt, with_joker: bool) -> tuple[tuple[str, int], ...]:
    """Each legal move with the graph's slot that it leads to."""
    graph = attempt_graph(with_joker)
    if not attempt.rolled:
        return ((ROLL, graph.slot(attempt)),)
    legal = legal_moves(attempt, with_joker, False)
    return tuple([(move, graph.slot(*attempt.choose(CHOICES[move]))) for move in legal])


@lru_cache(maxsize=64)
def _solve_attempt(match: Match | None, with_joker: bool) -> list[float]:
    """Each slot's value when playing to win the match, or for points if `match` is None."""
    prizes = [
        win_chance(match.scored(points)[0], with_joker, match.seat) if match else float(points)
        for points in range(ENDINGS)
    ]
    return attempt_graph(with_joker).solve(prizes)
