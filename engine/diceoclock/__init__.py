"""Clock and TOP 3, two dice games solved exactly.

The names below are the public API, described in docs/api.md. Every submodule is private.
"""

from diceoclock.analysis.advice import Advice, advise
from diceoclock.analysis.review import Review, review
from diceoclock.analysis.simulation import Estimate, simulate
from diceoclock.core.dice import face_at
from diceoclock.core.errors import BadSetup, DiceOClockError, IllegalMove, MalformedMove, MoveError
from diceoclock.core.protocol import Position, Variant
from diceoclock.core.setup import Setup
from diceoclock.play.daily import daily_game, par
from diceoclock.play.game import Game, new_game
from diceoclock.play.variants import register

__all__ = [
    "Advice",
    "BadSetup",
    "DiceOClockError",
    "Estimate",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "MoveError",
    "Position",
    "Review",
    "Setup",
    "Variant",
    "advise",
    "daily_game",
    "face_at",
    "new_game",
    "par",
    "register",
    "review",
    "simulate",
]
