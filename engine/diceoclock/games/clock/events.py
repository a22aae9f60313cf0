"""What a move of Clock can do."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from diceoclock.core.contract import Rolled


class BankLost(TypedDict):
    type: Literal["fatal_one", "bust", "overshoot"]
    seat: int
    face: int
    lost: int
    # The hours that the turn had taken.
    hours: Sequence[int]
    # The score and the bank together. After an overshoot, the last roll is included.
    total: int


class FullCircle(TypedDict):
    type: Literal["full_circle"]
    seat: int


class Doubled(TypedDict):
    type: Literal["doubled"]
    seat: int
    face: int
    worth: int


class HalfCircle(TypedDict):
    type: Literal["half_circle"]
    seat: int
    bonus: int


class Stopped(TypedDict):
    type: Literal["stopped"]
    seat: int
    bank: int
    total: int


class Jumped(TypedDict):
    type: Literal["jumped"]
    seat: int
    total: int
    score: int


class Finished(TypedDict):
    type: Literal["finished"]
    seat: int
    total: int


class SuddenDeath(TypedDict):
    type: Literal["sudden_death", "tied"]
    seat: int
    seats: Sequence[int]


class Won(TypedDict):
    type: Literal["won"]
    seat: int
    # The seats in the last pass of sudden death, if it came to that, and what they rolled.
    duel: Sequence[int]
    faces: Sequence[int]


Event = (
    Rolled | BankLost | FullCircle | Doubled | HalfCircle | Stopped | Jumped | Finished
    | SuddenDeath | Won
)  # fmt: skip
