"""Clock: push your luck with a d12 to exactly 100."""

from functools import partial

from diceoclock.clock import strategy, wording
from diceoclock.clock.bots import simple_bot
from diceoclock.clock.par import par
from diceoclock.clock.position import ClockPosition, start
from diceoclock.clock.turn import CLASSIC, KIDS, SIDES, Rules
from diceoclock.core.dice import faces
from diceoclock.core.protocol import DailyRules, Variant

_FACES_LISTED = 100


def _variant(rules: Rules, number: int, daily: DailyRules | None) -> Variant[ClockPosition]:
    return Variant(
        name=rules.name,
        game="clock",
        number=number,
        sides=SIDES,
        measure="turns",
        lower_is_better=True,
        start=partial(start, rules),
        strategy=strategy,
        wording=wording,
        max_head_start=rules.target // 2,
        simple_bot=simple_bot,
        daily=daily,
    )


VARIANTS = (
    _variant(CLASSIC, 0, DailyRules(None, lambda seed: faces(seed, SIDES, _FACES_LISTED), par)),
    _variant(KIDS, 1, None),
)
