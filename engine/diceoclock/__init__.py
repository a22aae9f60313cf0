"""Clock and TOP 3, two dice games solved exactly.

The names below are the public API, described in docs/api.md. Every submodule is private.
"""

from _thread import allocate_lock
from importlib import import_module
from typing import TYPE_CHECKING

# Type checkers must not see `__getattr__`, or they would accept any misspelt name.
if TYPE_CHECKING:
    from diceoclock.analysis.advice import Advice as Advice
    from diceoclock.analysis.advice import advise as advise
    from diceoclock.analysis.intervals import Estimate as Estimate
    from diceoclock.analysis.review import Review as Review
    from diceoclock.analysis.review import review as review
    from diceoclock.analysis.simulation import simulate as simulate
    from diceoclock.core.dice import face_at as face_at
    from diceoclock.core.errors import BadSetup as BadSetup
    from diceoclock.core.errors import DiceOClockError as DiceOClockError
    from diceoclock.core.errors import IllegalMove as IllegalMove
    from diceoclock.core.errors import MalformedMove as MalformedMove
    from diceoclock.core.errors import MoveError as MoveError
    from diceoclock.core.protocol import Position as Position
    from diceoclock.core.protocol import Variant as Variant
    from diceoclock.core.setup import Setup as Setup
    from diceoclock.games.clock.position import ClockPosition as ClockPosition
    from diceoclock.games.top3.position import Top3Position as Top3Position
    from diceoclock.play.game import Game as Game
    from diceoclock.play.game import daily_game as daily_game
    from diceoclock.play.game import new_game as new_game
    from diceoclock.play.game import par as par
    from diceoclock.play.own_watch import new_watch as new_watch
    from diceoclock.play.variants import register as register
else:
    # Each name is imported on first use, so the page does not load the analysis to make a move.
    _NAMES_BY_MODULE = {
        "analysis.advice": ("Advice", "advise"),
        "analysis.intervals": ("Estimate",),
        "analysis.review": ("Review", "review"),
        "analysis.simulation": ("simulate",),
        "core.dice": ("face_at",),
        "core.errors": ("BadSetup", "DiceOClockError", "IllegalMove", "MalformedMove", "MoveError"),
        "core.protocol": ("Position", "Variant"),
        "core.setup": ("Setup",),
        "games.clock.position": ("ClockPosition",),
        "games.top3.position": ("Top3Position",),
        "play.game": ("Game", "daily_game", "new_game", "par"),
        "play.own_watch": ("new_watch",),
        "play.variants": ("register",),
    }
    __all__ = sorted(name for names in _NAMES_BY_MODULE.values() for name in names)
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
