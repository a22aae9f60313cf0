"""Players that the engine moves for. A bot sees the position, and never the seed."""

from collections.abc import Callable
from typing import Any, Literal

from diceoclock.core.errors import BadSetup, quoted
from diceoclock.core.protocol import AnyVariant, Position

Bot = Callable[[Any], str]
Level = Literal["beginner", "steady", "watchmaker"]
WATCHMAKER: Level = "watchmaker"
LEVELS: tuple[Level, ...] = ("beginner", "steady", WATCHMAKER)


def levels_of(variant: AnyVariant) -> list[Level]:
    return [level for level in LEVELS if _find_bot(variant, level)]


def bot_named(variant: AnyVariant, name: str) -> Bot:
    bot = _find_bot(variant, name) or _find_bot(variant, name.lower())
    if bot is None:
        others = ", ".join(levels_of(variant))
        advice = f"; try {others}" if others else ""
        raise BadSetup(f"{variant.name} has no bot {quoted(name)}{advice}")
    return bot


def _find_bot(variant: AnyVariant, name: str) -> Bot | None:
    if name == WATCHMAKER and variant.strategy is not None:
        return lambda position: best_move(variant, position)
    return variant.simple_bot(name)


def best_move(variant: AnyVariant, position: Position) -> str:
    legal = position.legal()
    if len(legal) == 1:
        return legal[0]
    return best_of(legal, variant.solved.values(position), variant.direction(position))


def best_of(legal: tuple[str, ...], values: dict[str, float], sign: int) -> str:
    """Of equally good moves the first, whatever the rounding of this machine."""
    top = max(values.values()) if sign > 0 else -min(values.values())
    return next(move for move in legal if sign * values[move] > top - 1e-11)
