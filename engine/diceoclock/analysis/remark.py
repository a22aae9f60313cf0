"""Finds the decision of a game that best shows what its variant is about."""

from diceoclock.analysis.advice import advice_at
from diceoclock.analysis.review import TOLERANCE, Review
from diceoclock.play.game import Game


def remarked_step(game: Game, found: Review) -> int | None:
    """The owner's costliest mistake whose reason names a `twist`, or else their best such move.

    Only the variants of a collection have twists of their own.
    """
    if not game.variant.collection:
        return None
    ranked = []
    for number, ((before, _, _), step) in enumerate(zip(game.steps(), found.steps, strict=True)):
        if step.best and step.seat == game.setup.own_seat:
            advice = advice_at(game.variant, before, step.move)
            if advice.reason and "twist" in advice.reason and advice.margin > TOLERANCE:
                ranked.append((step.cost > TOLERANCE, advice.margin, number))
    return max(ranked)[-1] if ranked else None
