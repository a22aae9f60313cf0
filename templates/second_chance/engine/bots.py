"""The page offers each of `beginner` and `steady` that is found here."""

from collections.abc import Callable

from diceoclock.core.protocol import ROLL

from .position import KEEP, SIDES, Position


def _steady(position: Position) -> str:
    return KEEP if position.held > SIDES // 2 else ROLL


def simple_bot(name: str) -> Callable[[Position], str] | None:
    return _steady if name == "steady" else None
