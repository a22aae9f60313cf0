"""What a move of Clock can do.

On a watch, `fatal_one` is any fatal hour, `full_circle` any doubler, `half_circle` any bonus and
`jumped` a ladder.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, TypedDict

from diceoclock.core.contract import HandedOver, Left, Rolled
from diceoclock.games.clock.rules import Rules
from diceoclock.games.clock.turn import Turn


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


class Subtracted(TypedDict):
    type: Literal["subtracted"]
    seat: int
    face: int
    # What the bank loses: the face, or twice that.
    amount: int


class Forgiven(TypedDict):
    type: Literal["forgiven"]
    seat: int
    face: int


class Twinned(TypedDict):
    type: Literal["twinned"]
    seat: int
    face: int
    twin: int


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
    # It may be past the target, within the window.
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
    Rolled | BankLost | FullCircle | Doubled | Subtracted | Forgiven | Twinned | HalfCircle
    | Stopped | Jumped | Finished | SuddenDeath | Won | Left | HandedOver
)  # fmt: skip


def good_roll_events(rules: Rules, turn: Turn, seat: int, face: int) -> Iterator[Event]:
    """Why a good roll changes the bank by something other than its face."""
    worth = turn.worth(rules, face)
    if face in rules.minus:
        yield {"type": "subtracted", "seat": seat, "face": face, "amount": -worth}
    elif turn.doubling:
        yield {"type": "doubled", "seat": seat, "face": face, "worth": worth}
    if bonus := turn.bonus(rules):
        yield {"type": "half_circle", "seat": seat, "bonus": bonus}
