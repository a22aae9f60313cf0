"""The best move, and by how much."""

from dataclasses import dataclass

from diceoclock.core.contract import Reason, Unit
from diceoclock.core.errors import DiceOClockError
from diceoclock.core.protocol import Position
from diceoclock.play.bots import best_move
from diceoclock.play.game import Game
from diceoclock.play.variants import AnyVariant

CHANCE = "chance"


@dataclass(frozen=True)
class Advice:
    """`values` and `margin` are in `unit`: `turns`, `points`, or the mover's `chance` to win."""

    best: str
    values: dict[str, float]
    margin: float
    unit: Unit
    exact: bool
    # For a front end to word; None for a forced move.
    reason: Reason | None


def advise(game: Game) -> Advice:
    """What each legal move is worth under best play."""
    if game.over:
        raise DiceOClockError("the game is over, so there is no move to advise")
    return advice_at(game.variant, game.position)


def advice_at(variant: AnyVariant, position: Position, played: str | None = None) -> Advice:
    """The best move is set against the one played, or else against the next best."""
    values = variant.solved.values(position)
    best = best_move(variant, position)
    gaps = {move: abs(value - values[best]) for move, value in values.items() if move != best}
    other = played if played in gaps else min(gaps, key=gaps.__getitem__, default=None)
    return Advice(
        best=best,
        values=values,
        margin=gaps[other] if other else 0.0,
        unit=unit_of(variant, position),
        exact=variant.solved.exact(position),
        reason=variant.solved.reason(position, best, other) if other else None,
    )


def unit_of(variant: AnyVariant, position: Position) -> str:
    return variant.measure if len(position.scores) == 1 else CHANCE
