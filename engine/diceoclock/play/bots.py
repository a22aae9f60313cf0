"""Players that the engine moves for. A bot sees the position, and never the seed."""

from collections.abc import Callable
from typing import Any

from diceoclock.core.errors import BadSetup, quoted
from diceoclock.core.protocol import Position
from diceoclock.play.variants import AnyVariant

Bot = Callable[[Any], str]
WATCHMAKER = "watchmaker"
LEVELS = ("beginner", "steady", WATCHMAKER)


def bot_named(variant: AnyVariant, name: str) -> Bot:
    if name == WATCHMAKER:
        return lambda position: best_move(variant, position)
    bot = variant.simple_bot(name)
    if bot is None:
        raise BadSetup(f"{variant.name} has no bot {quoted(name)}; try {', '.join(LEVELS)}")
    return bot


def direction(variant: AnyVariant, position: Position) -> int:
    """1 where a higher value is better, and -1 where a lower one is."""
    return -1 if variant.lower_is_better and len(position.scores) == 1 else 1


def best_move(variant: AnyVariant, position: Position) -> str:
    """Of equally good moves the first, whatever the rounding of this machine."""
    legal = position.legal()
    if len(legal) == 1:
        return legal[0]
    sign, values = direction(variant, position), variant.strategy.values(position)
    top = max(sign * value for value in values.values())
    return next(move for move in legal if sign * values[move] > top - 1e-11)
