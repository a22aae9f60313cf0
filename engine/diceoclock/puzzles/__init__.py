"""The day's puzzles. They are a variant whose moves are the answers, so that they are saved,
shared and ranked as any daily is.
"""

from typing import TYPE_CHECKING

from diceoclock.core.lazy import LazyModule
from diceoclock.core.protocol import DailyRules, Variant

# A move of another game needs none of it.
if TYPE_CHECKING:
    from diceoclock.puzzles import position as _position
else:
    _position = LazyModule(f"{__name__}.position")

COUNT = 5
RIGHT = "right"

PUZZLES: "Variant[_position.PuzzlesPosition]" = Variant(
    name="puzzles",
    game="puzzles",
    title="Puzzles",
    # Their codes have a marker of their own, so this takes no number from a game.
    number=0,
    sides=0,
    measure=RIGHT,
    lower_is_better=False,
    start=lambda setup: _position.start(setup, COUNT, RIGHT),
    strategy=None,
    wording=_position,
    daily=DailyRules(None, lambda seed: {RIGHT: COUNT}, lambda seed: (), lambda seed: ""),
)
