"""Finds the decision of a game that best shows what its variant is about."""

from diceoclock.analysis.advice import advice_at
from diceoclock.analysis.review import TOLERANCE, Review
from diceoclock.play.game import Game

# Shares of the costliest mistake, and of the expected result at the start.
_WORTH_A_REMARK = 1 / 3
_FORGIVABLE = 0.015


def remarked_step(game: Game, found: Review) -> int | None:
    """A decision of the owner's whose reason names a `twist`, unless that would hide a blunder.

    It is a mistake if there is a fitting one, and otherwise the move that gained the most. Only
    the variants of a collection have twists of their own.
    """
    seat = game.setup.own_seat
    if not game.variant.collection or seat is None:
        return None
    margins = {}
    for number, ((before, _, _), step) in enumerate(zip(game.steps(), found.steps, strict=True)):
        if step.best and step.seat == seat:
            advice = advice_at(game.variant, before, step.move)
            if advice.reason and "twist" in advice.reason and advice.margin > TOLERANCE:
                margins[number] = advice.margin
    mistakes = found.mistakes(seat)
    worst = found.steps[mistakes[0]].cost if mistakes else 0.0
    missed = [n for n in mistakes if margins.get(n, -1) >= worst * _WORTH_A_REMARK]
    seen = sorted(margins.keys() - mistakes, key=margins.__getitem__, reverse=True)
    praise = seen if worst < found.accounts[seat].start * _FORGIVABLE else []
    return next(iter([*missed, *praise, *mistakes]), None)
