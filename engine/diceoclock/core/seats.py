"""Small sums over the seats of a game."""

from collections.abc import Sequence
from typing import TypeVar

from diceoclock.core.contract import Outcome
from diceoclock.core.errors import whole_number, wrong_type

T = TypeVar("T")
_WIN_SHARES: dict[Outcome, float] = {"won": 1.0, "drawn": 0.5, "lost": 0.0}


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    if len(values) == 1:
        return (value,)
    return (*values[:seat], value, *values[seat + 1 :])


def checked_seat(scores: Sequence[int], seat: object) -> int:
    place = whole_number("a seat", seat)
    if not -len(scores) <= place < len(scores):
        raise wrong_type("a seat", f"0 to {len(scores) - 1}", seat)
    return place


def highest(values: Sequence[int]) -> list[int]:
    """The places that hold the highest value."""
    top = max(values)
    return [place for place, value in enumerate(values) if value == top]


def outcome(
    winner: int | None, scores: Sequence[int], seat: int, leavers: Sequence[int] = ()
) -> Outcome:
    """How a finished game ended for a seat. A draw is only among those with the top score."""
    if winner is None:
        top = max(score for other, score in enumerate(scores) if other not in leavers)
        return "drawn" if scores[seat] == top and seat not in leavers else "lost"
    return "won" if winner == seat else "lost"


def win_share(
    winner: int | None, scores: Sequence[int], seat: int, leavers: Sequence[int] = ()
) -> float:
    """The outcome as a number, a draw counting half."""
    return _WIN_SHARES[outcome(winner, scores, seat, leavers)]


def share_among_others(
    amount: float, seat: int, weights: Sequence[float], leavers: Sequence[int] = ()
) -> list[float]:
    """Splits an amount over the other seats that stay, by weight, or evenly if they have none."""
    out = (seat, *leavers)
    others = [0.0 if other in out else weight + 1e-12 for other, weight in enumerate(weights)]
    total = sum(others)
    return [amount * weight / total for weight in others]


def chances_given(
    chance: float, seat: int, weights: Sequence[float], leavers: Sequence[int] = ()
) -> tuple[float, ...]:
    """Everyone's chance to win when one seat's is known."""
    chances = share_among_others(1 - chance, seat, weights, leavers)
    chances[seat] = chance
    return tuple(chances)
