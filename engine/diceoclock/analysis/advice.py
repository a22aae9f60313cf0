"""The best move, and by how much."""

from dataclasses import dataclass

from diceoclock.core.contract import Reason, Unit
from diceoclock.core.errors import DiceOClockError, wrong_type
from diceoclock.core.protocol import AnyVariant, Position
from diceoclock.play.bots import best_move
from diceoclock.play.game import Game
from diceoclock.play.variants import registered, start_of

CHANCE = "chance"


@dataclass(frozen=True)
class Advice:
    """`values` and `margin` are in `unit`: `turns`, `points`, or the mover's `chance` to win."""

    best: str
    values: dict[str, float]
    margin: float
    unit: Unit
    exact: bool
    # The page or the terminal makes a sentence of it. None for a forced move, or if none fits.
    reason: Reason | None


def advise(game: Game | Position) -> Advice:
    """What each legal move of a game, or of a position, is worth under best play."""
    position = game.position if isinstance(game, Game) else game
    variant = game.variant if isinstance(game, Game) else _variant_of(game)
    if position.to_move is None:
        raise DiceOClockError("the game is over, so there is no move to advise")
    return advice_at(variant, position)


def _variant_of(position: Position) -> AnyVariant:
    """Found by the position's class. Variants that share a class must agree on its values."""
    # A collection's variants have the strategy of their game's other variants.
    listed = (own for own in registered() if not own.collection)
    fitting = [own for own in listed if type(start_of(own)) is type(position)]
    if not fitting:
        raise wrong_type("what to advise on", "a game or a position that is solved", position)
    first = fitting[0]
    others = [
        own.strategy for own in fitting if own.strategy and own.strategy is not first.strategy
    ]
    if any(other.values(position) != first.solved.values(position) for other in others):
        raise DiceOClockError("several variants have such positions, so ask about the game")
    return first


def advice_at(variant: AnyVariant, position: Position, played: str | None = None) -> Advice:
    values = variant.solved.values(position)
    best = best_move(variant, position)
    other = compared(values, best, played) if len(values) > 1 else None
    return Advice(
        best=best,
        values=values,
        margin=abs(values[other] - values[best]) if other else 0.0,
        unit=unit_of(variant, position),
        exact=variant.solved.exact(position),
        reason=variant.solved.reason(position, best, other) if other else None,
    )


def compared(values: dict[str, float], best: str, played: str | None) -> str:
    """The move to compare the best with: the one played, or else the next best."""
    gaps = {move: abs(value - values[best]) for move, value in values.items() if move != best}
    return played if played in gaps else min(gaps, key=gaps.__getitem__)


def unit_of(variant: AnyVariant, position: Position) -> str:
    return variant.measure if len(position.scores) == 1 else CHANCE
