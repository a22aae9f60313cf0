"""Best play in TOP 3: for points alone, and to win in a match."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Literal, TypedDict

from diceoclock.core.errors import DiceOClockError
from diceoclock.core.protocol import ROLL, Yardstick
from diceoclock.core.seats import chances_given
from diceoclock.games.top3.attempt import DICE, END, FIRST_SCORING_DIE, JOKER, Attempt
from diceoclock.games.top3.graph import ENDINGS, attempt_graph
from diceoclock.games.top3.match import ATTEMPTS, POINTS, Match
from diceoclock.games.top3.moves import CHOICES, legal_moves
from diceoclock.games.top3.outlook import mean_points, total_chances, win_chance
from diceoclock.games.top3.position import Top3Position
from diceoclock.games.top3.rolls import possible_rolls

_HALVING_POINTS_AN_ATTEMPT = 1.5

ReasonType = Literal[
    "to_win",
    "joker_not_worth",
    "joker_rescue",
    "joker_better",
    "spare_joker",
    "leave_room",
    "cash_in",
    "aim_higher",
]


class Reason(TypedDict):
    """Why a choice is best, with the face that it keeps and the row's points after it."""

    type: ReasonType
    face: int
    points: int


def values(position: Top3Position) -> dict[str, float]:
    if position.match.over:
        return {}
    return _values(position, None if position.match.players == 1 else position.match)


def worth(position: Top3Position, end: Top3Position) -> tuple[float, ...]:
    match, with_joker = position.match, position.with_joker
    begun = bool(position.attempt.kept or position.attempt.rolled)
    if match.players == 1:
        # Only the end tells how many attempts a points match has.
        ahead = (end.match.made - match.made - begun) * mean_points(with_joker)
        return (match.total(0) + ahead + (max(values(position).values()) if begun else 0),)
    chances = _chances(match, with_joker)
    return chances_given(max(values(position).values()), match.seat, chances) if begun else chances


def exact(position: Top3Position) -> bool:
    match = position.match
    if match.players == 1:
        return match.format.kind != POINTS
    return match.players == 2 and match.format.kind == ATTEMPTS


def yardstick(start: Top3Position, end: Top3Position) -> Yardstick | None:
    """None for a game to points, which best play for points does not play best."""
    if not exact(start):
        return None
    attempts = end.match.made
    chances = total_chances(attempts, start.with_joker)
    return Yardstick(_HALVING_POINTS_AN_ATTEMPT * attempts, chances)


def reason(position: Top3Position, best: str, other: str) -> Reason:
    attempt, chosen, rejected = position.attempt, CHOICES[best], CHOICES[other]
    after, ended = attempt.choose(chosen)
    for_points = _values(position, None)
    kind: ReasonType
    if for_points[best] < for_points[other] - 1e-9:
        kind = "to_win"
    elif chosen == END:
        kind = "joker_not_worth"
    elif chosen == JOKER:
        kind = "joker_rescue" if rejected == END else "joker_better"
    elif rejected == JOKER:
        kind = "spare_joker"
    elif after.last < attempt.choose(rejected)[0].last:
        kind = "leave_room"
    else:
        kind = "cash_in" if ended or len(after.kept) >= FIRST_SCORING_DIE else "aim_higher"
    return {"type": kind, "face": after.last, "points": after.points}


def warm_up(start: Top3Position) -> Iterator[Callable[[], object]]:
    yield partial(possible_rolls, DICE, start.with_joker)
    yield partial(values, start)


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
    """Played to win the match, or for points when there is none."""
    prizes = [
        win_chance(match.scored(points)[0], with_joker, match.seat) if match else float(points)
        for points in range(ENDINGS)
    ]
    return attempt_graph(with_joker).solve(prizes)


@lru_cache(maxsize=8)
def _chances(match: Match, with_joker: bool) -> tuple[float, ...]:
    return tuple(win_chance(match, with_joker, seat) for seat in range(match.players))
