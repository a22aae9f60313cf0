"""Clock: push your luck with a d12 to exactly 100."""

from functools import partial
from typing import TYPE_CHECKING

from diceoclock.core.lazy import LazyModule
from diceoclock.core.protocol import Variant
from diceoclock.games.clock.bots import BOT_HELP, simple_bot
from diceoclock.games.clock.catalogue import CATALOGUE
from diceoclock.games.clock.position import ClockPosition, start
from diceoclock.games.clock.rules import CLASSIC, KIDS, SIDES, Rules

# A move needs none of these, so the page starts without them.
if TYPE_CHECKING:
    from diceoclock.games.clock import ideas as _ideas
    from diceoclock.games.clock import race as _race
    from diceoclock.games.clock import scorekeeping as _scorekeeping
    from diceoclock.games.clock import story as _story
    from diceoclock.games.clock import strategy as _strategy
    from diceoclock.games.clock import watch_wording as _watch_wording
    from diceoclock.games.clock import wording as _wording
else:
    _ideas = LazyModule(f"{__name__}.ideas")
    _race = LazyModule(f"{__name__}.race")
    _scorekeeping = LazyModule(f"{__name__}.scorekeeping")
    _story = LazyModule(f"{__name__}.story")
    _strategy = LazyModule(f"{__name__}.strategy")
    _watch_wording = LazyModule(f"{__name__}.watch_wording")
    _wording = LazyModule(f"{__name__}.wording")


def variant_of(
    rules: Rules, number: int | None = None, place: int | None = None
) -> Variant[ClockPosition]:
    return Variant(
        name=rules.name,
        game="clock",
        title="Clock",
        number=number,
        place=place,
        collection="watch" if rules.is_watch else None,
        sides=SIDES,
        measure="turns",
        lower_is_better=True,
        start=partial(start, rules),
        strategy=_strategy,
        wording=_watch_wording if rules.is_watch else _wording,
        # Nobody starts inside a barred stretch.
        max_head_start=min([rules.target // 2, *(total - 1 for total in rules.barred)]),
        simple_bot=simple_bot,
        bot_help=BOT_HELP,
        grading=_strategy,
        racing=_race,
        scorekeeping=_scorekeeping,
        stories=_story,
        open_table=True,
        ideas=_ideas if rules in (CLASSIC, KIDS) else None,
        without_past=ClockPosition.without_past,
    )


# In the catalogue's order.
WATCHES = tuple(variant_of(rules, place=place) for place, rules in enumerate(CATALOGUE))
VARIANTS = (variant_of(CLASSIC, 0), variant_of(KIDS, 1), *WATCHES)
