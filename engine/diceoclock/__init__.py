"""Clock and TOP 3, two dice games solved exactly.

The names below are the public API, described in docs/api.md. Every submodule is private.
"""

from _thread import allocate_lock
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from diceoclock.analysis.advice import Advice, advise
    from diceoclock.analysis.review import Review, review
    from diceoclock.analysis.simulation import Estimate, simulate
    from diceoclock.core.dice import face_at
    from diceoclock.core.errors import (
        BadSetup,
        DiceOClockError,
        IllegalMove,
        MalformedMove,
        MoveError,
    )
    from diceoclock.core.protocol import Position, Variant
    from diceoclock.core.setup import Setup
    from diceoclock.games.clock.position import ClockPosition
    from diceoclock.games.top3.position import Top3Position
    from diceoclock.play.game import Game, daily_game, new_game, par
    from diceoclock.play.variants import register

__all__ = [
    "Advice",
    "BadSetup",
    "ClockPosition",
    "DiceOClockError",
    "Estimate",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "MoveError",
    "Position",
    "Review",
    "Setup",
    "Top3Position",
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

# Each name is imported on first use, so the page does not load the analysis to make a move.
_NAMES_BY_MODULE = {
    "analysis.advice": ("Advice", "advise"),
    "analysis.review": ("Review", "review"),
    "analysis.simulation": ("Estimate", "simulate"),
    "core.dice": ("face_at",),
    "core.errors": ("BadSetup", "DiceOClockError", "IllegalMove", "MalformedMove", "MoveError"),
    "core.protocol": ("Position", "Variant"),
    "core.setup": ("Setup",),
    "games.clock.position": ("ClockPosition",),
    "games.top3.position": ("Top3Position",),
    "play.game": ("Game", "daily_game", "new_game", "par"),
    "play.variants": ("register",),
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:
    # Two threads that import a game's package and one of its modules at once can deadlock.
    _importing = allocate_lock()

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                with _importing:
                    globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
