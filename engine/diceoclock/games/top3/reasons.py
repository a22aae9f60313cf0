"""Why one move of TOP 3 beats another."""

from typing import Literal, TypedDict

from diceoclock.games.top3.attempt import END, JOKER
from diceoclock.games.top3.moves import CHOICES
from diceoclock.games.top3.position import Top3Position
from diceoclock.games.top3.values import SAME_POINTS, mean_points_of

ReasonType = Literal[
    "to_win",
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


def reason(position: Top3Position, best: str, other: str) -> Reason | None:
    after, _ = position.attempt.choose(CHOICES[best])
    kind = _kind(position, best, other)
    return {"type": kind, "face": after.last, "points": after.points} if kind else None


def _kind(position: Top3Position, best: str, other: str) -> ReasonType | None:
    chosen, rejected, points = CHOICES[best], CHOICES[other], mean_points_of(position)
    if points[best] < points[other] - SAME_POINTS:
        return "to_win"
    # Only the match's score tells two such moves apart.
    if points[best] < points[other] + SAME_POINTS:
        return None
    if chosen == JOKER:
        return "joker_rescue" if rejected == END else "joker_better"
    if chosen.face < (rejected.face or position.attempt.joker):
        return "leave_room"
    if rejected == JOKER:
        return "spare_joker"
    after, _ = position.attempt.choose(chosen)
    return "cash_in" if after.points > points[other] else "aim_higher"
