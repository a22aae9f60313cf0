"""Why one move of TOP 3 beats another."""

from typing import Literal, TypedDict

from diceoclock.games.top3.attempt import END, JOKER
from diceoclock.games.top3.moves import CHOICES
from diceoclock.games.top3.position import Top3Position
from diceoclock.games.top3.values import SAME_POINTS, mean_points_of

RowReasonType = Literal[
    "joker_rescue", "joker_better", "spare_joker", "leave_room", "cash_in", "aim_higher"
]


class Kept(TypedDict):
    """The face that the best move keeps, and the row's points after it."""

    face: int
    points: int


class RowReason(Kept):
    """The move scores more on average."""

    type: RowReasonType


class Enough(Kept):
    """In a game's last attempt, the move gives the points that win it."""

    type: Literal["enough"]
    need: int


class ToReach(TypedDict):
    """In a game's last attempt, the move scores no more on average."""

    type: Literal["to_reach"]
    need: int


class ToWin(TypedDict):
    """Earlier in a match, the move scores no more on average."""

    type: Literal["to_win"]
    score: int
    # The highest of the other scores.
    rival: int


Reason = RowReason | Enough | ToReach | ToWin


def reason(position: Top3Position, best: str, other: str) -> Reason | None:
    """None for two moves that are equally good alone."""
    after, _ = position.attempt.choose(CHOICES[best])
    kept: Kept = {"face": after.last, "points": after.points}
    points = mean_points_of(position)
    scores_more = points[best] > points[other] + SAME_POINTS
    others = (seat for seat in position.match.staying if seat != position.to_move)
    if rivals := [position.scores[seat] for seat in others]:
        to_come, need = position.match.attempts_to_come(), max(rivals) - position.score + 1
        last = to_come is not None and not any(to_come)
        if last and position.points < need <= after.points:
            return {"type": "enough", "need": need, **kept}
        if last and not scores_more and position.points < need:
            return {"type": "to_reach", "need": need}
        if not scores_more:
            return {"type": "to_win", "score": position.score, "rival": max(rivals)}
    return {"type": _row_reason(position, best, other), **kept} if scores_more else None


def _row_reason(position: Top3Position, best: str, other: str) -> RowReasonType:
    chosen, rejected = CHOICES[best], CHOICES[other]
    if chosen == JOKER:
        return "joker_rescue" if rejected == END else "joker_better"
    if chosen.face < (rejected.face or position.attempt.joker):
        return "leave_room"
    if rejected == JOKER:
        return "spare_joker"
    after, _ = position.attempt.choose(chosen)
    return "cash_in" if after.points > mean_points_of(position)[other] else "aim_higher"
