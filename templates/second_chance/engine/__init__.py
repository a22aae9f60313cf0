"""Second Chance: roll a d6, then keep it or roll once more. The highest face wins."""

from diceoclock.core.protocol import Variant

from . import wording
from .bots import simple_bot
from .position import SIDES, start

VARIANTS = (
    Variant(
        name="second_chance",
        game="second_chance",
        title="Second Chance",
        # It stands for the variant in share codes, so it is unused, under 64, and never changes.
        number=62,
        sides=SIDES,
        measure="points",
        lower_is_better=False,
        start=start,
        # A `Strategy` adds the Watchmaker, hints and the review.
        strategy=None,
        wording=wording,
        simple_bot=simple_bot,
    ),
)
