"""Clock: push your luck with a d12 to exactly 100."""

from functools import partial
from typing import TYPE_CHECKING

from diceoclock.core.lazy import LazyModule
from diceoclock.core.protocol import Variant
from diceoclock.games.clock.bots import BOT_HELP, simple_bot
from diceoclock.games.clock.position import ClockPosition, start
from diceoclock.games.clock.turn import CLASSIC, KIDS, SIDES, Rules

# A move needs none of these, so the page starts without them.
if TYPE_CHECKING:
    from diceoclock.games.clock import ideas as _ideas
    from diceoclock.games.clock import race as _race
    from diceoclock.games.clock import strategy as _strategy
    from diceoclock.games.clock import wording as _wording
else:
    _ideas = LazyModule(f"{__name__}.ideas")
    _race = LazyModule(f"{__name__}.race")
    _strategy = LazyModule(f"{__name__}.strategy")
    _wording = LazyModule(f"{__name__}.wording")


def _variant(rules: Rules, number: int) -> Variant[ClockPosition]:
    return Variant(
        name=rules.name,
        game="clock",
        title="Clock",
        number=number,
        sides=SIDES,
        measure="turns",
        lower_is_better=True,
        start=partial(start, rules),
        strategy=_strategy,
        wording=_wording,
        max_head_start=rules.target // 2,
        simple_bot=simple_bot,
        bot_help=BOT_HELP,
        grading=_strategy,
        racing=_race,
        ideas=_ideas if rules.twists else None,
        without_past=ClockPosition.without_past,
    )


VARIANTS = (_variant(CLASSIC, 0), _variant(KIDS, 1))
