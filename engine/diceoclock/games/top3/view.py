"""A TOP 3 position as a front end needs it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypedDict

from diceoclock.games.top3.attempt import (
    DICE,
    FIRST_SCORING_DIE,
    JOKER_COST,
    Attempt,
    JokerRefusal,
    keep,
)

DieRefusal = Literal["not_higher", "not_lowest"]


class RolledDie(TypedDict):
    face: int
    # The move that keeps it.
    move: str
    refusal: DieRefusal | None


class RowView(TypedDict):
    kept: Sequence[int]
    joker_at: int | None
    # The numbers that add up to `points`, before the joker's `cost`.
    scoring: Sequence[int]
    cost: int
    points: int
    rolled: Sequence[RolledDie]


class Step(TypedDict):
    """What a row is worth on reaching this step: so many `points`, or its die's face."""

    worth: Literal["points", "face", "plus_face"]
    points: int


class JokerView(TypedDict):
    # None until it is rolled.
    face: int | None
    cost: int
    refusal: JokerRefusal | None


class GameSheet(TypedDict):
    """One game's part of the score sheet, by seat."""

    points: Sequence[Sequence[int]]
    totals: Sequence[int]


class FormatView(TypedDict):
    kind: Literal["attempts", "points", "games"]
    length: int


class Offer(TypedDict):
    """The row's points after a choice, and the faces that may follow: none if it ends the row."""

    points: int
    leaves: Sequence[int]


class Top3View(RowView):
    # By move.
    offers: dict[str, Offer]
    # Whether the next move is a roll within the attempt.
    roll_follows: bool
    steps: Sequence[Step]
    dice_left: int
    joker: JokerView | None
    format: FormatView
    score: int
    attempt: int
    attempts_each: int | None
    # By seat, in this game, without the attempt at hand. None in a match to points.
    attempts_to_come: Sequence[int] | None
    games_won: Sequence[int] | None
    sheet: Sequence[GameSheet]


STEPS: list[Step] = [
    {"worth": "points", "points": step}
    if step < FIRST_SCORING_DIE
    else {"worth": "face" if step == FIRST_SCORING_DIE else "plus_face", "points": 0}
    for step in range(1, DICE + 1)
]


def row_view(attempt: Attempt) -> RowView:
    """A copy, since the caller may change it."""
    view = _row_view(attempt).copy()
    view["rolled"] = [die.copy() for die in view["rolled"]]
    return view


@lru_cache(maxsize=1024)
def _row_view(attempt: Attempt) -> RowView:
    keepable = attempt.keepable()
    refusal: DieRefusal = "not_higher" if attempt.kept else "not_lowest"
    return {
        "kept": attempt.kept,
        "joker_at": attempt.joker_at,
        "scoring": attempt.scoring,
        "cost": attempt.cost,
        "points": attempt.points,
        "rolled": [
            {
                "face": face,
                "move": str(keep(face)),
                "refusal": None if face in keepable else refusal,
            }
            for face in attempt.rolled
        ],
    }


def joker_view(attempt: Attempt) -> JokerView:
    refusal = attempt.joker_refusal() if attempt.joker else None
    return {"face": attempt.joker or None, "cost": JOKER_COST, "refusal": refusal}
